"""The league, and people's data."""

from bot.chat.incoming.context import Command, Context, Tap
from bot.chat.screens import actions, league, menus
from bot.chat.screens.screen import Screen
from bot.league.calendar import Month
from bot.table import Refusal, Refused
from bot.view.record import record_view


async def top(command: Command) -> None:
    command.reply(await _top_screen(command, None))


async def on_top(tap: Tap, action: actions.ShowTop) -> None:
    month = tap.service.league.this_month(tap.place.chat_id) if action.this_month else None
    tap.edit(await _top_screen(tap, month))


async def on_month(tap: Tap, action: actions.ShowMonth) -> None:
    answer = tap.reply if action.is_announced else tap.edit
    answer(await _top_screen(tap, Month(action.year, action.number)))


async def _top_screen(context: Context, month: Month | None) -> Screen:
    chat_id, served = context.place.chat_id, context.service.league
    return league.top(context.words, await served.top(chat_id, month), served.this_month(chat_id))


async def stats(command: Command) -> None:
    """Show the sender's record, or in a group that of the person whom they reply to."""
    words, served, in_group = command.words, command.service.league, not command.place.is_private
    person, versus = (command.addressee if in_group else None) or command.person, None
    people = (
        [command.sender, person] if command.sender and command.sender.id != person.id else [person]
    )
    if in_group:
        *_, person = people = await command.service.sequencer.numbered(
            command.place.chat_id, people
        )
    if len(people) > 1:
        versus = league.head_to_head(words, people, await served.head_to_head(command, person))
    record = record_view(words, await command.service.records.progress(command, person))
    command.reply(league.stats(words, person, record, versus, in_group=in_group))


async def privacy(command: Command) -> None:
    settings = command.service.settings
    command.reply(league.privacy(command.words, settings.move_log_days, settings.backups_kept))


async def forget(command: Command) -> None:
    command.reply(league.confirm_forget(command.words))


async def on_forget(tap: Tap, action: actions.Forget) -> None:
    if not tap.place.is_private:
        raise Refused(Refusal.OUTDATED)
    words = tap.words  # their choice of language is about to go too
    if action.is_sure:
        await tap.service.forgetting.forget(tap)
    tap.edit(menus.line(words, words("forgotten" if action.is_sure else "not-forgotten")))
