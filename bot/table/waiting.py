"""What falls due while a table waits, and when."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from math import inf

from bot.rules import SEATS
from bot.table.format import DAY
from bot.table.game import Decision
from bot.table.preferences import Preference
from bot.table.table import Ending, Table
from bot.table.votes import is_voting, without_votes

SILENT_AFTER_SECONDS = 600  # someone not heard from for this long may have gone
PAUSED_TABLE_SECONDS = 7 * DAY
NOTICE_SECONDS = DAY  # the last of them
UNSHOWN_TURN_SECONDS = 600  # how much longer a live turn may last while no screen shows it
_GRACE_SECONDS = 5  # after a start, for a tap that was made in time and is still on its way


def after_waiting(table: Table, now: float) -> Table:
    """Close or warn what has waited too long. A warning that is given late still runs its day."""
    idle, timing = now - table.changed_at, table.format.timing
    voting_for = now - (table.vote_opened_at or table.changed_at)
    if is_voting(table) and voting_for >= timing.vote_seconds:
        return without_votes(table)
    if table.is_lobby and idle >= timing.lobby_seconds:
        return table.closed(Ending.IDLE)
    if not timing.has_clocks and idle >= PAUSED_TABLE_SECONDS:
        return table.closed(Ending.EXPIRED)
    if table.is_paused and table.is_warned and idle >= NOTICE_SECONDS:
        return table.closed(Ending.IDLE)
    if table.is_paused and idle >= PAUSED_TABLE_SECONDS - NOTICE_SECONDS:
        return replace(table, is_warned=True)
    return table


def with_times(before: Table | None, after: Table, now: float, turn_seconds: float) -> Table:
    """Set the times of a change made now. A turn's deadline runs from when that turn came."""
    turn = after.format.turn_seconds(turn_seconds)
    due, awaited, played = now + turn if turn < inf else None, after.awaited, after.played_seconds
    if before and before.is_running and played is not None:
        played += min(now - before.changed_at, turn)  # any longer, and the bot was down
    is_same = before and before.game and before.game.decision == after.dealt_game.decision
    kept = after.deadlines if is_same and after.deadlines else (None,) * len(SEATS)
    return replace(
        after,
        changed_at=now,
        played_seconds=played,
        deadlines=tuple((kept[seat] or due) if seat in awaited else None for seat in SEATS),
        reminded=after.reminded & awaited if is_same else frozenset(),
        vote_opened_at=(after.vote_opened_at or now) if is_voting(after) else None,
    )


def begun_again(table: Table) -> Table:
    """Clear a table's times, which its next change then sets anew."""
    return replace(table, deadlines=(), reminded=frozenset(), vote_opened_at=None)


def game_in_hand(tables: Sequence[Table], person_id: int, now: float) -> Table | None:
    """Return the game that someone is busy with: a live one, or else a solo one played just now."""
    live = [table for table in tables if table.game and person_id in table.engaged]
    alone = [
        t for t in tables if not t.format.takes_guests and now - t.changed_at < SILENT_AFTER_SECONDS
    ]
    return max(live or alone, key=lambda table: table.changed_at, default=None)


def plays_itself(table: Table, seat: int | None, preferences: Collection[Preference]) -> bool:
    """Tell whether the seat has one legal card, and its player has asked to have that played."""
    # In the lesson, each card waits so that its rule can be read.
    is_wanted = Preference.PLAY_FORCED_CARDS in preferences and not table.format.is_lesson
    return is_wanted and seat in table.awaited and table.is_forced(seat)


class Alarm(Enum):
    PLAY_FORCED_CARD = auto()
    RING = auto()
    MENTION = auto()
    STAND_IN = auto()


@dataclass
class Wait(ABC):
    """A table waits for one person to make one decision."""

    decision: Decision
    turn_seconds: float
    began_at: float | None = None  # None while the clock is not running
    sounded: set[Alarm] = field(default_factory=set)

    @abstractmethod
    def restart(self, shown_at: float | None) -> None:
        """Note when the turn came on the player's screen, or with None, that it is not on it."""

    @property
    @abstractmethod
    def has_rung(self) -> bool: ...

    def after_ring(self, table: Table, seat: int) -> Table:
        """Return the table with whatever it must remember of having rung the player."""
        return table

    @abstractmethod
    def _alarms(self) -> dict[Alarm, float]: ...

    def seconds_left(self, now: float) -> float:
        gone = 0 if self.began_at is None else now - self.began_at
        return max(0.0, self.turn_seconds - gone)

    def next_alarm(self) -> tuple[float, Alarm] | None:
        pending = [(at, alarm) for alarm, at in self._alarms().items() if alarm not in self.sounded]
        return min((due for due in pending if due[0] < inf), key=lambda due: due[0], default=None)


@dataclass(kw_only=True)
class LiveWait(Wait):
    """A live turn's clock runs only while the player's screen shows it, and is not stored."""

    nudge_seconds: float
    came_at: float = 0  # when the turn came, or the bot was last back from an outage
    forced_card_seconds: float | None = None
    rings_late: bool = False
    tapped_at: float = 0

    def restart(self, shown_at: float | None) -> None:
        self.began_at = shown_at

    @property
    def has_rung(self) -> bool:
        return Alarm.RING in self.sounded

    def _alarms(self) -> dict[Alarm, float]:
        if (began_at := self.began_at) is None:
            return {Alarm.STAND_IN: self.came_at + self.turn_seconds + UNSHOWN_TURN_SECONDS}
        # Someone who is busy choosing three cards is given longer before either alarm.
        slow_at = max(began_at, self.tapped_at) + self.nudge_seconds
        late_at = began_at + self.turn_seconds * (3 / 4 if self.tapped_at else 1 / 2)
        alarms = {
            Alarm.RING: late_at if self.rings_late else slow_at,
            Alarm.MENTION: late_at,
            Alarm.STAND_IN: began_at + self.turn_seconds,
        }
        if self.forced_card_seconds is not None:
            before_any_ring = min(self.nudge_seconds, self.turn_seconds / 2) * 0.9
            seconds = min(self.forced_card_seconds, before_any_ring)
            alarms[Alarm.PLAY_FORCED_CARD] = began_at + seconds
        return alarms


class SlowWait(Wait):
    """A slow turn's clock runs to a stored deadline, seen or not, with one reminder half way."""

    @classmethod
    def with_left(
        cls, decision: Decision, seconds: float, now: float, left: float, *, is_reminded: bool
    ) -> "SlowWait":
        began_at = now + (left if left > 0 else _GRACE_SECONDS) - seconds
        return cls(decision, seconds, began_at, {Alarm.RING} if is_reminded or left <= 0 else set())

    def restart(self, shown_at: float | None) -> None:
        pass

    def after_ring(self, table: Table, seat: int) -> Table:
        return replace(table, reminded=table.reminded | {seat})

    @property
    def has_rung(self) -> bool:
        return True  # it rings as it comes

    def _alarms(self) -> dict[Alarm, float]:
        assert self.began_at is not None
        ends_at = self.began_at + self.turn_seconds
        return {Alarm.RING: ends_at - self.turn_seconds / 2, Alarm.STAND_IN: ends_at}
