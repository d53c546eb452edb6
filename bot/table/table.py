"""A table and who sits at it."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from bot.rules import HAND_SIZE, SEATS, Cards
from bot.table.format import Format
from bot.table.game import Game
from bot.table.lesson import Topic
from bot.table.options import Options
from bot.table.refusal import Refusal, Refused


@dataclass(frozen=True, slots=True)
class Person:
    id: int
    name: str


FORGOTTEN = Person(0, "")  # holds the seat of someone whose data has been removed


@dataclass(frozen=True, slots=True)
class Place:
    """A chat, or one topic of a forum. A person's private chat has the person's id."""

    chat_id: int
    topic: int | None = None
    # The channel post whose readers must see what is sent. It is still the same place: one group.
    comments_on: int | None = field(default=None, compare=False)

    @property
    def is_private(self) -> bool:
        return self.chat_id > 0


class Presence(StrEnum):
    HERE = "here"
    TIMED_OUT = "timed-out"
    UNREACHABLE = "unreachable"  # blocked the bot, or deleted the account
    REACHABLE_AGAIN = "reachable-again"
    LEFT_GROUP = "left-group"
    ELSEWHERE = "elsewhere"  # sat down at another table during a pause
    LEFT = "left"


class Vote(StrEnum):
    END = "end"
    LAST_ROUND = "last-round"
    PLAY_ON = "play-on"


class Ending(StrEnum):
    FINISHED = "finished"
    ENDED = "ended"
    DESERTED = "deserted"
    IDLE = "idle"
    REPLACED = "replaced"
    UNSEEN = "unseen"  # a lobby in a group where the bot may not write


@dataclass(frozen=True, slots=True)
class Seat:
    """With no person it is empty in the lobby, and a computer's once the cards are dealt."""

    person: Person | None = None
    presence: Presence = Presence.HERE
    selected: Cards = frozenset()  # for the pass, or the card that awaits its second tap
    vote: Vote | None = None
    is_coasting: bool = False  # the computer plays out the rest of this round
    is_latecomer: bool = False

    @property
    def is_held(self) -> bool:
        """A person has it, present or not."""
        return self.person is not None and self.presence is not Presence.LEFT

    @property
    def is_here(self) -> bool:
        return self.person is not None and self.presence is Presence.HERE

    @property
    def is_away(self) -> bool:
        return self.is_held and not self.is_here

    @property
    def is_reachable(self) -> bool:
        return self.is_held and self.presence is not Presence.UNREACHABLE


@dataclass(frozen=True, slots=True)
class Table:
    id: int
    format: Format
    group: Place | None
    key: str  # the secret in its join link
    options: Options
    host: Person | None  # None when an anonymous admin opened it and nobody has sat down
    seats: tuple[Seat, ...] = (Seat(),) * len(SEATS)
    game: Game | None = None
    is_paused: bool = False
    paused_by: int | None = None  # a seat; None if the table paused by itself
    no_latecomers_in: int | None = None  # a round
    ending: Ending | None = None
    invited: tuple[Person, ...] = ()
    rematch_of: int | None = None
    taught: frozenset[Topic] = frozenset()
    changed_at: float = 0
    deadlines: tuple[float | None, ...] = (None,) * len(SEATS)  # of the awaited seats

    @property
    def is_open(self) -> bool:
        return self.ending is None

    @property
    def is_lobby(self) -> bool:
        return self.is_open and self.game is None

    @property
    def is_running(self) -> bool:
        return self.is_open and self.game is not None and not self.is_paused

    @property
    def is_replaceable(self) -> bool:
        return self.is_paused or not self.format.is_exclusive

    @property
    def dealt_game(self) -> Game:
        if self.game is None:
            raise Refused(Refusal.NOT_STARTED)
        return self.game

    @property
    def free_seats(self) -> list[int]:
        return [seat for seat in SEATS if self.seats[seat].person is None]

    @property
    def people(self) -> list[Person]:
        """Everyone who has had a seat since the deal, leavers included."""
        return [seat.person for seat in self.seats if seat.person]

    @property
    def engaged(self) -> set[int]:
        """The people whom this table keeps from sitting at another."""
        if self.is_paused or not self.is_open:
            return set()
        return {seat.person.id for seat in self.seats if seat.person and seat.is_here}

    @property
    def is_unattended(self) -> bool:
        return not any(seat.is_here for seat in self.seats)

    def seat_of(self, person_id: int) -> int | None:
        """A leaver's seat is still theirs in the records."""
        people = (seat.person for seat in self.seats)
        return next((n for n, p in enumerate(people) if p and p.id == person_id), None)

    def holds_seat(self, person_id: int) -> bool:
        seat = self.seat_of(person_id)
        return seat is not None and self.seats[seat].is_held

    def held_seat(self, person_id: int) -> int:
        seat = self.seat_of(person_id)
        if seat is None or not self.seats[seat].is_held:
            raise Refused(Refusal.NOT_SEATED)
        return seat

    def is_host(self, person_id: int) -> bool:
        return self.host is not None and self.host.id == person_id

    def require_host(self, person_id: int) -> None:
        if not self.is_host(person_id):
            raise Refused(Refusal.HOST_ONLY)

    def is_automatic(self, seat: int) -> bool:
        """The seat's next move takes no tap."""
        game, sitter = self.dealt_game, self.seats[seat]
        return (
            not sitter.is_here
            or sitter.is_coasting
            or game.standings.is_out(seat)
            or game.decision.trick == HAND_SIZE
        )

    @property
    def awaited(self) -> frozenset[int]:
        """The seats whose people must tap for the game to go on."""
        return frozenset(seat for seat in self._deciding if not self.is_automatic(seat))

    @property
    def automatic(self) -> frozenset[int]:
        """The seats for which the computer must move now."""
        return frozenset(filter(self.is_automatic, self._deciding))

    @property
    def _deciding(self) -> frozenset[int]:
        return self.dealt_game.deciding if self.is_running else frozenset()

    def with_seat(self, number: int, **changes: Any) -> "Table":
        seat = replace(self.seats[number], **changes)
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def closed(self, ending: Ending) -> "Table":
        return replace(self, ending=ending)
