"""The chat front end's parts, put together."""

import asyncio
import logging

from telegram import Bot

from bot.chat.api import Api
from bot.chat.incoming.context import Dependencies
from bot.chat.incoming.inbox import Inbox
from bot.chat.incoming.intake import Intake
from bot.chat.incoming.poller import Poller
from bot.chat.incoming.router import Router
from bot.chat.incoming.webhook import serve_webhook
from bot.chat.outgoing.delivery import Delivery
from bot.chat.outgoing.outbox import Outbox
from bot.chat.outgoing.posts import Post, load_posts
from bot.chat.profile import publish_profile
from bot.chat.screens.links import DeepLinks
from bot.service.service import Service

log = logging.getLogger(__name__)


class Chat:
    def __init__(self, bot: Bot, service: Service, posts: list[Post]) -> None:
        self.api, self._service = Api(bot, service.tallies.count), service
        self.outbox, self._inbox = Outbox(service, posts), Inbox(service.sequencer)
        service.sequencer.subscribers += [self.outbox.follow, self._inbox.follow]

    async def run(self) -> None:
        """Talk to Telegram until cancelled, or until it refuses a setting."""
        api, service, settings = self.api, self._service, self._service.settings
        poller = Poller(api, service.connectivity, settings)
        me = await poller.until_answered(api.me)
        links = DeepLinks(str(me.username), settings.web_url, bool(me.has_main_web_app))
        delivery = Delivery(api, service, self.outbox, links)
        intake = Intake(self._inbox, Router(Dependencies(service, api, delivery, links)), api, me)
        log.info("running as @%s, with %s tables", links.username, len(service.state.tables))
        is_polling = settings.webhook_url is None
        try:
            async with delivery.running(), intake.running(), asyncio.TaskGroup() as tasks:
                tasks.create_task(
                    poller.poll(intake)
                    if is_polling
                    else serve_webhook(settings, api, poller, intake)
                )
                tasks.create_task(poller.watch(is_polling=is_polling))
                tasks.create_task(publish_profile(api, settings.default_language, links))
        except ExceptionGroup as group:
            raise group.exceptions[0] from None


async def open_chat(bot: Bot, service: Service) -> Chat:
    """Make the front end, which hears every change even while Telegram is out of reach."""
    return Chat(bot, service, await load_posts(service.database))
