"""Everything that one decision changes, gathered so that it is committed together."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from bot.service.changes.state import Attendance, State
from bot.service.events import (
    Commit,
    EveningChanged,
    PreferencesChanged,
    TableChanged,
    TableCorrected,
)
from bot.store import Database, Statement, reads, writes
from bot.table import (
    Evening,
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
from bot.table import evening as evenings
from bot.table.neighbours import free_name
from bot.table.table import ID_BITS
from bot.words import names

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
    evenings: dict[int, Evening] = field(default_factory=dict)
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

    def new_table(
        self,
        format_: Format,
        at: Place,
        host: Person | None,
        options: Options,
        evening_id: int | None = None,
    ) -> Table:
        """Make a table, which is not staged until it is `put`."""
        id_, group = self.rng.getrandbits(ID_BITS), None if at.is_private else at
        round_key = f"{self.rng.getrandbits(_KEY_BITS):032x}"
        table = Table(id_, format_, group, options, host, round_key=round_key, evening=evening_id)
        nearby = self.state.tables_in(at.chat_id) + (self.state.tables_of(host.id) if host else [])
        return replace(table, name_number=free_name(table.evening_id, nearby))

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
        for person_id in table.engaged - (before.engaged if before else set()):
            self._leave_other_evenings(person_id, table.evening_id)
        self._limit_slow_games(before, table)
        self.tables[table.id] = table
        self.events.append(TableChanged(before, table))
        if table.game and table.game.round.public.is_over:
            self.records.append(writes.log_round(table.id, table.game))
        if table.format.takes_guests:
            self.put_evening(evenings.following(self.evening_of(table), before, table))
            # A new round comes before a new player.
            if not (table.game and moves.awaits_deal(table)):
                table = self._with_next_in_line(table)
        return self.put(moves.deal(table, self.rng)) if moves.awaits_deal(table) else table

    def evening(self, evening_id: int) -> Evening | None:
        """Return an evening that is open, with whatever this change has done to it."""
        found = self.evenings.get(evening_id) or self.state.evenings.get(evening_id)
        return found if found and found.is_open else None

    def evening_of(self, table: Table) -> Evening:
        """Return a table's evening, or begin one if it has none."""
        return self.evening(table.evening_id) or Evening.at(
            table, secrets.token_hex(_KEY_BITS // 8)
        )

    def put_evening(self, evening: Evening) -> Evening:
        if evening != (before := self.evening(evening.id)):
            self.evenings[evening.id] = evening = replace(evening, changed_at=self.now)
            self.events.append(EveningChanged(before, evening))
        return evening

    def come(self, evening: Evening, person: Person) -> Evening:
        """Add a guest to an evening, which takes them from any other live one."""
        if evening.format.is_exclusive:
            self._leave_other_evenings(person.id, evening.id)
        return self.put_evening(evenings.come(evening, person))

    def go_home(self, evening_id: int, person_id: int) -> None:
        """Take someone out of an evening. Any seat of theirs is dealt with at its table."""
        if evening := self.evening(evening_id):
            self.put_evening(evenings.go_home(evening, person_id))

    def require_no_live_game(self, person_id: int, but_in: int | None = None) -> None:
        for table in self.tables_at(Place(person_id)):
            if table.game and person_id in table.engaged and table.evening_id != but_in:
                raise RefusedBy(table, Refusal.SEATED_ELSEWHERE)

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
        statements += map(writes.save_evening, self.evenings.values())
        statements += [writes.save_profile(*staged) for staged in self.profiles.items()]
        statements += [writes.save_group(*staged) for staged in self.groups.items()]
        return statements + self.records

    def _current(self, table_id: int) -> Table | None:
        return self.tables.get(table_id) or self._committed(table_id)

    def _committed(self, table_id: int) -> Table | None:
        return self.state.tables.get(table_id) or self._closed.get(table_id)

    def _with_next_in_line(self, table: Table) -> Table:
        """Offer a free seat to the line. Someone who can no longer take one goes home."""
        for person in self.evening_of(table).line if table.is_open and table.free_seats else ():
            is_busy = any(person.id in other.engaged for other in self.tables_at(Place(person.id)))
            try:
                if not (is_busy and table.format.is_exclusive):
                    return self.put(seating.offer_seat(table, person))
            except Refused as refused:
                if refused.reason is Refusal.NEXT_ROUND:
                    continue
            self.go_home(table.evening_id, person.id)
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

    def _leave_other_evenings(self, person_id: int, evening_id: int) -> None:
        """A person is at one live evening at a time, though a paused game keeps their seat."""
        self.require_no_live_game(person_id, but_in=evening_id)
        for lobby in self.tables_at(Place(person_id)):
            if lobby.evening_id != evening_id and person_id in lobby.engaged:
                self.put(presence.step_away(lobby, person_id, Presence.ELSEWHERE))
        for other in self.state.evenings_of(person_id):
            if (
                other.id != evening_id
                and other.format.is_exclusive
                and not other.is_playing(person_id)
            ):
                self.go_home(other.id, person_id)
