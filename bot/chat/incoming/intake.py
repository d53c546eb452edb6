"""Takes updates in: each once, each sender's in order, and no sender's behind another's."""

import asyncio
import contextlib
import itertools
import logging
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Sequence

from telegram import Update, User

from bot.chat.api import Api, Json
from bot.chat.incoming.events import ChatChanged, Event, Said, Tapped, sender_of
from bot.chat.incoming.inbox import Inbox
from bot.chat.incoming.router import Router, Toast
from bot.chat.incoming.updates import event_of, key_of
from bot.service.loop import Tasks
from bot.store import StoreError

log = logging.getLogger(__name__)

_MOST_WAITING_PER_SENDER = 500
_GRACE_SECONDS = 1.5
_RETRY_SECONDS = 5


class Intake:
    def __init__(self, inbox: Inbox, router: Router, api: Api, me: User) -> None:
        self._inbox, self._router, self._api, self._me = inbox, router, api, me
        self._turns: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._waiting: Counter[int] = Counter()
        self._tasks = Tasks()

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        try:
            for key, event in (await self._inbox.load()).items():
                self._queue(key, event)
            yield
        finally:
            await self._tasks.close(_GRACE_SECONDS)

    async def accept(self, updates: Sequence[Json]) -> int:
        """Take updates in, and return how many, from the first on, Telegram may drop."""
        keys = [self._accept(update) for update in updates]
        await asyncio.sleep(0)  # the handlers go first, and usually leave nothing to store
        await self._inbox.save(keys)
        safe = itertools.takewhile(lambda key: key is None or self._inbox.is_safe(key), keys)
        return len(list(safe))

    def _accept(self, raw: Json) -> str | None:
        """Queue an update and return its key, or None if there is nothing to keep."""
        try:
            update = Update.de_json(raw)
            key, event = key_of(update), event_of(update, self._me)
        except Exception as error:
            # Only the error's type: the update holds people's text.
            log.warning("skipped an update that cannot be parsed (%s)", type(error).__name__)
            return None
        if isinstance(event, Said):
            self._tasks.start(self._router.hear(event))
            return None
        if event is None or self._waiting[sender_of(event)] >= _MOST_WAITING_PER_SENDER:
            return None
        if self._inbox.add(key, event):
            self._queue(key, event)
        elif isinstance(event, Tapped) and key in self._inbox.handled_before_start:
            # The bot may have died before its toast, and left the button spinning.
            self._tasks.start(self._answer(Toast(event.query_id)))
        return key

    def _queue(self, key: str, event: Event) -> None:
        self._waiting[sender_of(event)] += 1
        self._tasks.start(self._handle(key, event))

    async def _handle(self, key: str, event: Event) -> None:
        sender = sender_of(event)
        try:
            async with self._turns[sender]:
                toast = await self._route(key, event)
        except StoreError:
            # Only a `ChatChanged` event gets here, since a tap or a command is refused instead.
            # Telegram will not send it again, so retry it.
            asyncio.get_running_loop().call_later(_RETRY_SECONDS, self._queue, key, event)
            return
        finally:
            self._waiting[sender] -= 1
            if not self._waiting[sender]:
                del self._waiting[sender], self._turns[sender]
        await asyncio.gather(self._answer(toast), self._inbox.save([key]))
        if toast and toast.later:
            # The tap stays stored as unhandled meanwhile, so that a restart takes it up again.
            try:
                await toast.later()
            except Exception:
                log.exception("an answer could not be finished")
            self._inbox.mark_handled(key)
            await self._inbox.save([key])

    async def _route(self, key: str, event: Event) -> Toast | None:
        toast = None
        try:
            toast = await self._router.route(key, event)
        except Exception as error:
            if isinstance(error, StoreError) and isinstance(event, ChatChanged):
                raise
            log.exception("an update could not be handled")
        if not (toast and toast.later):
            self._inbox.mark_handled(key)
        return toast

    async def _answer(self, toast: Toast | None) -> None:
        if toast:
            await self._api.answer(toast.query_id, toast.text, toast.url, alert=toast.is_alert)
