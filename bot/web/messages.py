"""The socket's messages, in both directions. The page's types are generated from these.

A page may stay open across an upgrade, so a field is never renamed or taken away.
"""

from typing import Annotated, Literal, NotRequired

from pydantic import BaseModel, Field
from typing_extensions import TypedDict  # before Python 3.12, pydantic reads no other

from bot.language import Language
from bot.rules import HAND_SIZE, Card
from bot.table import Deals, Preference, Vote
from bot.table.endgame import Cost
from bot.view.offers import Offer

TableId = Annotated[int, Field(ge=0, lt=2**63)]

# What a page sends


class Hello(BaseModel):
    launch: str
    table: TableId | None = None  # in place of the launch's own
    is_home: bool = False  # it shows no table, whatever its launch names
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
    """Only pages from earlier releases send this. The review follows in a message of its own."""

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


class FromMenu(_Order):
    do: Literal["ask-to-leave", "leave", "ask-to-end", "vote-to-end", "tricks"]


class End(_Order):
    """This carries what the question said, so it is refused once that is no longer true."""

    do: Literal["end"]
    vote: Vote
    round: int | None
    cost: Cost


class ReadRules(_Order):
    do: Literal["rules"]


class Open(_Order):
    do: Literal["open"]
    table: TableId  # one of their own


class GoHome(_Order):
    do: Literal["home"]
    skip: Annotated[int, Field(ge=0, lt=1_000_000)] = 0  # so many of the newest finished games


class PastRound(_Order):
    """This names a finished round of any table. Its remarks follow in a message of their own."""

    do: Literal["replay", "par", "remarks", "send"]
    table: TableId
    key: Annotated[str, Field(pattern="^([0-9a-f]{32})?$")] = ""  # from a link to it
    round: Annotated[int, Field(ge=1, lt=1000)]
    trick: Annotated[int, Field(ge=0, le=HAND_SIZE)] = 0  # at which it is to open, once sent


class PlayAlone(_Order):
    do: Literal["alone"]
    game: Deals
    replacing: TableId | None = None


AtTable = Move | AtDecision | TakeOffer | AskReview | CastVote | Say | FromMenu | End
Anywhere = SetPreference | SetLanguage | ReadRules | Open | PlayAlone | PastRound
Order = AtTable | Anywhere | Ping | Show | GoHome

# What the bot sends


class Seat(TypedDict):
    name: str
    isFree: bool
    mark: str | None  # why the computer plays for them
    total: int
    points: int
    hasHearts: bool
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
    aboutThePass: str | None  # who gave them those, until they play a card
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
    hasPar: bool
    hasRematch: bool  # for pages that do not read `offers`


class Table(TypedDict):
    type: Literal["table"]
    id: int
    language: Language
    name: str
    seat: int | None  # the reader's, or None for a watcher
    seats: list[Seat]
    habits: list[Preference]
    canTalk: bool
    talk: list[Talk]
    ballot: Ballot | None
    sheets: list[Scores]
    lastSheet: Sheet | None
    headline: str
    offers: list[Offer]
    menu: list[Offer]
    wayToEnd: Literal["ask-to-end", "vote-to-end"] | None
    onlookers: str | None
    terms: list[str]  # of a lobby
    round: NotRequired[Round]
    ending: NotRequired[Ending]


class OwnTable(TypedDict):
    id: int
    name: str
    headline: str
    isWaiting: bool


class Game(TypedDict):
    id: int
    title: str
    result: str


class Trend(TypedDict):
    caption: str
    games: list[float]  # the points a round in each, the oldest first
    averages: list[float]


class Home(TypedDict):
    type: Literal["home"]
    language: Language
    habits: list[Preference]
    tables: list[OwnTable]
    games: list[Game]
    newer: int | None  # what to skip, for that page of games
    older: int | None
    record: str | None
    trend: Trend | None


class Choice(TypedDict):
    label: str
    order: dict[str, str | int | None]  # to send, with an id added
    isFinal: bool  # it cannot be undone


class Question(TypedDict):
    lines: list[str]
    choices: list[Choice]


class Section(TypedDict):
    title: str
    text: str


class Replay(TypedDict):
    """Each list of four is by seat."""

    table: int
    round: int
    isPar: bool
    rounds: list[str]  # a line for each of the game's
    hasPar: bool
    seat: int  # at the foot
    names: list[str]
    dealt: list[list[Card]]
    passes: list[list[Card]]
    passTo: list[int]
    tricks: list[Trick]
    byStandIns: list[Card]
    shooter: int | None
    hasReview: bool
    sending: str | None  # the label of the button that sends it


class Reading(TypedDict, total=False):
    """An answer may bring one of these, for the page to open."""

    question: Question
    rules: list[Section]
    tricks: list[Trick]
    replay: Replay


class Answer(TypedDict):
    type: Literal["answer"]
    id: int
    isDone: bool
    text: str | None
    cards: list[Card]  # those of a hint
    reading: Reading


class Remark(TypedDict):
    seat: int
    trick: int  # 0 for the pass
    isPraise: bool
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
    why: str  # the key of one of the page's words


Message = Table | Home | Answer | Review | Refusal
