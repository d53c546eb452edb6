"""Counts what `bidel status` reports, and saves it in batches."""

import asyncio
import contextlib
from collections import Counter
from collections.abc import Iterator
from functools import partial

from bot.service.change import Change
from bot.service.ledger import Ledger
from bot.service.tasks import Tasks
from bot.store import StoreError, tallies
from bot.store.tallies import HOUR, Tally
from bot.table import Ending, Presence, Table

_BATCH_SECONDS = 2


class Tallies:
    def __init__(self, ledger: Ledger, tasks: Tasks) -> None:
        self._ledger, self._tasks = ledger, tasks
        self._unsaved: Counter[tuple[int, Tally, float]] = Counter()
        ledger.subscribers.append(self._follow)

    def count(self, what: Tally, seconds: float = 0) -> None:
        if not self._unsaved:
            self._tasks.start(self._save_soon())
        # Two significant digits keep an hour's round trips to a few hundred rows.
        self._unsaved[int(self._ledger.now() // HOUR), what, float(f"{seconds:.2g}")] += 1

    async def save(self) -> None:
        """What a full disk refuses is let go."""
        counts, self._unsaved = self._unsaved, Counter()
        with contextlib.suppress(StoreError):
            await self._ledger.database.commit([tallies.add(*key, n) for key, n in counts.items()])

    async def _save_soon(self) -> None:
        await asyncio.sleep(_BATCH_SECONDS)
        await self.save()

    def _follow(self, change: Change) -> None:
        for table in change.tables.values():
            for what in _events(self._ledger.state.tables.get(table.id), table):
                change.once_committed.append(partial(self.count, what))


def _events(before: Table | None, after: Table) -> Iterator[Tally]:
    if after.game and not (before and before.game):
        yield Tally.GAME_BEGUN
    if before and before.is_open:
        if after.ending is Ending.FINISHED:
            yield Tally.GAME_FINISHED
        for was, now in zip(before.seats, after.seats, strict=True):
            if was.is_here and now.presence is Presence.TIMED_OUT:
                yield Tally.TURN_TIMED_OUT
