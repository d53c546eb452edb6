"""The one door to the state: decide, commit, then show."""

import asyncio
import contextlib
import itertools
import logging
from collections.abc import AsyncIterator, Callable
from random import Random
from typing import Concatenate, ParamSpec

from bot.service.change import Change
from bot.service.postbag import Postbag
from bot.service.stale import Stale, Urgency
from bot.service.state import State
from bot.store import Database, StoreError, league, reads, writes
from bot.table import Event, Notice, Post, Refusal, Refused, Table

log = logging.getLogger(__name__)

P = ParamSpec("P")


class Ledger:
    def __init__(
        self, database: Database, state: State, rng: Random, now: Callable[[], float]
    ) -> None:
        self.database, self.state, self.rng, self.now = database, state, rng, now
        self.stale = Stale()
        self.observers: list[Callable[[Table], None]] = []
        # One for all tables: a lock for each would miss a person who joins two at once.
        self._lock = asyncio.Lock()
        self._post_ids = itertools.count(1)
        self._unsaved: dict[int, Post | None] = {}
        self._is_failing = False

    async def load(self) -> None:
        """Take up every live table where it was left, and have it drawn again."""
        state = self.state
        state.profiles = await reads.profiles(self.database)
        state.groups = await reads.groups(self.database)
        for post in await reads.posts(self.database):
            state.set_post(post.id, post)
        self._post_ids = itertools.count(max(state.posts, default=0) + 1)
        for table in await reads.live_tables(self.database):
            if isinstance(table, Table):
                state.set_table(table)
                self._tell_observers(table)
            elif table.is_open:
                await self._set_aside(table)
        for post in state.posts.values():
            # Never as TURN: a thousand idle tables must not queue ahead of one that is playing.
            owner = state.tables.get(post.table_id)
            is_awaited = owner and owner.seat_of(post.place.chat_id) in owner.awaited
            is_due = is_awaited or not post.subject.is_live or post.message_id is None
            self.stale.mark(post, Urgency.BOARD if is_due else Urgency.WATCHING)

    @contextlib.asynccontextmanager
    async def change(self, *, already_happened: bool = False) -> AsyncIterator[Change]:
        """Commit what the block stages. If it raises, or the commit fails, nothing changes.

        A message that was sent has `already_happened`: if the disk is full its post is saved with
        a later commit, since forgetting it would send it again and again.
        """
        async with self._lock:
            change = Change(self.state, Postbag(self.state, self._post_ids, self.now()), self.rng)
            yield change
            try:
                await self._commit(change)
            except StoreError:
                if not already_happened:
                    raise
                self._unsaved |= change.posts.staged
            self._adopt(change)

    async def apply(
        self,
        table_id: int,
        move: Callable[Concatenate[Table, P], Table],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Table:
        """Make one move at an open table."""
        async with self.change() as change:
            return change.put(move(self.state.open_table(table_id), *args, **kwargs))

    async def caught_up(self) -> None:
        """Return once the changes that are already under way show in the state."""
        async with self._lock:
            pass

    async def recall(self, table_id: int) -> Table:
        """A table, open or closed, for as long as its moves are kept."""
        table = self.state.tables.get(table_id) or await reads.table(self.database, table_id)
        if table is None:
            raise Refused(Refusal.EXPIRED)
        return table

    async def _commit(self, change: Change) -> None:
        if not (statements := change.statements()):
            return
        overdue = [writes.save_post(*unsaved) for unsaved in self._unsaved.items()]
        try:
            for table in change.finished:
                statements += await league.count_game(self.database.rows, table)
            await self.database.commit(overdue + statements)
        except StoreError as error:
            if not self._is_failing:
                log.error("cannot write to the database, so moves are refused: %s", error)
            self._is_failing = True
            raise
        if self._is_failing:
            log.info("the database takes writes again")
        self._is_failing = False
        self._unsaved.clear()

    def _adopt(self, change: Change) -> None:
        state = self.state
        state.profiles |= change.profiles
        state.groups |= change.groups
        touched = set(change.tables)
        for table in change.tables.values():
            _log_milestone(state.tables.get(table.id), table)
            state.set_table(table)
        for old, new in change.posts.renewals:
            if (mark := self.stale.take(old)) and change.posts.staged[new.id]:
                self.stale.mark(new, *mark)  # it keeps its place in the queue
        for post_id, post in change.posts.staged.items():
            if (before := state.posts.get(post_id)) and (not post or post.place != before.place):
                self.stale.take(before)
                touched.add(before.table_id)
            state.set_post(post_id, post)
        for post_id, urgency in change.posts.marks.items():
            if post_id in state.posts:
                self.stale.mark(state.posts[post_id], urgency)
        for table in change.tables.values():
            self._tell_observers(table)
        state.release(touched)

    def _tell_observers(self, table: Table) -> None:
        for observer in self.observers:
            observer(table)

    async def _set_aside(self, table: reads.Unreadable) -> None:
        log.error("table %s cannot be read, and is set aside", table.table_id)
        async with self.change(already_happened=True) as change:
            posts = change.posts.of_table(table.table_id)
            places = {post.place for post in posts if post.subject.is_live}
            places |= {table.group} if table.group else set()
            for post in posts:
                change.posts.withdraw(post)
            change.posts.announce(table.table_id, Notice(Event.SET_ASIDE), list(places))
            change.records.append(writes.set_table_aside(table.table_id, change.now))


def _log_milestone(before: Table | None, table: Table) -> None:
    if before is None and table.is_open:
        log.info("table %s opened (%s)", table.id, table.kind)
    elif before and before.is_open and not table.is_open:
        log.info("table %s closed (%s)", table.id, table.ending)
