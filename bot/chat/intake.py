"""Takes updates in: each sender's in order, and no sender's behind another's."""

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


class Intake:
    def __init__(self, router: Router) -> None:
        self._router = router
        self._queues: dict[int, deque[Update]] = {}
        self._tasks = Tasks()

    def accept(self, raw: Json) -> None:
        try:
            update = Update.de_json(_without_keyboard(raw))
            sender = update.effective_user.id if update.effective_user else 0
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
            try:
                await self._router.route(queue.popleft())
            except StoreError:
                log.warning("an update was lost, since it could not be saved")
            except Exception:
                log.exception("an update could not be handled")
        del self._queues[sender]


def _without_keyboard(raw: Json) -> Json:
    """A tap comes with its whole keyboard, which is unused and most of the cost of parsing."""
    raw.get("callback_query", {}).get("message", {}).pop("reply_markup", None)
    return raw
