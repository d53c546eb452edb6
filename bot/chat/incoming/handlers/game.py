"""Leaving a game, pausing it, and ending it early."""

import contextlib
from collections.abc import Callable, Iterator

from bot.chat.incoming.context import Answer, Command, Context, Tap
from bot.chat.outgoing.posts import Subject, audience
from bot.chat.screens import actions, menus, questions
from bot.chat.screens.screen import Screen
from bot.table import Refusal, Refused, Table, Vote
from bot.table.endgame import EndingQuestion, question_for
from bot.table.votes import is_voting
from bot.view.reader import Reader
from bot.view.results import new_game_command


async def leave(command: Command) -> None:
    before = command.table()
    if before.game and before.line and before.holds_seat(command.person.id):  # it cannot be undone
        question = questions.confirm_leaving(before, command.words)
        await command.offer(command.about(before, question))
        return
    table = await _leave(command, before.id)
    if before.place_in_line(command.person.id):
        command.say(command.words("left-line"))
    if table.is_lobby and not command.place.is_private:  # it may be far up the chat by now
        await command.show(table.id)


async def on_leave(tap: Tap, action: actions.Leave) -> Answer:
    await _leave(tap, action.table)
    return tap.toast("left")


async def _leave(context: Context, table_id: int) -> Table:
    table = await context.service.games.leave(context, table_id)
    if context.place.is_private and not table.is_open:  # an open one tells them itself
        context.say(context.words("left-and-closed", command=new_game_command(table)))
    return table


async def on_cut_short(tap: Tap, action: actions.CutShort) -> None:
    await tap.service.clocks.cut_short(tap, action.table, action.seat, action.decision)


async def pause(command: Command) -> None:
    table = await command.service.games.pause(command, command.table(lambda t: t.is_running).id)
    if command.place not in audience(table) or not table.format.company.announces:
        await command.show(table.id)


async def resume(command: Command) -> None:
    before = command.table(lambda table: table.is_paused)
    after = await command.service.games.resume(command, before.id)
    if after.is_paused:
        command.say(command.words("others-called"))
    elif after.unanswered:
        command.say(command.words("refused-roll-call"))
    elif not before.is_paused:  # the computer was standing in for them
        command.say(command.words("welcome-back"))


async def on_show(tap: Tap, action: actions.Show) -> None:
    await tap.show(action.table)


async def on_menu(tap: Tap, action: actions.ShowMenu) -> None:
    tap.state.open_table(action.table).held_seat(tap.person.id)
    tap.service.clocks.put_off_ring(action.table, tap.person.id)
    await tap.show(action.table, Subject.MENU)


async def on_ask_to_leave(tap: Tap, action: actions.AskToLeave) -> None:
    table = tap.state.open_table(action.table)
    table.held_seat(tap.person.id)
    tap.reply(tap.about(table, questions.confirm_leaving(table, tap.words)))


async def end_game(command: Command) -> None:
    await _ask_to_end(command, command.table())


async def on_ask_to_end(tap: Tap, action: actions.AskToEnd) -> None:
    await _ask_to_end(tap, tap.state.open_table(action.table))


async def _ask_to_end(context: Context, table: Table) -> None:
    if await context.service.games.may_end(context, table.id):
        await context.offer(context.about(table, questions.confirm_end(table, context.reader)))
    else:
        await _propose(context, table.id, question_for(table, None))


async def on_propose(tap: Tap, action: actions.ProposeEnd) -> None:
    with answering(tap, action.table, questions.confirm_end):
        await _propose(tap, action.table, EndingQuestion(action.round))
    tap.edit(menus.line(tap.words, tap.words("vote-proposed")))


async def _propose(context: Context, table_id: int, question: EndingQuestion) -> None:
    before = context.state.open_table(table_id)
    after = await context.service.games.propose_end(context, table_id, question)
    if is_voting(before) and is_voting(after):
        await context.show(table_id, Subject.VOTE)
    elif after.is_open and not is_voting(after) and context.place not in audience(after):
        context.say(context.words("voted"))


async def on_vote(tap: Tap, action: actions.CastVote) -> Answer:
    await tap.service.games.vote(tap, action.table, action.vote)
    return tap.toast("voted")


async def on_confirm_end(tap: Tap, action: actions.ConfirmEnd) -> Answer:
    with answering(tap, action.table, questions.confirm_end):
        asked = EndingQuestion(action.round, action.cost)
        await tap.service.games.end(tap, action.table, action.vote, asked)
    outcome = "end-now" if action.vote is Vote.END else f"end-{action.vote}"
    tap.edit(menus.line(tap.words, tap.words(outcome)))
    return tap.toast(outcome)


@contextlib.contextmanager
def answering(tap: Tap, table_id: int, ask: Callable[[Table, Reader], Screen]) -> Iterator[None]:
    """Take the buttons off an outdated question, and ask again if its cost has changed."""
    try:
        yield
    except Refused as refused:
        if refused.reason is Refusal.COST_CHANGED:
            table = tap.state.open_table(table_id)
            tap.edit(tap.about(table, ask(table, tap.reader)))
        elif refused.reason in (Refusal.OUTDATED, Refusal.TABLE_CLOSED) and tap.message_id:
            tap.edit(menus.line(tap.words, tap.words("question-dead")))
        raise
