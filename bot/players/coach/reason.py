"""Finds the principle that explains a judgement."""

from typing import NamedTuple

from bot.players.coach.judge import Judgement
from bot.players.coach.principles import follows
from bot.players.coach.situation import Situation
from bot.players.sound import seat_near_moon
from bot.rules import Cards, View
from bot.table.position import Principle

CLOSE = 0.6  # points. Among choices that cost no more than this, the principle decides.

_FAIR_CHANCE = 0.35  # of the moon, from which a choice is a try for it
_CHANCE_AT_STAKE = 0.1  # of a moon, between two choices, from which it is what the choice is about
_PILE_OF_A_SHOOTER = 4  # penalty cards
_FOR_A_MOON = (Principle.MOON_WINNERS, Principle.MOON_LOSERS)
_AGAINST_A_MOON = (Principle.STOP_THE_MOON, Principle.MOON_STOPPER)
# A mistake is better explained by a card that should have been kept than by this general advice. In
# a hint it is the other way round, since most cards keep whatever should be kept.
_GENERAL = (Principle.THROW_HIGH, Principle.HIGH_EARLY, Principle.PLAY_LOW)


class Reason(NamedTuple):
    """The principle is true of the advised `cards`, and false of the `other` choice."""

    cards: Cards
    principle: Principle | None = None
    other: Cards | None = None  # None for a pass, if every pass that was judged follows it


def reason(view: View, judgement: Judgement, against: Cards | None = None) -> Reason:
    """Choose among the best choices by the first principle that sets one apart.

    It is set apart from `against`, or else from the best choice that breaks the principle.
    """
    at, best = Situation(view), next(iter(judgement))
    for principle in _in_order(view, judgement, against):
        following = [cards for cards in judgement if follows(at, principle, cards)]
        if not following or judgement[following[0]].cost > CLOSE:
            continue
        # A card that is alike to one that follows the principle does not break it.
        alike = {judgement[cards].alike for cards in following}
        breaking = [cards for cards in judgement if judgement[cards].alike not in alike]
        if against in breaking:
            return Reason(following[0], principle, against)
        if against is None and (breaking or view.is_passing):
            return Reason(following[0], principle, next(iter(breaking), None))
    return Reason(best, None, against)


def _in_order(view: View, judgement: Judgement, against: Cards | None) -> list[Principle]:
    """List the principles that can apply. Those about a moon do only while one is at stake."""
    best, *_ = outlooks = list(judgement.values())
    others = [judgement[against]] if against else outlooks
    shooter = seat_near_moon(view, _PILE_OF_A_SHOOTER)
    gained = best.own_moon - min(each.own_moon for each in others)
    if best.own_moon >= _FAIR_CHANCE or (shooter == view.seat and gained >= _CHANCE_AT_STAKE):
        return list(_FOR_A_MOON)
    prevented = max(each.rival_moon for each in others) - best.rival_moon
    is_feared = prevented >= _CHANCE_AT_STAKE or (
        shooter not in (None, view.seat) and not best.is_measured
    )
    usual = [each for each in Principle if each not in (*_FOR_A_MOON, *_AGAINST_A_MOON)]
    if against:
        usual.sort(key=lambda each: each in _GENERAL)
    return [*_AGAINST_A_MOON, *usual] if is_feared else usual
