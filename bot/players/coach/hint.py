"""A hint: `hard` ranks the choices, and the best is played out beside another for its reason."""

from dataclasses import replace
from itertools import permutations
from time import perf_counter
from typing import NamedTuple

from bot.players.coach.outcomes import is_advisable, play_out
from bot.players.coach.why import BEYOND_DOUBT, Close, Why, is_clear, why_better
from bot.players.hard import Hard, Prospect
from bot.players.network import trained
from bot.players.search.budget import Budget
from bot.players.search.forecast import Forecaster
from bot.rules import Cards, Standings, View

_SHARE_FOR_RANKING = 0.3  # of the time, or of the play-outs
_FIRST_WORLDS = 64
_WORTH_A_WARNING = 1.5  # in points. A smaller loss is seldom told from luck in the time.


class Advice(NamedTuple):
    cards: Cards
    why: Why | None = None  # None if nothing is at stake, or there was no time to look ahead


def hint(hard: Hard, view: View, standings: Standings | None, *, may_shoot: bool = True) -> Advice:
    """Take no longer than `hard` does over a move."""
    deadline = perf_counter() + hard.seconds
    playouts = hard.playouts and round(hard.playouts * _SHARE_FOR_RANKING)
    ranker = replace(hard, seconds=hard.seconds * _SHARE_FOR_RANKING, playouts=playouts)
    ranked = ranker.rank(view, standings)
    safe, *others = advisable_first(ranked, may_shoot=False)
    if not others:
        alike = frozenset() if view.is_settled else view.legal_cards - safe.cards
        return Advice(safe.cards, Close(frozenset({max(alike)})) if alike else None)
    # Only playing to the end gives a moon's chance well, since the critic puts it too low.
    weighs_a_moon = may_shoot and ranked[0] is not safe
    rival = ranked[0] if weighs_a_moon else _for_contrast(safe, others)
    forecaster = Forecaster.of(view, standings, trained(), hard.rng)
    budget = Budget(deadline - perf_counter(), hard.playouts, _FIRST_WORLDS)
    if not (outcomes := play_out(view, forecaster, [safe.cards, rival.cards], budget)):
        return Advice(safe.cards)
    first, second = outcomes
    is_sound, rival_is_sound = (
        is_advisable(one.moon_chance, other.moon_chance, may_shoot=may_shoot)
        for one, other in permutations(outcomes)
    )
    is_outdone = weighs_a_moon or is_clear(second.worth - first.worth, BEYOND_DOUBT)
    if rival_is_sound and (is_outdone or (rival.is_habit and not is_sound)):
        return Advice(second.cards, why_better(view, second, first, may_shoot=may_shoot))
    if isinstance(why := why_better(view, first, second, may_shoot=may_shoot), Close):
        why = Close(min(others, key=lambda each: abs(each.points - safe.points)).cards)
    return Advice(safe.cards, why)


def advisable_first(ranked: list[Prospect], *, may_shoot: bool) -> list[Prospect]:
    """Keep the order, but put last any try for the moon that the coach would not advise."""
    least = min(prospect.own_moon for prospect in ranked if prospect.is_plausible)
    return sorted(
        ranked,
        key=lambda p: not (p.is_plausible and is_advisable(p.own_moon, least, may_shoot=may_shoot)),
    )


def _for_contrast(best: Prospect, others: list[Prospect]) -> Prospect:
    """Warn against a habit if that costs much, and otherwise against the costliest choice."""
    costly = (each for each in others if each.points - best.points >= _WORTH_A_WARNING)
    habit = next((each for each in costly if each.is_habit), None)
    return habit or max(others, key=lambda each: each.points)
