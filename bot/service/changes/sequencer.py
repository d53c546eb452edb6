"""Every change is decided, published and committed here, and only then takes effect."""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Concatenate, ParamSpec

from bot.rules import IllegalMove
from bot.service.asker import Asker
from bot.service.changes.change import Change
from bot.service.changes.state import Attendance, State
from bot.service.events import RequestHandled
from bot.store import Database, Statement, StoreError, league, reads
from bot.table import Person, Refused, Table

log = logging.getLogger(__name__)

P = ParamSpec("P")

_BACKLOG = 3  # changes under way or waiting


@dataclass(eq=False)
class _Move:
    asker: Asker
    table_id: int
    make: Callable[[Table], Table]
    outcome: Table | Exception | None = None

    def stage(self, change: Change) -> Table | Exception:
        try:
            return change.put(self.make(change.open_table(self.table_id)))
        except (Refused, IllegalMove) as refusal:
            return refusal


class Sequencer:
    def __init__(
        self,
        database: Database,
        state: State,
        rng: Random,
        now: Callable[[], float],
        turn_seconds: float,
    ) -> None:
        self.database, self.state, self.rng, self.now = database, state, rng, now
        self.attendance = Attendance(now)
        self.subscribers: list[Callable[[Change], Awaitable[None]]] = []
        self._turn_seconds = turn_seconds
        # One for all tables: a lock for each would miss a person who joins two at once.
        self._lock = asyncio.Lock()
        # Every change except a person's move takes this lock first, so a move waits behind at most
        # one other change.
        self._behind_moves, self._queued = asyncio.Lock(), 0
        # Work for people with no seat waits here first, so a crowd never queues ahead of a game.
        self.behind_games = asyncio.Lock()
        self._moves: list[_Move] = []
        self._overdue: list[Statement] = []
        self._is_failing = False

    @contextlib.asynccontextmanager
    async def change(
        self, asker: Asker | None = None, *, already_happened: bool = False
    ) -> AsyncIterator[Change]:
        """Commit what the block stages. If it raises, or the commit fails, nothing changes.

        The change completes the request of `asker`, if one is given. What has `already_happened`
        takes effect even on a full disk, and is saved with a later commit.
        """
        async with self._in_turn():
            change = self._new_change()
            yield change
            await self._commit(
                change, [RequestHandled(asker)] if asker else [], already_happened=already_happened
            )

    async def apply(
        self,
        asker: Asker,
        table_id: int,
        move: Callable[Concatenate[Table, int, P], Table],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Table:
        """Make the asker's move at an open table. Moves that wait together share one commit."""
        person_id = asker.person.id
        own = _Move(asker, table_id, lambda table: move(table, person_id, *args, **kwargs))
        self._moves.append(own)
        try:
            async with self._lock:
                if own.outcome is None:
                    await self._make_waiting_moves()
        finally:
            self._moves.remove(own)
        if isinstance(own.outcome, Exception):
            raise own.outcome
        assert own.outcome
        return own.outcome

    async def find(self, table_id: int) -> Table | None:
        """Return a table that is open, or closed and still kept."""
        return self.state.tables.get(table_id) or await reads.table(self.database, table_id)

    async def numbered(self, chat_id: int, people: Sequence[Person]) -> list[Person]:
        """Give each their number among the group's namesakes, for a list that shows them."""
        numbered = (trial := self._new_change()).numbered(chat_id, people)
        if trial.groups:  # the usual case takes no lock
            async with self.change(already_happened=True) as change:
                # Anyone else may have been forgotten since the list was read.
                known = [p for p in people if await league.is_named(self.database, p.id)]
                found = {person.id: person for person in change.numbered(chat_id, known)}
                numbered = [found.get(person.id, person) for person in people]
        return numbered

    async def caught_up(self) -> None:
        """Return once the changes that are already under way show in the state."""
        async with self._in_turn():
            pass

    def is_backed_up(self) -> bool:
        return self._queued + len(self._moves) >= _BACKLOG

    @contextlib.asynccontextmanager
    async def _in_turn(self) -> AsyncIterator[None]:
        self._queued += 1
        try:
            async with self._behind_moves, self._lock:
                yield
        finally:
            self._queued -= 1

    def _new_change(self) -> Change:
        return Change(
            self.database, self.state, self.attendance, self.rng, self._turn_seconds, now=self.now()
        )

    async def _make_waiting_moves(self) -> None:
        moves = [move for move in self._moves if move.outcome is None]
        change = self._new_change()
        try:
            outcomes = [move.stage(change) for move in moves]
            await self._commit(change, [RequestHandled(m.asker, m.table_id) for m in moves])
        except Exception as error:
            outcomes = [error] * len(moves)
        for move, outcome in zip(moves, outcomes, strict=True):
            move.outcome = outcome

    async def _commit(
        self, change: Change, requests: list[RequestHandled], *, already_happened: bool = False
    ) -> None:
        if change.events:
            change.events += requests
            for subscriber in self.subscribers:
                await subscriber(change)
        if statements := change.statements():
            try:
                await self._save(statements)
            except StoreError:
                if not already_happened:
                    raise
                self._overdue += statements
        self.state.profiles |= change.profiles
        self.state.groups |= change.groups
        for table in change.tables.values():
            self.state.set_table(table)
        for evening in change.evenings.values():
            self.state.set_evening(evening)
        for callback in change.once_committed:
            callback()

    async def _save(self, statements: list[Statement]) -> None:
        try:
            await self.database.commit(self._overdue + statements)
        except StoreError as error:
            if not self._is_failing:
                log.error("cannot write to the database, so moves are refused: %s", error)
            self._is_failing = True
            raise
        if self._is_failing:
            log.info("the database takes writes again")
        self._is_failing, self._overdue = False, []
