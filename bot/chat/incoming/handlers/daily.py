"""The daily deal."""

from bot.chat.incoming.context import Answer, Command, Context, OpenUrl, Tap
from bot.chat.screens import actions, results
from bot.chat.screens.screen import Button, Screen, keyboard
from bot.table import Refusal, Refused
from bot.view.daily import board_lines


async def board(command: Command) -> None:
    command.reply(await _board(command))


async def on_refresh(tap: Tap, action: actions.ShowDaily) -> None:
    """A board stays that of its own day, so any other day's comes as a new message."""
    if tap.place.is_private:
        raise Refused(Refusal.OUTDATED)
    (tap.edit if action.is_own_day else tap.reply)(await _board(tap, action.day))


async def _board(context: Context, day: int | None = None) -> Screen:
    words, told = context.words, await context.service.daily.board(context, day)
    refresh = Button(words.label("button-refresh"), actions.ShowDaily(told.day, is_own_day=True))
    yesterday = Button(words.label("button-yesterday"), actions.ShowDaily(told.day - 1))
    play = Button(words.label("button-daily"), actions.PlayDaily())
    rows = keyboard([yesterday] if told.has_yesterday else [], [refresh, play])
    return Screen(words.page(*board_lines(words, told)), rows)


async def on_play(tap: Tap, _: actions.PlayDaily) -> Answer:
    if tap.place.is_private:
        await play(tap)
        return None
    await tap.service.daily.enrol(tap)
    return OpenUrl(tap.dependencies.links.daily)


async def play(context: Context) -> None:
    await context.wait_for_room()
    running = [table.id for table in context.state.tables_of(context.person.id) if table.is_running]
    table = await context.service.daily.play(context)
    if table.id in running:
        await context.show(table.id)
    elif (view := await context.service.view(table, context.reader)).ending:
        context.reply(results.ranking(view, view.ending))
