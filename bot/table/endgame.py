"""Ending a table early: by order, by vote, or by replacing it."""

from dataclasses import replace

from bot.table.refusal import Refusal, Refused
from bot.table.table import Ending, Table, Vote

# A paused game is its players' own until then; after that it must not block the group.
ANYONE_MAY_REPLACE_AFTER = 24 * 3600


def decide(table: Table, person_id: int, vote: Vote, *, is_admin: bool = False) -> Table:
    """The host's or an admin's word is final. Any other player's is one vote."""
    if vote is Vote.LAST_ROUND and table.game is None:
        raise Refused(Refusal.NOT_STARTED)
    if vote is not Vote.PLAY_ON and (is_admin or table.is_host(person_id)):
        return _carry(table, vote)
    return count_votes(table.with_seat(table.held_seat(person_id), vote=vote))


def votes_needed(table: Table) -> int:
    return len(_votes(table)) // 2 + 1


def is_voting(table: Table) -> bool:
    return table.is_open and any(seat.vote for seat in table.seats)


def count_votes(table: Table) -> Table:
    """Close the vote once its outcome is known."""
    votes = _votes(table)
    needed = votes_needed(table)
    # Whoever would stop now would also settle for stopping after this round.
    to_stop = votes.count(Vote.END) + votes.count(Vote.LAST_ROUND)
    if votes.count(Vote.END) >= needed:
        return _carry(table, Vote.END)
    if to_stop >= needed:
        return _carry(table, Vote.LAST_ROUND)
    if not to_stop or to_stop + votes.count(None) < needed:
        return _without_votes(table)
    return table


def give_way(table: Table, person_id: int, now: float, *, is_admin: bool) -> Table:
    """Close a paused or solo table, for a new one to take its place."""
    if not table.is_replaceable:
        raise Refused(Refusal.TABLE_EXISTS)
    is_forsaken = table.group and now - table.changed_at > ANYONE_MAY_REPLACE_AFTER
    if not (is_admin or is_forsaken or _may_replace(table, person_id)):
        raise Refused(Refusal.NOT_YOURS_TO_REPLACE)
    return table.closed(Ending.REPLACED)


def _may_replace(table: Table, person_id: int) -> bool:
    """Not the player who paused it, who could otherwise wipe out a lost game alone."""
    if (seat := table.seat_of(person_id)) is None:
        return False
    others = table.seats[:seat] + table.seats[seat + 1 :]
    if table.is_host(person_id) or not any(other.is_here for other in others):
        return True
    return table.holds_seat(person_id) and seat != table.paused_by


def _votes(table: Table) -> list[Vote | None]:
    """One for each person seated, but for those whom the question cannot reach."""
    return [seat.vote for seat in table.seats if seat.is_reachable or seat.vote]


def _carry(table: Table, vote: Vote) -> Table:
    table = _without_votes(table)
    if vote is Vote.END:
        return table.closed(Ending.ENDED)
    return replace(table, game=replace(table.dealt_game, is_last_round=True))


def _without_votes(table: Table) -> Table:
    return replace(table, seats=tuple(replace(seat, vote=None) for seat in table.seats))
