"""Who is here, and what follows: who hosts, whose vote counts, and whether the table plays."""

from collections.abc import Callable, Collection
from dataclasses import replace

from bot.rules import SEATS
from bot.table.refusal import Refusal, Refused
from bot.table.table import Ending, Presence, Seat, Table
from bot.table.votes import count_votes


def settle(table: Table, *, hosts_after: int = -1) -> Table:
    """Work out the host, the vote and any pause, after someone has come or gone."""
    if not table.held and table.game:
        return table.closed(Ending.DESERTED)
    table = count_votes(_with_present_host(table, hosts_after))
    if table.is_open and table.game and not table.is_paused and not table.has_quorum:
        return _paused(table)
    return table


def step_away(table: Table, person_id: int, why: Presence) -> Table:
    """Let the computer stand in. A lobby has no stand-ins, so there the seat is freed."""
    if table.game:
        seat = table.held_seat(person_id)
        table = table.with_seat(seat, presence=why, vote=None, is_called=False)
        return settle(table, hosts_after=seat)
    is_standing_host = table.is_host(person_id) and not table.holds_seat(person_id)
    seat = -1 if is_standing_host else table.held_seat(person_id)
    table = replace(table, seats=tuple(Seat() if n == seat else table.seats[n] for n in SEATS))
    if table.is_host(person_id):
        if not table.held:
            return table.closed(Ending.DESERTED)
        table = replace(table, host=None, is_starting=False)
    return settle(table, hosts_after=seat)


def mark_here(table: Table, seat: int) -> Table:
    return settle(table.with_seat(seat, presence=Presence.HERE, is_called=False, is_offered=False))


def reach_again(table: Table, person_id: int) -> Table:
    seat = table.held_seat(person_id)
    if table.seats[seat].is_reachable:
        return table
    return table.with_seat(seat, presence=Presence.REACHABLE_AGAIN)


def come_back(table: Table, person_id: int, elsewhere: Collection[int]) -> Table:
    """Take one's seat back, or answer the roll call. It resumes a table that lacked people."""
    if (seat := table.seat_of(person_id)) is None:
        raise Refused(Refusal.SEAT_TAKEN if table.has_sat(person_id) else Refusal.NOT_SEATED)
    if table.seats[seat].is_here and not table.seats[seat].is_called:
        raise Refused(Refusal.NOT_AWAY)
    back = mark_here(table, seat)
    if back.is_open and back.is_paused and not table.has_quorum:
        return resume(back, person_id, elsewhere)
    return back


def pause(table: Table, person_id: int) -> Table:
    if table.game is None:
        raise Refused(Refusal.NOT_STARTED)
    if table.is_paused:
        raise Refused(Refusal.PAUSED)
    if not table.format.timing.has_clocks:
        raise Refused(Refusal.NO_CLOCK)
    seat = table.present_seat(person_id)
    return replace(_paused(table), paused_by=seat if len(table.here) > 1 else None)


def resume(table: Table, person_id: int, elsewhere: Collection[int]) -> Table:
    """Play on, or if too few are here, call the absent. Those `elsewhere` count as away."""
    own = table.held_seat(person_id)
    if table.seats[own].is_away and not table.is_paused:  # the game stopped only for them
        return mark_here(table, own)
    if not (table.is_paused or table.seats[own].is_called):
        raise Refused(Refusal.ROLL_CALL if table.unanswered else Refusal.NOT_PAUSED)
    table = table.with_seat(own, presence=Presence.HERE, is_called=False, is_offered=False)
    if not table.is_paused:
        return table
    for seat in table.here:
        if (person := table.seats[seat].person) and person.id in set(elsewhere) - {person_id}:
            table = table.with_seat(seat, presence=Presence.ELSEWHERE, vote=None)
    if table.has_quorum:
        return settle(replace(table.with_seats(is_called=False), is_paused=False, is_warned=False))
    seats = tuple(replace(s, is_called=s.is_away and s.is_reachable) for s in table.seats)
    return settle(replace(table, seats=seats))


def others_walked_out(table: Table, person_id: int) -> bool:
    """Tell whether so few players remain that this person may play on, or stop with no result.

    Someone who trails may not after a /pause or a turn cut short, or they could void a lost game.
    """
    if not (table.is_paused and table.holds_seat(person_id)) or table.has_quorum:
        return False
    seat = table.held_seat(person_id)
    is_cut = any(each.presence is Presence.CUT_SHORT for each in table.seats)
    could_profit = (table.paused_by is not None or is_cut) and table.trails(seat)
    return seat in (table.here or table.held) and not could_profit


def play_short_handed(table: Table, person_id: int) -> Table:
    """Go on with computers for the absent. The game is then no longer rated."""
    table.present_seat(person_id)
    if not others_walked_out(table, person_id):
        raise Refused(Refusal.OUTDATED if table.has_quorum else Refusal.WAIT_FOR_OTHERS)
    return resume(replace(table, is_short_handed=True), person_id, ())


def call_roll(before: Table | None, table: Table, is_silent: Callable[[int], bool]) -> Table:
    """Before a live table starts or resumes, ask the silent whether they are there."""
    is_about_to_play = table.is_open and table.is_ready and not (before and before.is_ready)
    if is_about_to_play and table.format.timing.calls_roll:
        for seat in table.here:
            if (person := table.seats[seat].person) and is_silent(person.id):
                table = table.with_seat(seat, is_called=True)
    return table


def _paused(table: Table) -> Table:
    return replace(table.with_seats(is_called=False), is_paused=True)


def _with_present_host(table: Table, after: int) -> Table:
    """Pass the role of host to the next person who is here, if the host is not.

    A lobby's host need not have a seat. If nobody is here, anyone who holds a seat will do.
    """
    onward = [table.seats[(after + 1 + step) % len(SEATS)] for step in SEATS]
    fit = [s.person for s in onward if s.is_here] or [s.person for s in onward if s.is_held]
    if not fit or (table.host and (table.game is None or table.host in fit)):
        return table
    return replace(table, host=fit[0])
