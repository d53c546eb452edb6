"""A table and who sits at it."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from math import inf
from random import Random
from typing import Any

from bot.language import Language
from bot.rules import HAND_SIZE, SEATS, Cards
from bot.table.format import Format
from bot.table.game import FIRST_PASS, ROLL_CALL, Decision, Game
from bot.table.options import Options
from bot.table.position import Position, Puzzle
from bot.table.refusal import Refusal, Refused

ID_BITS = 40  # of a table's id


@dataclass(frozen=True, slots=True)
class Person:
    id: int
    name: str
    number: int = field(default=0, compare=False)  # among their namesakes in a group, from 1

    @classmethod
    def anonymous(cls, rng: Random) -> "Person":
        """Make a person with no name, and with an id that is no user's and no group's."""
        return cls(-(2**60) - rng.getrandbits(60), "")

    @property
    def is_forgotten(self) -> bool:
        """Tell whether this is the anonymous person who replaces someone who has used /forget."""
        return self.id <= 0


@dataclass(frozen=True, slots=True)
class Place:
    """A place is a chat, or one topic of a forum. A person's private chat has the person's id."""

    chat_id: int
    topic: int | None = None
    # This is the channel post under which messages go, as comments. It is left out of comparisons,
    # since the place is still the same group.
    comments_on: int | None = field(default=None, compare=False)
    title: str = field(default="", compare=False)  # a group's, where it is known

    @property
    def is_private(self) -> bool:
        return self.chat_id > 0


class Presence(StrEnum):
    HERE = "here"
    TIMED_OUT = "timed-out"
    CUT_SHORT = "cut-short"  # the host would not wait out their turn
    UNREACHABLE = "unreachable"  # blocked the bot, or deleted the account
    REACHABLE_AGAIN = "reachable-again"
    LEFT_GROUP = "left-group"
    ELSEWHERE = "elsewhere"  # sat down at another table
    LEFT = "left"


class Vote(StrEnum):
    END = "end"
    LAST_ROUND = "last-round"
    PLAY_ON = "play-on"


class Ending(StrEnum):
    FINISHED = "finished"
    RANKED_EARLY = "ranked-early"  # one of its players ended it alone
    ANSWERED = "answered"  # a puzzle
    ENDED = "ended"
    DESERTED = "deserted"
    IDLE = "idle"
    REPLACED = "replaced"
    EXPIRED = "expired"  # a game alone that nobody has touched for days
    UNSEEN = "unseen"  # a lobby in a group where the bot may not write


@dataclass(frozen=True, slots=True)
class Seat:
    """A seat with no person is empty in the lobby, and a computer's once the cards are dealt."""

    person: Person | None = None
    presence: Presence = Presence.HERE
    selected: Cards = frozenset()  # for the pass, or the card that awaits its second tap
    vote: Vote | None = None
    is_coasting: bool = False  # the computer plays out the rest of this round
    is_called: bool = False  # the person has been asked whether they are there
    is_offered: bool = False  # the seat is kept for the person, who has yet to take it
    since: Decision = FIRST_PASS  # the first move that was the person's to make
    missed: int = 0  # the moves since then that a stand-in made

    @property
    def is_held(self) -> bool:
        """Tell whether a person has the seat, whether they are present or not."""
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
class Predecessor:
    """A predecessor left the table, and their seat was then taken."""

    person: Person
    seat: int
    since: Decision
    until: Decision


@dataclass(frozen=True)
class Table:
    """A table is immutable. Its derived properties are cached, since every reader asks for them."""

    id: int
    format: Format
    group: Place | None
    options: Options
    host: Person | None  # None when an anonymous admin opened it and nobody has sat down
    seats: tuple[Seat, ...] = (Seat(),) * len(SEATS)
    round_key: str = ""  # the secret in a link to its finished rounds, which opens nothing else
    name_number: int = 0  # which of the short names it goes by
    day: int | None = None  # whose daily deal it plays, as an ordinal
    position: Position | None = None  # from which it starts, in place of a deal
    has_taken_back: bool = False  # its player has taken a card back
    predecessors: tuple[Predecessor, ...] = ()
    language: Language | None = None  # of whoever opened it, if it has no group
    is_starting: bool = False  # the host has asked for the deal
    game: Game | None = None
    is_paused: bool = False
    paused_by: int | None = None  # a seat that stopped others, until the next move is made
    is_short_handed: bool = False  # it goes on, unrated, with most of its people away
    is_warned: bool = False  # that it will close in a day
    vote_opened_at: float | None = None
    no_latecomers_in: int | None = None  # a round
    ending: Ending | None = None
    ended_by: int | None = None  # the seat that forfeited
    evening: int | None = None  # None if it began its evening, whose id then follows from its own
    changed_at: float = 0
    played_seconds: float | None = None  # without pauses; None if an earlier release dealt it
    deadlines: tuple[float | None, ...] = (None,) * len(SEATS)  # of the awaited seats
    reminded: frozenset[int] = frozenset()  # those of them that have had their reminder

    @property
    def evening_id(self) -> int:
        return self.evening or self.id + 2**ID_BITS  # so that no table has an evening's id

    @property
    def is_open(self) -> bool:
        return self.ending is None

    @property
    def is_lobby(self) -> bool:
        return self.is_open and self.game is None

    @property
    def is_ready(self) -> bool:
        """Tell whether the table can deal or play, once any roll call has been answered."""
        if self.game:
            return not self.is_paused
        return self.is_starting or len(self.held) == self.format.way.most_people

    @cached_property
    def is_running(self) -> bool:
        return self.is_open and self.game is not None and not (self.is_paused or self.unanswered)

    @property
    def is_rated(self) -> bool:
        return self.format.is_rated and not self.is_short_handed

    @property
    def is_second_try(self) -> bool:
        """Tell whether its player may have seen what comes next, so that it counts in no record."""
        return self.position is not None or self.has_taken_back

    @property
    def puzzle(self) -> Puzzle | None:
        return self.position.puzzle if self.position else None

    @property
    def is_solved(self) -> bool:
        """Tell whether it is a puzzle in which a right card has been played."""
        return self.puzzle is not None and bool(
            self.puzzle.right & self.dealt_game.round.public.played
        )

    @property
    def has_ranking(self) -> bool:
        return self.ending in (Ending.FINISHED, Ending.RANKED_EARLY)

    @property
    def has_quorum(self) -> bool:
        """Tell whether half of its people are here. A game that is not rated needs only one."""
        here, held = self.here, self.held
        if not (here and self.is_rated):
            return bool(here)
        # A loser could otherwise pause, pick a quiet hour, and win against a stand-in.
        if self.paused_by is not None and len(here) == 1 < len(held) and self.trails(here[0]):
            return False
        return 2 * len(here) >= len(held)

    def trails(self, seat: int) -> bool:
        return seat not in self.dealt_game.standings.leaders

    @cached_property
    def here(self) -> list[int]:
        return [seat for seat in SEATS if self.seats[seat].is_here]

    @cached_property
    def held(self) -> list[int]:
        return [seat for seat in SEATS if self.seats[seat].is_held]

    @cached_property
    def unanswered(self) -> list[int]:
        """List the seats for whose answer to the roll call the table waits."""
        return [n for n, seat in enumerate(self.seats) if seat.is_called and seat.is_here]

    @property
    def is_replaceable(self) -> bool:
        return self.is_paused or not self.format.takes_guests

    @property
    def dealt_game(self) -> Game:
        if self.game is None:
            raise Refused(Refusal.NOT_STARTED)
        return self.game

    @cached_property
    def free_seats(self) -> list[int]:
        """List the seats that can be taken. A leaver's come last, since they may yet return."""
        is_out = self.game.standings.is_out if self.game else lambda _: False
        free = (seat for seat in SEATS if not (self.seats[seat].is_held or is_out(seat)))
        return sorted(free, key=lambda seat: self.seats[seat].person is not None)

    @cached_property
    def people(self) -> list[Person]:
        """List everyone who has had a seat since the deal, leavers included."""
        seated = [seat.person for seat in self.seats if seat.person]
        return seated + [predecessor.person for predecessor in self.predecessors]

    @property
    def engaged(self) -> set[int]:
        """Return the people whom this table keeps from playing at another live table."""
        if self.is_paused or not (self.is_open and self.format.is_exclusive):
            return set()
        return {seat.person.id for seat in self.seats if seat.person and seat.is_here}

    @cached_property
    def tie_order(self) -> list[int]:
        """List the seats in the order used for equal scores: people by id, and then computers."""
        people = [seat.person for seat in self.seats]
        return sorted(SEATS, key=lambda n: p.id if (p := people[n]) and not p.is_forgotten else inf)

    def has_sat(self, person_id: int) -> bool:
        return any(person.id == person_id for person in self.people)

    def seat_of(self, person_id: int) -> int | None:
        """A leaver's seat is still theirs until someone takes it."""
        return self._seats_by_person.get(person_id)

    @cached_property
    def _seats_by_person(self) -> dict[int, int]:
        return {person.id: n for n in reversed(SEATS) if (person := self.seats[n].person)}

    def holds_seat(self, person_id: int) -> bool:
        seat = self.seat_of(person_id)
        return seat is not None and self.seats[seat].is_held

    def held_seat(self, person_id: int) -> int:
        seat = self.seat_of(person_id)
        if seat is None or not self.seats[seat].is_held:
            raise Refused(Refusal.NOT_SEATED)
        return seat

    def present_seat(self, person_id: int) -> int:
        """Powers and votes belong to those who are here."""
        seat = self.held_seat(person_id)
        if self.seats[seat].is_away:
            raise Refused(Refusal.STOOD_IN)
        return seat

    def is_host(self, person_id: int) -> bool:
        return self.host is not None and self.host.id == person_id

    def require_host(self, person_id: int) -> None:
        if not self.is_host(person_id):
            raise Refused(Refusal.HOST_ONLY)

    def is_automatic(self, seat: int) -> bool:
        """Tell whether the seat's next move takes no tap."""
        game, sitter = self.dealt_game, self.seats[seat]
        return (
            not sitter.is_here
            or sitter.is_coasting
            or game.standings.is_out(seat)
            or game.decision.trick == HAND_SIZE
            or (self.format.timing.plays_forced_cards and self.is_forced(seat))
        )

    def is_forced(self, seat: int) -> bool:
        """Tell whether the seat is on turn, and has only one legal card."""
        return len(self.dealt_game.round.legal_cards(seat)) == 1

    @cached_property
    def awaited(self) -> frozenset[int]:
        """Return the seats whose people must tap for the game to go on."""
        return frozenset(seat for seat in self._deciding if not self.is_automatic(seat))

    @property
    def automatic(self) -> frozenset[int]:
        """Return the seats for which the computer must move now."""
        return frozenset(filter(self.is_automatic, self._deciding))

    def due_from(self, person_id: int) -> Decision | None:
        """Return what that person has been asked, and has yet to answer."""
        seat = self.seat_of(person_id)
        if seat is not None and self.is_open and self.seats[seat].is_called:
            return ROLL_CALL
        return self.dealt_game.decision if seat in self.awaited else None

    @cached_property
    def _deciding(self) -> frozenset[int]:
        return self.dealt_game.deciding if self.is_running else frozenset()

    def with_seat(self, number: int, **changes: Any) -> "Table":
        seat = replace(self.seats[number], **changes)
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def with_seats(self, **changes: Any) -> "Table":
        return replace(self, seats=tuple(replace(seat, **changes) for seat in self.seats))

    def closed(self, ending: Ending) -> "Table":
        return replace(self, ending=ending)
