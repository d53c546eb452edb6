"""The ways to play, as data."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

HOUR, DAY = 3600, 24 * 3600


class Deals(StrEnum):
    SHUFFLED = "shuffled"
    LESSON = "lesson"  # one fixed round, with each rule explained as it comes up
    DAILY = "daily"  # one round, the same for everyone that day


class Pace(StrEnum):
    QUICK = "quick"
    USUAL = "usual"
    RELAXED = "slow"  # its value is stored, and on buttons

    @property
    def factor(self) -> float:
        """How many times the usual length a turn may take."""
        return {Pace.QUICK: 0.5, Pace.USUAL: 1, Pace.RELAXED: 5}[self]


@dataclass(frozen=True, slots=True)
class TimeControl:
    pace: Pace = Pace.USUAL
    # A live turn runs only while its person can see it. Any other ends at its stored deadline.
    is_live: bool = True
    fixed_seconds: float | None = None  # of a turn, whatever the pace

    def turn_seconds(self, usual: float) -> float:
        return self.fixed_seconds or usual * self.pace.factor

    @property
    def lobby_seconds(self) -> int:
        """For which a lobby may be idle."""
        return HOUR if self.is_live else 3 * DAY

    @property
    def vote_seconds(self) -> int:
        return 300 if self.is_live else 2 * DAY


@dataclass(frozen=True, slots=True)
class Format:
    deals: Deals = Deals.SHUFFLED
    time_control: TimeControl = field(default_factory=TimeControl)
    is_solo: bool = False  # it has one person's seat, and is dealt at once
    is_exclusive: bool = True  # it keeps its people from other tables
    is_rated: bool = True

    @property
    def is_lesson(self) -> bool:
        return self.deals is Deals.LESSON

    @property
    def is_live(self) -> bool:
        return self.time_control.is_live

    @property
    def engages(self) -> bool:
        """A person plays at one such table at a time. A solo one gives way to another."""
        return self.is_exclusive or self.is_solo

    def is_like(self, other: "Format") -> bool:
        """Someone who asks for one would be content with the other. A lesson is practice."""
        return self._kind == other._kind

    def at(self, pace: Pace) -> "Format":
        return replace(self, time_control=replace(self.time_control, pace=pace))

    def with_slow_turns(self, seconds: float) -> "Format":
        """A live one stays as it is."""
        control = replace(self.time_control, fixed_seconds=seconds)
        return self if self.is_live else replace(self, time_control=control)

    @property
    def _kind(self) -> tuple[bool, ...]:
        return self.is_solo, self.is_live, self.deals is Deals.DAILY


FRIENDS = Format()
SLOW = Format(time_control=TimeControl(is_live=False), is_exclusive=False)
PRACTICE = Format(is_solo=True, is_exclusive=False, is_rated=False)
LESSON = replace(PRACTICE, deals=Deals.LESSON)
DAILY = replace(PRACTICE, deals=Deals.DAILY)
