"""What a person and a group have chosen, beyond any one table."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from bot.language import Language
from bot.table.format import Pace
from bot.table.options import Options
from bot.table.table import Person

MOST_CALLERS = 30  # one message must be able to mention them all


class Preference(StrEnum):
    CONFIRM_CARDS = "confirm"
    PLAY_FORCED_CARDS = "forced"
    RING_EVERY_TURN = "ring"
    MUTE_TALK = "mute"


class DailyScore(NamedTuple):
    day: int  # as an ordinal
    points: int
    streak: int  # of days in a row, that one included


@dataclass(frozen=True, slots=True)
class Profile:
    """A field's alias is the name under which it is stored."""

    language: Language | None = None
    table_language: Language | None = None  # of their last group's table
    preferences: frozenset[Preference] = field(default=frozenset(), metadata={"alias": "habits"})
    joining: int | None = None  # the table that they asked to join before opening the bot
    daily_table: int | None = None  # of their latest daily deal
    daily_score: DailyScore | None = None  # of the latest that they finished


@dataclass(frozen=True)
class Group:
    language: Language | None = None
    options: Options = field(default_factory=Options)
    pace: Pace = Pace.USUAL
    callers: tuple[Person, ...] = ()  # to be called when the next lobby opens
    former_id: int | None = None  # from before it became a supergroup

    def without_caller(self, person_id: int) -> "Group":
        return replace(self, callers=tuple(p for p in self.callers if p.id != person_id))
