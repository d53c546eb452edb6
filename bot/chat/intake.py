"""Takes updates in: each sender's in order, and no sender's behind another's."""

import asyncio
import logging
from collections import deque

from telegram import Update

from bot.chat.api import Json
from bot.chat.router import Router
from bot.service.tasks import Tasks
from bot.store import StoreError

log = logging.getLogger(__name__)

_MOST_WAITING_PER_SENDER = 500
_GRACE_SECONDS = 1.5
_RETRY_SECONDS = 5


class Intake:
    def __init__(self, router: Router) -> None:
        self._router = router
        self._queues: dict[int, deque[Update]] = {}
        self._tasks = Tasks()

    def accept(self, raw: Json) -> None:
        try:
            update = Update.de_json(_without_keyboard(raw))
            sender = _sender(update)
        except Exception as error:
            # Only the error's type: the update holds people's text.
            log.warning("skipped an update that cannot be parsed (%s)", type(error).__name__)
            return
        if sender not in self._queues:
            self._queues[sender] = deque()
            self._tasks.start(self._drain(sender))
        if len(self._queues[sender]) < _MOST_WAITING_PER_SENDER:
            self._queues[sender].append(update)

    async def close(self) -> None:
        await self._tasks.close(_GRACE_SECONDS)

    async def _drain(self, sender: int) -> None:
        queue = self._queues[sender]
        while queue:
            await self._route(queue.popleft())
        del self._queues[sender]

    async def _route(self, update: Update, after_seconds: float = 0) -> None:
        if after_seconds:
            await asyncio.sleep(after_seconds)
        try:
            await self._router.route(update)
        except StoreError:
            # A tap or a command gets a refusal. This is news, which Telegram will not repeat.
            self._tasks.start(self._route(update, _RETRY_SECONDS))
        except Exception:
            log.exception("an update could not be handled")


def _sender(update: Update) -> int:
    """A group's move waits behind nobody, since what follows it depends on it."""
    message, user = update.message, update.effective_user
    is_move = message and (message.migrate_to_chat_id or message.migrate_from_chat_id)
    return user.id if user and not is_move else 0


def _without_keyboard(raw: Json) -> Json:
    """A tap on a hand comes with its whole keyboard, which is most of the cost of parsing."""
    message = raw.get("callback_query", {}).get("message", {})
    if message.get("chat", {}).get("type") == "private":
        message.pop("reply_markup", None)
    return raw
