"""The chat front end's parts, put together."""

import asyncio
import itertools
import logging

from telegram import Bot, BotCommand, BotCommandScopeAllGroupChats, BotCommandScopeAllPrivateChats

from bot.chat.api import Api
from bot.chat.incoming import routes
from bot.chat.incoming.context import Dependencies
from bot.chat.incoming.inbox import Inbox
from bot.chat.incoming.intake import Intake
from bot.chat.incoming.poller import Poller
from bot.chat.incoming.router import Router
from bot.chat.incoming.webhook import serve_webhook
from bot.chat.outgoing.delivery import Delivery
from bot.chat.outgoing.outbox import Outbox
from bot.chat.screens import menus
from bot.chat.screens.links import DeepLinks
from bot.service.service import Service
from bot.table import Language
from bot.words import words_in

log = logging.getLogger(__name__)


async def run_chat(bot: Bot, service: Service, outbox: Outbox) -> None:
    """Talk to Telegram until cancelled, or until it refuses a setting."""
    settings, api = service.settings, Api(bot, service.tallies.count)
    service.access.directory = api
    poller = Poller(api, service.connectivity, settings)
    me = await poller.insist(api.me)
    links = DeepLinks(str(me.username))
    delivery = Delivery(api, service, outbox, links)
    intake = Intake(
        Inbox(service.sequencer), Router(Dependencies(service, api, delivery, links)), api, me
    )
    log.info("running as @%s, with %s tables", links.username, len(service.state.tables))
    try:
        async with delivery.running(), intake.running(), asyncio.TaskGroup() as tasks:
            is_polling = settings.webhook_url is None
            tasks.create_task(
                poller.poll(intake) if is_polling else serve_webhook(settings, api, poller, intake)
            )
            tasks.create_task(poller.watch(is_polling=is_polling))
            tasks.create_task(_publish_menus(api, settings.default_language))
    except ExceptionGroup as group:
        raise group.exceptions[0] from None


async def _publish_menus(api: Api, default: Language) -> None:
    for in_private, code in itertools.product((False, True), (None, *Language)):
        words = words_in(code or default)
        commands = [
            BotCommand(name, menus.command_summary(words, name, in_private=in_private))
            for name in routes.commands(in_private=in_private)
        ]
        scope = BotCommandScopeAllPrivateChats() if in_private else BotCommandScopeAllGroupChats()
        if not await api.set_commands(commands, scope, code):
            log.warning("the command menus could not be published; the commands still work")
            return
