"""A hint: what to play, by which principle, and whether a rival's moon is near."""

from enum import StrEnum
from random import Random
from typing import NamedTuple

from bot.players.coach.judge import Judgement, is_clear, judge
from bot.players.coach.reason import reason
from bot.players.search.budget import Budget
from bot.players.search.forecast import Forecaster
from bot.players.sound import seat_near_moon
from bot.rules import Breach, Cards, IllegalMove, Standings, View
from bot.table.position import Principle

_LARGE_SAVING = 3  # points
_NO_DIFFERENCE = 0.02  # points
_WORRYING_PILE = 5  # penalty cards
_WORRYING_CHANCE = 0.3


class Moon(StrEnum):
    NEAR = "near"
    UNSTOPPABLE = "unstoppable"


class Advice(NamedTuple):
    cards: Cards
    principle: Principle | None = None
    other: Cards | None = None  # the best choice that breaks the principle
    saves: int = 0  # points, beside `other`, if the saving is large
    are_alike: bool = False  # no legal card can lead to another score than these cards do
    is_level: bool = False  # the play-outs gave every card the same score
    moon: Moon | None = None  # of the rival who has taken every point so far


def advise(
    view: View,
    standings: Standings | None = None,
    *,
    seed: int | None = None,
    playouts: int | None = None,
    seconds: float = 0.5,
) -> Advice:
    """Advise the seat that is due to move, within `seconds` or else from that many `playouts`."""
    if view.seat not in view.choosing and not view.legal_cards:
        raise IllegalMove(Breach.ALREADY_PASSED if view.is_passing else Breach.NOT_YOUR_TURN)
    if view.is_settled:
        return Advice(frozenset({max(view.legal_cards)}), are_alike=True)
    budget = Budget(seconds, playouts)
    judgement = judge(view, Forecaster.of(view, standings, Random(seed).getrandbits(64)), budget)
    cards, principle, other = reason(view, judgement)
    saves = judgement[other].points - judgement[cards].points if other else 0
    is_large = other and saves >= _LARGE_SAVING and is_clear(judgement[other])
    are_alike = judgement[cards].alike == view.legal_cards
    points = [each.points for each in judgement.values()]
    is_level = judgement[cards].is_measured and max(points) - min(points) < _NO_DIFFERENCE
    return Advice(
        cards,
        principle,
        other,
        round(saves) if is_large else 0,
        are_alike,
        is_level,
        _moon(view, judgement),
    )


def _moon(view: View, judgement: Judgement) -> Moon | None:
    if (rival := seat_near_moon(view, pile=1)) in (None, view.seat):
        return None
    assert rival is not None
    chances = [each.rival_moon for each in judgement.values()]
    if min(chances) == 1:
        return Moon.UNSTOPPABLE
    is_far_on = (
        len(view.taken[rival]) >= _WORRYING_PILE or 2 * view.points[rival] > view.scoring.total
    )
    return Moon.NEAR if is_far_on or max(chances) >= _WORRYING_CHANCE else None
