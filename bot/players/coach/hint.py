"""A hint: `hard` ranks the choices, and the best is played out beside another for its reason."""

from dataclasses import replace
from time import perf_counter
from typing import NamedTuple

from bot.players.coach.outcomes import Outcome, is_advisable, play_out
from bot.players.coach.why import BEYOND_DOUBT, Close, Why, is_clear, why_better
from bot.players.hard import Hard, Prospect
from bot.players.network import trained
from bot.players.search.budget import Budget
from bot.players.search.forecast import Forecaster
from bot.rules import Cards, Standings, View

_SHARE_FOR_RANKING = 0.3  # of the time, or of the play-outs
_FIRST_WORLDS = 64
_SIGN_OF_A_MOON = 0.05  # as the critic gives its chance
_DEAREST_CAUTION = 2  # in points. A choice that costs more is no way out of a try for the moon.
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
        return Advice(safe.cards, Close(alike, is_exact=True) if alike else None)
    # Only playing to the end gives a moon's chance well, since the critic puts it too low.
    weighs_a_moon = may_shoot and ranked[0] is not safe
    rival = ranked[0] if weighs_a_moon else _for_contrast(safe, others)
    forecaster = Forecaster.of(view, standings, trained(), hard.rng)
    budget = Budget(deadline - perf_counter(), hard.playouts, _FIRST_WORLDS)
    if not (outcomes := play_out(view, forecaster, [safe.cards, rival.cards], budget)):
        return Advice(safe.cards)
    first, second = outcomes
    if _gives_way(first, second, is_favoured=weighs_a_moon, may_shoot=may_shoot):
        return Advice(second.cards, why_better(view, second, first, may_shoot=may_shoot))
    why = why_better(view, first, second, may_shoot=may_shoot)
    nearest = min(others, key=lambda each: abs(each.points - safe.points))
    if isinstance(why, Close) and abs(nearest.points - safe.points) < _WORTH_A_WARNING:
        why = Close(nearest.cards)
    return Advice(safe.cards, why)


def _gives_way(first: Outcome, second: Outcome, *, is_favoured: bool, may_shoot: bool) -> bool:
    """Tell whether playing out has shown that the second choice is the one to advise."""
    if not is_advisable(second.moon_chance, first.moon_chance, may_shoot=may_shoot):
        return _is_clearly_dearer(first, second)
    if not is_advisable(first.moon_chance, second.moon_chance, may_shoot=may_shoot):
        return not _is_clearly_dearer(second, first)
    return is_favoured or is_clear(second.worth - first.worth, BEYOND_DOUBT)


def _is_clearly_dearer(cautious: Outcome, bold: Outcome) -> bool:
    extra = cautious.points - bold.points
    return bool(extra.mean() > _DEAREST_CAUTION) or is_clear(extra, BEYOND_DOUBT)


def advisable_first(ranked: list[Prospect], *, may_shoot: bool) -> list[Prospect]:
    """Keep the order, but rank a long shot at the moon below a cautious choice nearly as good."""
    plausible = [prospect for prospect in ranked if prospect.is_plausible]
    least, dearest = min(p.own_moon for p in plausible), plausible[0].points + _DEAREST_CAUTION
    cautious = [p for p in plausible if is_advisable(p.own_moon, least, may_shoot=may_shoot)]
    first = next((prospect for prospect in cautious if prospect.points <= dearest), plausible[0])
    return sorted(ranked, key=lambda prospect: (prospect is not first, prospect not in cautious))


def _for_contrast(best: Prospect, others: list[Prospect]) -> Prospect:
    """Choose the option to compare `best` with: a costly habit, or else the costliest choice.

    If `best` shows any sign of a moon, it may turn out to be a try for one. It is then compared
    with a cautious choice that could be advised instead.
    """
    if best.own_moon >= _SIGN_OF_A_MOON:
        return min(others, key=lambda each: (not each.is_plausible, each.own_moon))
    costly = (each for each in others if each.points - best.points >= _WORTH_A_WARNING)
    habit = next((each for each in costly if each.is_habit), None)
    return habit or max(others, key=lambda each: each.points)
