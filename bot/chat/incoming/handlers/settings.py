"""Rules, languages and settings."""

from bot.chat.incoming.context import Answer, Command, Context, Tap
from bot.chat.incoming.typed import read_language
from bot.chat.screens import actions, menus
from bot.chat.screens.screen import Screen
from bot.view.terms import Section


async def rules(command: Command) -> None:
    command.reply(_rules_screen(command, Section.GOAL))


async def on_rules(tap: Tap, action: actions.ReadRules) -> None:
    if action.section:
        tap.edit(_rules_screen(tap, action.section))
    else:
        tap.reply(_rules_screen(tap, Section.GOAL))


async def language(command: Command) -> None:
    if named := read_language(command.argument):
        await command.service.preferences.set_language(command, named)
        command.say(command.words("language-set"))
    else:
        await command.offer(menus.languages(command.words))


async def on_language(tap: Tap, action: actions.SetLanguage) -> Answer:
    await tap.service.preferences.set_language(tap, action.language)
    is_welcome = action.in_welcome and tap.place.is_private
    links = tap.dependencies.links
    tap.edit(menus.welcome(tap.words, links) if is_welcome else menus.languages(tap.words))
    return tap.words("language-set")


async def settings(command: Command) -> None:
    await command.offer(_settings_screen(command))


async def on_settings(tap: Tap, _: actions.ShowSettings) -> None:
    tap.reply(_settings_screen(tap))


async def on_set_up(tap: Tap, action: actions.SetUp) -> Answer:
    if action.language:
        await tap.service.preferences.set_language(tap, action.language)
    else:
        choice = None if action.is_like_the_last else action.choice
        await tap.service.preferences.set_defaults(tap, choice, action.pace)
    tap.edit(_settings_screen(tap))
    return tap.toast("saved")


async def on_preference(tap: Tap, action: actions.SetPreference) -> Answer:
    await tap.service.preferences.set_preference(tap, action.preference, on=action.on)
    if action.is_on_hand:
        return tap.toast("saved-in-settings")
    if tap.place.is_private:
        tap.edit(_settings_screen(tap))
    return tap.toast("saved")


async def call_me(command: Command) -> None:
    await command.service.preferences.call_next_time(command)
    command.say(command.words("will-call"))


async def on_call_me(tap: Tap, _: actions.CallMe) -> Answer:
    await tap.service.preferences.call_next_time(tap)
    return tap.toast("will-call")


def _settings_screen(context: Context) -> Screen:
    chat_id, words, state = context.place.chat_id, context.words, context.state
    timing = context.service.settings
    if context.place.is_private:
        own = menus.own_settings(words, state.profile(chat_id), timing.nudge_seconds)
        return _with_way_back(context, own)
    return menus.group_settings(words, state.group(chat_id), timing.turn_seconds)


def _rules_screen(context: Context, section: Section) -> Screen:
    return _with_way_back(context, menus.rules(context.words, section))


def _with_way_back(context: Context, screen: Screen) -> Screen:
    games = [table for table in context.state.tables_of(context.place.chat_id) if table.game]
    touched = context.service.talk.last_touched(context.place.chat_id)
    meant = max(games, key=lambda table: table.id == touched, default=None)
    return menus.with_way_back(context.words, screen, meant)
