"""Ending a table on one person's word, or replacing it, and what that costs them."""

from dataclasses import replace
from typing import NamedTuple

from bot.rules import SEATS
from bot.table.presence import is_let_down
from bot.table.refusal import Refusal, Refused
from bot.table.table import Ending, Table, Vote
from bot.table.votes import with_last_round

# A paused game is its players' own until then; after that it must not block the group.
ANYONE_MAY_REPLACE_AFTER = 24 * 3600


class Terms(NamedTuple):
    """What the question told the person who answers it."""

    round: int | None  # 0 in the lobby; None on a button from before questions said
    forfeits: bool


def terms_for(table: Table, person_id: int | None) -> Terms:
    """A player who ends a rated game alone forfeits it. None is an anonymous admin."""
    if table.game is None:
        return Terms(0, forfeits=False)
    forfeits = (
        person_id is not None
        and table.is_rated
        and table.has_sat(person_id)
        and any(seat != table.seat_of(person_id) for seat in table.held)
        and not is_let_down(table, person_id)
    )
    return Terms(table.game.round.number, forfeits)


def end(table: Table, person_id: int, how: Vote, terms: Terms) -> Table:
    """For the host or an admin."""
    if how is Vote.END:
        return _close(table, person_id, terms, Ending.ENDED)
    require_same_round(table, terms)
    return with_last_round(table) if how is Vote.LAST_ROUND else table


def give_way(table: Table, person_id: int, terms: Terms, now: float, *, is_admin: bool) -> Table:
    """Close a paused or solo table, for a new one to take its place."""
    if not table.is_replaceable:
        raise Refused(Refusal.TABLE_EXISTS)
    is_forsaken = table.is_warned or now - table.changed_at > ANYONE_MAY_REPLACE_AFTER
    if not (is_admin or (table.group and is_forsaken) or _may_replace(table, person_id)):
        raise Refused(Refusal.NOT_YOURS_TO_REPLACE)
    return _close(table, person_id, terms, Ending.REPLACED)


def _may_replace(table: Table, person_id: int) -> bool:
    """Not the player who paused it, who could otherwise end it as only the host may."""
    if (seat := table.seat_of(person_id)) is None:
        return False
    if table.is_host(person_id) or set(table.here) <= {seat}:
        return True
    return seat in table.here and seat != table.paused_by


def _close(table: Table, person_id: int, terms: Terms, ending: Ending) -> Table:
    require_same_round(table, terms)
    if terms.forfeits != terms_for(table, person_id).forfeits:
        raise Refused(Refusal.TERMS_CHANGED)
    if not terms.forfeits:
        return table.closed(ending)
    game, seat = table.dealt_game, table.seat_of(person_id)
    contenders = (game.standings.contenders or frozenset(SEATS)) - {seat}
    standings = replace(game.standings, contenders=contenders).ended()
    if not game.sheets:  # nobody wins a game that has no score
        standings = game.standings
    table = replace(table, game=replace(game, standings=standings), ended_by=seat)
    return table.closed(Ending.FORFEITED)


def require_same_round(table: Table, terms: Terms) -> None:
    """A question dies with the round, or the lobby, that it asked about."""
    if terms.round not in (None, terms_for(table, None).round):
        raise Refused(Refusal.OUTDATED)
