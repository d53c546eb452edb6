"""Whether Telegram is within reach, so that nobody is timed out for an outage."""

import asyncio
import logging
from collections.abc import Callable

log = logging.getLogger(__name__)


class Connectivity:
    """The chat reports whether Telegram answers, and the clocks ask before a time-out."""

    def __init__(self, now: Callable[[], float]) -> None:
        self.heard_at: float | None = None
        self.next_try_at = now()
        self.outages = 0
        self.is_lost = self.is_watched = False
        self.check_wanted = asyncio.Event()  # asks `chat` to try Telegram now
        self.caught_up = asyncio.Event()  # no update is known to be waiting at Telegram
        self.caught_up.set()
        self._now = now
        self._heard = asyncio.Event()

    def heard(self) -> None:
        if self.is_lost:
            log.info("Telegram is back")
        self.heard_at, self.is_lost = self._now(), False
        self.check_wanted.clear()
        self._heard.set()

    def will_try(self, after_seconds: float) -> None:
        self.next_try_at = self._now() + after_seconds

    def lost(self, why: str) -> None:
        if not self.is_lost:
            log.warning("%s; waiting, and timing nobody out", why)
            self.outages += 1
        self.is_lost = True

    async def confirm(self) -> None:
        """Return once Telegram has answered afresh, and any tap that it holds has come in."""
        if self.is_watched or self.is_lost:
            self._heard.clear()
            self.check_wanted.set()
            await self._heard.wait()  # a silent long poll proves nothing
            await self.caught_up.wait()
