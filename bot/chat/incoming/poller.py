"""Reaching Telegram, polling it, and noticing when it is gone."""

import asyncio
import contextlib
import logging
import math
from collections.abc import Awaitable, Callable
from typing import NoReturn, TypeVar

from telegram.error import Conflict, InvalidToken, RetryAfter, TelegramError, TimedOut

from bot.chat.api import Api, Json, back_off, seconds_to_wait
from bot.chat.incoming.intake import Intake
from bot.config import Settings, SettingsError
from bot.service.connectivity import Connectivity
from bot.service.loop import loop_time

log = logging.getLogger(__name__)

T = TypeVar("T")

_POLL_SECONDS = 10  # short, because a dead connection is found out only when a poll runs over
_FULL_POLL = 100  # the most updates that Telegram hands over at once
_PROBE_SECONDS = 30
_RIVAL_SECONDS = 5
_UNSAVED_SECONDS = 1
_STRAY_POLL_SECONDS = 60
_FAILURES_THAT_MAKE_AN_OUTAGE = 3


class Poller:
    def __init__(self, api: Api, connectivity: Connectivity, settings: Settings) -> None:
        self._api, self._connectivity, self._settings = api, connectivity, settings
        self._gave_up_at = -math.inf

    async def until_answered(self, call: Callable[[], Awaitable[T]]) -> T:
        """Make a call that the bot cannot go on without, for as long as it takes."""
        return await self._until_heard(lambda _: call())

    async def poll(self, intake: Intake) -> NoReturn:
        """PTB's own loop confirms updates before they are handled, and stalls on a bad token."""
        offset: int | None = None

        async def fetch(is_retry: bool) -> list[Json]:
            # A retry returns at once, so that the end of an outage is noticed at once.
            return await self._api.poll(offset, 0 if is_retry else _POLL_SECONDS)

        await self.until_answered(self._api.delete_webhook)
        while True:
            updates = await self._until_heard(fetch)
            if len(updates) >= _FULL_POLL:
                self._connectivity.caught_up.clear()
            safe = await intake.accept(updates)
            if len(updates) < _FULL_POLL:
                self._connectivity.caught_up.set()
            offset = None  # the last one has done its work, and the numbering can start afresh
            for update in updates[:safe]:
                with contextlib.suppress(KeyError, TypeError):
                    offset = update["update_id"] + 1
            if safe < len(updates):  # the rest would come straight back
                await asyncio.sleep(_UNSAVED_SECONDS)

    async def watch(self, *, is_polling: bool) -> NoReturn:
        """Check that Telegram answers, whenever a turn's clock asks before timing someone out.

        With a webhook, also check at intervals, since nothing else would reveal an outage.
        """
        self._connectivity.is_watched = True
        while True:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(None if is_polling else _PROBE_SECONDS):
                    await self._connectivity.check_wanted.wait()
            if is_polling and self._connectivity.is_lost:
                self._connectivity.check_wanted.clear()  # no tap can come until polls work again
            else:
                await self.until_answered(self._api.me)

    async def _until_heard(self, call: Callable[[bool], Awaitable[T]]) -> T:
        failures = 0
        while True:
            outages = self._connectivity.outages
            try:
                result = await call(failures > 0)
            except InvalidToken:
                raise SettingsError(token_refused(self._settings)) from None
            except TelegramError as error:
                failures += 1
                delay = self._report(error, failures) or back_off(failures)
                self._connectivity.will_try(delay)
                await asyncio.sleep(delay)
            else:
                self._connectivity.will_try(0)
                # A call that began before an outage does not prove that the outage is over.
                if outages == self._connectivity.outages:
                    self._connectivity.heard()
                return result

    def _report(self, error: TelegramError, failures: int) -> float | None:
        """Log a failure, and return the wait before the next try if it calls for a set one."""
        if isinstance(error, Conflict):
            # A poll that we gave up on may come out of the proxy late, and end the current one.
            if loop_time() - self._gave_up_at < _STRAY_POLL_SECONDS:
                return None
            self._connectivity.lost("another program is using this BOT_TOKEN: stop one of the two")
            return _RIVAL_SECONDS
        is_silence = isinstance(error, TimedOut)
        if is_silence:
            self._gave_up_at = loop_time()
        # One stall does not count as an outage, because an outage restarts the turn clocks and some
        # connections stall every minute.
        if failures >= (2 if is_silence else _FAILURES_THAT_MAKE_AN_OUTAGE):
            self._connectivity.lost(f"Telegram cannot be reached ({error})")
        elif is_silence and not self._connectivity.is_lost:
            log.warning("the line to Telegram has stalled (%s); opening a new one", error)
        return seconds_to_wait(error) if isinstance(error, RetryAfter) else None


def token_refused(settings: Settings) -> str:
    """Word the error for a refused token. A wrong path in BOT_API_URL gets the same refusal."""
    line = "Telegram refused BOT_TOKEN: set it to the current token from @BotFather."
    if settings.bot_api_url.count("/") > 2:
        return f"{line} Or BOT_API_URL is wrong: it ends before /bot."
    return line
