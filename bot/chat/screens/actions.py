"""What buttons mean, and their `callback_data`.

A button names its decision, and never the person who may tap it. Keyboards outlive releases, so a
tag and the order of its fields must never change. A field may be added at the end, with a default.
"""

from dataclasses import dataclass, fields
from enum import StrEnum
from functools import cache
from typing import Annotated, Any, ClassVar, dataclass_transform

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
from bot.table.endgame import Cost
from bot.view.offers import Offer
from bot.view.terms import Section

Id = Annotated[int, Field(ge=0, lt=2**63)]
RoundNumber = Annotated[int, Field(ge=1, lt=1000)]
RoundOrLobby = Annotated[int, Field(ge=0, lt=1000)]
TrickNumber = Annotated[int, Field(ge=0, le=HAND_SIZE)]
GamesSkipped = Annotated[int, Field(ge=0, lt=1_000_000)]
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


@dataclass_transform(frozen_default=True)
class Action:
    """Each subclass is a frozen dataclass, and one with a tag can be put on a button."""

    tag: ClassVar[str]
    __dataclass_fields__: ClassVar[dict[str, Any]]

    def __init_subclass__(cls, tag: str = "", *, kw_only: bool = False) -> None:
        dataclass(frozen=True, kw_only=kw_only)(cls)
        if tag:
            assert tag not in _BY_TAG
            cls.tag, _BY_TAG[tag] = tag, cls

    def encode(self) -> str:
        return ":".join([self.tag, *(_as_text(getattr(self, f.name)) for f in fields(self))])


def decode(data: str | None) -> Action | None:
    """Return the action that a client's data names, or None if no button could have had it."""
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


class AtTable(Action):
    table: Id


class AtDecision(AtTable):
    round: RoundNumber
    trick: TrickNumber

    @property
    def decision(self) -> Decision:
        return Decision(self.round, self.trick)


class Choosing(Action):
    scoring: Scoring | None = None
    target: Target | None = None
    level: Level | None = None
    hints: bool | None = None

    @property
    def choice(self) -> Choice:
        return Choice(self.scoring, self.target, self.level, self.hints)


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
    """Only keyboards from earlier releases have this button."""


class Choose(Choosing, tag="choose", kw_only=True):
    table: Id


class Unseat(AtTable, tag="unseat"):
    person: Id


# The hand


class Select(AtTable, tag="select"):
    round: RoundNumber
    card: Card
    on: bool


class ConfirmPass(AtTable, tag="pass"):
    round: RoundNumber


class PlayCard(AtDecision, tag="play"):
    card: Card


class Hint(AtDecision, tag="hint"):
    pass


class SayAt(AtTable, tag="say"):
    message: Id  # the line that waits to be sent


class ShowMenu(AtTable, tag="menu"):
    pass


class Blank(Action, tag="blank"):
    pass


# Absence, pauses and endings


class CutShort(AtDecision, tag="cut"):
    seat: SeatNumber


class AskToLeave(AtTable, tag="leaving"):
    pass


class AskToEnd(AtTable, tag="ending"):
    pass


class Show(AtTable, tag="show"):
    pass


class Opening(StrEnum):
    GROUP = "group"
    INVITE = "invite"
    PRACTICE = "practice"
    LESSON = "lesson"
    SLOW = "slow"

    @property
    def table_format(self) -> Format:
        formats = {Opening.PRACTICE: PRACTICE, Opening.LESSON: LESSON, Opening.SLOW: SLOW}
        return formats.get(self, FRIENDS)


class Replace(Choosing, tag="replace", kw_only=True):
    table: Id
    opening: Opening
    round: RoundOrLobby | None = None
    cost: Cost = Cost.NO_RESULT


class OpenBeside(Choosing, tag="beside", kw_only=True):
    opening: Opening

    @classmethod
    def like(cls, format_: Format, options: Options) -> "OpenBeside":
        opening = Opening.SLOW if format_.is_like(SLOW) else Opening.GROUP
        return cls(**vars(options), opening=opening)


class PickTable(AtTable, tag="pick"):
    command: Annotated[str, Field(pattern="^[a-z]{1,16}$")]


class CastVote(AtTable, tag="vote"):
    vote: Vote


class ConfirmEnd(CastVote, tag="end"):
    round: RoundOrLobby | None = None
    cost: Cost = Cost.NO_RESULT


class ProposeEnd(AtTable, tag="propose"):
    round: RoundOrLobby | None


# After a round, and after a game


class LookBack(AtTable, tag="look"):
    round: RoundNumber


class Review(AtTable, tag="review"):
    round: RoundNumber


class ShowPar(AtTable, tag="par"):
    pass


class SendRound(AtTable, tag="send"):
    round: RoundNumber


class ShowGames(Action, tag="games"):
    skip: GamesSkipped
    newest: Id | None = None


class ShowGame(AtTable, tag="game"):
    skip: GamesSkipped  # for the way back to its page of the list
    newest: Id | None = None


class CallMe(Action, tag="call"):
    pass


# Menus


class ReadRules(Action, tag="rules"):
    section: Section | None


class PlayAlone(Action, tag="alone"):
    is_lesson: bool


class SetLanguage(Action, tag="language"):
    language: Language
    in_welcome: bool = False


class SetPreference(Action, tag="habit"):
    preference: Preference
    on: bool
    is_on_hand: bool = False  # and not in the settings


class ShowSettings(Action, tag="settings"):
    pass


class SetUp(Choosing, tag="setup"):
    pace: Pace | None = None
    language: Language | None = None
    is_like_the_last: bool = False  # it takes the group's defaults away


class ShowTop(Action, tag="top"):
    this_month: bool


class ShowMonth(Action, tag="month"):
    year: Annotated[int, Field(ge=1, lt=10_000)]
    number: Annotated[int, Field(ge=1, le=12)]
    is_announced: bool = False  # the button is on a message that must stay


class PlayDaily(Action, tag="daily"):
    pass


class ShowDaily(Action, tag="day"):
    day: Annotated[int, Field(ge=1, lt=3_000_000)] | None = None  # an ordinal, or None for today
    is_own_day: bool = False  # the button is on the board of that day


class Forget(Action, tag="forget"):
    is_sure: bool
