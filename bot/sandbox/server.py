"""The emulator's HTTP side, on loopback only."""

import asyncio
import contextlib
import json
from collections.abc import AsyncIterator, Sequence
from http import HTTPStatus
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application, HTTPError, RequestHandler

from bot.sandbox.botapi import BotApi
from bot.sandbox.refusal import Json

_LARGEST_BODY = 10_000_000  # Telegram's limit for a photo

Route = tuple[str, type[RequestHandler], dict[str, Any]]


class LocalOnly(RequestHandler):
    """Any site that the visitor has open can aim requests at loopback, or rebind its name to it."""

    def prepare(self) -> None:
        hosts = {f"{name}:{self.settings['port']}" for name in ("127.0.0.1", "localhost")}
        origins = {None, *(f"http://{host}" for host in hosts)}
        if self.request.host not in hosts or self.request.headers.get("Origin") not in origins:
            raise HTTPError(HTTPStatus.FORBIDDEN)

    def set_default_headers(self) -> None:
        self.set_header("Content-Security-Policy", "default-src 'self'; frame-ancestors 'none'")
        self.set_header("X-Content-Type-Options", "nosniff")


class _Method(LocalOnly):
    def initialize(self, api: BotApi, calls: set[asyncio.Future[Any]]) -> None:
        self._api, self._calls = api, calls

    async def post(self, token: str, method: str) -> None:
        call = asyncio.ensure_future(self._api.handle(token, method, self._fields()))
        self._calls.add(call)
        await asyncio.wait([call])
        self._calls.discard(call)
        if reply := not call.cancelled() and call.result():
            self.set_status(reply[0])
            self.write(reply[1])
        else:
            self.detach().close()

    get = post

    def _fields(self) -> Json:
        request = self.request
        if request.headers.get("Content-Type", "").startswith("application/json"):
            return dict(json.loads(request.body or "{}"))
        fields: Json = {name: values[-1].decode() for name, values in request.arguments.items()}
        return fields | {name: files[-1].body for name, files in request.files.items()}


@contextlib.asynccontextmanager
async def serving(api: BotApi, port: int = 0, routes: Sequence[Route] = ()) -> AsyncIterator[str]:
    """Serve the Bot API and any other routes, and give the URL. OSError if the port is taken."""
    sockets = bind_sockets(port, "127.0.0.1")
    port = sockets[0].getsockname()[1]
    calls: set[asyncio.Future[Any]] = set()
    methods = (r"/bot([^/]+)/(\w+)", _Method, {"api": api, "calls": calls})
    application = Application(
        [methods, *routes], port=port, log_function=lambda _: None, websocket_max_message_size=65536
    )
    server = HTTPServer(application, max_body_size=_LARGEST_BODY)
    server.add_sockets(sockets)
    try:
        yield f"http://127.0.0.1:{port}"
    finally:
        server.stop()
        for call in list(calls):  # long polls, above all
            call.cancel()
        await asyncio.sleep(0.01)  # their handlers hang up
        await server.close_all_connections()
