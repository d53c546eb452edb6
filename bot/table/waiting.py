"""What falls due while a table waits, and when."""

from dataclasses import dataclass, field
from enum import Enum, auto

from bot.rules import SEATS
from bot.table.game import Decision
from bot.table.table import Table

IDLE_LOBBY_SECONDS = 3600
PAUSED_TABLE_SECONDS = 7 * 24 * 3600


def closes_at(table: Table) -> float | None:
    """When a table that nobody touches is closed."""
    if table.is_lobby:
        return table.changed_at + IDLE_LOBBY_SECONDS
    if table.is_open and table.is_paused:
        return table.changed_at + PAUSED_TABLE_SECONDS
    return None


def deadlines(
    before: Table | None, after: Table, now: float, turn_seconds: float
) -> tuple[float | None, ...]:
    """When each awaited seat's time is up, if its clock runs from the moment that its turn came."""
    due, awaited = now + turn_seconds * after.format.time_control.pace.factor, after.awaited
    is_same = before and before.game and before.game.decision == after.dealt_game.decision
    kept = after.deadlines if is_same else (None,) * len(SEATS)
    return tuple((kept[seat] or due) if seat in awaited else None for seat in SEATS)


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
            times[Alarm.PLAY_FORCED_CARD] = self.shown_at + self.forced_card_seconds
        pending = [(at, alarm) for alarm, at in times.items() if alarm not in self.sounded]
        return min(pending, key=lambda due: due[0], default=None)
