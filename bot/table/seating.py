"""Sitting down, getting up, being away and coming back."""

from collections.abc import Collection
from dataclasses import replace

from bot.rules import SEATS
from bot.table.endgame import count_votes
from bot.table.options import Choice
from bot.table.refusal import Refusal, Refused
from bot.table.table import FORGOTTEN, Ending, Person, Presence, Seat, Table


def join(table: Table, person: Person) -> Table:
    """Take an empty seat, a computer's seat in mid-game, or one's own again after leaving."""
    if table.holds_seat(person.id):
        raise Refused(Refusal.ALREADY_SEATED)
    if (own := table.seat_of(person.id)) is not None:
        return table.with_seat(own, presence=Presence.HERE)
    free = [s for s in table.free_seats if not (table.game and table.game.standings.is_out(s))]
    if not free or (table.format.is_solo and table.people):
        raise Refused(Refusal.TABLE_FULL)
    if table.game and table.game.round.number == table.no_latecomers_in:
        raise Refused(Refusal.NEXT_ROUND)
    table = table.with_seat(free[0], person=person, is_latecomer=table.game is not None)
    return replace(table, host=table.host or person)


def choose(table: Table, person_id: int, choice: Choice) -> Table:
    _require_lobby(table)
    table.require_host(person_id)
    return replace(table, options=choice.over(table.options))


def free_seat(table: Table, host_id: int, person_id: int) -> Table:
    _require_lobby(table)
    table.require_host(host_id)
    if not table.holds_seat(person_id):
        raise Refused(Refusal.OUTDATED)
    return leave(table, person_id)


def cancel(table: Table, person_id: int) -> Table:
    _require_lobby(table)
    table.require_host(person_id)
    return table.closed(Ending.ENDED)


def leave(table: Table, person_id: int) -> Table:
    """Free a lobby seat, or hand a playing one to the computer."""
    if table.is_host(person_id) and not table.holds_seat(person_id):
        return _hand_on_hosting(table, after=-1)
    seat = table.held_seat(person_id)
    if table.game is None:
        table = table.with_seat(seat, person=None, vote=None)
    else:
        table = table.with_seat(seat, presence=Presence.LEFT, vote=None)
    if table.is_host(person_id):
        table = _hand_on_hosting(table, after=seat)
    return _pause_if_empty(count_votes(table)) if table.is_open else table


def step_away(table: Table, person_id: int, why: Presence) -> Table:
    """Let the computer stand in. A lobby has no stand-ins, so there the seat is freed."""
    if table.game is None:
        return leave(table, person_id)
    seat = table.held_seat(person_id)
    table = table.with_seat(seat, presence=why)
    if why is not Presence.TIMED_OUT and table.is_host(person_id) and not table.is_unattended:
        table = replace(table, host=next(s.person for s in _onward(table, seat) if s.is_here))
    return _pause_if_empty(count_votes(table))


def reach_again(table: Table, person_id: int) -> Table:
    seat = table.held_seat(person_id)
    if table.seats[seat].is_reachable:
        return table
    return table.with_seat(seat, presence=Presence.REACHABLE_AGAIN)


def come_back(table: Table, person_id: int) -> Table:
    """Take one's seat back from the computer. The first to return ends an automatic pause."""
    seat = table.held_seat(person_id)
    if table.seats[seat].is_here:
        raise Refused(Refusal.NOT_AWAY)
    is_paused = table.is_paused and not table.is_unattended
    return replace(table.with_seat(seat, presence=Presence.HERE), is_paused=is_paused)


def pause(table: Table, person_id: int) -> Table:
    seat = table.held_seat(person_id)
    if table.game is None:
        raise Refused(Refusal.NOT_STARTED)
    if table.is_paused:
        raise Refused(Refusal.PAUSED)
    return replace(table, is_paused=True, paused_by=seat)


def resume(table: Table, person_id: int, elsewhere: Collection[int]) -> Table:
    """Play on. Those who now sit `elsewhere` count as away."""
    seat = table.held_seat(person_id)
    if not table.is_paused:
        raise Refused(Refusal.NOT_PAUSED)
    for number, other in enumerate(table.seats):
        if other.person and other.is_here and other.person.id in elsewhere:
            table = table.with_seat(number, presence=Presence.ELSEWHERE)
    return replace(table.with_seat(seat, presence=Presence.HERE), is_paused=False)


def rename(table: Table, person: Person) -> Table:
    if (seat := table.seat_of(person.id)) is not None:
        table = table.with_seat(seat, person=person)
    return replace(table, host=person) if table.is_host(person.id) else table


def forget(table: Table, person_id: int) -> Table:
    """Remove every trace of someone who has left, or whose table is closed."""
    if (seat := table.seat_of(person_id)) is not None:
        table = table.with_seat(seat, person=FORGOTTEN, presence=Presence.LEFT)
        # As a stranger, they could sit down again and see a second hand.
        table = replace(table, no_latecomers_in=table.game.round.number if table.game else None)
    invited = tuple(person for person in table.invited if person.id != person_id)
    return replace(table, invited=invited, host=None if table.is_host(person_id) else table.host)


def _require_lobby(table: Table) -> None:
    if table.game is not None:
        raise Refused(Refusal.ALREADY_STARTED)


def _onward(table: Table, after: int) -> list[Seat]:
    return [table.seats[(after + 1 + step) % len(SEATS)] for step in SEATS]


def _hand_on_hosting(table: Table, after: int) -> Table:
    host = next((seat.person for seat in _onward(table, after) if seat.is_held), None)
    return replace(table, host=host) if host else table.closed(Ending.DESERTED)


def _pause_if_empty(table: Table) -> Table:
    if table.is_running and table.is_unattended:
        return replace(table, is_paused=True, paused_by=None)
    return table
