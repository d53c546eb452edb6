"""The ways to play, as data."""

import math
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from bot.rules import SEATS
from bot.table.options import Level, Options
from bot.table.refusal import MOST_SLOW_GAMES

HOUR, DAY = 3600, 24 * 3600


class Deals(StrEnum):
    SHUFFLED = "shuffled"
    LESSON = "lesson"  # one fixed round, with each rule explained as it comes up
    DAILY = "daily"  # one round, the same for everyone that day
    SECOND_TRY = "second-try"  # the rest of a round that has been played before
    PUZZLE = "puzzle"  # one card


class Pace(StrEnum):
    QUICK = "quick"
    USUAL = "usual"
    RELAXED = "slow"  # its value is stored, and on buttons

    @property
    def factor(self) -> float:
        """Return how many times the usual length a turn may take."""
        return {Pace.QUICK: 0.5, Pace.USUAL: 1, Pace.RELAXED: 5}[self]


@dataclass(frozen=True, slots=True)
class Timing:
    """Live, slow and untimed games differ in these ways. The defaults are those of a live game."""

    has_clocks: bool = True  # without clocks, a game rings nobody and is never paused
    lobby_seconds: int = HOUR  # how long a lobby may be idle
    vote_seconds: int = 300
    most_per_person: int | None = None  # how many such games someone may have going
    keeps_deadlines: bool = False  # a turn runs whether or not its player can see it
    calls_roll: bool = True  # before play begins, the silent are asked whether they are there
    plays_forced_cards: bool = False  # for everyone, whatever they prefer
    rings_every_turn: bool = False  # for everyone, whatever they prefer
    rings_group: bool = True
    lasts_days: bool = False  # so each of its messages names its table


LIVE_TIMING = Timing()
UNTIMED = Timing(has_clocks=False, calls_roll=False)
SLOW_TIMING = Timing(
    lobby_seconds=3 * DAY,
    vote_seconds=2 * DAY,
    most_per_person=MOST_SLOW_GAMES,
    keeps_deadlines=True,
    calls_roll=False,
    plays_forced_cards=True,
    rings_every_turn=True,
    rings_group=False,
    lasts_days=True,
)


class Way(NamedTuple):
    """A way to play holds all that follows from a table's stored `Format`."""

    name: str  # players read the lines `table-<name>` and `onward-<name>`
    timing: Timing
    kind: str  # a person is asked before they open a second game of one kind
    most_people: int = len(SEATS)  # once a table has that many, the cards are dealt
    options: Options | None = None  # a game without options of its own takes its group's
    shows_cards_gone: bool = False
    takes_cards_back: bool = False


_WAYS_ALONE = {
    Deals.SHUFFLED: Way(
        "practice",
        UNTIMED,
        "practice",
        1,
        Options(hints=True),
        shows_cards_gone=True,
        takes_cards_back=True,
    ),
    Deals.LESSON: Way("lesson", UNTIMED, "practice", 1, Options(level=Level.EASY, hints=True)),
    # `normal` draws no lots and watches no clock, so the same moves always meet the same replies.
    Deals.DAILY: Way("daily", UNTIMED, "daily", 1, Options(level=Level.NORMAL)),
    Deals.SECOND_TRY: Way(
        "second-try", UNTIMED, "position", 1, shows_cards_gone=True, takes_cards_back=True
    ),
    Deals.PUZZLE: Way("puzzle", UNTIMED, "position", 1, shows_cards_gone=True),
}
_LIVE_WAY, _SLOW_WAY = Way("live", LIVE_TIMING, "live"), Way("slow", SLOW_TIMING, "slow")


@dataclass(frozen=True, slots=True)
class TimeControl:
    pace: Pace = Pace.USUAL
    is_live: bool = True
    fixed_seconds: float | None = None  # the length of a turn, whatever the pace


@dataclass(frozen=True, slots=True)
class Format:
    deals: Deals = Deals.SHUFFLED
    time_control: TimeControl = field(default_factory=TimeControl)
    is_solo: bool = False
    is_exclusive: bool = True  # a person is in only one such game at a time
    is_rated: bool = True

    @property
    def way(self) -> Way:
        if self.is_solo:
            return _WAYS_ALONE[self.deals]
        return _LIVE_WAY if self.time_control.is_live else _SLOW_WAY

    @property
    def timing(self) -> Timing:
        return self.way.timing

    @property
    def takes_guests(self) -> bool:
        return self.way.most_people > 1

    @property
    def is_lesson(self) -> bool:
        return self.deals is Deals.LESSON

    def turn_seconds(self, usual: float) -> float:
        seconds = self.time_control.fixed_seconds or usual * self.time_control.pace.factor
        return seconds if self.timing.has_clocks else math.inf

    def is_like(self, other: "Format") -> bool:
        """Tell whether someone who asks for a game of one format would accept the other."""
        return self.way.kind == other.way.kind

    def at(self, pace: Pace) -> "Format":
        return replace(self, time_control=replace(self.time_control, pace=pace))

    def with_slow_turns(self, seconds: float) -> "Format":
        """Give a slow format turns of that length, and leave any other format as it is."""
        control = replace(self.time_control, fixed_seconds=seconds)
        return replace(self, time_control=control) if self.timing.lasts_days else self


FRIENDS = Format()
SLOW = Format(time_control=TimeControl(is_live=False), is_exclusive=False)
PRACTICE = Format(is_solo=True, is_exclusive=False, is_rated=False)
LESSON = replace(PRACTICE, deals=Deals.LESSON)
DAILY = replace(PRACTICE, deals=Deals.DAILY)
SECOND_TRY = replace(PRACTICE, deals=Deals.SECOND_TRY)
PUZZLE = replace(PRACTICE, deals=Deals.PUZZLE)
