"""The ways to play, as data."""

from dataclasses import dataclass, field, replace
from enum import StrEnum


class Deals(StrEnum):
    SHUFFLED = "shuffled"
    LESSON = "lesson"  # one fixed round, with each rule explained as it comes up


class Pace(StrEnum):
    QUICK = "quick"
    USUAL = "usual"
    SLOW = "slow"

    @property
    def factor(self) -> float:
        """How many times the usual length a turn may take."""
        return {Pace.QUICK: 0.5, Pace.USUAL: 1, Pace.SLOW: 5}[self]


@dataclass(frozen=True, slots=True)
class TimeControl:
    pace: Pace = Pace.USUAL
    # A live turn runs only while its person can see it. Any other ends at its stored deadline.
    is_live: bool = True


@dataclass(frozen=True, slots=True)
class Format:
    deals: Deals = Deals.SHUFFLED
    time_control: TimeControl = field(default_factory=TimeControl)
    is_solo: bool = False  # it has one person's seat, and is dealt at once
    is_exclusive: bool = True  # it keeps its people from other tables, where another gives way
    is_rated: bool = True

    @property
    def is_lesson(self) -> bool:
        return self.deals is Deals.LESSON

    def at(self, pace: Pace) -> "Format":
        return replace(self, time_control=replace(self.time_control, pace=pace))


FRIENDS = Format()
PRACTICE = Format(is_solo=True, is_exclusive=False, is_rated=False)
LESSON = replace(PRACTICE, deals=Deals.LESSON)
