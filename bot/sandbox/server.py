"""The emulator's HTTP side, on loopback only."""

import contextlib
import functools
import ssl
from collections.abc import AsyncIterator, Iterable

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.listening import listening
from bot.sandbox.botapi import BotApi
from bot.sandbox.refusal import Json

_LARGEST_BODY = 10_000_000  # Telegram's limit for a photo
# A Mini App is served from another port.
_POLICY = "default-src 'self'; frame-src http://127.0.0.1:*; frame-ancestors 'none'"


@contextlib.asynccontextmanager
async def serving(
    api: BotApi,
    port: int = 0,
    routes: Iterable[web.AbstractRouteDef] = (),
    tls: ssl.SSLContext | None = None,
) -> AsyncIterator[str]:
    """Serve the Bot API and any other routes, and give the URL."""
    application = web.Application(middlewares=[_local_only], client_max_size=_LARGEST_BODY)
    application.add_routes([web.route("*", "/bot{token}/{method}", functools.partial(_call, api))])
    application.add_routes(routes)
    named = f"--port {port}"
    async with listening(
        application, "127.0.0.1", port, named=named, policy=_POLICY, tls=tls
    ) as bound:
        yield f"{'https' if tls else 'http'}://127.0.0.1:{bound}"


@web.middleware
async def _local_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Any site that the visitor has open can aim requests at loopback, or rebind its name to it."""
    address, port = request.get_extra_info("sockname", ("", 0))
    hosts = {f"{name}:{port}" for name in (address, "localhost")}
    origins = {None, *(f"http://{host}" for host in hosts)}
    if request.host not in hosts or request.headers.get("Origin") not in origins:
        raise web.HTTPForbidden
    return await handler(request)


async def _call(api: BotApi, request: web.Request) -> web.Response:
    token, method = request.match_info["token"], request.match_info["method"]
    with contextlib.suppress(ConnectionError):  # the caller has gone in mid-request
        if reply := await api.handle(token, method, {**request.query, **await _fields(request)}):
            return web.json_response(reply[1], status=reply[0])
    if request.transport:
        request.transport.close()
    return web.Response()


async def _fields(request: web.Request) -> Json:
    if request.content_type == "application/json":
        return dict(await request.json()) if request.can_read_body else {}
    form = await request.post()
    return {k: v.file.read() if isinstance(v, web.FileField) else v for k, v in form.items()}
