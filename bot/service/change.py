"""Everything that one decision changes, gathered so that it is committed together."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import Any

from bot.rules import shuffled_hands
from bot.service.postbag import Postbag
from bot.service.posting import post_change
from bot.service.stale import Urgency
from bot.service.state import State
from bot.store import Statement, writes
from bot.table import Ending, Group, Profile, Refusal, Refused, Table, moves, seating

Asker = asyncio.Task[Any] | None


class Change:
    def __init__(self, state: State, posts: Postbag, rng: Random, askers: list[Asker]) -> None:
        self.askers = askers  # the tasks whose requests it carries out
        self.once_committed: list[Callable[[], None]] = []
        self.posts = posts
        self.tables: dict[int, Table] = {}
        self.profiles: dict[int, Profile] = {}
        self.groups: dict[int, Group] = {}
        self.finished: list[Table] = []
        self.records: list[Statement] = []  # rows that are not kept in memory
        self._state, self._rng = state, rng

    @property
    def now(self) -> float:
        return self.posts.now

    def open_table(self, table_id: int) -> Table:
        table = self._current(table_id)
        if table is None or not table.is_open:
            raise Refused(Refusal.TABLE_CLOSED)
        return table

    def put(self, table: Table) -> Table:
        """Stage a table's next state with all that follows from it, the next deal included."""
        before = self._current(table.id)
        if table == before:
            return table
        if before and not before.is_open:  # only its records are being corrected
            self.tables[table.id] = table
            return table
        table = replace(table, changed_at=self.now)
        self._keep_to_one_table(before, table)
        self.tables[table.id] = table
        post_change(self.posts, self._state, before, table)
        if table.game and table.game.round.public.is_over:
            self.records.append(writes.log_round(table.id, table.game.round))
        if table.ending is Ending.FINISHED:
            self.finished.append(table)
        if moves.awaits_deal(table):
            return self.put(moves.deal(table, shuffled_hands(self._rng)))
        return table

    def profile(self, person_id: int) -> Profile:
        return self.profiles.get(person_id) or self._state.profile(person_id)

    def set_profile(self, person_id: int, profile: Profile) -> None:
        if profile != self.profile(person_id):
            self.profiles[person_id] = profile
            self._redraw(person_id, self._state.tables_of(person_id))

    def set_group(self, chat_id: int, group: Group) -> None:
        if group != self._state.group(chat_id):
            self.groups[chat_id] = group
            self._redraw(chat_id, self._state.tables_in(chat_id))

    def statements(self) -> list[Statement]:
        statements = []
        for table in self.tables.values():
            statements += writes.save_table(table, self._state.tables.get(table.id))
        statements += [writes.save_post(*staged) for staged in self.posts.staged.items()]
        statements += [writes.save_profile(*staged) for staged in self.profiles.items()]
        statements += [writes.save_group(*staged) for staged in self.groups.items()]
        return statements + self.records

    @property
    def is_empty(self) -> bool:
        return not (
            self.tables or self.posts.staged or self.profiles or self.groups or self.records
        )

    def _current(self, table_id: int) -> Table | None:
        return self.tables.get(table_id) or self._state.tables.get(table_id)

    def _keep_to_one_table(self, before: Table | None, table: Table) -> None:
        """A person plays at one table at a time. A lobby's seat and a practice game give way."""
        for person_id in table.engaged - (before.engaged if before else set()):
            for committed in self._state.tables_of(person_id):
                other = self.tables.get(committed.id, committed)
                if other.id == table.id or person_id not in other.engaged:
                    continue
                if other.is_lobby:
                    self.put(seating.leave(other, person_id))
                elif other.kind.is_solo:
                    self.put(other.closed(Ending.REPLACED))
                else:
                    raise Refused(Refusal.SEATED_ELSEWHERE)

    def _redraw(self, chat_id: int, tables: list[Table]) -> None:
        for table in tables:
            for post in self.posts.of_table(table.id):
                if post.place.chat_id == chat_id:
                    self.posts.mark(post, Urgency.ANSWER)
