"""Ending or replacing a table without a vote, and what that costs the person who does it."""

from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from bot.rules import SEATS
from bot.table.presence import others_walked_out
from bot.table.refusal import Refusal, Refused
from bot.table.table import Ending, Table, Vote
from bot.table.votes import with_last_round

# For this long only its host or an admin may replace a paused game. After that anyone may, so that
# it does not block the group.
ANYONE_MAY_REPLACE_AFTER = 24 * 3600


class Cost(StrEnum):
    NO_RESULT = "n"
    BY_TOTALS = "t"  # every rival has gone, so the game is ranked as it stands
    FORFEIT = "f"  # the same, but whoever ends it ranks last


class EndingQuestion(NamedTuple):
    """This is what the question about ending a table told the person who answers it."""

    round: int  # 0 in the lobby
    cost: Cost = Cost.NO_RESULT


def question_for(table: Table, person_id: int | None) -> EndingQuestion:
    """Return the round and the cost to state when asking a person whether to end the table.

    If `person_id` is None, ending costs nothing.
    """
    if table.game is None:
        return EndingQuestion(0)
    number = table.game.round.number
    if person_id is None or not table.has_sat(person_id) or others_walked_out(table, person_id):
        return EndingQuestion(number)
    if not table.is_rated or len(table.people) == 1:
        return EndingQuestion(number)
    is_last_here = table.has_quorum and table.here == [table.seat_of(person_id)]
    return EndingQuestion(number, Cost.BY_TOTALS if is_last_here else Cost.FORFEIT)


def end(table: Table, person_id: int, how: Vote, question: EndingQuestion) -> Table:
    """End the game, or make this round the last, on the word of the host or an admin."""
    if how is Vote.END:
        return _close(table, person_id, question, Ending.ENDED)
    require_same_round(table, question)
    return with_last_round(table) if how is Vote.LAST_ROUND else table


def give_way(
    table: Table, person_id: int, question: EndingQuestion, now: float, *, is_admin: bool
) -> Table:
    """Close a paused or solo table, for a new one to take its place."""
    if not table.is_replaceable:
        raise Refused(Refusal.TABLE_EXISTS)
    is_abandoned = table.is_warned or now - table.changed_at > ANYONE_MAY_REPLACE_AFTER
    if not (is_admin or table.is_host(person_id) or (table.group and is_abandoned)):
        raise Refused(Refusal.NOT_YOURS_TO_REPLACE)
    return _close(table, person_id, question, Ending.REPLACED)


def _close(table: Table, person_id: int, question: EndingQuestion, ending: Ending) -> Table:
    require_same_round(table, question)
    if question.cost is not question_for(table, person_id).cost:
        raise Refused(Refusal.COST_CHANGED)
    if question.cost is Cost.NO_RESULT:
        return table.closed(ending)
    game = table.dealt_game
    ended_by = table.seat_of(person_id) if question.cost is Cost.FORFEIT else None
    if game.sheets:  # nobody wins a game that has no score
        contenders = (game.standings.contenders or frozenset(SEATS)) - {ended_by}
        game = replace(game, standings=replace(game.standings, contenders=contenders).ended())
    return replace(table, game=game, ended_by=ended_by).closed(Ending.RANKED_EARLY)


def require_same_round(table: Table, question: EndingQuestion) -> None:
    """A question dies with the round, or the lobby, that it asked about."""
    if question.round != question_for(table, None).round:
        raise Refused(Refusal.OUTDATED)
