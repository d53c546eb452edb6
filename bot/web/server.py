"""The Mini App's HTTP side. It speaks plain HTTP, behind whatever holds the certificate."""

import contextlib
from collections.abc import AsyncIterator
from urllib.parse import urlsplit

from aiohttp import web

from bot.config import Settings
from bot.config.addresses import THIS_MACHINE
from bot.listening import listening, most_connections
from bot.service.service import Service
from bot.web.files import Files
from bot.web.sockets import Sockets


@contextlib.asynccontextmanager
async def serving(service: Service, settings: Settings) -> AsyncIterator[None]:
    """Serve the Mini App, if there is a WEB_URL."""
    if (url := settings.web_url) is None:
        yield
        return
    host, port = settings.web_host, settings.web_port
    named = f"WEB_PORT {port} of WEB_HOST {host}"
    files = Files(settings.default_language)
    sockets = Sockets(service, settings, files.version, most := most_connections())
    served, policy = _application(files, sockets, url), security_policy(url)
    async with listening(
        served, host, port, named=named, policy=policy, most=most, kept=sockets.signed_in
    ):
        yield


def _application(files: Files, sockets: Sockets, url: str) -> web.Application:
    """The application answers under any path, so a proxy may keep that of `url` or strip it."""
    folder = urlsplit(url).path

    async def answer(request: web.Request) -> web.StreamResponse:
        if f"{request.path}/" == folder:
            raise web.HTTPFound(request.rel_url.with_path(folder, keep_query=True))
        if request.path.endswith("/socket"):
            return await sockets.serve(request)
        return files.answer(request)

    served = web.Application()
    served.router.add_get("/{path:.*}", answer)
    served.on_shutdown.append(lambda _: sockets.close())
    return served


def security_policy(url: str) -> str:
    parts = urlsplit(url)
    socket = f"{'wss' if parts.scheme == 'https' else 'ws'}://{parts.netloc}"  # for older Safaris
    framers = "https://web.telegram.org"
    if parts.hostname in THIS_MACHINE:  # as under the sandbox
        framers += " http://127.0.0.1:* http://localhost:*"
    return (
        f"default-src 'self'; connect-src 'self' {socket}; object-src 'none'; base-uri 'none';"
        f" form-action 'none'; frame-ancestors {framers}"
    )
