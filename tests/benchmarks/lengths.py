"""How many rounds a game takes. `bot/table/length.py` has these figures."""

from random import Random
from statistics import quantiles

from bot.players import computer
from bot.players.levels import play_round
from bot.players.network import use_one_core
from bot.rules import SEATS, TARGETS, Round, Scoring, Standings, shuffled_hands

ROUNDS, GAMES = 1000, 10_000


async def lengths():
    """The first and ninth deciles of the rounds in a game, among four `normal` players."""
    use_one_core()
    rng, players, figures = Random(1), [computer("normal")] * len(SEATS), {}
    for scoring in Scoring:
        deals = (Round.deal(shuffled_hands(rng), 1 + n, scoring) for n in range(ROUNDS))
        scores = [play_round(deal, players).scores for deal in deals]
        for target in TARGETS:
            deciles = quantiles((rounds_to(target, scores, rng) for _ in range(GAMES)), n=10)
            figures[f"{scoring} to {target}: fewest"] = deciles[0]
            figures[f"{scoring} to {target}: most"] = deciles[-1]
    return figures


def rounds_to(target, scores, rng):
    standings, rounds = Standings(target), 0
    while not standings.winners:
        standings, rounds = standings.after(rng.choice(scores)), rounds + 1
    return rounds
