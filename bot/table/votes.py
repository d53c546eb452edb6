"""A vote on ending a table early."""

from dataclasses import replace

from bot.table.refusal import Refusal, Refused
from bot.table.table import Ending, Table, Vote


def is_voting(table: Table) -> bool:
    return table.is_open and any(seat.vote for seat in table.seats)


def propose(table: Table, person_id: int) -> Table:
    """Open a vote. One that is already open stays as it is."""
    seat = table.present_seat(person_id)
    if not can_carry(table):
        raise Refused(Refusal.TOO_FEW_TO_VOTE)
    return table if is_voting(table) else count_votes(table.with_seat(seat, vote=Vote.END))


def cast(table: Table, person_id: int, vote: Vote) -> Table:
    if not is_voting(table):
        raise Refused(Refusal.OUTDATED)
    if vote is Vote.LAST_ROUND and table.game is None:
        raise Refused(Refusal.NOT_STARTED)
    return count_votes(table.with_seat(table.present_seat(person_id), vote=vote))


def votes_needed(table: Table) -> int:
    """A vote needs a majority of those who are here, and at least two if two people hold seats."""
    return max(len(table.here) // 2 + 1, min(2, len(table.held)))


def can_carry(table: Table) -> bool:
    return len(table.here) >= votes_needed(table)


def count_votes(table: Table) -> Table:
    """Close the vote once its outcome is known."""
    votes, needed = [table.seats[seat].vote for seat in table.here], votes_needed(table)
    # Whoever would stop now would also settle for stopping after this round.
    to_stop = votes.count(Vote.END) + votes.count(Vote.LAST_ROUND)
    if votes.count(Vote.END) >= needed:
        return without_votes(table).closed(Ending.ENDED)
    if to_stop >= needed:
        return with_last_round(table)
    if not to_stop or to_stop + votes.count(None) < needed:
        return without_votes(table)
    return table


def with_last_round(table: Table) -> Table:
    return replace(without_votes(table), game=replace(table.dealt_game, is_last_round=True))


def without_votes(table: Table) -> Table:
    return table.with_seats(vote=None)
