"""The one door to the state: decide, commit, then show."""

import asyncio
import contextlib
import itertools
import logging
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from random import Random
from typing import Concatenate, ParamSpec

from bot.rules import IllegalMove
from bot.service.change import Asker, Change
from bot.service.postbag import Postbag
from bot.service.stale import Stale, Urgency
from bot.service.state import State
from bot.store import Database, StoreError, league, reads, writes
from bot.table import Event, Notice, Post, Refusal, Refused, Table

log = logging.getLogger(__name__)

P = ParamSpec("P")

_ONLOOKERS_DELAY_SECONDS = 600
_BACKLOG = 3  # changes under way or waiting


@dataclass(eq=False)
class _Move:
    table_id: int
    make: Callable[[Table], Table]
    asker: Asker
    outcome: Table | Exception | None = None

    def stage(self, change: Change) -> Table | Exception:
        try:
            return change.put(self.make(change.open_table(self.table_id)))
        except (Refused, IllegalMove) as refusal:
            return refusal


class Ledger:
    def __init__(
        self, database: Database, state: State, rng: Random, now: Callable[[], float]
    ) -> None:
        self.database, self.state, self.rng, self.now = database, state, rng, now
        self.stale = Stale()
        self.observers: list[Callable[[Table], None]] = []
        # Each sees a change before it is committed, and may add records to it.
        self.subscribers: list[Callable[[Change], None]] = []
        # One for all tables: a lock for each would miss a person who joins two at once.
        self._lock = asyncio.Lock()
        self._queued = 0
        self._moves: list[_Move] = []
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
            self._mark_after_restart(post)

    @contextlib.asynccontextmanager
    async def change(
        self, *, already_happened: bool = False, is_partial: bool = False
    ) -> AsyncIterator[Change]:
        """Commit what the block stages. If it raises, or the commit fails, nothing changes.

        A message that was sent has `already_happened`: if the disk is full its post is saved with
        a later commit, since forgetting it would send it again and again. A change
        `is_partial` if it is a step on the way, and not yet what its task was asked to do.
        """
        async with self._turn():
            change = self._new_change([] if is_partial else [asyncio.current_task()])
            yield change
            try:
                if not change.is_empty:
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
        """Make one move at an open table. Moves that wait together share one commit."""
        request = _Move(
            table_id, lambda table: move(table, *args, **kwargs), asyncio.current_task()
        )
        self._moves.append(request)
        try:
            async with self._turn():
                if request.outcome is None:
                    await self._make_waiting_moves()
        finally:
            self._moves.remove(request)
        if isinstance(request.outcome, Exception):
            raise request.outcome
        assert request.outcome
        return request.outcome

    async def flush(self) -> None:
        """Commit whatever subscribers have been keeping for the next change."""
        async with self._lock:
            await self._commit(self._new_change([]))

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

    def is_backed_up(self) -> bool:
        return self._queued >= _BACKLOG

    @contextlib.asynccontextmanager
    async def _turn(self) -> AsyncIterator[None]:
        self._queued += 1
        try:
            async with self._lock:
                yield
        finally:
            self._queued -= 1

    async def _make_waiting_moves(self) -> None:
        moves = [move for move in self._moves if move.outcome is None]
        change = self._new_change([move.asker for move in moves])
        try:
            outcomes = [move.stage(change) for move in moves]
            if not change.is_empty:
                await self._commit(change)
            self._adopt(change)
        except Exception as error:
            outcomes = [error] * len(moves)
        for move, outcome in zip(moves, outcomes, strict=True):
            move.outcome = outcome

    def _mark_after_restart(self, post: Post) -> None:
        """A thousand idle tables must not queue ahead of one that is playing."""
        table = self.state.tables.get(post.table_id)
        if not (table and post.subject.is_live and post.message_id):
            self.stale.mark(post, Urgency.BOARD)
            return
        is_awaited = table.seat_of(post.place.chat_id) in table.awaited
        delay = self.now() - table.changed_at + (0 if is_awaited else _ONLOOKERS_DELAY_SECONDS)
        self.stale.mark(post, Urgency.RECHECK, asyncio.get_running_loop().time() + delay)

    def _new_change(self, askers: list[Asker]) -> Change:
        posts = Postbag(self.state, self._post_ids, self.now())
        return Change(self.state, posts, self.rng, askers)

    async def _commit(self, change: Change) -> None:
        for subscriber in self.subscribers:
            subscriber(change)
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
        for callback in change.once_committed:
            callback()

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
