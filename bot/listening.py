"""Runs an aiohttp application, for the webhook, the Mini App and the sandbox."""

import contextlib
import ssl
from collections.abc import AsyncIterator

from aiohttp import web

_IDLE_SECONDS = 75
_GRACE_SECONDS = 0.25  # whoever is cut off at shutdown tries again


class CannotListen(Exception):
    """Its message names the setting that gave the address, and says what to do."""


@contextlib.asynccontextmanager
async def listening(
    application: web.Application,
    host: str,
    port: int,
    *,
    named: str,
    tls: ssl.SSLContext | None = None,
) -> AsyncIterator[int]:
    """Serve until the block ends, and give the port. An error calls the address `named`."""
    runner = web.AppRunner(
        application,
        access_log=None,
        keepalive_timeout=_IDLE_SECONDS,
        shutdown_timeout=_GRACE_SECONDS,
    )
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port, ssl_context=tls).start()
        except (OSError, UnicodeError) as error:
            raise CannotListen(f"Cannot listen on {named} ({error}): choose another.") from None
        yield runner.addresses[0][1]
    finally:
        await runner.cleanup()
