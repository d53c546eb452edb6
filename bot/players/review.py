"""Goes over someone's moves of a round. It is given only their views, so it has no hindsight."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

import numpy as np

from bot.players.advice import Advice, prospects_of
from bot.players.hard import Hard
from bot.players.masks import Floats, mask
from bot.players.network import trained
from bot.players.options import habitual, option_for
from bot.players.search.budget import Budget
from bot.players.search.forecast import TO_THE_END, Forecaster
from bot.rules import Cards, Standings, View

MOST_MISTAKES = 3
PLAYOUTS = 768  # for each move that is looked into

_LEAST_POINTS = 1
_STANDARD_ERRORS = 3  # a round has a dozen moves, and so as many chances of a false alarm
_GOOD_MOVES_TRIED = 3


class Verdict(NamedTuple):
    """Two options in one position, of which the player chose one."""

    view: View
    better: Advice  # with the prospects of both
    worse: Cards
    points: float  # between them, against the table's mean


class Review(NamedTuple):
    mistakes: tuple[Verdict, ...]  # the costliest first
    good_move: Verdict | None


def review(
    moves: Sequence[tuple[View, Cards]], standings: Standings, seed: int, playouts: int = PLAYOUTS
) -> Review:
    """`hard` proposes what to compare, and fresh worlds, played to the end, must bear it out."""
    rng = np.random.default_rng(seed)
    hard, mistakes, matched = Hard(rng, 0, playouts // 2), [], []
    for view, cards in moves:
        if view.is_settled:
            continue
        advice = hard.advise(view, standings)
        judge = Forecaster.of(view, standings, trained(), rng)
        best = mask(advice.cards)
        if option_for(judge.known, cards) != option_for(judge.known, advice.cards):
            mistakes.append(_compare(judge, view, best, mask(cards), playouts))
        elif tempting := _tempting(judge, advice):
            matched.append((tempting, judge, view, mask(cards)))
    matched.sort(key=lambda each: each[0], reverse=True)
    good_moves = (
        _compare(judge, view, chosen, tempting.option, playouts)
        for tempting, judge, view, chosen in matched[:_GOOD_MOVES_TRIED]
    )
    costliest = sorted(filter(None, mistakes), key=lambda verdict: -verdict.points)
    return Review(tuple(costliest[:MOST_MISTAKES]), next(filter(None, good_moves), None))


class _Temptation(NamedTuple):
    """In the order of how much credit it is to have resisted."""

    is_habit: bool
    points: float
    option: int


def _tempting(judge: Forecaster, advice: Advice) -> _Temptation | None:
    """The costly option that a casual player would have taken, or else the next best."""
    habit = option_for(judge.known, habitual(judge.known))
    others = advice.prospects[1:]
    for other in [*(each for each in others if mask(each.cards) == habit), *others[:1]]:
        if (points := other.points - advice.prospects[0].points) >= _LEAST_POINTS:
            return _Temptation(mask(other.cards) == habit, points, mask(other.cards))
    return None


def _compare(
    judge: Forecaster, view: View, better: int, worse: int, playouts: int
) -> Verdict | None:
    """None unless it is clearly better, in points and for the game alike."""
    results = judge.try_out([better, worse], TO_THE_END, Budget(playouts=playouts))
    if results is None or not (_is_clear(results.lead) and _is_clear(results.worth)):
        return None
    points = float(np.mean(results.lead[0] - results.lead[1]))
    first, second = prospects_of([better, worse], results)
    verdict = Verdict(view, Advice(first.cards, (first, second)), second.cards, points)
    return verdict if points >= _LEAST_POINTS else None


def _is_clear(pair: Floats) -> bool:
    gains = pair[0] - pair[1]
    return bool(gains.mean() > _STANDARD_ERRORS * gains.std() / sqrt(len(gains)))
