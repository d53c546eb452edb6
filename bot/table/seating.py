"""Sitting down, and getting up."""

from collections.abc import Iterable
from dataclasses import replace

from bot.table import presence
from bot.table.options import NamedOptions
from bot.table.refusal import Refusal, Refused
from bot.table.table import Ending, Person, Predecessor, Presence, Seat, Table


def join(table: Table, person: Person) -> Table:
    """Take an empty seat, one that the computer plays, or one's own again after leaving."""
    if (own := table.seat_of(person.id)) is not None:
        if table.seats[own].is_held and not table.seats[own].is_called:
            raise Refused(Refusal.ALREADY_SEATED)
        return presence.mark_here(table, own)
    if not table.free_seats or len(table.held) >= table.format.way.most_people:
        raise Refused(Refusal.TABLE_FULL)
    if table.game is None:
        table = table.with_seat(
            table.position.seat if table.position else table.free_seats[0], person=person
        )
        return replace(table, host=table.host or person)
    seat = _seat_for_latecomer(table, person)
    sitter, since = table.seats[seat], table.game.next_decision(seat)
    if sitter.person:
        predecessor = Predecessor(sitter.person, seat, sitter.since, until=since)
        table = replace(table, predecessors=(*table.predecessors, predecessor))
    seats = (*table.seats[:seat], Seat(person, since=since), *table.seats[seat + 1 :])
    return presence.settle(replace(table, seats=seats))


def offer_seat(table: Table, person: Person) -> Table:
    """Seat the next in line. A lobby only keeps the seat, and asks whether they will take it."""
    table = join(table, person)
    if table.game or table.is_starting:
        return table
    return table.with_seat(table.held_seat(person.id), is_called=True, is_offered=True)


def _seat_for_latecomer(table: Table, person: Person) -> int:
    """Nobody sees two hands in one round."""
    number = table.dealt_game.round.number
    seen = {
        p.seat for p in table.predecessors if (p.person.id, p.until.round) == (person.id, number)
    }
    seat = next((seat for seat in table.free_seats if seen <= {seat}), None)
    if seat is None or number == table.no_latecomers_in:
        raise Refused(Refusal.NEXT_ROUND)
    return seat


def choose(table: Table, person_id: int, choice: NamedOptions) -> Table:
    require_lobby_host(table, person_id)
    return replace(table, options=choice.over(table.options))


def free_seat(table: Table, host_id: int, person_id: int) -> Table:
    require_lobby_host(table, host_id)
    if not table.holds_seat(person_id):
        raise Refused(Refusal.OUTDATED)
    return leave(table, person_id)


def cancel(table: Table, person_id: int) -> Table:
    require_lobby_host(table, person_id)
    return table.closed(Ending.ENDED)


def require_lobby_host(table: Table, person_id: int) -> None:
    if table.game is not None:
        raise Refused(Refusal.ALREADY_STARTED)
    table.require_host(person_id)


def leave(table: Table, person_id: int) -> Table:
    return presence.step_away(table, person_id, Presence.LEFT)


def rename(table: Table, person: Person) -> Table:
    if (seat := table.seat_of(person.id)) is not None and table.seats[seat].person != person:
        table = table.with_seat(seat, person=person)
    return replace(table, host=person) if table.is_host(person.id) else table


def with_people(table: Table, people: Iterable[Person]) -> Table:
    """Put in these records of the table's people, in place of those that it has."""
    new = {person.id: person for person in people}
    seats = tuple(replace(s, person=new[s.person.id]) if s.person else s for s in table.seats)
    gone = tuple(replace(p, person=new[p.person.id]) for p in table.predecessors)
    return replace(table, seats=seats, predecessors=gone)


def forget(table: Table, person_id: int, anonymous: Person) -> Table:
    """Put the anonymous person in place of someone who has left, or whose table is closed."""
    if table.game and table.has_sat(person_id):
        # As a stranger, they could sit down again and see a second hand.
        table = replace(table, no_latecomers_in=table.game.round.number)
    if (seat := table.seat_of(person_id)) is not None:
        table = table.with_seat(seat, person=anonymous)
    return replace(
        table,
        predecessors=tuple(
            replace(each, person=anonymous) if each.person.id == person_id else each
            for each in table.predecessors
        ),
        host=None if table.is_host(person_id) else table.host,
    )
