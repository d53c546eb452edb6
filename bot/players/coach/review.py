"""Goes over someone's moves of a round. It is given only their views, so it has no hindsight."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.players.coach.judge import Judgement, is_clear, judge
from bot.players.coach.reason import CLOSE, reason
from bot.players.options import habitual
from bot.players.search.budget import Budget
from bot.players.search.forecast import Forecaster
from bot.rules import Cards, Standings, View
from bot.table import THE_PASS
from bot.table.position import Principle

MOST_MISTAKES = 3
PLAYOUTS = 384  # for a likely mistake. A first look at each move takes half as many.

_LEAST_POINTS = 1
_LEAST_POINTS_WITHOUT_A_PRINCIPLE = 4


class Verdict(NamedTuple):
    """A verdict compares two choices at one move, of which the player made one."""

    seat: int
    trick: int  # as in a `Decision`
    better: Cards
    worse: Cards
    points: float  # that the better one saves them
    principle: Principle | None
    right: Cards  # the answers, if the move can be set as a puzzle


class Review(NamedTuple):
    mistakes: tuple[Verdict, ...]  # the costliest first
    good_move: Verdict | None


def review(
    moves: Sequence[tuple[View, Cards]], standings: Standings, seed: int, playouts: int = PLAYOUTS
) -> Review:
    mistakes: list[Verdict] = []
    merits: list[tuple[bool, Verdict]] = []
    for view, chosen in moves:
        if view.is_settled:
            continue
        forecaster = Forecaster.of(view, standings, seed)
        judgement = judge(view, forecaster, Budget(playouts=playouts // 2), also=[chosen])
        if judgement[chosen].cost > CLOSE:
            # The best of many choices owes some of its lead to luck, so the two are judged afresh.
            better, principle, _ = reason(view, judgement, against=chosen)
            again = judge(view, forecaster, Budget(playouts=playouts), only=[better, chosen])
            # A puzzle has no totals, so a move that was judged by them cannot be set as one.
            right = (
                frozenset()
                if forecaster.stakes.game_may_end
                else _right(judgement) - judgement[chosen].alike
            )
            if verdict := _verdict(view, again, better, chosen, principle, right):
                mistakes.append(verdict)
            continue
        # A good move earns most praise for avoiding a costly habit.
        habit = habitual(forecaster.known)
        is_against_habit = judgement[habit].cost >= _LEAST_POINTS
        better, principle, other = reason(view, judgement, habit if is_against_habit else None)
        if principle and other and better == chosen:
            verdict = _verdict(view, judgement, chosen, other, principle, frozenset())
            merits += [(is_against_habit, verdict)] if verdict else []
    mistakes.sort(key=lambda each: -each.points)
    merits.sort(key=lambda each: (each[0], each[1].points))
    return Review(tuple(mistakes[:MOST_MISTAKES]), merits[-1][1] if merits else None)


def _right(judgement: Judgement) -> Cards:
    """Return every card that is not clearly a mistake."""
    good = (c for c, each in judgement.items() if each.cost < _LEAST_POINTS or not is_clear(each))
    return frozenset().union(*good)


def _verdict(
    view: View,
    judgement: Judgement,
    better: Cards,
    worse: Cards,
    principle: Principle | None,
    right: Cards,
) -> Verdict | None:
    """Return None unless the worse choice clearly costs the player points."""
    points = judgement[worse].points - judgement[better].points
    least = _LEAST_POINTS if principle else _LEAST_POINTS_WITHOUT_A_PRINCIPLE
    if points < least or not is_clear(judgement[worse]):
        return None
    trick = THE_PASS if view.is_passing else len(view.tricks) + 1
    return Verdict(view.seat, trick, better, worse, points, principle, right)
