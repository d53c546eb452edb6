"""Leaving, coming back and pausing."""

from bot.chat.incoming.context import Answer, Command, Context, Tap
from bot.chat.outgoing.posts import audience
from bot.chat.screens import actions
from bot.table import Table
from bot.view.results import new_game_command


async def leave(command: Command) -> None:
    table = await _leave(command, command.table().id)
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
    table = command.table(lambda table: table.is_paused)
    if (await command.service.games.resume(command, table.id)).is_paused:
        command.say(command.words("others-called"))


async def on_show(tap: Tap, action: actions.Show) -> None:
    await tap.show(action.table)
