"""The clocks of the people whom tables wait for."""

import asyncio
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from math import inf

from bot.config import Settings
from bot.service.changes.change import Change
from bot.service.changes.sequencer import Sequencer
from bot.service.connectivity import Connectivity
from bot.service.events import PersonAwaited
from bot.service.loop import Tasks, loop_time
from bot.service.requests.request import Request
from bot.store import StoreError
from bot.table import (
    ROLL_CALL,
    Decision,
    Preference,
    Presence,
    Refusal,
    Refused,
    Table,
    moves,
    presence,
)
from bot.table.waiting import Alarm, LiveWait, SlowWait, Wait, plays_itself
from bot.view import intents
from bot.view.answers import Answer
from bot.view.table import TimeLeft

_THINKING_TIMES_KEPT = 12
_RETRY_SECONDS = 2
_PROMPT_SECONDS = 1  # a clock that starts this soon after its turn came needs no correcting


@dataclass
class _Clock:
    """Each person has a clock at each of their tables."""

    table_id: int
    person_id: int
    wait: Wait | None = None
    timer: asyncio.TimerHandle | None = None
    is_new: bool = False  # its turn has only just come, so screens show it as running
    outages: int = 0  # how many there had been when it started
    thinking_times: deque[float] = field(default_factory=lambda: deque(maxlen=_THINKING_TIMES_KEPT))


class Clocks:
    def __init__(
        self, sequencer: Sequencer, connectivity: Connectivity, tasks: Tasks, settings: Settings
    ) -> None:
        self._sequencer, self._state = sequencer, sequencer.state
        self._connectivity, self._tasks, self._settings = connectivity, tasks, settings
        self._clocks: dict[int, dict[int, _Clock]] = {}  # by table, then person
        # Each listener is called with a table's id when its clocks start or stop between commits.
        self.listeners: list[Callable[[int], None]] = []

    def shown(self, table: Table, person_id: int) -> None:
        """Start the person's clock, unless the turn that their screen now shows is outdated."""
        clock = self._clock(table.id, person_id)
        if (
            (wait := clock.wait)
            and wait.began_at is None
            and wait.decision == table.due_from(person_id)
        ):
            self._restart(clock, loop_time())

    def has_rung(self, table_id: int, person_id: int) -> bool:
        """Tell whether the table waits for them, and that wait calls for a ring by now."""
        wait = self._clock(table_id, person_id).wait
        return wait is not None and wait.has_rung

    def hidden(self, table_id: int, person_id: int) -> None:
        """Stop the clock of someone whose screen is held back, until it is shown afresh."""
        self._restart(self._clock(table_id, person_id), None)

    def tapped(self, table_id: int, person_id: int) -> None:
        """Note that the person has acted on their decision."""
        clock = self._clock(table_id, person_id)
        if isinstance(wait := clock.wait, LiveWait) and wait.began_at is not None:
            wait.tapped_at = loop_time()
            took = wait.tapped_at - wait.began_at
            if wait.decision.trick and took < wait.nudge_seconds:
                clock.thinking_times.append(took)
            self._arm(clock)

    def put_off_ring(self, table_id: int, person_id: int) -> None:
        """Note that the person is at their screen, though they have not acted on their turn."""
        if isinstance((clock := self._clock(table_id, person_id)).wait, LiveWait):
            clock.wait.tapped_at = loop_time()
            self._arm(clock)

    async def cut_short(self, asker: Request, intent: intents.CutShort) -> Answer:
        """Let the host have the computer stand in, once half of that player's turn has gone."""
        async with self._sequencer.change(asker) as change:
            table = self._state.open_table(intent.table)
            table.require_host(asker.person.id)
            person = table.seats[intent.seat].person
            wait = self._clock(table.id, person.id).wait if person else None
            if not (person and wait and wait.decision == intent.decision):
                raise Refused(Refusal.OUTDATED)
            if wait.seconds_left(loop_time()) > wait.turn_seconds / 2:
                raise Refused(Refusal.TOO_SOON)
            change.put(presence.step_away(table, person.id, Presence.CUT_SHORT))
        return Answer()

    def time_left(self, table_id: int) -> dict[int, TimeLeft]:
        """Return each of the table's clocks that is running, by person."""
        return {
            person_id: TimeLeft(clock.wait.seconds_left(loop_time()), clock.wait.turn_seconds)
            for person_id, clock in self._clocks.get(table_id, {}).items()
            if clock.wait
            and clock.wait.turn_seconds < inf
            and (clock.is_new or clock.wait.began_at is not None)
        }

    def rings_at_once(self, table: Table, person_id: int) -> bool:
        wants_it = self._state.prefers(person_id, Preference.RING_EVERY_TURN)
        is_rung = wants_it or table.format.timing.rings_every_turn
        return (
            is_rung and table.format.timing.has_clocks and not self._plays_itself(table, person_id)
        )

    def preferences_changed(self, person_id: int) -> None:
        for table in self._state.tables_of(person_id):
            clock = self._clock(table.id, person_id)
            if isinstance(clock.wait, LiveWait):
                self._follow_preferences(table, clock, clock.wait)
                self._arm(clock)

    def follow(self, table: Table) -> None:
        clocks = self._clocks.setdefault(table.id, {})
        for person_id in {person.id for person in table.people} | clocks.keys():
            clock = clocks[person_id] = self._clock(table.id, person_id)
            if (decision := table.due_from(person_id)) != (clock.wait and clock.wait.decision):
                clock.wait = self._new_wait(table, clock, decision) if decision else None
                clock.is_new = clock.wait is not None
                self._forgive(clock)
                self._arm(clock)
        if not table.is_open:
            del self._clocks[table.id]

    def _clock(self, table_id: int, person_id: int) -> _Clock:
        """Return the person's clock, or a blank one if they are not at that table."""
        return self._clocks.get(table_id, {}).get(person_id) or _Clock(table_id, person_id)

    def _plays_itself(self, table: Table, person_id: int) -> bool:
        preferences = self._state.profile(person_id).preferences
        return plays_itself(table, table.seat_of(person_id), preferences)

    def _new_wait(self, table: Table, clock: _Clock, decision: Decision) -> Wait:
        seconds = table.format.turn_seconds(self._settings.turn_seconds)
        seat = table.held_seat(clock.person_id)
        if (deadline := table.deadlines[seat]) and table.format.timing.keeps_deadlines:
            left, is_reminded = deadline - self._sequencer.now(), seat in table.reminded
            return SlowWait.with_left(decision, seconds, loop_time(), left, is_reminded=is_reminded)
        nudge = self._settings.nudge_seconds if seconds < inf else inf
        wait = LiveWait(decision, seconds, nudge_seconds=nudge, came_at=loop_time())
        self._follow_preferences(table, clock, wait)
        if decision == ROLL_CALL or self.rings_at_once(table, clock.person_id):
            wait.sounded.add(Alarm.RING)
        if decision == ROLL_CALL:
            wait.sounded.add(Alarm.MENTION)
        return wait

    def _follow_preferences(self, table: Table, clock: _Clock, wait: LiveWait) -> None:
        wait.rings_late = self._state.prefers(clock.person_id, Preference.RING_LATE)
        wait.forced_card_seconds = self._forced_card_seconds(table, clock)

    def _forced_card_seconds(self, table: Table, clock: _Clock) -> float | None:
        """Delay an automatic card, or its speed would tell the others that it was the only one."""
        if not self._plays_itself(table, clock.person_id):
            return None
        rng, pause = self._sequencer.rng, self._settings.pause_seconds
        if len(table.held) == 1:
            return pause
        usual = rng.choice(clock.thinking_times) if clock.thinking_times else 4 * pause
        return max(pause, usual * rng.uniform(0.7, 1.3))

    def _restart(self, clock: _Clock, shown_at: float | None) -> None:
        if not clock.wait:
            return
        if clock.outages != self._connectivity.outages:
            self._forgive(clock)
        is_as_shown, clock.is_new = clock.is_new and shown_at is not None, False
        clock.wait.restart(shown_at)
        self._arm(clock)
        if not is_as_shown:
            for listener in self.listeners:
                listener(clock.table_id)

    def _forgive(self, clock: _Clock) -> None:
        """Count no time against a turn in which the bot itself was cut off."""
        if isinstance(clock.wait, LiveWait):
            clock.wait.came_at = loop_time()
        if not self._connectivity.is_lost:
            clock.outages = self._connectivity.outages

    def _start_afresh(self, clock: _Clock) -> None:
        self._forgive(clock)
        self._restart(clock, loop_time() if clock.wait and clock.wait.began_at else None)

    def _arm(self, clock: _Clock) -> None:
        if clock.timer:
            clock.timer.cancel()
        loop, wait = asyncio.get_running_loop(), clock.wait
        if wait and clock.is_new and wait.began_at is None:
            clock.timer = loop.call_later(_PROMPT_SECONDS, self._restart, clock, None)
        elif wait and (due := wait.next_alarm()):
            clock.timer = loop.call_at(
                due[0], lambda: self._tasks.start(self._sound(clock, wait, due))
            )

    async def _sound(self, clock: _Clock, wait: Wait, due: tuple[float, Alarm]) -> None:
        if due[1] is Alarm.STAND_IN or self._connectivity.is_lost:
            await self._connectivity.confirm()
        try:
            async with self._sequencer.change() as change:
                if clock.wait is not wait or wait.next_alarm() != due:
                    return  # a tap got there first
                if clock.outages != self._connectivity.outages:
                    self._start_afresh(clock)
                    return
                self._act(change, clock, wait, due[1])
        except StoreError:
            # While commits fail, the player's taps are refused too, so a live turn starts afresh.
            await asyncio.sleep(_RETRY_SECONDS)
            if clock.wait is wait:
                self._start_afresh(clock)
            return
        wait.sounded.add(due[1])
        self._arm(clock)

    def _act(self, change: Change, clock: _Clock, wait: Wait, alarm: Alarm) -> None:
        table, person_id = self._state.open_table(clock.table_id), clock.person_id
        seat = table.held_seat(person_id)
        match alarm:
            case Alarm.PLAY_FORCED_CARD:
                [card] = table.dealt_game.round.legal_cards(seat)
                change.put(moves.play_for(table, seat, card))
            case Alarm.RING:
                change.events.append(PersonAwaited(table, person_id, alarm))
                change.put(wait.after_ring(table, seat))
            case Alarm.MENTION:
                change.events.append(PersonAwaited(table, person_id, alarm))
                change.once_committed.append(partial(self._mentioned, table.id))
            case Alarm.STAND_IN if table.seats[seat].is_away:  # they were called, and did not come
                change.put(table.with_seat(seat, is_called=False))
            case Alarm.STAND_IN:
                change.put(presence.step_away(table, person_id, Presence.TIMED_OUT))

    def _mentioned(self, table_id: int) -> None:
        """One mention names all who are awaited, so the others need none of their own."""
        for clock in self._clocks[table_id].values():
            if clock.wait:
                clock.wait.sounded.add(Alarm.MENTION)
                self._arm(clock)
