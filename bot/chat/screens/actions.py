"""What buttons mean, and their `callback_data`.

A button names its decision, and never the person who may tap it. Keyboards outlive releases, so a
tag and the order of its fields must never change. A field may be added at the end, with a default.
"""

from dataclasses import dataclass, fields
from enum import StrEnum
from functools import cache
from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, Field, TypeAdapter

from bot.language import Language
from bot.rules import HAND_SIZE, SEATS, Card, Scoring
from bot.table import (
    FRIENDS,
    LESSON,
    PRACTICE,
    SLOW,
    Choice,
    Decision,
    Format,
    Level,
    Options,
    Pace,
    Preference,
    Vote,
)
from bot.table.endgame import Cost, EndingQuestion
from bot.view.offers import Offer

Id = Annotated[int, Field(ge=0, lt=2**63)]
RoundNumber = Annotated[int, Field(ge=1, lt=1000)]
RoundOrLobby = Annotated[int, Field(ge=0, lt=1000)]
TrickNumber = Annotated[int, Field(ge=0, le=HAND_SIZE)]
SeatNumber = Annotated[int, Field(ge=0, lt=len(SEATS))]
Target = Annotated[int, AfterValidator(lambda target: Options(target=target).target)]

_BY_TAG: dict[str, type["Action"]] = {}
# Keyboards from earlier releases have a tag for each offer.
_OLD_OFFER_TAGS = {
    "join": Offer.JOIN,
    "start": Offer.START,
    "back": Offer.COME_BACK,
    "resume": Offer.RESUME,
    "few": Offer.SHORT_HANDED,
    "coast": Offer.COAST,
    "again": Offer.REMATCH,
}


@dataclass(frozen=True)
class Action:
    tag: ClassVar[str]

    def __init_subclass__(cls, tag: str = "") -> None:
        if tag:
            assert tag not in _BY_TAG
            cls.tag, _BY_TAG[tag] = tag, cls

    def encode(self) -> str:
        return ":".join([self.tag, *(_as_text(getattr(self, f.name)) for f in fields(self))])


def decode(data: str | None) -> Action | None:
    """None unless it is data that a button could have had. It comes from the client."""
    tag, *values = (data or "").split(":")
    if tag in _OLD_OFFER_TAGS:
        tag, values = TakeOffer.tag, [*values[:1], _OLD_OFFER_TAGS[tag], *values[1:]]
    if not (kind := _BY_TAG.get(tag)) or len(values) > len(fields(kind)):
        return None
    try:
        named = {f.name: value or None for f, value in zip(fields(kind), values, strict=False)}
        return _adapter(tag).validate_python(named)
    except ValueError:
        return None


@cache
def _adapter(tag: str) -> TypeAdapter[Action]:
    return TypeAdapter(_BY_TAG[tag])


def _as_text(value: Any) -> str:
    return "" if value is None else str(int(value) if isinstance(value, bool) else value)


@dataclass(frozen=True)
class AtTable(Action):
    table: Id


@dataclass(frozen=True)
class AtDecision(AtTable):
    round: RoundNumber
    trick: TrickNumber

    @property
    def decision(self) -> Decision:
        return Decision(self.round, self.trick)


@dataclass(frozen=True)
class Choosing(Action):
    scoring: Scoring | None = None
    target: Target | None = None
    level: Level | None = None
    hints: bool | None = None

    @property
    def choice(self) -> Choice:
        return Choice(self.scoring, self.target, self.level, self.hints)


@dataclass(frozen=True)
class TakeOffer(AtTable, tag="offer"):
    offer: Offer
    round: RoundOrLobby = 0


# The lobby


class Leave(AtTable, tag="leave"):
    pass


class Cancel(AtTable, tag="cancel"):
    pass


class ShowOptions(AtTable, tag="options"):
    pass


class EmptySeat(Action, tag="empty"):
    pass


@dataclass(frozen=True, kw_only=True)
class Choose(Choosing, tag="choose"):
    table: Id


@dataclass(frozen=True)
class Unseat(AtTable, tag="unseat"):
    person: Id


# The hand


@dataclass(frozen=True)
class Select(AtTable, tag="select"):
    round: RoundNumber
    card: Card
    on: bool


@dataclass(frozen=True)
class ConfirmPass(AtTable, tag="pass"):
    round: RoundNumber


@dataclass(frozen=True)
class PlayCard(AtDecision, tag="play"):
    card: Card


class Hint(AtDecision, tag="hint"):
    pass


class Blank(Action, tag="blank"):
    pass


# Absence, pauses and endings


@dataclass(frozen=True)
class CutShort(AtDecision, tag="cut"):
    seat: SeatNumber


class Show(AtTable, tag="show"):
    pass


class Opening(StrEnum):
    """The kind of table that someone asked for."""

    GROUP = "group"
    INVITE = "invite"
    PRACTICE = "practice"
    LESSON = "lesson"
    SLOW = "slow"

    @property
    def table_format(self) -> Format:
        return {Opening.PRACTICE: PRACTICE, Opening.LESSON: LESSON, Opening.SLOW: SLOW}.get(
            self, FRIENDS
        )


@dataclass(frozen=True, kw_only=True)
class Replace(Choosing, tag="replace"):
    table: Id
    opening: Opening
    round: RoundOrLobby | None = None
    cost: Cost = Cost.NO_RESULT

    @property
    def question(self) -> EndingQuestion:
        return EndingQuestion(self.round, self.cost)


@dataclass(frozen=True, kw_only=True)
class OpenBeside(Choosing, tag="beside"):
    opening: Opening

    @classmethod
    def like(cls, format_: Format, options: Options) -> "OpenBeside":
        opening = Opening.SLOW if format_.is_like(SLOW) else Opening.GROUP
        return cls(**vars(options), opening=opening)


@dataclass(frozen=True)
class PickTable(AtTable, tag="pick"):
    command: Annotated[str, Field(pattern="^[a-z]{1,16}$")]


@dataclass(frozen=True)
class CastVote(AtTable, tag="vote"):
    vote: Vote


@dataclass(frozen=True)
class ConfirmEnd(CastVote, tag="end"):
    round: RoundOrLobby | None = None
    cost: Cost = Cost.NO_RESULT

    @property
    def question(self) -> EndingQuestion:
        return EndingQuestion(self.round, self.cost)


@dataclass(frozen=True)
class ProposeEnd(AtTable, tag="propose"):
    round: RoundOrLobby | None


# After a round, and after a game


@dataclass(frozen=True)
class LookBack(AtTable, tag="look"):
    round: RoundNumber


@dataclass(frozen=True)
class Review(AtTable, tag="review"):
    round: RoundNumber


class CallMe(Action, tag="call"):
    pass


# Menus


class Section(StrEnum):
    GOAL = "goal"
    PASS = "pass"
    PLAY = "play"
    SCORING = "scoring"
    MOON = "moon"
    END = "end"
    TIPS = "tips"
    GLOSSARY = "glossary"


@dataclass(frozen=True)
class ReadRules(Action, tag="rules"):
    section: Section | None


@dataclass(frozen=True)
class PlayAlone(Action, tag="alone"):
    is_lesson: bool


@dataclass(frozen=True)
class SetLanguage(Action, tag="language"):
    language: Language
    in_welcome: bool = False


@dataclass(frozen=True)
class SetPreference(Action, tag="habit"):
    preference: Preference
    on: bool


@dataclass(frozen=True)
class SetUp(Choosing, tag="setup"):
    """One of the buttons of /settings."""

    pace: Pace | None = None
    language: Language | None = None


@dataclass(frozen=True)
class ShowTop(Action, tag="top"):
    this_month: bool


@dataclass(frozen=True)
class ShowMonth(Action, tag="month"):
    year: Annotated[int, Field(ge=1, lt=10_000)]
    number: Annotated[int, Field(ge=1, le=12)]
    is_announced: bool = False  # the button is on a message that must stay


class PlayDaily(Action, tag="daily"):
    pass


class ShowDaily(Action, tag="day"):
    pass


@dataclass(frozen=True)
class Forget(Action, tag="forget"):
    is_sure: bool
