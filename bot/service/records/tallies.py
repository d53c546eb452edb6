"""The subscriber that keeps the operator informed: by the log, and by `bidel status`."""

import asyncio
import contextlib
import logging
from collections import Counter
from collections.abc import Iterator
from functools import partial

from bot.service.changes.change import Change
from bot.service.changes.sequencer import Sequencer
from bot.service.loop import Tasks
from bot.store import StoreError, tallies
from bot.store.tallies import HOUR, Tally
from bot.table import Ending, Presence, Table

log = logging.getLogger(__name__)

_BATCH_SECONDS = 2


class Tallies:
    def __init__(self, sequencer: Sequencer, tasks: Tasks) -> None:
        self._sequencer, self._tasks = sequencer, tasks
        self._unsaved: Counter[tuple[int, Tally, float]] = Counter()

    def count(self, what: Tally, seconds: float = 0) -> None:
        if not self._unsaved:
            self._tasks.start(self._save_soon())
        # Two significant digits keep an hour's round trips to a few hundred rows.
        self._unsaved[int(self._sequencer.now() // HOUR), what, float(f"{seconds:.2g}")] += 1

    async def save(self) -> None:
        """Store the counts, and let them go if the disk is full."""
        counts, self._unsaved = self._unsaved, Counter()
        statements = [tallies.add(*key, count) for key, count in counts.items()]
        with contextlib.suppress(StoreError):
            await self._sequencer.database.commit(
                [*statements, tallies.delete_expired(self._sequencer.now())]
            )

    async def _save_soon(self) -> None:
        await asyncio.sleep(_BATCH_SECONDS)
        await self.save()

    async def follow(self, change: Change) -> None:
        change.once_committed += [
            partial(self._note, step.before, step.after) for step in change.steps
        ]

    def _note(self, before: Table | None, after: Table) -> None:
        if before is None:
            log.info("table %s opened", after.id)
        if not after.is_open:
            log.info("table %s closed (%s)", after.id, after.ending)
        for what in _tallies(before, after):
            self.count(what)


def _tallies(before: Table | None, after: Table) -> Iterator[Tally]:
    if after.position:  # a puzzle or a second try is no whole game
        return
    if after.game and not (before and before.game):
        yield Tally.GAME_BEGUN
    if before:
        if after.ending is Ending.FINISHED:
            yield Tally.GAME_FINISHED
        for was, now in zip(before.seats, after.seats, strict=True):
            if was.is_here and now.presence is Presence.TIMED_OUT:
                yield Tally.TURN_TIMED_OUT
