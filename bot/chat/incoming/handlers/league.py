"""The league, and people's data."""

from bot.chat.incoming.context import Command, Context, Tap
from bot.chat.screens import actions, league, menus
from bot.chat.screens.screen import Screen
from bot.table import Refusal, Refused


async def top(command: Command) -> None:
    command.reply(await _top_screen(command, this_month=False))


async def on_top(tap: Tap, action: actions.ShowTop) -> None:
    tap.edit(await _top_screen(tap, this_month=action.this_month))


async def _top_screen(context: Context, *, this_month: bool) -> Screen:
    rows = await context.service.league.top(context, this_month=this_month)
    return league.top(context.words, rows, this_month=this_month)


async def stats(command: Command) -> None:
    record, in_group = await command.service.league.record(command), not command.place.is_private
    command.reply(league.stats(command.words, command.person.name, record, in_group=in_group))


async def privacy(command: Command) -> None:
    command.reply(league.privacy(command.words, command.service.settings.move_log_days))


async def forget(command: Command) -> None:
    command.reply(league.confirm_forget(command.words))


async def on_forget(tap: Tap, action: actions.Forget) -> None:
    if not tap.place.is_private:
        raise Refused(Refusal.OUTDATED)
    words = tap.words  # their choice of language is about to go too
    if action.is_sure:
        await tap.service.preferences.forget(tap)
    tap.edit(menus.line(words, words("forgotten" if action.is_sure else "not-forgotten")))
