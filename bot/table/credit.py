"""Which person is credited with each seat's result, for both the ranking and the league."""

from enum import StrEnum
from typing import NamedTuple

from bot.rules import SEATS
from bot.table.game import Decision
from bot.table.table import Person, Presence, Table

_LAST = 2 * len(SEATS) + 1  # after the four places of those who played, and of those who were away


class Part(StrEnum):
    PLAYED = "played"  # they made most of their seat's moves, so its result is theirs
    CAME_LATE = "came-late"  # they sat down too late to make most of its moves
    WAS_AWAY = "was-away"
    LEFT = "left"
    ENDED_IT = "ended-it"


class Credit(NamedTuple):
    person: Person
    seat: int
    part: Part
    place: int | None  # among the people; None if the game does not count for them
    has_won: bool = False

    @property
    def owns_seat(self) -> bool:
        return self.part in (Part.PLAYED, Part.ENDED_IT)


def credits_of(table: Table) -> list[Credit]:
    winners, places = table.dealt_game.standings.winners, seat_places(table)
    found = []
    for seat, sitter in enumerate(table.seats):
        if sitter.person:
            part = _part(table, seat)
            place = {
                Part.PLAYED: places[seat],
                Part.WAS_AWAY: len(SEATS) + places[seat],
                Part.CAME_LATE: None,
            }.get(part, _LAST)
            has_won = part is Part.PLAYED and seat in winners
            found.append(Credit(sitter.person, seat, part, place, has_won))
    for each in table.predecessors:
        if all(c.person.id != each.person.id for c in found):
            found.append(Credit(each.person, each.seat, Part.LEFT, _LAST))
    return found


def seat_places(table: Table) -> tuple[int, ...]:
    """A seat that forfeited comes last, whatever its total."""
    places = table.dealt_game.standings.places
    marks = [(seat == table.ended_by, places[seat]) for seat in SEATS]
    return tuple(1 + sum(other < mark for other in marks) for mark in marks)


def sitter_at(table: Table, seat: int, decision: Decision) -> Person | None:
    """Return who had the seat when that move was made, or None if it was nobody's."""
    sitters = [(p.since, p.person) for p in table.predecessors if p.seat == seat]
    if person := table.seats[seat].person:
        sitters.append((table.seats[seat].since, person))
    return next((person for since, person in reversed(sitters) if since <= decision), None)


def _part(table: Table, seat: int) -> Part:
    sitter, moves = table.seats[seat], table.dealt_game.moves_made(seat)
    assert sitter.person
    has_lost_a_seat = any(each.person.id == sitter.person.id for each in table.predecessors)
    if seat == table.ended_by:
        return Part.ENDED_IT
    if sitter.presence is Presence.LEFT or has_lost_a_seat:
        return Part.LEFT
    earlier = sitter.since.moves_before
    if sitter.missed and 2 * sitter.missed >= moves - earlier and 2 * earlier < moves:
        return Part.WAS_AWAY
    by_others = earlier + sitter.missed
    return Part.CAME_LATE if by_others and 2 * by_others >= moves else Part.PLAYED
