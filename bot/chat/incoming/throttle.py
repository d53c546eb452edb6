"""Keeps one person from using up a group's messages."""

from collections import OrderedDict, deque

from bot.chat.api import now
from bot.chat.outgoing.pacing import MINUTE


class Throttle:
    def __init__(self, per_minute: int) -> None:
        self._per_minute = per_minute
        self._spent: OrderedDict[int, deque[float]] = OrderedDict()  # the least recent first

    def allows(self, sender: int, cost: int = 1) -> bool:
        expired = now() - MINUTE
        while self._spent and next(iter(self._spent.values()))[-1] < expired:
            self._spent.popitem(last=False)
        spent = self._spent.get(sender, deque())
        while spent and spent[0] < expired:
            spent.popleft()
        if len(spent) >= max(1, self._per_minute):
            return False
        spent.extend([now()] * cost)
        self._spent[sender] = spent
        self._spent.move_to_end(sender)
        return True
