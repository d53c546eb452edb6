"""Wiring: the store, the service, the chat and the Mini App, run as one bot."""

import asyncio
import contextlib
import gc
import signal
import time
from collections.abc import AsyncIterator, Callable, Coroutine
from random import Random, SystemRandom
from typing import Any

from bot.chat.api import open_bot
from bot.chat.run import open_chat
from bot.config import Settings, SettingsError
from bot.listening import CannotListen
from bot.service.core import Core
from bot.service.loop import Tasks
from bot.service.service import Service
from bot.store import health, open_database
from bot.store.backups import Backups
from bot.web.server import serving


@contextlib.asynccontextmanager
async def open_core(
    settings: Settings, rng: Random | None = None, now: Callable[[], float] = time.time
) -> AsyncIterator[Core]:
    backups = Backups.of(settings)
    backups.require_database()
    backups.write_before_migration(now())
    async with open_database(settings.database_path) as database:
        yield Core(database, settings, rng or SystemRandom(), now)


async def run_bot(settings: Settings) -> None:
    settings.require_usable_web_url()
    async with open_bot(settings) as bot, open_core(settings) as core:
        service = Service(core)
        chat = await open_chat(bot, service, core.database, settings)
        tasks = Tasks()
        tasks.start(health.beat(settings.database_path, core.connectivity))
        try:
            async with core.running(chat.api), serving(service, settings):
                # Backups start only after start-up has erased anyone whom a restore brought back
                # from /forget.
                tasks.start(Backups.of(settings).keep_daily(time.time))
                await chat.run()
        finally:
            await tasks.close()


def collect_garbage_less_often() -> None:
    """Raise the garbage collector's threshold.

    With 4,000 pages open, the default one stops the process for half a second in every eight.
    """
    gc.set_threshold(20_000)


def run_until_stopped(work: Coroutine[Any, Any, None]) -> None:
    """SIGTERM and Ctrl-C both cancel the work, which then cleans up after itself."""

    async def stoppable() -> None:
        task = asyncio.ensure_future(work)

        def stop() -> None:
            if not task.cancelling():  # a second signal must not cut the clean-up short
                task.cancel()

        with contextlib.suppress(NotImplementedError):  # on Windows, asyncio.run handles Ctrl-C
            for number in (signal.SIGINT, signal.SIGTERM):
                asyncio.get_running_loop().add_signal_handler(number, stop)
        with contextlib.suppress(asyncio.CancelledError):
            await task

    collect_garbage_less_often()
    try:
        asyncio.run(stoppable())
    except CannotListen as error:
        raise SettingsError(str(error)) from None
