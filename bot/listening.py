"""Runs an aiohttp application, for the webhook, the Mini App and the sandbox."""

import asyncio
import contextlib
import ssl
import sys
from collections.abc import AsyncIterator, Container
from typing import Any

from aiohttp import web

# Whoever is cut off at shutdown tries again, so they get little time.
_TIMEOUTS: dict[str, Any] = {"keepalive_timeout": 75, "shutdown_timeout": 0.25}
_FILES_KEPT_FREE = 256  # for the database, the calls to Telegram, and connections being accepted
_MOST_CONNECTIONS = 8000


class CannotListen(Exception):
    """Its message names the setting that gave the address, and says what to do."""


def most_connections() -> int:
    """Return how many connections leave the process enough file descriptors for its other work."""
    if sys.platform == "win32":
        return _MOST_CONNECTIONS
    import resource  # Windows has none

    files, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    if files == resource.RLIM_INFINITY:
        return _MOST_CONNECTIONS
    return min(_MOST_CONNECTIONS, max(files - _FILES_KEPT_FREE, files // 2))


@contextlib.asynccontextmanager
async def listening(
    application: web.Application,
    host: str,
    port: int,
    *,
    named: str,
    policy: str = "default-src 'none'",
    tls: ssl.SSLContext | None = None,
    most: int = _MOST_CONNECTIONS,
    kept: Container[web.RequestHandler] = (),
) -> AsyncIterator[int]:
    """Serve until the block ends, and give the port. An error calls the address `named`.

    Past `most` connections, the oldest are cut off, except for those that are `kept`.
    """

    async def add_guards(_: web.Request, response: web.StreamResponse) -> None:
        response.headers["Content-Security-Policy"] = policy
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Referrer-Policy"] = "no-referrer"

    def accept() -> web.RequestHandler:
        assert runner.server
        if len(connections := runner.server.connections) >= most:
            _cut_off_oldest(connections, most, kept)
        return runner.server()

    application.on_response_prepare.append(add_guards)
    runner = web.AppRunner(application, access_log=None, **_TIMEOUTS)
    await runner.setup()
    try:
        try:
            # A whole backlog of connections can be accepted before any is counted against `most`,
            # so it must fit in the spare file descriptors.
            backlog = min(32, most // 8) if most < _MOST_CONNECTIONS else 128
            loop = asyncio.get_running_loop()
            server = await loop.create_server(accept, host, port, ssl=tls, backlog=backlog)
        except (OSError, UnicodeError) as error:
            raise CannotListen(f"Cannot listen on {named} ({error}): choose another.") from None
        with contextlib.closing(server):
            yield server.sockets[0].getsockname()[1]
    finally:
        await runner.cleanup()


def _cut_off_oldest(
    connections: list[web.RequestHandler], most: int, kept: Container[web.RequestHandler]
) -> None:
    alive = {c: c.transport for c in connections if c.transport and not c.transport.is_closing()}
    spare = [transport for connection, transport in alive.items() if connection not in kept]
    for transport in spare[: max(0, len(alive) + 1 - most)]:
        transport.abort()
