"""The clocks of the people whom tables wait for.

They live in memory only, because every clock starts afresh after a restart.
"""

import asyncio
from collections import deque
from dataclasses import dataclass, field

from bot.config import Settings
from bot.service.change import Change
from bot.service.contact import Contact
from bot.service.ledger import Ledger
from bot.service.tasks import Tasks
from bot.store import StoreError
from bot.table import (
    Decision,
    Event,
    Habit,
    Notice,
    Pace,
    Place,
    Presence,
    Refusal,
    Refused,
    Subject,
    Table,
    moves,
    seating,
)
from bot.table.waiting import Alarm, Wait

_THINKING_TIMES_KEPT = 12


@dataclass
class _Clock:
    """One person's, at one table."""

    wait: Wait | None = None
    timer: asyncio.TimerHandle | None = None
    outages: int = 0  # how many there had been when it started
    thinking_times: deque[float] = field(default_factory=lambda: deque(maxlen=_THINKING_TIMES_KEPT))


class Clocks:
    def __init__(self, ledger: Ledger, contact: Contact, tasks: Tasks, settings: Settings) -> None:
        self._ledger, self._state = ledger, ledger.state
        self._contact, self._tasks, self._settings = contact, tasks, settings
        self._clocks: dict[int, dict[int, _Clock]] = {}  # by table, then person
        ledger.observers.append(self._follow)

    def start(self, shown: Table, person_id: int) -> None:
        """The person's screen now shows `shown`. An outdated turn starts no clock."""
        clock = self._clock(shown.id, person_id)
        if not (clock and clock.wait and shown.seat_of(person_id) in shown.awaited):
            return
        if clock.wait.shown_at is None and clock.wait.decision == shown.dealt_game.decision:
            self._restart(shown.id, person_id)

    def stop(self, table_id: int, person_id: int) -> None:
        """Their screen is held back. The clock starts afresh when it gets through."""
        if (clock := self._clock(table_id, person_id)) and clock.wait:
            clock.wait.shown_at = None
            self._arm(table_id, person_id)

    def tapped(self, table_id: int, person_id: int) -> None:
        """The person has acted on their decision."""
        clock = self._clock(table_id, person_id)
        if not (clock and (wait := clock.wait) and wait.shown_at is not None):
            return
        wait.tapped_at = _now()
        took = wait.tapped_at - wait.shown_at
        if took <= wait.nudge_seconds / 3:
            self._state.drowsy.discard(person_id)
        if wait.decision.trick and took < wait.nudge_seconds:
            clock.thinking_times.append(took)
        self._arm(table_id, person_id)

    async def cut_short(self, table_id: int, host_id: int, seat: int, decision: Decision) -> None:
        """The host has the computer stand in, once the group has mentioned that player."""
        async with self._ledger.change() as change:
            table = self._state.open_table(table_id)
            table.require_host(host_id)
            person = table.seats[seat].person
            clock = person and self._clock(table_id, person.id)
            if not (person and clock and clock.wait and clock.wait.decision == decision):
                raise Refused(Refusal.OUTDATED)
            if Alarm.MENTION not in clock.wait.sounded or clock.wait.shown_at is None:
                raise Refused(Refusal.TOO_SOON)
            change.put(seating.step_away(table, person.id, Presence.TIMED_OUT))

    def _clock(self, table_id: int, person_id: int) -> _Clock | None:
        return self._clocks.get(table_id, {}).get(person_id)

    def _follow(self, table: Table) -> None:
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
            self._state.drowsy -= clocks.keys()

    def _new_wait(self, table: Table, person_id: int, clock: _Clock) -> Wait:
        settings, game = self._settings, table.dealt_game
        pace = self._state.group(table.group.chat_id).pace if table.group else Pace.USUAL
        wait = Wait(game.decision, settings.nudge_seconds, settings.turn_seconds * pace.factor)
        if self._state.is_rung_at_once(person_id):
            wait.sounded.add(Alarm.RING)
        if table.kind.is_solo:
            wait.sounded.add(Alarm.MENTION)
        if self._state.has_habit(person_id, Habit.PLAY_FORCED_CARDS) and (
            len(game.round.legal_cards(table.held_seat(person_id))) == 1
        ):
            longest = min(wait.nudge_seconds, wait.turn_seconds / 2) * 0.9
            wait.forced_card_seconds = min(self._like_thinking(clock), longest)
        return wait

    def _like_thinking(self, clock: _Clock) -> float:
        """A time like those that this person takes, so that it does not betray a forced card."""
        rng, pause = self._ledger.rng, self._settings.pause_seconds
        usual = rng.choice(clock.thinking_times) if clock.thinking_times else 4 * pause
        return max(pause, usual * rng.uniform(0.7, 1.3))

    def _restart(self, table_id: int, person_id: int) -> None:
        if (clock := self._clock(table_id, person_id)) and clock.wait:
            clock.wait.shown_at, clock.outages = _now(), self._contact.outages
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
        if due[1] is Alarm.STAND_IN or self._contact.is_lost:
            await self._contact.confirm()
        try:
            async with self._ledger.change() as change:
                clock = self._clock(table_id, person_id)
                if not clock or clock.wait is not wait or wait.next_alarm() != due:
                    return  # a tap got there first
                if clock.outages != self._contact.outages:
                    self._restart(table_id, person_id)
                    return
                self._act(change, self._state.open_table(table_id), person_id, due[1])
        except StoreError:
            # Their own taps would be refused too, so they get a whole turn again.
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
            case Alarm.RING:
                self._state.drowsy.add(person_id)
                change.posts.bring_down(table, Subject.HAND, Place(person_id), rings=True)
            case Alarm.MENTION:
                notice = Notice(Event.WAITING, seat, game.decision)
                change.posts.announce(table.id, notice, table.audience)
            case Alarm.STAND_IN:
                change.put(seating.step_away(table, person_id, Presence.TIMED_OUT))


def _now() -> float:
    return asyncio.get_running_loop().time()
