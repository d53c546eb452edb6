"""The line to Telegram: reaching it, polling it, and noticing when it is gone."""

import asyncio
import contextlib
import itertools
from collections.abc import Awaitable, Callable
from typing import Any, NoReturn, TypeVar

from telegram.error import BadRequest, Conflict, InvalidToken, RetryAfter, TelegramError

from bot.chat.api import Api, back_off, seconds_to_wait
from bot.chat.intake import Intake
from bot.chat.router import UPDATE_KINDS
from bot.config import SettingsError
from bot.service.contact import Contact

T = TypeVar("T")

_POLL_SECONDS = 25
_PROBE_SECONDS = 30
_FAILURES_THAT_MAKE_AN_OUTAGE = 3


class Link:
    def __init__(self, api: Api, contact: Contact) -> None:
        self._api, self._contact = api, contact

    async def insist(self, method: str, **fields: Any) -> Any:
        """Make a call that the bot cannot go on without, for as long as it takes."""
        return await self._until_heard(lambda _: self._api.call(method, **fields), method)

    async def poll(self, intake: Intake) -> NoReturn:
        """PTB's own loop stalls on a revoked token, and on one update that it cannot parse."""
        offset: int | None = None

        async def fetch(is_retry: bool) -> list[Any]:
            # A retry returns at once, so that the end of an outage is noticed at once.
            return await self._api.poll(offset, 0 if is_retry else _POLL_SECONDS, UPDATE_KINDS)

        await self.insist("deleteWebhook")
        while True:
            for update in await self._until_heard(fetch, "getUpdates"):
                with contextlib.suppress(KeyError, TypeError):
                    offset = update["update_id"] + 1
                intake.accept(update)

    async def watch(self, *, is_polling: bool) -> NoReturn:
        """Try Telegram whenever a clock asks. A webhook hears nothing of an outage by itself."""
        while True:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(None if is_polling else _PROBE_SECONDS):
                    await self._contact.doubted.wait()
            if is_polling and self._contact.is_lost:
                self._contact.doubted.clear()  # no tap can come until the polls work again
            else:
                await self.insist("getMe")

    async def _until_heard(self, call: Callable[[bool], Awaitable[T]], method: str) -> T:
        delays = back_off()
        for failures in itertools.count(1):
            delay, outages = next(delays), self._contact.outages
            try:
                result = await call(failures > 1)
            except InvalidToken:
                raise SettingsError(
                    "Telegram refused BOT_TOKEN: set it to the current token from @BotFather."
                ) from None
            except Conflict:
                self._contact.lost("another program is using this BOT_TOKEN: stop one of the two")
                delay = _POLL_SECONDS / 5
            except TelegramError as error:
                if isinstance(error, BadRequest) and method == "setWebhook":
                    raise SettingsError(f"Telegram refused WEBHOOK_URL: {error}.") from None
                if failures >= _FAILURES_THAT_MAKE_AN_OUTAGE:
                    self._contact.lost(f"Telegram cannot be reached ({error})")
                delay = seconds_to_wait(error) if isinstance(error, RetryAfter) else delay
            else:
                break
            await asyncio.sleep(delay)
        if outages == self._contact.outages:  # a poll from before an outage does not end it
            self._contact.heard()
        return result
