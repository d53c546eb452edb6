"""What Telegram shows of the bot before anyone writes to it: its picture, menus and texts."""

import itertools
import logging
from pathlib import Path

from telegram import (
    BotCommand,
    BotCommandScopeAllGroupChats,
    BotCommandScopeAllPrivateChats,
    MenuButtonDefault,
    MenuButtonWebApp,
    WebAppInfo,
)

from bot.chat.api import Api, Description
from bot.chat.incoming.commands import IN_THE_MENU, commands, summary
from bot.chat.screens.links import DeepLinks
from bot.language import Language
from bot.words import words_in

log = logging.getLogger(__name__)

_AVATAR = Path(__file__).with_name("avatar.jpg")
_LANGUAGE_CODES = (None, *Language)  # None is for an app in any other language


async def publish_profile(api: Api, bot_id: int, default: Language, links: DeepLinks) -> None:
    if not await _publish_menus(api, default):
        log.warning("the command menus could not be published; the commands still work")
    for kind in Description:
        if not await _publish_description(api, kind, default):
            log.warning("the bot's %s could not be published", kind.replace("-", " "))
    # The menu button hides the list of commands, so it opens the Mini App only if the bot's profile
    # cannot.
    if not await _publish_menu_button(api, default, None if links.has_main_app else links.web_url):
        log.warning("the menu button could not be set")
    # A picture that is already there may be the operator's own, so it stays.
    if await api.has_photo(bot_id) is False and not await api.set_photo(_AVATAR.read_bytes()):
        log.warning("the bot's picture could not be set")


async def _publish_menus(api: Api, default: Language) -> bool:
    for in_private, code in itertools.product((False, True), _LANGUAGE_CODES):
        words, names = words_in(code or default), list(commands(in_private=in_private))
        listed = [
            BotCommand(name, summary(words, name, in_private=in_private))
            for name in names[:IN_THE_MENU]
        ]
        scope = BotCommandScopeAllPrivateChats() if in_private else BotCommandScopeAllGroupChats()
        if not await api.set_commands(listed, scope, code):
            return False
    return True


async def _publish_description(api: Api, kind: Description, default: Language) -> bool:
    """Set the description in each language, but never replace or hide the operator's own."""
    ours = {language: words_in(language).label(kind) for language in Language}
    is_operators = False
    for code in _LANGUAGE_CODES:
        if (current := await api.description(kind, code)) is None:
            return False
        if current not in ("", *ours.values()):
            is_operators = is_operators or code is None
            continue
        # If the operator has written a description for all languages, clear ours for each language,
        # which Telegram would show instead.
        wanted = "" if is_operators else ours[code or default]
        if current != wanted and not await api.set_description(kind, wanted, code):
            return False
    return True


async def _publish_menu_button(api: Api, default: Language, web_url: str | None) -> bool:
    """Have the menu button open `web_url`, or the list of commands if that is None.

    A button that the operator has set is left alone.
    """
    ours = {language: words_in(language).label("menu-button") for language in Language}
    if (current := await api.menu_button()) is None:
        return False
    if isinstance(current, MenuButtonWebApp) and current.text not in ours.values():
        return True
    if web_url:
        return await api.set_menu_button(MenuButtonWebApp(ours[default], WebAppInfo(web_url)))
    return not isinstance(current, MenuButtonWebApp) or await api.set_menu_button(
        MenuButtonDefault()
    )
