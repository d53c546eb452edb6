"""The socket's messages, in both directions. The page's types are generated from these."""

from typing import Annotated, Literal, NotRequired

from pydantic import BaseModel, Field
from typing_extensions import TypedDict  # before Python 3.12, pydantic reads no other

from bot.language import Language
from bot.rules import Card
from bot.view.choices import Style
from bot.view.intents import Id

# What a page sends


class Order(BaseModel, extra="allow"):
    """An order is an intent, or one of the page's own: "ping", "show", or "back" from a replay."""

    id: int  # its answer has the same
    do: str  # an intent's fields are beside it
    key: Annotated[str, Field(pattern="^([0-9a-f]{32})?$")] = ""  # from a link to a round
    is_visible: bool = True  # for "show"


class Hello(BaseModel):
    launch: str
    version: str = ""  # of its files
    table: Id | None = None  # in place of the launch's own
    is_home: bool = False  # it shows no table, whatever its launch names
    is_visible: bool = True
    replay: Order | None = None  # opens the replay that its address names


# What the bot sends


class Intent(TypedDict):
    """`do` names the intent, whose own fields are further keys of the same object."""

    do: str


class Choice(TypedDict):
    label: str
    intent: Intent
    style: Style | None


class Panel(TypedDict):
    title: str
    lines: list[str]
    rows: list[list[Choice]]


class Seat(TypedDict):
    name: str
    isFree: bool
    isComputer: bool
    mark: str | None  # why the computer plays for them
    total: int
    hearts: int
    hasQueen: bool
    cards: int  # how many they hold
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
    isPuzzle: bool
    isLast: bool
    heartsBroken: bool
    hand: list[Card]
    legal: list[Card]
    selected: list[Card]
    passed: list[Card]
    received: list[Card]
    aboutThePass: str | None  # who gave them those, until they play a card
    mustPass: bool
    picksUpFirst: bool  # a card takes two taps
    passTo: int
    passFrom: int
    trick: Trick | None
    lastTrick: Trick | None
    shooter: int | None
    hint: Choice | None
    tricks: Choice
    showsCardsGone: bool
    lesson: str | None
    advised: list[Card]  # the answer to a puzzle, once it has been missed


class Talk(TypedDict):
    name: str
    seat: int | None
    isOwn: bool
    text: str
    saidAt: float


class Scores(TypedDict):
    round: int
    scores: list[int]
    out: list[int]
    replay: Intent


class Sheet(TypedDict):
    title: str
    lastTrick: Trick
    shooter: int | None
    notes: list[str]


class Place(TypedDict):
    seat: int
    isComputer: bool
    place: int
    name: str
    total: int
    hasWon: bool
    took: str | None


class Ending(TypedDict):
    title: str
    verdict: str | None
    places: list[Place]
    next: list[str]  # who plays the next game, and who sits out
    notes: list[str]


class Table(TypedDict):
    type: Literal["table"]
    id: int
    evening: int
    language: Language
    name: str
    seat: int | None  # the reader's, or None for a watcher
    seats: list[Seat]
    canTalk: bool
    talk: list[Talk]
    ballot: Panel | None
    options: Panel | None
    sheets: list[Scores]
    lastSheet: Sheet | None
    headline: str
    offers: list[Choice]
    menu: list[Choice]
    review: Choice | None  # of the last round that was scored
    onlookers: str | None
    line: list[str]
    isLive: bool
    terms: list[str]  # of a lobby
    invitation: str | None  # a link, at a lobby that has no group
    round: NotRequired[Round]
    ending: NotRequired[Ending]


class Entry(TypedDict):
    choice: Choice
    detail: str
    isWaiting: bool


class Ranked(TypedDict):
    place: int
    name: str
    score: str
    isOwn: bool


class Board(TypedDict):
    title: str
    rows: list[Ranked]


class Home(TypedDict):
    type: Literal["home"]
    version: str  # a page whose files have another reloads itself
    language: Language
    tables: list[Entry]
    friends: Choice
    practice: Choice
    lesson: Choice
    puzzle: Entry
    daily: Choice
    dailyScores: list[Ranked]
    leagues: list[Board]
    games: list[Entry]
    turning: list[Choice]
    record: str
    menu: list[Choice]


class Remark(TypedDict):
    seat: int
    trick: int  # 0 for the pass
    retry: Choice | None  # None for praise
    heading: str
    lines: list[str]
    better: list[Card]
    worse: list[Card]


class Review(TypedDict):
    summary: str
    remarks: list[Remark]


class Replay(TypedDict):
    """Each list of four is by seat."""

    type: Literal["replay"]
    language: Language
    table: int
    round: int
    isPar: bool  # it shows how `hard` played a daily deal
    key: str  # of the link that opened it
    cameFrom: int | None  # a table
    isDue: bool  # going back leads to the reader's turn
    title: str
    rounds: list[Choice]
    seat: int  # at the foot
    names: list[str]
    computers: list[bool]
    dealt: list[list[Card]]
    passes: list[list[Card]]
    passTo: list[int]
    tricks: list[Trick]
    byStandIns: list[Card]
    shooter: int | None
    hasReview: bool
    review: Review | None  # once it has been worked out
    retry: Choice | None
    sending: Choice | None


class Reading(TypedDict, total=False):
    """An answer may bring one of these, for the page to open."""

    panel: Panel
    tricks: list[Trick]
    cardsGone: list[str]


class Answer(TypedDict):
    type: Literal["answer"]
    id: int
    isDone: bool
    text: str | None
    cards: list[Card]  # those of a hint
    reading: Reading


class Refusal(TypedDict):
    type: Literal["refused"]
    language: Language
    why: str  # the key of one of the page's words


Message = Table | Home | Replay | Answer | Refusal
