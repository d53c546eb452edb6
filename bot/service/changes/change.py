"""Everything that one decision changes, gathered so that it is committed together."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from bot.service.changes.state import Attendance, State
from bot.service.events import Commit, PreferencesChanged, TableChanged, TableCorrected
from bot.store import Database, Statement, reads, writes
from bot.table import (
    Format,
    Group,
    Options,
    Person,
    Place,
    Presence,
    Refusal,
    Refused,
    Table,
    moves,
    presence,
    seating,
    waiting,
)
from bot.table.neighbours import free_name
from bot.words import names

_ID_BITS = 40
_KEY_BITS = 128


class RefusedBy(Refused):
    """A table stands in the way of the request."""

    def __init__(self, table: Table, reason: Refusal) -> None:
        super().__init__(reason)
        self.table = table


@dataclass
class Change(Commit):
    database: Database
    state: State
    attendance: Attendance
    rng: Random
    turn_seconds: float
    groups: dict[int, Group] = field(default_factory=dict)
    _closed: dict[int, Table] = field(default_factory=dict)  # as this change found them on disk

    @property
    def steps(self) -> list[TableChanged]:
        return [event for event in self.events if isinstance(event, TableChanged)]

    def open_table(self, table_id: int) -> Table:
        table = self._current(table_id)
        if table is None or not table.is_open:
            raise Refused(Refusal.TABLE_CLOSED)
        return table

    async def kept_table(self, table_id: int) -> Table:
        """Return a table, open or closed. A closed one can be `put` only after it is read here."""
        if not self._current(table_id):
            self._closed[table_id] = await reads.kept_table(self.database, table_id)
        return self._current(table_id) or self._closed[table_id]

    def tables_at(self, place: Place) -> list[Table]:
        """List the open tables at a place, less any that this change closes."""
        staged = (self.tables.get(table.id, table) for table in self.state.tables_at(place))
        return [table for table in staged if table.is_open]

    def new_table(self, format_: Format, at: Place, host: Person | None, options: Options) -> Table:
        """Make a table, which is not staged until it is `put`."""
        id_, key = self.rng.getrandbits(_ID_BITS), f"{self.rng.getrandbits(_KEY_BITS):032x}"
        # It is a hash, so that a link to a round tells nothing of the invitation.
        round_key = hashlib.sha256(key.encode()).hexdigest()[: len(key)]
        nearby = self.state.tables_in(at.chat_id) + (self.state.tables_of(host.id) if host else [])
        group = None if at.is_private else at
        name = free_name(id_, nearby)
        return Table(id_, format_, group, key, options, host, round_key=round_key, name_number=name)

    def put(self, table: Table) -> Table:
        """Stage a table's next state with all that follows from it, the next deal included."""
        before = self._current(table.id)
        if table.changed_at != (before.changed_at if before else 0):
            raise RuntimeError(f"table {table.id} was read outside this change")
        if table == before:
            return table
        if before and not before.is_open:
            self.tables[table.id] = table
            self.events.append(TableCorrected(table))
            return table
        table = presence.call_roll(before, table, self.attendance.is_silent)
        table = waiting.with_times(before, table, self.now, self.turn_seconds)
        table = self._with_numbers(before, table)
        self._keep_to_one_table(before, table)
        self._limit_slow_games(before, table)
        self.tables[table.id] = table
        self.events.append(TableChanged(before, table))
        if table.game and table.game.round.public.is_over:
            self.records.append(writes.log_round(table.id, table.game))
        if moves.awaits_deal(table):
            return self.put(moves.deal(table, self.rng))
        return self._with_next_in_line(table)

    def numbered(self, chat_id: int, people: Sequence[Person]) -> list[Person]:
        """Give each their number among the group's namesakes, which they keep from now on."""
        looks = {person.id: names.look(person.name) for person in people}
        group = self.group(chat_id).with_numbers_for(looks)
        if group.namesakes != self.state.group(chat_id).namesakes:
            self.groups[chat_id] = group
        return [replace(p, number=group.number_of(p.id, names.look(p.name))) for p in people]

    def edit_profile(self, person_id: int, **fields: Any) -> None:
        before = self.profiles.get(person_id) or self.state.profile(person_id)
        if (profile := replace(before, **fields)) != before:
            self.profiles[person_id] = profile
            self.events.append(PreferencesChanged(person_id))

    def set_group(self, chat_id: int, group: Group) -> None:
        if group != self.group(chat_id):
            self.groups[chat_id] = group
            self.events.append(PreferencesChanged(chat_id))

    def group(self, chat_id: int) -> Group:
        """Return the group with whatever this change has done to it."""
        return self.groups.get(chat_id) or self.state.group(chat_id)

    def statements(self) -> list[Statement]:
        statements = []
        for table in self.tables.values():
            statements += writes.save_table(table, self._committed(table.id))
        statements += [writes.save_profile(*staged) for staged in self.profiles.items()]
        statements += [writes.save_group(*staged) for staged in self.groups.items()]
        return statements + self.records

    def _current(self, table_id: int) -> Table | None:
        return self.tables.get(table_id) or self._committed(table_id)

    def _committed(self, table_id: int) -> Table | None:
        return self.state.tables.get(table_id) or self._closed.get(table_id)

    def _with_next_in_line(self, table: Table) -> Table:
        """Give a free seat to the line. Someone who is in another game by now loses their place."""
        for person in table.line if table.is_open and table.free_seats else ():
            try:
                return self.put(seating.join(table, person))
            except Refused as refused:
                if refused.reason is not Refusal.NEXT_ROUND:
                    return self.put(seating.leave_line(table, person.id))
        return table

    def _with_numbers(self, before: Table | None, table: Table) -> Table:
        """Number those of the table's people whose names look alike."""
        if (group := table.group) is None:
            return table
        if before and before.people == table.people and before.is_lobby == table.is_lobby:
            return table
        return seating.with_people(table, self.numbered(group.chat_id, table.people))

    def _limit_slow_games(self, before: Table | None, table: Table) -> None:
        timing = table.format.timing
        if timing.most_per_person is None:
            return
        for person in table.people:
            if table.holds_seat(person.id) and not (before and before.holds_seat(person.id)):
                alike = [t for t in self.tables_at(Place(person.id)) if t.format.timing is timing]
                if len(alike) >= timing.most_per_person:
                    raise Refused(Refusal.TOO_MANY_SLOW_GAMES)

    def _keep_to_one_table(self, before: Table | None, table: Table) -> None:
        """Refuse someone who is in another live game, and take them out of another live lobby."""
        arriving = table.engaged - (before.engaged if before else set())
        if before is None and not table.format.takes_guests:
            arriving = {person.id for person in table.people}
        for person_id in arriving:
            for other in self.tables_at(Place(person_id)):
                if other.id != table.id and person_id in other.engaged:
                    if other.game:
                        raise RefusedBy(other, Refusal.SEATED_ELSEWHERE)
                    if table.format.is_exclusive:
                        self.put(presence.step_away(other, person_id, Presence.ELSEWHERE))
