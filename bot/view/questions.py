"""The questions about ending a table early. Each says what its answers cost."""

from typing import NamedTuple

from bot.table import Table, Vote
from bot.table.endgame import Cost, EndingQuestion, question_for
from bot.table.votes import can_carry, is_voting, votes_needed
from bot.view.reader import Names, Reader
from bot.words import Html, Words


class Question(NamedTuple):
    table_id: int
    lines: list[Html]
    choices: dict[Vote, str]  # each with its label
    asked: EndingQuestion  # an answer carries it, and is refused once it is no longer true
    offers_vote: bool = False  # a vote could spare the reader what ending it alone costs


def ballot(table: Table, words: Words) -> Question | None:
    if not is_voting(table):
        return None
    time, named = words.duration(table.format.timing.vote_seconds), Names(table, words)
    lines = [
        words("end-question" if table.game else "end-lobby"),
        words("vote-terms", needed=votes_needed(table), time=time),
        *([words("end-without-result")] if table.game else []),
        *(words(f"vote-{s.vote}", name=named.at(n)) for n, s in enumerate(table.seats) if s.vote),
    ]
    return Question(table.id, lines, _choices(table, words), question_for(table, None))


def whether_to_end(table: Table, reader: Reader) -> Question:
    """Ask someone who may end the table without a vote."""
    line = reader.words("end-question" if table.game else "end-lobby")
    return _with_cost(table, reader, line, _choices(table, reader.words))


def whether_to_leave(table: Table, words: Words) -> list[Html]:
    if table.game is None:
        return [words("leave-question-lobby")]
    if len(table.held) == 1:
        return [words("leave-question-last")]
    key = "leave-question-line" if table.line else "leave-question"
    return [words(key), *([words("leaving-costs")] if table.is_rated else [])]


def whether_to_replace(table: Table, reader: Reader) -> Question:
    """Ask someone who wants a new game whether it should take this one's place."""
    key = "in-the-way-solo" if table.format.company.gives_way else "in-the-way-paused"
    return _with_cost(table, reader, reader.words(key, round=table.dealt_game.round.number), {})


def _with_cost(table: Table, reader: Reader, line: Html, choices: dict[Vote, str]) -> Question:
    asked, lines = question_for(table, reader.person_id), [line]
    if asked.cost is not Cost.NO_RESULT:
        lines.append(
            reader.words("end-forfeits" if asked.cost is Cost.FORFEIT else "end-by-totals")
        )
    elif table.game and table.is_rated:
        lines.append(reader.words("end-without-result"))
    if offers_vote := asked.cost is not Cost.NO_RESULT and can_carry(table):
        lines.append(reader.words("end-by-vote"))
    return Question(table.id, lines, choices, asked, offers_vote)


def _choices(table: Table, words: Words) -> dict[Vote, str]:
    can_be_last = table.game and not table.game.is_last_round
    return {
        vote: words.label(f"button-{vote}" if table.game else f"button-lobby-{vote}")
        for vote in Vote
        if can_be_last or vote is not Vote.LAST_ROUND
    }
