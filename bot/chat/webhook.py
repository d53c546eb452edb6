"""Receiving updates by webhook. It speaks plain HTTP, behind whatever holds the certificate."""

import asyncio
import hmac
import json
import secrets
from collections.abc import Callable
from http import HTTPStatus

from tornado.httpserver import HTTPServer
from tornado.web import Application, RequestHandler, stream_request_body

from bot.chat.api import Json
from bot.chat.intake import Intake
from bot.chat.link import Link
from bot.chat.router import UPDATE_KINDS
from bot.config import Settings, SettingsError

LARGEST_BODY = 1_000_000
_SLOWEST_BODY_SECONDS = 30


@stream_request_body
class _Updates(RequestHandler):
    def initialize(self, secret: str, accept: Callable[[Json], None]) -> None:
        self._secret, self._accept, self._body = secret, accept, bytearray()

    def prepare(self) -> None:
        """Runs on the headers alone, so a refused body is never read."""
        given = self.request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
        length = self.request.headers.get("Content-Length", "0")
        if not hmac.compare_digest(given.encode(), self._secret.encode()):
            self.send_error(HTTPStatus.FORBIDDEN)
        elif length.isdecimal() and int(length) > LARGEST_BODY:
            self.send_error(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)

    def data_received(self, chunk: bytes) -> None:
        self._body += chunk

    def post(self) -> None:
        try:
            self._accept(json.loads(self._body))
        except (ValueError, RecursionError):
            self.send_error(HTTPStatus.BAD_REQUEST)


async def serve_webhook(settings: Settings, link: Link, intake: Intake) -> None:
    given = settings.webhook_secret
    secret = given.get_secret_value() if given else secrets.token_urlsafe()
    application = Application([(r".*", _Updates, {"secret": secret, "accept": intake.accept})])
    server = HTTPServer(application, max_body_size=LARGEST_BODY, body_timeout=_SLOWEST_BODY_SECONDS)
    try:
        server.listen(settings.webhook_port, settings.webhook_host)
    except OSError as error:
        raise SettingsError(
            f"Cannot listen on WEBHOOK_PORT {settings.webhook_port} of WEBHOOK_HOST "
            f"{settings.webhook_host} ({error.strerror}): choose another."
        ) from None
    try:
        await link.insist(
            "setWebhook",
            url=settings.webhook_url,
            secret_token=secret,
            allowed_updates=UPDATE_KINDS,
        )
        await asyncio.Event().wait()
    finally:
        server.stop()
        await server.close_all_connections()
