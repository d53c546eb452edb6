"""Finds the best of a few options with as few play-outs as it can."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import dist, sqrt
from time import perf_counter

from bot.players.search.stakes import Stakes
from bot.players.search.worlds import World

_FIRST_CUT = 8  # worlds
_CUT_GROWTH = 1.5
_CUT_AT_ERRORS = 2.5  # how many standard errors behind the leader an option is dropped
_UNSEEN_SWING = 12  # in points: a few worlds that agree do not show that all would

_CLOCK_SHARE = 0.94  # the rest is for the play-out under way, and for a pause of the machine
_CLOCK_MARGIN = 0.001


@dataclass(slots=True)
class Option:
    """A card or a pass, and the aim to play on with."""

    cards: int
    for_moon: bool = False
    head_start: float = 0  # in points, once: it counts for less as play-outs add up
    handicap: float = 0  # in points, on every play-out
    results: list[float] = field(default_factory=list)

    @property
    def standing(self) -> float:
        return self.head_start + sum(self.results)


class Budget:
    """A number of play-outs if one is given, and otherwise the time from now."""

    def __init__(self, seconds: float, playouts: int | None) -> None:
        self._deadline = perf_counter() + seconds * _CLOCK_SHARE - _CLOCK_MARGIN
        self._playouts = playouts

    def has_room(self, seconds: float = 0) -> bool:
        if self._playouts is None:
            return perf_counter() + seconds < self._deadline
        return self._playouts > 0

    def spend(self) -> None:
        if self._playouts is not None:
            self._playouts -= 1


def race(
    options: Sequence[Option], imagine: Callable[[], World], stakes: Stakes, budget: Budget
) -> Option:
    """Try all the options in the same worlds, so that luck cancels, and drop those that trail."""
    worlds, next_cut = 0, _FIRST_CUT
    while is_contested(options) and _try_all(options, imagine(), stakes, budget):
        worlds += 1
        if worlds == next_cut:
            next_cut = round(next_cut * _CUT_GROWTH)
            leader = _leader(options)
            options = [option for option in options if _may_catch(option, leader)]
    return _leader(options)


def is_contested(options: Sequence[Option]) -> bool:
    return any(option.cards != options[0].cards for option in options)


def _try_all(options: Sequence[Option], world: World, stakes: Stakes, budget: Budget) -> bool:
    """False if the budget ran out first. The world then counts for none of them."""
    worths = []
    for option in options:
        if not budget.has_room():
            return False
        budget.spend()
        worths.append(stakes.worth(world.scores_after(option.cards, option.for_moon)))
    for option, worth in zip(options, worths, strict=True):
        option.results.append(worth - option.handicap)
    return True


def _leader(options: Sequence[Option]) -> Option:
    return max(options, key=lambda option: option.standing)


def _may_catch(option: Option, leader: Option) -> bool:
    gap = sum(leader.results) - sum(option.results)
    spread = dist(leader.results, option.results) ** 2 - gap**2 / len(option.results)
    return leader.standing - option.standing < _CUT_AT_ERRORS * sqrt(spread + _UNSEEN_SWING**2)
