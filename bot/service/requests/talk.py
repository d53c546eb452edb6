"""What players say to their table. It is kept in memory only, and never logged."""

from collections import deque
from functools import partial

from bot.service.changes.change import Change
from bot.service.changes.events import PersonForgotten, RequestHandled, TalkChanged
from bot.service.changes.sequencer import Sequencer
from bot.service.loop import Throttle
from bot.service.requests.access import Asker
from bot.table import Person, Refusal, Refused, Table
from bot.table.refusal import LINES_PER_MINUTE, LONGEST_LINE
from bot.view.table import TalkLine
from bot.words import names

_LINES_KEPT = 8


class Talk:
    def __init__(self, sequencer: Sequencer, turn_seconds: float) -> None:
        self._sequencer, self._state, self._turn_seconds = sequencer, sequencer.state, turn_seconds
        self._lines: dict[int, deque[TalkLine]] = {}  # by table
        self._touched: dict[int, int] = {}  # by person, the table where they last did something
        self._throttle = Throttle(LINES_PER_MINUTE)

    async def say(self, asker: Asker, table_id: int, text: str) -> None:
        person_id = asker.person.id
        # One character can be made of any number of code points, and a hand has a limit too.
        if names.length(text) > LONGEST_LINE or len(text) > 5 * LONGEST_LINE:
            raise Refused(Refusal.TALK_TOO_LONG)
        async with self._sequencer.change() as change:
            table = change.open_table(table_id)
            line = TalkLine(
                table.held_seat(person_id), person_id, names.inert(text) or "…", change.now
            )
            if not table.has_listeners:
                raise Refused(Refusal.NO_LISTENERS)
            if not self._throttle.allows(person_id):
                raise Refused(Refusal.TALK_TOO_FAST)
            self._lines.setdefault(table_id, deque(maxlen=_LINES_KEPT)).append(line)
            self._touched[person_id] = table_id
            change.events.append(TalkChanged(table, person_id))

    def touch(self, person_id: int, table: Table) -> None:
        """Note a tap at their table. Even one that is refused shows where they are looking."""
        if table.holds_seat(person_id):
            self._touched[person_id] = table.id

    def last_touched(self, person_id: int) -> int | None:
        return self._touched.get(person_id)

    def listeners(self, person_id: int) -> list[Table]:
        """List the tables at which a line of theirs could be heard."""
        return [table for table in self._state.tables_of(person_id) if table.has_listeners]

    def table_meant(self, person_id: int) -> Table | None:
        """Return the table that they last touched, or None if a line might not be meant for it."""
        tables, touched = self.listeners(person_id), self._touched.get(person_id)
        if touched is None:  # as after a restart
            return tables[0] if len(tables) == 1 == len(self._state.tables_of(person_id)) else None
        return next((table for table in tables if table.id == touched), None)

    def recent(self, table: Table) -> list[TalkLine]:
        """A line stays for the length of a turn."""
        seconds = table.format.time_control.turn_seconds(self._turn_seconds)
        return [
            line
            for line in self._lines.get(table.id, ())
            if self._sequencer.now() < line.said_at + seconds
        ]

    async def follow(self, change: Change) -> None:
        for event in change.events:
            match event:
                case RequestHandled(Asker(sender=Person(id=person_id)), table_id):
                    theirs = [s.after.id for s in change.steps if s.after.has_sat(person_id)]
                    if touched := table_id or next(reversed(theirs), None):
                        self._touched[person_id] = touched
                case PersonForgotten(person_id):
                    self._touched.pop(person_id, None)
        change.once_committed += [
            partial(self._drop_departed, step.after)
            for step in change.steps
            if step.after.id in self._lines
        ]

    def _drop_departed(self, table: Table) -> None:
        lines = self._lines.pop(table.id, ())
        if table.is_open:
            staying = (line for line in lines if table.holds_seat(line.person_id))
            self._lines[table.id] = deque(staying, maxlen=_LINES_KEPT)
