"""Helpers for the event loop: its clock, background tasks, and limits on how often to act."""

import asyncio
import logging
from collections import OrderedDict, deque
from collections.abc import Coroutine, Hashable
from typing import Any

log = logging.getLogger(__name__)

SET_THE_CLOCK = "Set it right, as with: timedatectl set-ntp true"
_MINUTE = 60


class Tasks:
    """A task that fails is logged, and unlike in a TaskGroup, the others go on running."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[object]] = set()
        self._is_closed = False

    def start(self, work: Coroutine[Any, Any, object]) -> None:
        if self._is_closed:
            work.close()
            return
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._finished)

    async def close(self, grace: float = 0) -> None:
        """Give the tasks `grace` seconds to finish, and cancel the rest."""
        self._is_closed = True
        if self._running and grace:
            await asyncio.wait(self._running, timeout=grace)
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)

    def _finished(self, task: asyncio.Task[object]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("a background task failed", exc_info=error)


class Throttle:
    def __init__(self, per_minute: int) -> None:
        self._per_minute = max(1, per_minute)
        self._spent: OrderedDict[Hashable, deque[float]] = OrderedDict()  # the least recent first

    def wait(self, spender: Hashable, cost: int = 1) -> float:
        """Return the seconds until they may spend again. What costs nothing never waits."""
        spent = self._spent.get(spender, deque())
        is_spent = cost and len(spent) == self._per_minute
        return max(0, spent[0] + _MINUTE - loop_time()) if is_spent else 0

    def spend(self, spender: Hashable, cost: int = 1) -> None:
        while self._spent and next(iter(self._spent.values()))[-1] < loop_time() - _MINUTE:
            self._spent.popitem(last=False)
        if cost:
            spent = self._spent.setdefault(spender, deque(maxlen=self._per_minute))
            spent.extend([loop_time()] * cost)
            self._spent.move_to_end(spender)

    def allows(self, spender: Hashable) -> bool:
        """Spend one if they may, and tell whether they could."""
        if self.wait(spender):
            return False
        self.spend(spender)
        return True


def loop_time() -> float:
    return asyncio.get_running_loop().time()
