"""Why one choice is better than another: the largest clear difference in what they lead to."""

from math import sqrt
from typing import NamedTuple

from bot.players.coach.causes import Cause, cause_of
from bot.players.coach.outcomes import FAIR_CHANCE, Event, Outcome, is_advisable
from bot.players.masks import Floats
from bot.rules import Cards, View

# These are in standard errors. Calling a move a mistake needs more evidence than explaining a hint,
# since a round has a dozen moves and each is a chance of a false alarm.
_CLEAR, BEYOND_DOUBT = 2, 3
# Any smaller difference would be lost when it is rounded for a player.
_LEAST_DIFFERENCE = {Event.HEARTS: 0.5, Event.LEAD: 0.2}
_LEAST_DIFFERENCE_OF_CHANCES = 0.05


class Difference(NamedTuple):
    event: Event
    better: float  # how often it comes after the better choice, or how many hearts do
    worse: float
    other: Cards  # the worse choice
    cause: Cause | None


class MoonTry(NamedTuple):
    chance: float
    cost: float  # the player's points when it fails
    cause: Cause | None


class Close(NamedTuple):
    """The search finds no clear difference from that other choice."""

    other: Cards
    is_exact: bool = False  # those are all the other legal cards, and they are worth the same


Why = Difference | MoonTry | Close


def why_better(view: View, better: Outcome, worse: Outcome, *, may_shoot: bool) -> Why:
    if may_shoot and better.moon_chance >= FAIR_CHANCE:
        return _moon_try(view, better, worse)
    spared = {event: worse.events[event] - better.events[event] for event in _costs(view)}
    clear = [event for event in spared if _is_worth_telling(event, spared[event])]
    is_sound = is_advisable(worse.moon_chance, better.moon_chance, may_shoot=may_shoot)
    if not clear or (is_sound and better.worth.mean() < worse.worth.mean()):
        is_cautious = is_advisable(better.moon_chance, worse.moon_chance, may_shoot=False)
        return Close(worse.cards) if is_cautious else _moon_try(view, better, worse)
    event = max(clear, key=lambda event: _costs(view)[event] * spared[event].mean())
    if Event.LOST_GAME in clear and better.points.mean() >= worse.points.mean():
        event = Event.LOST_GAME  # it gives up points for the game
    takes_less = is_clear(spared[Event.LEAD])
    return Difference(
        event,
        float(better.events[event].mean()),
        float(worse.events[event].mean()),
        worse.cards,
        cause_of(view, event, better.cards, worse.cards, is_about_this_trick=takes_less),
    )


def _moon_try(view: View, better: Outcome, worse: Outcome) -> MoonTry:
    failures = better.points[better.events[Event.OWN_MOON] == 0]
    cause = cause_of(view, Event.OWN_MOON, better.cards, worse.cards, is_about_this_trick=False)
    return MoonTry(better.moon_chance, float(failures.mean()) if len(failures) else 0, cause)


def is_clear(gains: Floats, standard_errors: float = _CLEAR) -> bool:
    return bool(gains.mean() > standard_errors * gains.std() / sqrt(len(gains)))


def _is_worth_telling(event: Event, spared: Floats) -> bool:
    least = _LEAST_DIFFERENCE.get(event, _LEAST_DIFFERENCE_OF_CHANCES)
    return bool(spared.mean() >= least) and is_clear(spared)


def _costs(view: View) -> dict[Event, float]:
    """Return what each event costs in points, so that the costliest can be given as the reason.

    Losing the game only follows from points, and taking the lead costs none, so both count as 0.
    """
    scoring = view.scoring
    return {
        Event.QUEEN: scoring.points(Event.QUEEN.cards(scoring)),
        Event.ACE: scoring.points(Event.ACE.cards(scoring)),
        Event.HEARTS: 1,
        Event.RIVAL_MOON: scoring.total,
        Event.LOST_GAME: 0,
        Event.LEAD: 0,
    }
