"""An evening is the people who have come to play. It outlasts each of its games."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from bot.language import Language
from bot.rules import SEATS
from bot.table.credit import seat_places
from bot.table.format import Format
from bot.table.options import Options
from bot.table.refusal import MOST_GUESTS, Refusal, Refused
from bot.table.table import Ending, Person, Place, Presence, Table

# Someone whose seat is in one of these states has gone, though their game may keep the seat.
_GONE = (Presence.LEFT, Presence.LEFT_GROUP, Presence.UNREACHABLE, Presence.ELSEWHERE)


class Stage(StrEnum):
    LOBBY = "lobby"
    GAME = "game"
    BETWEEN_GAMES = "between"
    OVER = "over"


class Guest(NamedTuple):
    person: Person
    is_seated: bool = False  # at the evening's latest table
    games_in_a_row: int = 0


@dataclass(frozen=True)
class Evening:
    """The guests are listed in the order in which they get seats."""

    id: int
    key: str  # the secret in its invitation, by which people watch and sit down
    table_id: int  # of its latest table
    format: Format
    group: Place | None
    options: Options
    language: Language | None = None
    stage: Stage = Stage.BETWEEN_GAMES
    host_id: int | None = None
    guests: tuple[Guest, ...] = ()
    callers: tuple[Person, ...] = ()  # who asked to be mentioned in the group's next lobby
    games: tuple[int, ...] = ()  # the tables that ended with a ranking
    summed_up: tuple[int, ...] = ()  # the games that it had when it last ended
    changed_at: float = 0

    @classmethod
    def at(cls, table: Table, key: str) -> "Evening":
        """Make an evening like that table's, to which nobody has come yet."""
        return cls(
            table.evening_id,
            key,
            table.id,
            table.format,
            table.group,
            table.options,
            table.language,
        )

    @property
    def is_open(self) -> bool:
        return self.stage is not Stage.OVER

    @property
    def has_table(self) -> bool:
        return self.stage in (Stage.LOBBY, Stage.GAME)

    @property
    def people(self) -> list[Person]:
        return [guest.person for guest in self.guests]

    @property
    def next_players(self) -> list[Person]:
        return self.people[: len(SEATS)]

    @property
    def line(self) -> list[Person]:
        """List those who have no seat, or between games those who will have none."""
        if self.has_table:
            return [guest.person for guest in self.guests if not guest.is_seated]
        return self.people[len(SEATS) :]

    def guest(self, person_id: int | None) -> Guest | None:
        return next((guest for guest in self.guests if guest.person.id == person_id), None)

    def place_in_line(self, person_id: int | None) -> int | None:
        """Return their place in the line, counted from 1."""
        ids = [person.id for person in self.line]
        return 1 + ids.index(person_id) if person_id in ids else None

    def is_waiting(self, person_id: int | None) -> bool:
        """Tell whether they are in line, or have waited out the last game and play the next."""
        guest = self.guest(person_id)
        return guest is not None and (not guest.is_seated or guest.person in self.line)

    def is_playing(self, person_id: int | None) -> bool:
        guest = self.guest(person_id)
        return self.stage is Stage.GAME and guest is not None and guest.is_seated


def come(evening: Evening, person: Person) -> Evening:
    """Add someone behind those who came before. A second try keeps their place."""
    if evening.guest(person.id):
        return evening
    if len(evening.guests) >= MOST_GUESTS:
        raise Refused(Refusal.LINE_FULL)
    return replace(evening, guests=(*evening.guests, Guest(person)))


def go_home(evening: Evening, person_id: int) -> Evening:
    """This is the only way out of an evening, whatever takes someone away."""
    guests = tuple(guest for guest in evening.guests if guest.person.id != person_id)
    callers = tuple(person for person in evening.callers if person.id != person_id)
    host_id = evening.host_id
    if host_id == person_id:
        host_id = guests[0].person.id if guests else None
    evening = replace(evening, guests=guests, callers=callers, host_id=host_id)
    return evening if guests or evening.has_table else ended(evening)


def ended(evening: Evening) -> Evening:
    """End the evening. The players of a paused game stay, and begin another if they resume it."""
    evening = replace(evening, games=(), summed_up=evening.games or evening.summed_up, callers=())
    if evening.has_table:
        return replace(evening, guests=tuple(guest for guest in evening.guests if guest.is_seated))
    return replace(evening, stage=Stage.OVER, guests=(), host_id=None)


def following(evening: Evening, before: Table | None, after: Table) -> Evening:
    """Return the evening once its table has taken a step."""
    was = {seat.person.id: seat for seat in before.seats if seat.person} if before else {}
    now = {seat.person.id: seat for seat in after.seats if seat.person}
    for person_id in was:
        if person_id not in now or was[person_id].presence != now[person_id].presence in _GONE:
            evening = go_home(evening, person_id)
    people = {guest.person.id: guest for guest in evening.guests}
    for person_id, seat in now.items():
        has_come = seat.is_here and not (person_id in was and was[person_id].is_here)
        if seat.person and (has_come or person_id in people):
            people[person_id] = people.get(person_id, Guest(seat.person))._replace(
                person=seat.person
            )
    evening = replace(
        evening,
        table_id=after.id,
        group=after.group,
        options=after.options,
        stage=Stage.GAME if after.game else Stage.LOBBY,
        host_id=after.host.id if after.host else None,
        guests=tuple(
            guest._replace(is_seated=after.holds_seat(id_)) for id_, guest in people.items()
        ),
        callers=() if after.game else evening.callers,
    )
    return evening if after.is_open else _after_closing(evening, after)


def _after_closing(evening: Evening, table: Table) -> Evening:
    games = (
        (*evening.games, table.id)
        if table.has_ranking and table.dealt_game.sheets
        else evening.games
    )
    evening = replace(evening, stage=Stage.BETWEEN_GAMES, games=games)
    if not (table.game and evening.guests) or table.ending in (Ending.REPLACED, Ending.IDLE):
        return ended(evening)
    guests = who_plays_next(evening.guests, table)
    host = evening.guest(evening.host_id) or guests[0]
    return replace(evening, guests=guests, host_id=host.person.id)


def who_plays_next(guests: tuple[Guest, ...], table: Table) -> tuple[Guest, ...]:
    """Whoever has waited longest plays next, and the lowest-placed give up their seats.

    The winner always stays. Between equals, whoever has played longer gives way.
    """
    places, winners = seat_places(table), table.dealt_game.standings.winners

    def claim(guest: Guest) -> tuple[int, ...]:
        if not guest.is_seated:
            return (1,)  # the sort leaves those who waited in their order
        seat = table.held_seat(guest.person.id)
        return (
            0 if seat in winners else 2,
            table.seats[seat].is_away,
            places[seat],
            guest.games_in_a_row,
        )

    return tuple(
        guest._replace(games_in_a_row=guest.games_in_a_row + 1 if guest.is_seated else 0)
        for guest in sorted(guests, key=claim)
    )


def after_waiting(evening: Evening, table: Table | None, now: float) -> Evening:
    """End an evening in which nothing has happened for as long as a lobby may be idle."""
    idle = now - max(evening.changed_at, table.changed_at if table else 0)
    if idle < evening.format.timing.lobby_seconds:
        return evening
    return ended(evening if table else replace(evening, stage=Stage.BETWEEN_GAMES))
