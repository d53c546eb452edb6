"""Everything that someone can ask for. Both front ends hand these to `Service.do`.

An intent never names the person who asks. Buttons in old messages carry the tags and fields of
`TakeOffer`, `OpenBeside`, `ShowGame` and `ShowRound` in this order, so those must not change.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import Annotated, Any, ClassVar, Literal, dataclass_transform

from pydantic import AfterValidator, Field, TypeAdapter

from bot.language import Language
from bot.rules import HAND_SIZE, SEATS, Card, Scoring
from bot.table import (
    FRIENDS,
    LESSON,
    PRACTICE,
    SLOW,
    Decision,
    Format,
    Level,
    NamedOptions,
    Options,
    Pace,
    Preference,
    Vote,
)
from bot.table.endgame import Cost, EndingQuestion
from bot.table.position import BEFORE_THE_PASS, Principle
from bot.view.terms import Section

Id = Annotated[int, Field(ge=0, lt=2**63)]
RoundNumber = Annotated[int, Field(ge=1, lt=1000)]
RoundOrLobby = Annotated[int, Field(ge=0, lt=1000)]
TrickNumber = Annotated[int, Field(ge=0, le=HAND_SIZE)]
GamesSkipped = Annotated[int, Field(ge=0, lt=1_000_000)]

MOST_CARDS_BEFORE_A_TRY = len(SEATS) * (HAND_SIZE - 1) - 1  # the last trick has no choice
UNNAMED = 0  # in place of a table's id, it has the service work out which table is meant
BY_TAG: dict[str, type["Intent"]] = {}


class Offer(StrEnum):
    """An offer is an action that needs only a table and a round.

    Its label is in the locales, under the key `button-<value>`.
    """

    JOIN = "join"
    TAKE_OVER = "take-over"
    WAIT = "wait"
    GO_HOME = "go-home"
    SPLIT = "split"
    END_EVENING = "end-evening"
    START = "start"
    CANCEL = "cancel"
    OPTIONS = "options"
    MENU = "menu"
    SHOW = "back-to-cards"
    PASS = "pass"
    PRESENT = "present"
    COME_BACK = "come-back"
    UNDO_LEAVING = "undo-leaving"
    PAUSE = "pause"
    RESUME = "resume"
    CALL_OTHERS = "call-others"
    SHORT_HANDED = "short-handed"
    COAST = "coast"
    LAST_ROUND = "last-round"
    ASK_TO_LEAVE = "leave"
    ASK_TO_END = "ask-to-end"
    REMATCH = "rematch"
    PAR = "par"

    def at(self, table_id: int, round_number: int = 0) -> "TakeOffer":
        return TakeOffer(table_id, self, round_number)


@dataclass_transform(frozen_default=True)
class Intent:
    """Each subclass is a frozen dataclass, and those with a tag are the intents."""

    tag: ClassVar[str]
    __dataclass_fields__: ClassVar[dict[str, Any]]

    def __init_subclass__(cls, tag: str = "", *, kw_only: bool = False) -> None:
        dataclass(frozen=True, kw_only=kw_only)(cls)
        if tag:
            assert tag not in BY_TAG
            cls.tag, BY_TAG[tag] = tag, cls

    @property
    def kind(self) -> "type[Intent] | Offer":
        return self.offer if isinstance(self, TakeOffer) else type(self)


def read(tag: str, fields: Mapping[str, object]) -> Intent | None:
    """Return the intent that a client has sent, or None if there is no such intent."""
    try:
        return _adapter(tag).validate_python(fields) if tag in BY_TAG else None
    except ValueError:
        return None


@cache
def _adapter(tag: str) -> TypeAdapter[Intent]:
    return TypeAdapter(BY_TAG[tag])


class AtTable(Intent):
    table: Id


class AtDecision(AtTable):
    """A move names its round and trick, so a late or repeated tap is harmless."""

    round: RoundNumber
    trick: TrickNumber

    @property
    def decision(self) -> Decision:
        return Decision(self.round, self.trick)


class Confirmation(AtTable):
    """A confirmation repeats what its question said, and is refused once that is untrue."""

    round: RoundOrLobby
    cost: Cost

    @property
    def question(self) -> EndingQuestion:
        return EndingQuestion(self.round, self.cost)


class WithOptions(Intent, kw_only=True):
    scoring: Scoring | None = None
    target: Annotated[int, AfterValidator(lambda n: Options(target=n).target)] | None = None
    level: Level | None = None
    hints: bool | None = None

    @property
    def options(self) -> NamedOptions:
        return NamedOptions(self.scoring, self.target, self.level, self.hints)


class TakeOffer(AtTable, tag="offer"):
    offer: Offer
    round: RoundOrLobby = 0


# Opening a table, and its lobby


class Opening(StrEnum):
    FRIENDS = "group"
    SLOW = "slow"
    PRACTICE = "practice"
    LESSON = "lesson"

    @property
    def table_format(self) -> Format:
        return {"slow": SLOW, "practice": PRACTICE, "lesson": LESSON}.get(self, FRIENDS)


class Open(WithOptions, tag="open"):
    opening: Opening


class OpenBeside(Open, tag="beside"):
    """Open another table in a group, or join the lobby that is gathering there."""


class ChoosePractice(WithOptions, tag="practice"):
    """Show the options of a practice game, with these ones chosen."""


class Replace(Open, Confirmation, tag="replace"):
    """Close the table that is in the way, and open a new one."""


class Arrive(Intent, tag="arrive"):
    invited_to: Id | None = None


class Choose(WithOptions, AtTable, tag="choose"):
    """Change a lobby's options."""


class Unseat(AtTable, tag="unseat"):
    person: Id


# A game


class Select(AtTable, tag="select"):
    round: RoundNumber
    card: Card
    on: bool


class PlayCard(AtDecision, tag="play"):
    card: Card


class Hint(AtDecision, tag="hint"):
    """Ask the coach what to pass or play."""


class TakeBack(AtDecision, tag="undo"):
    is_sure: bool = False


class Say(Intent, tag="say"):
    text: str


class CutShort(AtDecision, tag="cut"):
    seat: Annotated[int, Field(ge=0, lt=len(SEATS))]


class Leave(AtTable, tag="leave"):
    is_sure: bool = False


class CastVote(AtTable, tag="vote"):
    vote: Vote


class ConfirmEnd(Confirmation, tag="end"):
    vote: Vote


class ProposeEnd(Confirmation, tag="propose"):
    """Open a vote, in place of ending the game on one's own word."""


# Past games, the league and the daily deal


class ShowRound(AtTable, tag="look"):
    round: RoundNumber


class ReviewRound(AtTable, tag="review"):
    round: RoundNumber


class TryAgain(AtTable, tag="again"):
    """Play a finished round on against the computers, from where so many cards had been played."""

    round: RoundNumber
    # With None, the player is asked from where.
    cards: Annotated[int, Field(ge=BEFORE_THE_PASS, le=MOST_CARDS_BEFORE_A_TRY)] | None = None


class SetPuzzle(Intent, tag="puzzle"):
    principle: Principle | None = None


class SendRound(AtDecision, tag="send"):
    """Send others a link that opens a finished round at that trick."""


class ShowGames(Intent, tag="games"):
    skip: GamesSkipped = 0
    newest: Id | None = None  # the table that heads the first page


class ShowGame(AtTable, tag="game"):
    skip: GamesSkipped  # for the way back to its page of the list
    newest: Id | None = None


class ShowTop(Intent, tag="top"):
    this_month: bool = False


class ShowMonth(Intent, tag="month"):
    year: Annotated[int, Field(ge=1, lt=10_000)]
    number: Annotated[int, Field(ge=1, le=12)]
    is_announced: bool = False  # the choice is on an announcement, which must stay


class ShowStats(Intent, tag="stats"):
    """Show the asker's record, or in a group that of the person whom they address."""


class PlayDaily(Intent, tag="daily"):
    """Take up today's deal."""


class ShowDaily(Intent, tag="day"):
    day: Annotated[int, Field(ge=1, lt=3_000_000)] | None = None  # an ordinal, or None for today
    is_own_day: bool = False  # the choice is on the board of that day


# Menus and settings


class GoHome(Intent, tag="home"):
    skip: GamesSkipped = 0
    newest: Id | None = None


class ReadRules(Intent, tag="rules"):
    section: Section | None = None


class ShowSettings(Intent, tag="settings"):
    """Show a person's settings, or a group's."""


class SetLanguage(Intent, tag="language"):
    language: Language | None = None  # None asks which
    shown_on: Literal["home", "settings", "languages"] | None = None


class SetPreference(Intent, tag="habit"):
    preference: Preference
    on: bool


class SetUp(WithOptions, tag="setup"):
    pace: Pace | None = None
    is_like_the_last: bool = False  # it takes the group's defaults away


class CallMe(Intent, tag="call"):
    """Mention the asker when the group's next table opens."""


class ReadPrivacy(Intent, tag="privacy"):
    """Say what the bot stores."""


class Forget(Intent, tag="forget"):
    is_sure: bool | None = None  # None asks whether they are


# This is how many messages each kind of intent causes in the table's group, wherever it is asked
# for. Any other kind counts as one if it is asked for in a group. A notice and its redraw are two
# messages, and `Leave` also pays in advance for coming back.
GROUP_MESSAGES: dict[type[Intent] | Offer, int] = {
    **dict.fromkeys((Offer.JOIN, Offer.TAKE_OVER, Offer.WAIT, Offer.START, Offer.OPTIONS), 0),
    **dict.fromkeys((PlayDaily, ShowRound, CallMe), 0),
    **dict.fromkeys((Offer.PAUSE, Offer.RESUME, Offer.CALL_OTHERS, Offer.ASK_TO_END), 2),
    **dict.fromkeys((Offer.REMATCH, Offer.SPLIT, ProposeEnd, OpenBeside), 2),
    Offer.LAST_ROUND: 1,
    Leave: 4,
}
