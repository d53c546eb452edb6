"""The daily deal."""

from bot.chat.incoming.context import Answer, Command, Context, OpenUrl, Tap
from bot.chat.screens import actions, results
from bot.chat.screens.screen import Button, Screen, keyboard
from bot.table import Refusal, Refused


async def board(command: Command) -> None:
    command.reply(await _board(command))


async def on_refresh(tap: Tap, _: actions.ShowDaily) -> None:
    if tap.place.is_private:
        raise Refused(Refusal.OUTDATED)
    tap.edit(await _board(tap))


async def _board(context: Context) -> Screen:
    words = context.words
    text = words.page(*await context.service.daily.board(context, words))
    refresh = Button(words.label("button-refresh"), actions.ShowDaily())
    play = Button(words.label("button-daily"), actions.PlayDaily())
    return Screen(text, keyboard([refresh, play]))


async def on_play(tap: Tap, _: actions.PlayDaily) -> Answer:
    if tap.place.is_private:
        await play(tap)
        return None
    await tap.service.daily.enrol(tap)
    return OpenUrl(tap.dependencies.links.daily)


async def play(context: Context) -> None:
    running = [table.id for table in context.state.tables_of(context.person.id) if table.is_running]
    table = await context.service.daily.play(context)
    if table.id in running:
        await context.show(table.id)
    elif (view := await context.service.view(table, context.reader)).ending:
        context.reply(results.ranking(view, view.ending))
