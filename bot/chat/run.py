"""The chat room's parts, put together."""

import asyncio
import itertools
import logging

from telegram.error import TelegramError

from bot.chat import routes
from bot.chat.api import Api, back_off
from bot.chat.delivery import Delivery
from bot.chat.intake import Intake
from bot.chat.link import Link
from bot.chat.router import Router
from bot.chat.visit import Desk
from bot.chat.webhook import serve_webhook
from bot.service.service import Service
from bot.table import Language
from bot.ui import menus
from bot.ui.links import Links
from bot.ui.words import words_in

log = logging.getLogger(__name__)

_MENU_TRIES = 10


async def converse(api: Api, service: Service) -> None:
    """Talk to Telegram until cancelled, or until it refuses a setting."""
    settings, link = service.settings, Link(api, service.contact)
    links = Links((await link.insist("getMe"))["username"])
    delivery = Delivery(api, service, links)
    intake = Intake(Router(Desk(service, api, delivery, links)))
    log.info("running as @%s, with %s tables", links.username, len(service.state.tables))
    try:
        async with asyncio.TaskGroup() as tasks:
            is_polling = settings.webhook_url is None
            tasks.create_task(
                link.poll(intake) if is_polling else serve_webhook(settings, link, intake)
            )
            tasks.create_task(link.watch(is_polling=is_polling))
            tasks.create_task(delivery.run())
            tasks.create_task(_publish_menus(api, settings.default_language))
    except ExceptionGroup as group:
        raise group.exceptions[0] from None
    finally:
        await intake.close()


async def _publish_menus(api: Api, default: Language) -> None:
    for in_private, code in itertools.product((False, True), (None, *Language)):
        words = words_in(code or default)
        commands = [
            {
                "command": name,
                "description": menus.command_summary(words, name, in_private=in_private),
            }
            for name in routes.commands(in_private=in_private)
        ]
        scope = {"type": "all_private_chats" if in_private else "all_group_chats"}
        for delay in itertools.islice(back_off(), _MENU_TRIES):
            try:
                await api.call("setMyCommands", commands=commands, scope=scope, language_code=code)
                break
            except TelegramError:
                await asyncio.sleep(delay)
        else:
            log.warning("the command menus could not be published; the commands still work")
            return
