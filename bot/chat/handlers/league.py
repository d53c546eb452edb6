"""The league, and people's data."""

from bot.chat.visit import Command, Tap, Visit
from bot.table import Refusal, Refused
from bot.ui import actions, league, menus
from bot.ui.screen import Screen


async def top(command: Command) -> None:
    command.reply(await _top_screen(command, this_month=False))


async def on_top(tap: Tap, action: actions.ShowTop) -> None:
    tap.edit(await _top_screen(tap, this_month=action.this_month))


async def _top_screen(visit: Visit, *, this_month: bool) -> Screen:
    standings = await visit.service.records.top(visit.place.chat_id, this_month=this_month)
    return league.top(visit.words, standings, this_month=this_month)


async def stats(command: Command) -> None:
    """A group sees only what was played in it."""
    group_id = None if command.place.is_private else command.place.chat_id
    record = await command.service.records.of_person(command.person.id, group_id)
    command.reply(league.stats(command.words, command.person.name, record, in_group=bool(group_id)))


async def privacy(command: Command) -> None:
    command.reply(league.privacy(command.words, command.service.settings.move_log_days))


async def forget(command: Command) -> None:
    command.reply(league.confirm_forget(command.words))


async def on_forget(tap: Tap, action: actions.Forget) -> None:
    if not tap.place.is_private:
        raise Refused(Refusal.OUTDATED)
    words = tap.words  # their choice of language is about to go too
    if action.is_sure:
        await tap.service.records.forget(tap.person.id)
    tap.edit(menus.line(words, words("forgotten" if action.is_sure else "not-forgotten")))
