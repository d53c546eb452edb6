"""Telegram's flood limits."""

import math
from collections import deque

from bot.sandbox.refusal import Refusal

Windows = tuple[tuple[int, float], ...]  # so many calls in so many seconds

GROUP: Windows = ((1, 1), (20, 60))
PRIVATE: Windows = ((4, 3), (60, 60))
TOKEN: Windows = ((30, 1),)

_ROUNDING = 1e-6


class Meter:
    def __init__(self, windows: Windows) -> None:
        self._windows = windows
        self._calls: deque[float] = deque(maxlen=max(calls for calls, _ in windows))

    def require_room(self, now: float) -> None:
        for calls, seconds in self._windows:
            wait = self._calls[-calls] + seconds - now if len(self._calls) >= calls else 0
            if wait > _ROUNDING:
                raise Refusal.flood(math.ceil(wait))

    def count(self, now: float) -> None:
        self._calls.append(now)
