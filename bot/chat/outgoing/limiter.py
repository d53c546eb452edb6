"""Staying inside the token's flood limit, and sharing it out."""

import asyncio
import heapq
import itertools
import math
from collections import Counter, deque
from collections.abc import Callable

from bot.chat.api import CALLS_IN_FLIGHT
from bot.chat.outgoing.stale import Mark, Urgency
from bot.service.loop import loop_time

# When the token is busy, the kinds that wait share it in these proportions.
_WEIGHTS = {
    Urgency.TURN: 24,
    Urgency.ANSWER: 6,
    Urgency.BOARD: 3,
    Urgency.WELCOME: 2,
    Urgency.RECHECK: 1,
}
# These kinds of redraw share the boards' queue, and wait this many seconds longer than a board.
_PATIENCE_SECONDS = {Urgency.OWN_MOVE: 12, Urgency.WATCHING: 20}
_PROMPT = (Urgency.TURN, Urgency.ANSWER)
_MOST_IN_FLIGHT = CALLS_IN_FLIGHT * 3 // 4  # the rest are for toasts
_SPACING_WHEN_BUSY = 0.1  # of routine calls, which then leave the processor to the moves


def rank(mark: Mark) -> tuple[Urgency, float]:
    """Return the queue in which a stale post waits, and the time by which that queue is sorted."""
    if mark.urgency in _PATIENCE_SECONDS:
        return Urgency.BOARD, mark.since + _PATIENCE_SECONDS[mark.urgency]
    return mark.urgency, mark.since


class TokenLimiter:
    """The token's limit counts the calls in flight, and those that finished in the last second."""

    def __init__(self, per_second: int, is_busy: Callable[[], bool]) -> None:
        self._per_second, self._is_busy = per_second, is_busy
        self._queues: dict[Urgency, list[tuple[float, int, asyncio.Future[bool]]]] = {
            kind: [] for kind in _WEIGHTS
        }
        self._credit: Counter[Urgency] = Counter()
        self._arrivals = itertools.count()
        self._finished: deque[float] = deque()
        self._in_flight = 0
        self._routine_at = 0.0
        self._timer: asyncio.TimerHandle | None = None

    def request(self, kind: Urgency, due: float, ticket: asyncio.Future[bool]) -> None:
        """Queue a ticket, which is set to True when the call may start.

        The caller withdraws the request by completing or cancelling the ticket before then.
        """
        heapq.heappush(self._queues[kind], (due, next(self._arrivals), ticket))
        self._schedule(0)  # after this pass of the loop, so that a turn marked with it goes first

    def leave(self, *, called: bool) -> None:
        self._in_flight -= 1
        if called:
            self._finished.append(loop_time())
        self._schedule(0)

    def waiting(self, *kinds: Urgency) -> int:
        return sum(not ticket.done() for kind in kinds for *_, ticket in self._queues[kind])

    def _schedule(self, seconds: float) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(seconds, self._admit)

    def _admit(self) -> None:
        while self._finished and self._finished[0] <= loop_time() - 1:
            self._finished.popleft()
        while waiting := self._waiting_kinds():
            waits = {kind: self._wait(kind) for kind in waiting}
            if (soonest := min(waits.values())) > 0:
                if soonest < math.inf:  # or else until a call leaves
                    self._schedule(max(soonest, 0.001))
                return
            kind = self._next_in_turn([kind for kind in waiting if waits[kind] <= 0])
            if kind not in _PROMPT:
                spacing = _SPACING_WHEN_BUSY if self._is_busy() else 0
                self._routine_at = loop_time() + max(spacing, 1 / self._per_second)
            self._in_flight += 1
            heapq.heappop(self._queues[kind])[-1].set_result(True)

    def _waiting_kinds(self) -> list[Urgency]:
        for queue in self._queues.values():
            while queue and queue[0][-1].done():
                heapq.heappop(queue)
        return [kind for kind, queue in self._queues.items() if queue]

    def _next_in_turn(self, kinds: list[Urgency]) -> Urgency:
        """Choose a kind by smooth weighted round-robin."""
        self._credit.update({kind: _WEIGHTS[kind] for kind in kinds})
        chosen = max(kinds, key=self._credit.__getitem__)
        self._credit[chosen] -= sum(_WEIGHTS[kind] for kind in kinds)
        return chosen

    def _wait(self, kind: Urgency) -> float:
        # A tenth is kept free for the next turns, and routine calls are spaced out, since a clump
        # would shut turns out for a whole second. Once turns back up, only the weights count.
        turns = self._queues[Urgency.TURN]
        is_contested = bool(turns) and turns[0][0] < loop_time() - 1 and not self._is_busy()
        is_exempt = is_contested or kind is Urgency.TURN
        limit = self._per_second - (0 if is_exempt else self._per_second // 10)
        if self._in_flight >= min(limit, _MOST_IN_FLIGHT):
            return math.inf
        room = limit - self._in_flight
        window = self._finished[-room] + 1 if len(self._finished) >= room else 0
        spaced = 0 if is_contested or kind in _PROMPT else self._routine_at
        return max(window, spaced) - loop_time()
