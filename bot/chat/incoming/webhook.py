"""Receiving updates by webhook. It speaks plain HTTP, behind whatever holds the certificate."""

import asyncio
import functools
import hmac
import json
import secrets

from aiohttp import web
from telegram.error import BadRequest

from bot.chat.api import Api
from bot.chat.incoming.intake import Intake
from bot.chat.incoming.poller import Poller
from bot.config import Settings, SettingsError
from bot.listening import listening

LARGEST_BODY = 1_000_000
_SLOWEST_BODY_SECONDS = 30
_MOST_CONNECTIONS = 64  # Telegram opens up to 40


async def serve_webhook(settings: Settings, api: Api, poller: Poller, intake: Intake) -> None:
    given = settings.webhook_secret
    secret = given.get_secret_value() if given else secrets.token_urlsafe()
    application = web.Application(client_max_size=LARGEST_BODY)
    application.router.add_post("/{path:.*}", functools.partial(_receive, secret, intake))
    host, port = settings.webhook_host, settings.webhook_port
    named = f"WEBHOOK_PORT {port} of WEBHOOK_HOST {host}"
    async with listening(application, host, port, named=named, most=_MOST_CONNECTIONS):
        await poller.until_answered(lambda: _register(api, str(settings.webhook_url), secret))
        await asyncio.Event().wait()


async def _register(api: Api, url: str, secret: str) -> None:
    try:
        await api.set_webhook(url, secret)
    except BadRequest as error:
        raise SettingsError(f"Telegram refused WEBHOOK_URL: {error}.") from None


async def _receive(secret: str, intake: Intake, request: web.Request) -> web.Response:
    """Any answer but 200 makes Telegram send the update again."""
    given = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
    if not (given.isascii() and hmac.compare_digest(given, secret)):
        raise web.HTTPForbidden
    if (length := request.content_length or 0) > LARGEST_BODY:
        raise web.HTTPRequestEntityTooLarge(LARGEST_BODY, length)
    try:
        async with asyncio.timeout(_SLOWEST_BODY_SECONDS):
            update = json.loads(await request.read())
    except TimeoutError:
        raise web.HTTPRequestTimeout from None
    except (ValueError, RecursionError):
        raise web.HTTPBadRequest from None
    if not await intake.accept([update]):
        raise web.HTTPServiceUnavailable
    return web.Response()
