"""Staying inside Telegram's flood limits: for each chat, and for the token."""

import asyncio
import heapq
import itertools
from collections import deque

from bot.chat.api import CONNECTIONS, back_off
from bot.config import Settings
from bot.service.stale import Mark, Urgency

MINUTE = 60
_PRIVATE_BURST, _PRIVATE_BURST_SPACINGS = 4, 3  # four calls in three seconds, by default
_GROUP_BURST = 3
# Of a private chat's allowance. What the others leave unused keeps room for the turn.
_SHARES = {Urgency.TURN: 1, Urgency.ANSWER: 0.75, Urgency.OWN_MOVE: 0.75}
_ONLOOKERS_SHARE = 0.5
_SLOWDOWN, _SLOWEST, _SLOW_FOR_SECONDS = 1.5, 4, 10 * MINUTE
# When the token is busy, these wait that much longer than a board does.
_PATIENCE_SECONDS = {Urgency.OWN_MOVE: 12, Urgency.WATCHING: 20}
_ROUTINE_IN_FLIGHT = CONNECTIONS // 4
# A timer that fires late shows that the process is busy. Routine calls then leave it to the taps.
_SPACING_PER_LATENESS, _WIDEST_SPACING = 10, 0.05

Rank = tuple[Urgency, float]


def now() -> float:
    return asyncio.get_running_loop().time()


def rank(mark: Mark) -> Rank:
    """Turns go first, then answers, and then all routine redraws by when they are due."""
    return min(mark.urgency, Urgency.BOARD), mark.since + _PATIENCE_SECONDS.get(mark.urgency, 0)


class ChatPace:
    """Calls count from when they finish, since Telegram may have counted them that late."""

    def __init__(self, settings: Settings, *, is_private: bool) -> None:
        self._is_private = is_private
        self._per_minute = (
            settings.private_calls_per_minute if is_private else settings.group_calls_per_minute
        )
        self._calls: deque[float] = deque(maxlen=self._per_minute)
        self._paid_until = 0.0
        self._blocked_until = 0.0
        self._slowness, self._slow_until = 1.0, 0.0
        self._back_off = back_off()

    def wait(self, urgency: Urgency | None) -> float:
        """Seconds until a call may start. None asks for one that the limits do not count."""
        if urgency is None:
            return self._blocked_until - now()
        if now() > self._slow_until:
            self._slowness = 1
        spacing = MINUTE * self._slowness / self._per_minute
        if self._is_private:
            share = _SHARES.get(urgency, _ONLOOKERS_SHARE)
            burst = self._room_at(_PRIVATE_BURST * share, _PRIVATE_BURST_SPACINGS * spacing)
        else:
            share = 1
            steady = self._paid_until - (_GROUP_BURST - 1) * self._group_spacing
            burst = max(self._room_at(1, spacing / 3), steady)
        whole_minute = self._room_at(self._per_minute * share, MINUTE * self._slowness)
        return max(self._blocked_until, burst, whole_minute) - now()

    def count(self) -> None:
        self._calls.append(now())
        self._paid_until = max(self._paid_until, now()) + self._group_spacing
        while self._calls[0] < now() - MINUTE * _SLOWEST:
            self._calls.popleft()

    def succeeded(self) -> None:
        self._back_off = back_off()

    def failed(self) -> None:
        self._blocked_until = now() + next(self._back_off)

    def flooded(self, retry_after: float) -> None:
        self._blocked_until = now() + retry_after
        self._slowness = min(self._slowness * _SLOWDOWN, _SLOWEST)
        self._slow_until = self._blocked_until + _SLOW_FOR_SECONDS

    @property
    def is_forgettable(self) -> bool:
        last_call = self._calls[-1] + MINUTE if self._calls else 0
        return now() > max(last_call, self._slow_until, self._blocked_until)

    @property
    def _group_spacing(self) -> float:
        """Spread out, so that a busy board never spends its minute early and then freezes."""
        return MINUTE * self._slowness / max(1, self._per_minute - _GROUP_BURST + 1)

    def _room_at(self, calls: float, seconds: float) -> float:
        count = max(1, int(calls))
        return self._calls[-count] + seconds if len(self._calls) >= count else 0


class Gate:
    """Admits calls by rank. It counts those in flight and those finished in the last second."""

    def __init__(self, per_second: int) -> None:
        self._per_second = per_second
        self._queue: list[tuple[Rank, int, asyncio.Future[bool]]] = []
        self._arrivals = itertools.count()
        self._finished: deque[float] = deque()
        self._in_flight = 0
        self._routine_at = 0.0
        self._timer: asyncio.TimerHandle | None = None

    def request(self, rank: Rank, ticket: asyncio.Future[bool]) -> None:
        """The ticket becomes True when admitted. Its holder may settle it sooner, to withdraw."""
        heapq.heappush(self._queue, (rank, next(self._arrivals), ticket))
        self._schedule(0)  # after this pass of the loop, so that a turn marked with it goes first

    def leave(self, *, called: bool) -> None:
        self._in_flight -= 1
        if called:
            self._finished.append(now())
        self._schedule(0)

    def _schedule(self, seconds: float) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(seconds, self._admit)

    def _admit(self) -> None:
        lateness = now() - self._timer.when() if self._timer else 0
        spacing = max(1 / self._per_second, min(lateness * _SPACING_PER_LATENESS, _WIDEST_SPACING))
        while self._finished and self._finished[0] <= now() - 1:
            self._finished.popleft()
        while self._queue:
            (urgency, _), _, ticket = self._queue[0]
            if not ticket.done():
                wait = self._wait(urgency)
                if wait is None:
                    return  # until a call leaves
                if wait > 0:
                    self._schedule(max(wait, 0.001))
                    return
                self._in_flight += 1
                if urgency >= Urgency.BOARD:
                    self._routine_at = now() + spacing
                ticket.set_result(True)
            heapq.heappop(self._queue)

    def _wait(self, urgency: Urgency) -> float | None:
        is_routine = urgency >= Urgency.BOARD
        # A tenth is kept for turns, and a quarter of the connections for toasts.
        limit = self._per_second - (0 if urgency is Urgency.TURN else self._per_second // 10)
        if self._in_flight >= min(
            limit, _ROUTINE_IN_FLIGHT if is_routine else CONNECTIONS * 3 // 4
        ):
            return None
        room = limit - self._in_flight
        window = self._finished[-room] + 1 if len(self._finished) >= room else 0
        # Routine calls are spaced out: a clump of them would shut out turns for a whole second.
        return max(window, self._routine_at if is_routine else 0) - now()
