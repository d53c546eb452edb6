"""A limit on how often each person may do something."""

import asyncio
from collections import OrderedDict, deque
from collections.abc import Hashable

_MINUTE = 60


class Throttle:
    def __init__(self, per_minute: int) -> None:
        self._per_minute = max(1, per_minute)
        self._spent: OrderedDict[Hashable, deque[float]] = OrderedDict()  # the least recent first

    def wait(self, spender: Hashable) -> float:
        """Seconds until they may spend again."""
        spent = self._spent.get(spender, deque())
        return max(0, spent[0] + _MINUTE - _now()) if len(spent) == self._per_minute else 0

    def spend(self, spender: Hashable, cost: int = 1) -> None:
        while self._spent and next(iter(self._spent.values()))[-1] < _now() - _MINUTE:
            self._spent.popitem(last=False)
        self._spent.setdefault(spender, deque(maxlen=self._per_minute)).extend([_now()] * cost)
        self._spent.move_to_end(spender)

    def allows(self, spender: Hashable) -> bool:
        """Spend one, if they may."""
        if self.wait(spender):
            return False
        self.spend(spender)
        return True


def _now() -> float:
    return asyncio.get_running_loop().time()
