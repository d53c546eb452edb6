"""The questions about a table. Each says what its answers cost."""

from collections.abc import Callable, Sequence
from functools import partial

from bot.rules import SEATS
from bot.table import Table, Vote
from bot.table.endgame import Cost, question_for
from bot.table.votes import can_carry, is_voting, votes_needed
from bot.view.choices import Choice, Panel, Style, choice, offered
from bot.view.intents import (
    CastVote,
    ConfirmEnd,
    Intent,
    Leave,
    Offer,
    Open,
    OpenBeside,
    ProposeEnd,
    Replace,
)
from bot.view.reader import Names, Reader, table_name
from bot.words import Html, Words


def roll_call(table: Table, seat: int, words: Words) -> Panel:
    if table.seats[seat].is_offered:
        rows = [[offered(words, each.at(table.id))] for each in (Offer.JOIN, Offer.GO_HOME)]
        return Panel(words.page(words("seat-is-kept")), rows)
    text = words.page(words("roll-call-game" if table.game else "roll-call-lobby"))
    return Panel(text, [[offered(words, Offer.PRESENT.at(table.id))]])


def whether_to_end_the_evening(table: Table, words: Words) -> Panel:
    end = choice(words, "end-evening", Offer.END_EVENING.at(table.id), Style.FINAL)
    return Panel(words.page(words("end-evening-question")), [[end]])


def ballot(table: Table, words: Words) -> Panel | None:
    if not is_voting(table):
        return None
    time, named = words.duration(table.format.timing.vote_seconds), Names(table, words)
    text = words.page(
        words("end-question" if table.game else "end-lobby"),
        words("vote-terms", needed=votes_needed(table), time=time),
        words("end-without-result") if table.game else None,
        *(words(f"vote-{s.vote}", name=named.at(n)) for n, s in enumerate(table.seats) if s.vote),
    )
    return Panel(text, _ways_to_end(table, words, partial(CastVote, table.id)), "ballot")


def whether_to_end(table: Table, reader: Reader) -> Panel:
    """Ask someone who may end the table without a vote."""
    words, asked = reader.words, question_for(table, reader.person_id)
    cost, vote = _cost_of_ending(table, reader)
    text = words.page(words("end-question" if table.game else "end-lobby"), *cost)
    return Panel(text, [vote, *_ways_to_end(table, words, partial(ConfirmEnd, table.id, *asked))])


def whether_to_replace(table: Table, reader: Reader, new: Open) -> Panel:
    """Ask someone who wants a new game whether it should take this table's place."""
    words, asked = reader.words, question_for(table, reader.person_id)
    cost, vote = _cost_of_ending(table, reader)
    key, go_on = ("paused", Offer.RESUME) if table.is_paused else ("solo", Offer.SHOW)
    beside = OpenBeside(new.opening, **vars(new.options))
    replace = Replace(table.id, *asked, new.opening, **vars(new.options))
    rows = [
        [choice(words, "resume", go_on.at(table.id))],
        [choice(words, "open-beside", beside)] if table.group else [],
        vote,
        [choice(words, "replace", replace, Style.FINAL)],
    ]
    return Panel(words.page(words(f"in-the-way-{key}", round=asked.round), *cost), rows)


def whether_to_leave(table: Table, words: Words, *, has_line: bool) -> Panel:
    if table.game is None or len(table.held) == 1:
        last = "leave-question-daily" if table.day else "leave-question-last"
        lines = [words(last if table.game else "leave-question-lobby")]
    else:
        lines = [words("leave-question-line" if has_line else "leave-question")]
        lines += [words("leaving-costs")] if table.is_rated else []
    leave = choice(words, "leave", Leave(table.id, is_sure=True), Style.FINAL)
    return Panel(words.page(*lines), [[leave, choice(words, "stay", Offer.SHOW.at(table.id))]])


def whether_to_leave_for_another(table: Table, reader: Reader) -> Panel:
    words = reader.words
    leave = choice(words, "leave-that", Leave(table.id, is_sure=True), Style.FINAL)
    cost = (
        words("leaving-costs" if len(table.held) > 1 else "leaving-ends-it")
        if table.is_rated
        else None
    )
    return Panel(words.page(other_table(table, reader), cost), [[leave]])


def other_table(table: Table, reader: Reader) -> Html:
    """Remind the reader of the game that keeps them from another."""
    words = reader.words
    others = Names(table, words).listed(set(SEATS) - {reader.seat_at(table)})
    return words("other-table", names=others, table=table_name(words, table, with_group=True))


def which_table(
    words: Words,
    line: Html,
    tables: Sequence[Table],
    at: Callable[[int], Intent],
    *,
    with_group: bool,
) -> Panel:
    named = {table.id: table_name(words, table, with_group=with_group) for table in tables}
    return Panel(words.page(line), [[Choice(words.plain(named[id_]), at(id_))] for id_ in named])


def _cost_of_ending(table: Table, reader: Reader) -> tuple[list[Html], list[Choice]]:
    """Say what ending the table costs the reader, and offer a vote as the way to avoid the cost."""
    words, asked = reader.words, question_for(table, reader.person_id)
    if asked.cost is Cost.NO_RESULT:
        return [words("end-without-result")] if table.game and table.is_rated else [], []
    cost = words("end-forfeits" if asked.cost is Cost.FORFEIT else "end-by-totals")
    vote = choice(words, "propose", ProposeEnd(table.id, *asked))
    return ([cost, words("end-by-vote")], [vote]) if can_carry(table) else ([cost], [])


def _ways_to_end(table: Table, words: Words, by: Callable[[Vote], Intent]) -> list[list[Choice]]:
    stage, can_be_last = "" if table.game else "lobby-", table.game and not table.game.is_last_round
    return [
        [choice(words, f"{stage}{vote}", by(vote), Style.FINAL if vote is Vote.END else None)]
        for vote in Vote
        if can_be_last or vote is not Vote.LAST_ROUND
    ]
