"""What a person and a group have chosen, beyond any one table."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from bot.language import Language
from bot.table.format import Pace
from bot.table.options import NamedOptions, Options
from bot.table.table import Person

MOST_CALLERS = 30  # one message must be able to mention them all
_PACES_KEPT = 3


class Preference(StrEnum):
    CONFIRM_CARDS = "confirm"
    PLAY_FORCED_CARDS = "forced"
    RING_EVERY_TURN = "ring"
    RING_LATE = "late"  # only before the computer stands in
    QUICK_COMPUTERS = "quick"  # at a table where nobody else plays
    MUTE_TALK = "mute"
    SUIT_PICTURES = "pictures"  # the chat writes ♠ and ♣, and not their outlines


# A person has at most one of these. With neither, they are rung when they are slow.
RINGING = frozenset({Preference.RING_EVERY_TURN, Preference.RING_LATE})


def alternatives(preference: Preference) -> frozenset[Preference]:
    """Return the preferences that answer the same question as this one, itself included."""
    return RINGING if preference in RINGING else frozenset({preference})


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
    earlier_daily_scores: tuple[DailyScore, ...] = ()  # those of the week before it
    puzzle_level: int = 0  # it rises with each right answer, and falls with each wrong one
    puzzles_seen: tuple[int, ...] = ()  # their ids, the latest last

    def daily_score_of(self, day: int) -> DailyScore | None:
        scores = (self.daily_score, *self.earlier_daily_scores)
        return next((score for score in scores if score and score.day == day), None)


class Namesake(NamedTuple):
    """Someone whose name has been shown beside one that looks the same keeps their number."""

    person_id: int
    look: str  # what the names have in common
    number: int


@dataclass(frozen=True)
class Group:
    language: Language | None = None
    defaults: NamedOptions = field(
        default_factory=NamedOptions
    )  # as an admin or a host has set them
    last_options: Options = field(default_factory=Options)  # of the last game that was dealt
    round_seconds: tuple[float, ...] = ()  # the mean length of a round in its latest live games
    pace: Pace = Pace.USUAL
    callers: tuple[Person, ...] = ()  # to be called when the next lobby opens
    namesakes: tuple[Namesake, ...] = ()
    chat_instance: str = ""  # how Telegram names the group in a tap, and to a page opened there
    former_id: int | None = None  # from before it became a supergroup

    @property
    def options(self) -> Options:
        """Return what a new table starts with: the defaults, and else those of the last game."""
        return self.defaults.over(self.last_options)

    def after_game(self, round_seconds: float) -> "Group":
        return replace(self, round_seconds=(*self.round_seconds, round_seconds)[-_PACES_KEPT:])

    def without_caller(self, person_id: int) -> "Group":
        return replace(self, callers=tuple(p for p in self.callers if p.id != person_id))

    def without(self, person_id: int) -> "Group":
        namesakes = tuple(each for each in self.namesakes if each.person_id != person_id)
        return replace(self.without_caller(person_id), namesakes=namesakes)

    def with_numbers_for(self, looks: Mapping[int, str]) -> "Group":
        """Number those of these people who look like another of them, or like a namesake.

        The forgotten, whose ids are negative, always get a number, since they have no name.
        """
        namesakes, alike = list(self.namesakes), Counter(looks.values())
        for person_id, look in sorted(looks.items()):
            taken = {each.person_id: each.number for each in namesakes if each.look == look}
            if person_id not in taken and (taken or alike[look] > 1 or person_id < 0):
                namesakes.append(Namesake(person_id, look, 1 + max(taken.values(), default=0)))
        return replace(self, namesakes=tuple(namesakes))

    def number_of(self, person_id: int, look: str) -> int:
        return next((each.number for each in self.namesakes if each[:2] == (person_id, look)), 0)
