"""The Mini App's HTTP side. It speaks plain HTTP, behind whatever holds the certificate."""

import contextlib
from collections.abc import AsyncIterator
from functools import partial
from urllib.parse import urlsplit

from aiohttp import web

from bot.addresses import THIS_MACHINE
from bot.config import SettingsError
from bot.service.service import Service
from bot.web.files import Files
from bot.web.sockets import Sockets

_GRACE_SECONDS = 0.25
_IDLE_SECONDS = 75


@contextlib.asynccontextmanager
async def serving(service: Service) -> AsyncIterator[None]:
    """Nothing, without WEB_URL."""
    settings = service.settings
    if settings.web_url is None:
        yield
        return
    runner = web.AppRunner(
        application(service, settings.web_url),
        access_log=None,
        keepalive_timeout=_IDLE_SECONDS,
        shutdown_timeout=_GRACE_SECONDS,
    )
    await runner.setup()
    try:
        await _listen(runner, settings.web_host, settings.web_port)
        yield
    finally:
        await runner.cleanup()


def application(service: Service, url: str) -> web.Application:
    """It answers under any path, so a proxy may keep that of `url` or strip it."""
    sockets, files = Sockets(service), Files(service.settings.default_language)
    folder = urlsplit(url).path

    async def answer(request: web.Request) -> web.StreamResponse:
        if f"{request.path}/" == folder:
            raise web.HTTPFound(request.rel_url.with_path(folder, keep_query=True))
        name = request.path.rpartition("/")[2] or "index.html"
        return await sockets.serve(request) if name == "socket" else files.response(name, request)

    served = web.Application()
    served.router.add_get("/{path:.*}", answer)
    served.on_response_prepare.append(partial(_add_guards, _policy(url)))
    served.on_shutdown.append(lambda _: sockets.close())
    return served


def _policy(url: str) -> str:
    parts = urlsplit(url)
    socket = f"{'wss' if parts.scheme == 'https' else 'ws'}://{parts.netloc}"  # for older Safaris
    framers = "https://web.telegram.org"
    if parts.hostname in THIS_MACHINE:  # as under the sandbox
        framers += " http://127.0.0.1:* http://localhost:*"
    return (
        f"default-src 'self'; connect-src 'self' {socket}; object-src 'none'; base-uri 'none';"
        f" form-action 'none'; frame-ancestors {framers}"
    )


async def _add_guards(policy: str, _: web.Request, response: web.StreamResponse) -> None:
    response.headers["Content-Security-Policy"] = policy
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "no-referrer"


async def _listen(runner: web.AppRunner, host: str, port: int) -> None:
    try:
        await web.TCPSite(runner, host, port).start()
    except (OSError, UnicodeError) as error:
        raise SettingsError(
            f"Cannot listen on WEB_PORT {port} of WEB_HOST {host} ({error}): choose another."
        ) from None
