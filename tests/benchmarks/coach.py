"""Whether the coach is right."""

import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count
from statistics import fmean, median

from bot.players import computer
from bot.players.coach.review import review
from bot.players.levels import play_round
from bot.players.network import use_one_core
from bot.rules import Standings
from bot.table.position import move_at
from tests.players.blunders import BLUNDERS, PASS_BLUNDERS
from tests.players.rounds import dealt

ROUNDS_OF_A_LEVEL, ROUNDS_OF_A_BLUNDER = 12, 12
SECONDS = 0.04
FIRST_SEED = 700_000


class Blundering:
    """`hard`, but for the first chance of that blunder. One who has every point may be shooting."""

    def __init__(self, blunder, seed):
        self.blunder, self.planted = blunder, None
        self._hard = computer("hard", seed, playouts=0)

    def choose_pass(self, view, standings=None):
        if self.blunder in PASS_BLUNDERS and (cards := self.blunder(view)):
            self.planted = view
            return cards
        return self._hard.choose_pass(view)

    def choose_card(self, view, standings=None):
        takers = {seat for seat, pile in enumerate(view.taken) if pile}
        may_plant = self.blunder in BLUNDERS and self.planted is None and takers != {view.seat}
        if may_plant and (card := self.blunder(view)):
            self.planted = view
            return card
        return self._hard.choose_card(view)


def played(seed, player):
    """Seat 0's moves, against three of `normal`."""
    round_ = play_round(dealt(seed), [player, *[computer("normal")] * 3])
    moves = (move_at(round_, 0, trick) for trick in range(14))
    return [(view, cards) for view, cards in moves if cards and cards != view.legal_cards]


def review_a_level(level, index):
    moves = played(FIRST_SEED + index, computer(level, index, SECONDS))
    started = time.process_time()
    return review(moves, Standings(), seed=0), time.process_time() - started


def is_found(blunder, index):
    for seed in count(FIRST_SEED + 1001 * index):
        moves = played(seed, player := Blundering(blunder, seed))
        if player.planted:
            break
    trick = 0 if player.planted.is_passing else len(player.planted.tricks) + 1
    return trick in [each.trick for each in review(moves, Standings(), 0).mistakes]


async def reviews():
    """How often a review finds a planted blunder, and how often it faults each level."""
    figures, seconds = {}, []
    with ProcessPoolExecutor(initializer=use_one_core) as pool:
        for blunder in (*BLUNDERS, *PASS_BLUNDERS):
            found = pool.map(partial(is_found, blunder), range(ROUNDS_OF_A_BLUNDER))
            figures[f"found: {blunder.__name__.replace('_', ' ')}"] = fmean(found)
        for level in ("hard", "normal", "easy"):
            done = list(pool.map(partial(review_a_level, level), range(ROUNDS_OF_A_LEVEL)))
            figures[f"{level}: rounds with a mistake"] = fmean(bool(r.mistakes) for r, _ in done)
            figures[f"{level}: rounds with a good move"] = fmean(bool(r.good_move) for r, _ in done)
            seconds += [took for _, took in done]
    return figures | {"a review, median (s)": median(seconds), "the slowest (s)": max(seconds)}
