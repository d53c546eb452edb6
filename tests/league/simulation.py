"""Leagues among players of known strength, to see how soon a rating finds their order."""

from functools import cache
from itertools import combinations
from random import Random
from statistics import fmean

import numpy as np
from openskill.models import BradleyTerryFull

from bot.league.rows import LeagueRow, ranked, rated
from bot.players.batch import Batch
from bot.players.habit import by_habit
from bot.players.masks import BITS
from bot.players.network import trained

# Each player makes the network's move, but for this share of moves, made by a casual habit.
SLIPS = (0, 0.2, 0.4, 0.6, 0.8, 1)
PLAYERS = range(len(SLIPS))
LENGTHS = (1, 1, 3, 5, 5, 10, 10, 10)  # in rounds, of which a game has any one


@cache
def rounds_by_table(count):
    """Play that many rounds at each possible table, and return their scores."""
    rng, played = np.random.default_rng(1), {}
    for table in combinations(PLAYERS, 4):
        hands = rng.permuted(np.tile(BITS, (count, 1)), axis=1).reshape(count, 4, -1).sum(axis=2)
        batch = Batch.dealt(hands, rng.integers(1, 4, count), np.zeros(count, np.int64))
        slips = np.array([SLIPS[player] for player in table])
        while batch.live.any():
            moves = by_habit(batch, batch.legal())
            if len(rows := np.flatnonzero(rng.random(count) >= slips[batch.turn])):
                careful = batch[rows]
                moves[rows] = BITS[trained().policy(careful, careful.choices()).argmax(axis=1)]
            batch.move(moves)
        played[table] = batch.scores()
    return played


def season(played, games, seed):
    """Yield each game's players, places and rounds. Some people come far more often than others."""
    rng = Random(seed)
    keenness = [rng.uniform(1, 4) for _ in PLAYERS]
    for _ in range(games):
        table = tuple(sorted(sorted(PLAYERS, key=lambda p: rng.expovariate(keenness[p]))[:4]))
        rounds = rng.choice(LENGTHS)
        totals = played[table][rng.choices(range(len(played[table])), k=rounds)].sum(axis=0)
        yield table, [1 + int((totals < total).sum()) for total in totals], rounds


def by_length(games, **options):
    """Order the players as the bot's table does."""
    ratings = {}
    for table, places, rounds in games:
        after = rated([ratings.get(player) for player in table], places, [rounds] * 4, **options)
        ratings |= zip(table, after, strict=True)
    return ranked({player: LeagueRow("", rating=rating) for player, rating in ratings.items()})


def unweighted(games):
    """Order them by the library's defaults, in which all games weigh the same."""
    model, ratings = BradleyTerryFull(), {}
    for table, places, _ in games:
        teams = [[ratings.get(player) or model.rating()] for player in table]
        after = model.rate(teams, ranks=[float(place) for place in places])
        ratings |= {player: rating for player, [rating] in zip(table, after, strict=True)}
    return sorted(ratings, key=lambda player: -ratings[player].ordinal())


def pairs_in_order(order_of, played, games, leagues):
    """Return the share of pairs of players that are listed the right way round."""
    orders = (order_of(season(played, games, seed)) for seed in range(leagues))
    return fmean(one < other for order in orders for one, other in combinations(order, 2))
