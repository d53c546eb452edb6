"""What falls due while a table waits, and when."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto

from bot.rules import SEATS
from bot.table.format import DAY
from bot.table.game import Decision
from bot.table.table import Ending, Table
from bot.table.votes import is_voting, without_votes

SILENT_AFTER_SECONDS = 600  # someone not heard from for this long may have gone
PAUSED_TABLE_SECONDS = 7 * DAY
NOTICE_SECONDS = DAY  # the last of them
_GRACE_SECONDS = 5  # after a start, for a tap that was made in time and is still on its way


def after_waiting(table: Table, now: float) -> Table:
    """The table once time has done its work. A notice that is given late still runs its day."""
    idle, control = now - table.changed_at, table.format.time_control
    voting_for = now - (table.vote_opened_at or table.changed_at)
    if is_voting(table) and voting_for >= control.vote_seconds:
        return without_votes(table)
    if table.is_lobby and idle >= control.lobby_seconds:
        return table.closed(Ending.IDLE)
    if table.is_paused and table.is_warned and idle >= NOTICE_SECONDS:
        return table.closed(Ending.IDLE)
    if table.is_paused and idle >= PAUSED_TABLE_SECONDS - NOTICE_SECONDS:
        return replace(table, is_warned=True)
    return table


def stamped(before: Table | None, after: Table, now: float, turn_seconds: float) -> Table:
    """With the times of a change made now. A turn's deadline runs from when that turn came."""
    due, awaited = now + after.format.time_control.turn_seconds(turn_seconds), after.awaited
    is_same = before and before.game and before.game.decision == after.dealt_game.decision
    kept = after.deadlines if is_same else (None,) * len(SEATS)
    return replace(
        after,
        changed_at=now,
        deadlines=tuple((kept[seat] or due) if seat in awaited else None for seat in SEATS),
        reminded=after.reminded & awaited if is_same else frozenset(),
        vote_opened_at=(after.vote_opened_at or now) if is_voting(after) else None,
    )


class Alarm(Enum):
    PLAY_FORCED_CARD = auto()
    RING = auto()
    MENTION = auto()
    STAND_IN = auto()


@dataclass
class Wait:
    """One person's wait over one decision. Its clock runs only from `shown_at`."""

    decision: Decision
    nudge_seconds: float
    turn_seconds: float
    forced_card_seconds: float | None = None
    shown_at: float | None = None
    began_at: float | None = None  # only for a clock that never stops
    tapped_at: float = 0
    sounded: set[Alarm] = field(default_factory=set)

    @classmethod
    def slow(
        cls, decision: Decision, seconds: float, now: float, left: float, *, is_reminded: bool
    ) -> "Wait":
        """It has one reminder, half way, and is never mentioned to the others."""
        began_at = now + (left if left > 0 else _GRACE_SECONDS) - seconds
        sounded = {Alarm.MENTION, Alarm.RING} if is_reminded or left <= 0 else {Alarm.MENTION}
        return cls(
            decision, seconds / 2, seconds, shown_at=began_at, began_at=began_at, sounded=sounded
        )

    def is_half_gone(self, now: float) -> bool:
        return self.shown_at is not None and now >= self.shown_at + self.turn_seconds / 2

    def next_alarm(self) -> tuple[float, Alarm] | None:
        if self.shown_at is None:
            return None
        times = {
            # Someone who is busy choosing three cards needs no ringing.
            Alarm.RING: max(self.shown_at, self.tapped_at) + self.nudge_seconds,
            Alarm.MENTION: self.shown_at + self.turn_seconds / 2,
            Alarm.STAND_IN: self.shown_at + self.turn_seconds,
        }
        if self.forced_card_seconds is not None:
            before_any_ring = min(self.nudge_seconds, self.turn_seconds / 2) * 0.9
            seconds = min(self.forced_card_seconds, before_any_ring)
            times[Alarm.PLAY_FORCED_CARD] = self.shown_at + seconds
        pending = [(at, alarm) for alarm, at in times.items() if alarm not in self.sounded]
        return min(pending, key=lambda due: due[0], default=None)
