"""Rules, languages and settings."""

from dataclasses import replace

from bot.chat.visit import Answer, Command, Tap, Visit
from bot.table import Group, Refusal, Refused
from bot.ui import actions, menus
from bot.ui.screen import Screen
from bot.ui.typed import read_language


async def rules(command: Command) -> None:
    command.reply(menus.rules(command.words, actions.Section.GOAL))


async def on_rules(tap: Tap, action: actions.ReadRules) -> None:
    if action.section:
        tap.edit(menus.rules(tap.words, action.section))
    else:
        tap.reply(menus.rules(tap.words, actions.Section.GOAL))


async def language(command: Command) -> None:
    if named := read_language(command.argument):
        await _require_rights(command)
        await command.service.chats.set_language(command.place.chat_id, named)
        command.say(command.words("language-set"))
    else:
        await command.require_known_when_tapping()
        command.reply(menus.languages(command.words))


async def on_language(tap: Tap, action: actions.SetLanguage) -> Answer:
    await _require_rights(tap)
    await tap.service.chats.set_language(tap.place.chat_id, action.language)
    is_welcome = action.in_welcome and tap.place.is_private
    tap.edit(menus.welcome(tap.words, tap.desk.links) if is_welcome else menus.languages(tap.words))
    return tap.words("language-set")


async def settings(command: Command) -> None:
    await command.require_known_when_tapping()
    command.reply(_settings_screen(command))


async def on_set_up(tap: Tap, action: actions.SetUp) -> Answer:
    def edited(group: Group) -> Group:
        return replace(
            group, options=action.choice.over(group.options), pace=action.pace or group.pace
        )

    await _require_rights(tap)
    if action.language:
        await tap.service.chats.set_language(tap.place.chat_id, action.language)
    elif not tap.place.is_private:
        await tap.service.chats.edit_group(tap.place.chat_id, edited)
    tap.edit(_settings_screen(tap))
    return tap.toast("saved")


async def on_habit(tap: Tap, action: actions.SetHabit) -> Answer:
    await tap.service.chats.set_habit(tap.person.id, action.habit, on=action.on)
    if tap.place.is_private:
        tap.edit(_settings_screen(tap))
    return tap.toast("saved")


async def call_me(command: Command) -> None:
    await command.service.chats.call_next_time(command.place.chat_id, command.person)
    command.say(command.words("will-call"))


async def on_call_me(tap: Tap, _: actions.CallMe) -> Answer:
    if tap.place.is_private:
        raise Refused(Refusal.OUTDATED)
    await tap.service.chats.call_next_time(tap.place.chat_id, tap.person)
    return tap.toast("will-call")


def _settings_screen(visit: Visit) -> Screen:
    chat_id = visit.place.chat_id
    if visit.place.is_private:
        return menus.own_settings(visit.words, visit.state.profile(chat_id))
    turn_seconds = visit.service.settings.turn_seconds
    return menus.group_settings(visit.words, visit.state.group(chat_id), turn_seconds)


async def _require_rights(visit: Visit) -> None:
    """Checked at each tap, since a menu outlives its owner's rights."""
    if visit.place.is_private:
        return
    tables, sender = visit.state.tables_in(visit.place.chat_id), visit.sender
    is_host = sender is not None and any(table.is_host(sender.id) for table in tables)
    if not (is_host or await visit.is_admin_of(visit.place)):
        raise Refused(Refusal.ADMINS_ONLY)
