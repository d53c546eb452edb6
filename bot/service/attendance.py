"""When each person was last heard from."""

from collections import OrderedDict
from collections.abc import Callable

from bot.table.waiting import SILENT_AFTER_SECONDS


class Attendance:
    """It is not stored. A start counts as hearing from everyone, since nobody could be heard."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now, self._started_at = now, now()
        self._heard_at: OrderedDict[int, float] = OrderedDict()  # the least recent first

    def heard(self, person_id: int) -> None:
        self._heard_at[person_id] = self._now()
        self._heard_at.move_to_end(person_id)
        while self.is_silent(oldest := next(iter(self._heard_at))):
            del self._heard_at[oldest]

    def is_silent(self, person_id: int) -> bool:
        return self._now() - self._heard_at.get(person_id, self._started_at) >= SILENT_AFTER_SECONDS
