"""Leaving, coming back, pausing and ending."""

from bot.chat.incoming.context import Answer, Command, Context, Tap
from bot.chat.outgoing.posts import Subject, audience
from bot.chat.screens import actions, menus
from bot.table import Table, Vote, endgame


async def leave(command: Command) -> None:
    table = await _leave(command, command.table.id)
    if table.is_lobby and not command.place.is_private:  # it may be far up the chat by now
        await command.show(table.id)


async def on_leave(tap: Tap, action: actions.Leave) -> Answer:
    await _leave(tap, action.table)
    return tap.toast("left")


async def _leave(context: Context, table_id: int) -> Table:
    table = await context.service.games.leave(context, table_id)
    if context.place.is_private and not table.is_lobby:  # a lobby tells them itself
        context.say(context.words("left"))
    return table


async def on_come_back(tap: Tap, action: actions.ComeBack) -> Answer:
    await tap.service.games.come_back(tap, action.table)
    return tap.toast("welcome-back")


async def on_cut_short(tap: Tap, action: actions.CutShort) -> None:
    await tap.service.clocks.cut_short(tap, action.table, action.seat, action.decision)


async def pause(command: Command) -> None:
    table = await command.service.games.pause(command, command.table.id)
    if command.place not in audience(table) or table.format.is_solo:
        await command.show(table.id)


async def resume(command: Command) -> None:
    theirs = command.state.tables_of(command.person.id) if command.place.is_private else []
    table = next((table for table in theirs if table.is_paused), None) or command.table
    await command.service.games.resume(command, table.id)


async def on_resume(tap: Tap, action: actions.Resume) -> None:
    await tap.service.games.resume(tap, action.table)


async def on_show(tap: Tap, action: actions.Show) -> None:
    await tap.show(action.table)


async def end_game(command: Command) -> None:
    table, games = command.table, command.service.games
    if await games.may_end(command, table.id):
        await command.offer(menus.confirm_end(command.scene(table)))
        return
    after = await games.propose_end(command, table.id)
    if endgame.is_voting(table) and endgame.is_voting(after):
        await command.show(table.id, Subject.VOTE)
    elif after.is_open and not endgame.is_voting(after) and command.place not in audience(after):
        command.say(command.words("voted"))


async def on_vote(tap: Tap, action: actions.CastVote) -> Answer:
    await tap.service.games.vote(tap, action.table, action.vote)
    return tap.toast("voted")


async def on_confirm_end(tap: Tap, action: actions.ConfirmEnd) -> Answer:
    await tap.service.games.end(tap, action.table, action.vote)
    outcome = "end-now" if action.vote is Vote.END else f"end-{action.vote}"
    tap.edit(menus.line(tap.words, tap.words(outcome)))
    return tap.toast(outcome)
