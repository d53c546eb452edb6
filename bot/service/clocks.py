"""The clocks of the people whom tables wait for."""

import asyncio
from collections import deque
from dataclasses import dataclass, field

from bot.config import Settings
from bot.service.access import Asker
from bot.service.change import Change
from bot.service.connectivity import Connectivity
from bot.service.events import PersonAwaited
from bot.service.sequencer import Sequencer
from bot.service.tasks import Tasks
from bot.store import StoreError
from bot.table import Decision, Habit, Presence, Refusal, Refused, Table, moves, seating
from bot.table.waiting import Alarm, Wait

_THINKING_TIMES_KEPT = 12
_RETRY_SECONDS = 2


@dataclass
class _Clock:
    """One person's, at one table."""

    wait: Wait | None = None
    timer: asyncio.TimerHandle | None = None
    outages: int = 0  # how many there had been when it started
    thinking_times: deque[float] = field(default_factory=lambda: deque(maxlen=_THINKING_TIMES_KEPT))


class Clocks:
    def __init__(
        self, sequencer: Sequencer, connectivity: Connectivity, tasks: Tasks, settings: Settings
    ) -> None:
        self._sequencer, self._state = sequencer, sequencer.state
        self._connectivity, self._tasks, self._settings = connectivity, tasks, settings
        self._clocks: dict[int, dict[int, _Clock]] = {}  # by table, then person
        self._slow_to_answer: set[int] = set()  # they needed ringing, until a restart

    def shown(self, table: Table, person_id: int) -> None:
        """Their screen now shows the table in that state. An outdated turn starts no clock."""
        clock = self._clock(table.id, person_id)
        if not (clock and clock.wait and table.seat_of(person_id) in table.awaited):
            return
        if clock.wait.shown_at is None and clock.wait.decision == table.dealt_game.decision:
            self._restart(table.id, person_id)

    def hidden(self, table_id: int, person_id: int) -> None:
        """Their screen is held back. The clock starts afresh when it gets through."""
        if (clock := self._clock(table_id, person_id)) and clock.wait:
            clock.wait.shown_at = clock.wait.began_at
            self._arm(table_id, person_id)

    def tapped(self, table_id: int, person_id: int) -> None:
        """The person has acted on their decision."""
        clock = self._clock(table_id, person_id)
        if not (clock and (wait := clock.wait) and wait.shown_at is not None):
            return
        wait.tapped_at = _now()
        took = wait.tapped_at - wait.shown_at
        if took <= wait.nudge_seconds / 3:
            self._slow_to_answer.discard(person_id)
        if wait.decision.trick and took < wait.nudge_seconds:
            clock.thinking_times.append(took)
        self._arm(table_id, person_id)

    async def cut_short(self, asker: Asker, table_id: int, seat: int, decision: Decision) -> None:
        """The host has the computer stand in, once the group has mentioned that player."""
        async with self._sequencer.change() as change:
            table = self._state.open_table(table_id)
            table.require_host(asker.person.id)
            person = table.seats[seat].person
            clock = person and self._clock(table_id, person.id)
            if not (person and clock and clock.wait and clock.wait.decision == decision):
                raise Refused(Refusal.OUTDATED)
            if Alarm.MENTION not in clock.wait.sounded or clock.wait.shown_at is None:
                raise Refused(Refusal.TOO_SOON)
            change.put(seating.step_away(table, person.id, Presence.TIMED_OUT))

    def rings_at_once(self, person_id: int) -> bool:
        is_slow = person_id in self._slow_to_answer
        return is_slow or self._state.has_habit(person_id, Habit.RING_EVERY_TURN)

    def _clock(self, table_id: int, person_id: int) -> _Clock | None:
        return self._clocks.get(table_id, {}).get(person_id)

    def follow(self, table: Table) -> None:
        clocks = self._clocks.setdefault(table.id, {})
        awaited = {p.id for p in table.people if table.seat_of(p.id) in table.awaited}
        for person_id in awaited | clocks.keys():
            clock = clocks.setdefault(person_id, _Clock())
            decision = table.dealt_game.decision if person_id in awaited else None
            if decision != (clock.wait and clock.wait.decision):
                clock.wait = self._new_wait(table, person_id, clock) if decision else None
                self._arm(table.id, person_id)
        if not table.is_open:
            del self._clocks[table.id]
            self._slow_to_answer -= clocks.keys()

    def _new_wait(self, table: Table, person_id: int, clock: _Clock) -> Wait:
        settings, game = self._settings, table.dealt_game
        control, deadline = table.format.time_control, table.deadlines[table.held_seat(person_id)]
        wait = Wait(
            game.decision, settings.nudge_seconds, settings.turn_seconds * control.pace.factor
        )
        if deadline and not control.is_live:
            left = deadline - self._sequencer.now()
            wait.shown_at = wait.began_at = _now() + left - wait.turn_seconds
        if self.rings_at_once(person_id):
            wait.sounded.add(Alarm.RING)
        if table.format.is_solo:
            wait.sounded.add(Alarm.MENTION)
        if self._state.has_habit(person_id, Habit.PLAY_FORCED_CARDS) and (
            len(game.round.legal_cards(table.held_seat(person_id))) == 1
        ):
            longest = min(wait.nudge_seconds, wait.turn_seconds / 2) * 0.9
            wait.forced_card_seconds = min(self._like_thinking(clock), longest)
        return wait

    def _like_thinking(self, clock: _Clock) -> float:
        """A time like those that this person takes, so that it does not betray a forced card."""
        rng, pause = self._sequencer.rng, self._settings.pause_seconds
        usual = rng.choice(clock.thinking_times) if clock.thinking_times else 4 * pause
        return max(pause, usual * rng.uniform(0.7, 1.3))

    def _restart(self, table_id: int, person_id: int) -> None:
        if (clock := self._clock(table_id, person_id)) and clock.wait:
            clock.wait.shown_at = clock.wait.began_at or _now()
            clock.outages = self._connectivity.outages
            self._arm(table_id, person_id)

    def _arm(self, table_id: int, person_id: int) -> None:
        if not (clock := self._clock(table_id, person_id)):
            return
        if clock.timer:
            clock.timer.cancel()
        if (wait := clock.wait) and (due := wait.next_alarm()):
            clock.timer = asyncio.get_running_loop().call_at(
                due[0], lambda: self._tasks.start(self._sound(table_id, person_id, wait, due))
            )

    async def _sound(
        self, table_id: int, person_id: int, wait: Wait, due: tuple[float, Alarm]
    ) -> None:
        if due[1] is Alarm.STAND_IN or self._connectivity.is_lost:
            await self._connectivity.confirm()
        try:
            async with self._sequencer.change() as change:
                clock = self._clock(table_id, person_id)
                if not clock or clock.wait is not wait or wait.next_alarm() != due:
                    return  # a tap got there first
                if clock.outages != self._connectivity.outages:
                    self._restart(table_id, person_id)
                    return
                self._act(change, self._state.open_table(table_id), person_id, due[1])
        except StoreError:
            # Their own taps would be refused too, so a live turn starts afresh.
            await asyncio.sleep(_RETRY_SECONDS)
            if (clock := self._clock(table_id, person_id)) and clock.wait is wait:
                self._restart(table_id, person_id)
            return
        wait.sounded.add(due[1])
        self._arm(table_id, person_id)

    def _act(self, change: Change, table: Table, person_id: int, alarm: Alarm) -> None:
        seat, game = table.held_seat(person_id), table.dealt_game
        match alarm:
            case Alarm.PLAY_FORCED_CARD:
                [card] = game.round.legal_cards(seat)
                change.put(moves.play_for(table, seat, card))
            case Alarm.RING | Alarm.MENTION:
                change.events.append(PersonAwaited(table, person_id, alarm))
                if alarm is Alarm.RING:
                    self._slow_to_answer.add(person_id)
            case Alarm.STAND_IN:
                change.put(seating.step_away(table, person_id, Presence.TIMED_OUT))


def _now() -> float:
    return asyncio.get_running_loop().time()
