"""Staying inside one chat's flood limits."""

from bisect import bisect

from bot.chat.api import back_off
from bot.chat.outgoing.stale import Urgency
from bot.config import Settings
from bot.service.loop import loop_time

MINUTE = 60
_PRIVATE_BURST, _PRIVATE_BURST_SPACINGS = 4, 3  # four calls in three seconds, by default
_GROUP_BURST = 3
# Each kind of call may use this share of a private chat's allowance. The shares below 1 leave room
# for the message that shows a player their turn.
_SHARES = {Urgency.TURN: 1, Urgency.ANSWER: 0.75, Urgency.WELCOME: 0.75, Urgency.OWN_MOVE: 0.75}
_ONLOOKERS_SHARE = 0.5
_SLOWDOWN = 1.5
_SLOWEST, _SLOW_FOR_SECONDS = 4, 10 * MINUTE
# A held call may be only the network's doing, so it costs a chat less than a 429 does.
_SLOWEST_IF_HELD, _SLOW_FOR_SECONDS_IF_HELD = 2, 3 * MINUTE


class ChatPace:
    """Calls count from when they finish, since Telegram may have counted them that late.

    After a burst, calls are spread out: a busy chat never spends its minute early and freezes, and
    a restart need not wait for a minute that it knows nothing about.
    """

    def __init__(self, settings: Settings, *, is_private: bool) -> None:
        self._is_private = is_private
        self._per_minute = (
            settings.private_calls_per_minute if is_private else settings.group_calls_per_minute
        )
        self._burst = _PRIVATE_BURST if is_private else _GROUP_BURST
        self._calls: list[float] = []
        self._paid_until = 0.0
        self._blocked_until = 0.0
        self._slowness, self._slow_until = 1.0, 0.0
        self._failures = 0

    def wait(self, urgency: Urgency | None) -> float:
        """Return the seconds until a call may start. `urgency` is None if no limit counts it."""
        if urgency is None:
            return self._blocked_until - loop_time()
        if loop_time() > self._slow_until:
            self._slowness = 1
        spacing = MINUTE * self._slowness / self._per_minute
        share = _SHARES.get(urgency, _ONLOOKERS_SHARE) if self._is_private else 1
        burst = int(self._burst * share)
        if self._is_private:
            moment = self._room_at(burst, _PRIVATE_BURST_SPACINGS * spacing)
        else:
            moment = self._room_at(1, spacing / 3)
        steady = self._paid_until - (burst - 1) * self._steady_spacing
        whole_minute = self._room_at(self._per_minute * share, MINUTE * self._slowness)
        return max(self._blocked_until, moment, steady, whole_minute) - loop_time()

    def count(self) -> None:
        self._calls.append(loop_time())
        self._paid_until = max(self._paid_until, loop_time()) + self._steady_spacing
        del self._calls[: bisect(self._calls, loop_time() - MINUTE * _SLOWEST)]

    def assume_burst(self, at: float) -> None:
        """Assume that the previous run of the bot made a full burst of calls at that time."""
        self._calls.extend([at] * self._burst)
        self._paid_until = at + self._burst * self._steady_spacing

    def succeeded(self) -> None:
        self._failures = 0

    def failed(self) -> None:
        self._failures += 1
        self._blocked_until = loop_time() + back_off(self._failures)

    def flooded(self, retry_after: float) -> None:
        self._blocked_until = loop_time() + retry_after
        self._slow_down(_SLOWEST, self._blocked_until + _SLOW_FOR_SECONDS)

    def held(self) -> None:
        """Slow down after a held call, which is how Telegram serves a short flood wait."""
        self._slow_down(_SLOWEST_IF_HELD, loop_time() + _SLOW_FOR_SECONDS_IF_HELD)

    @property
    def is_forgettable(self) -> bool:
        last_call = self._calls[-1] + MINUTE if self._calls else 0
        return loop_time() > max(last_call, self._slow_until, self._blocked_until)

    @property
    def _steady_spacing(self) -> float:
        return MINUTE * self._slowness / max(1, self._per_minute - self._burst + 1)

    def _slow_down(self, slowest: float, until: float) -> None:
        self._slowness = max(self._slowness, min(self._slowness * _SLOWDOWN, slowest))
        self._slow_until = max(self._slow_until, until)

    def _room_at(self, calls: float, seconds: float) -> float:
        count = max(1, int(calls))
        return self._calls[-count] + seconds if len(self._calls) >= count else 0
