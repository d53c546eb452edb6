"""The socket's messages, in both directions. The page's types are generated from these.

A page may stay open across an upgrade, so a field is never renamed or taken away.
"""

from typing import Annotated, Literal, NotRequired

from pydantic import BaseModel, Field
from typing_extensions import TypedDict  # before Python 3.12, pydantic reads no other

from bot.language import Language
from bot.rules import Card
from bot.table import Preference, Vote
from bot.view.offers import Offer

# What a page sends


class Hello(BaseModel):
    launch: str
    table: Annotated[int, Field(ge=0, lt=2**63)] | None = None  # in place of the launch's own
    is_visible: bool = True


class _Order(BaseModel):
    id: int  # its answer has the same


class Ping(_Order):
    do: Literal["ping"]


class Show(_Order):
    do: Literal["show"]
    is_visible: bool


class Move(_Order):
    """A move names its round and trick, so a repeat is harmless."""

    do: Literal["select", "unselect", "play"]
    round: int
    trick: int
    card: Card


class AtDecision(_Order):
    do: Literal["pass", "hint"]
    round: int
    trick: int


class TakeOffer(_Order):
    do: Offer
    round: int = 0


class AskReview(_Order):
    """The review follows in a message of its own."""

    do: Literal["review"]
    round: Annotated[int, Field(ge=1, lt=1000)]


class CastVote(_Order):
    do: Literal["vote"]
    vote: Vote


class Say(_Order):
    do: Literal["say"]
    text: str


class SetPreference(_Order):
    do: Literal["habit"]
    habit: Preference
    on: bool


class SetLanguage(_Order):
    do: Literal["language"]
    language: Language


Request = Move | AtDecision | TakeOffer | AskReview | CastVote | Say | SetPreference | SetLanguage
Order = Ping | Show | Request

# What the bot sends


class Seat(TypedDict):
    name: str
    isFree: bool
    mark: str | None  # why the computer plays for them
    total: int
    points: int
    hasQueen: bool
    isDue: bool
    time: list[float] | None  # the seconds left of their turn, and its length


class Trick(TypedDict):
    leader: int
    cards: list[Card]
    winner: int | None
    points: int


class Round(TypedDict):
    number: int
    trickNumber: int  # 0 during the pass
    progress: str
    hand: list[Card]
    legal: list[Card]
    selected: list[Card]
    passed: list[Card]
    received: list[Card]
    mustPass: bool
    passTo: int
    passFrom: int
    trick: Trick | None
    lastTrick: Trick | None
    shooter: int | None
    hasHints: bool
    lesson: str | None


class Talk(TypedDict):
    seat: int
    text: str
    at: float


class Ballot(TypedDict):
    lines: list[str]
    choices: dict[Vote, str]


class Scores(TypedDict):
    scores: list[int]
    out: list[int]


class Sheet(TypedDict):
    title: str
    lastTrick: Trick
    shooter: int | None
    notes: list[str]


class Place(TypedDict):
    place: int
    name: str
    total: int
    hasWon: bool
    took: str | None


class Ending(TypedDict):
    title: str
    places: list[Place]
    notes: list[str]
    offers: list[Offer]
    hasRematch: bool  # for pages that do not read `offers`


class Table(TypedDict):
    type: Literal["table"]
    id: int
    language: Language
    name: str
    seat: int | None  # the reader's
    seats: list[Seat]
    habits: list[Preference]
    canTalk: bool
    talk: list[Talk]
    ballot: Ballot | None
    sheets: list[Scores]
    lastSheet: Sheet | None
    headline: str
    offers: list[Offer]
    round: NotRequired[Round]
    ending: NotRequired[Ending]


class Answer(TypedDict):
    type: Literal["answer"]
    id: int
    isDone: bool
    text: str | None
    cards: list[Card]  # those of a hint


class Remark(TypedDict):
    heading: str
    lines: list[str]
    down: list[Card] | None  # the trick so far, or None for a pass
    hand: list[Card]
    better: list[Card]
    worse: list[Card]


class Review(TypedDict):
    type: Literal["review"]
    table: int
    round: int
    summary: str
    remarks: list[Remark]


class Refusal(TypedDict):
    type: Literal["refused"]
    language: Language
    why: str  # the key of a line in words.json


Message = Table | Answer | Review | Refusal
