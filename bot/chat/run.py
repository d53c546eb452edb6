"""The chat front end's parts, put together."""

import asyncio
import logging

from telegram import Bot

from bot.chat.api import Api
from bot.chat.incoming.inbox import Inbox
from bot.chat.incoming.intake import Intake
from bot.chat.incoming.poller import Poller
from bot.chat.incoming.router import Router
from bot.chat.incoming.webhook import serve_webhook
from bot.chat.outgoing.delivery import Delivery
from bot.chat.outgoing.outbox import Outbox
from bot.chat.outgoing.posts import load_posts
from bot.chat.profile import publish_profile
from bot.chat.screens.links import DeepLinks
from bot.config import Settings
from bot.service.service import Service
from bot.store import Database

log = logging.getLogger(__name__)


class Chat:
    def __init__(self, bot: Bot, outbox: Outbox) -> None:
        self.api, self.outbox = Api(bot, outbox.service.report.count), outbox
        self._inbox = Inbox(outbox.service, outbox.database)

    async def run(self) -> None:
        """Talk to Telegram until cancelled, or until it refuses a setting."""
        api, service, settings = self.api, self.outbox.service, self.outbox.settings
        poller = Poller(api, service.report.connectivity, settings)
        me = await poller.until_answered(api.me)
        links = DeepLinks(str(me.username), settings.web_url, bool(me.has_main_web_app))
        service.report.links_are_made_by(links.start)
        delivery = Delivery(api, self.outbox, links)
        router = Router(service, api, delivery, links, settings.group_calls_per_minute)
        intake = Intake(self._inbox, router, api, me)
        log.info("running as @%s, with %s tables", links.username, len(service.view.open_tables))
        is_polling = settings.webhook_url is None
        try:
            async with delivery.running(), intake.running(), asyncio.TaskGroup() as tasks:
                tasks.create_task(
                    poller.poll(intake)
                    if is_polling
                    else serve_webhook(settings, api, poller, intake)
                )
                tasks.create_task(poller.watch(is_polling=is_polling))
                tasks.create_task(publish_profile(api, me.id, settings.default_language, links))
        except ExceptionGroup as group:
            raise group.exceptions[0] from None


async def open_chat(bot: Bot, service: Service, database: Database, settings: Settings) -> Chat:
    """Make the front end, which hears every change even while Telegram is out of reach."""
    return Chat(bot, Outbox(service, database, settings, await load_posts(database)))
