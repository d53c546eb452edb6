"""The daily deal."""

from bot.chat.incoming.context import Answer, Command, Context, OpenUrl, Tap
from bot.chat.screens import actions, daily
from bot.table import Refusal, Refused


async def board(command: Command) -> None:
    command.reply(daily.board(command.words, await command.service.daily.board(command)))


async def on_refresh(tap: Tap, _: actions.ShowDaily) -> None:
    if tap.place.is_private:
        raise Refused(Refusal.OUTDATED)
    tap.edit(daily.board(tap.words, await tap.service.daily.board(tap)))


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
    elif not table.is_open and (score := context.state.profile(context.person.id).daily_score):
        par = await context.service.daily.par(score.day)
        context.reply(daily.result(context.words, score, par))
