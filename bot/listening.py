"""Runs an aiohttp application, for the webhook, the Mini App and the sandbox."""

import contextlib
import ssl
from collections.abc import AsyncIterator
from typing import Any

from aiohttp import web

# Whoever is cut off at shutdown tries again, so they get little time.
_TIMEOUTS: dict[str, Any] = {"keepalive_timeout": 75, "shutdown_timeout": 0.25}


class CannotListen(Exception):
    """Its message names the setting that gave the address, and says what to do."""


@contextlib.asynccontextmanager
async def listening(
    application: web.Application,
    host: str,
    port: int,
    *,
    named: str,
    policy: str = "default-src 'none'",
    tls: ssl.SSLContext | None = None,
) -> AsyncIterator[int]:
    """Serve until the block ends, and give the port. An error calls the address `named`."""

    async def add_guards(_: web.Request, response: web.StreamResponse) -> None:
        response.headers["Content-Security-Policy"] = policy
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Referrer-Policy"] = "no-referrer"

    application.on_response_prepare.append(add_guards)
    runner = web.AppRunner(application, access_log=None, **_TIMEOUTS)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port, ssl_context=tls).start()
        except (OSError, UnicodeError) as error:
            raise CannotListen(f"Cannot listen on {named} ({error}): choose another.") from None
        yield runner.addresses[0][1]
    finally:
        await runner.cleanup()
