"""Closes idle tables, evenings and votes, and clears out what has expired."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from typing import NoReturn

from bot.service.changes.sequencer import Sequencer
from bot.service.events import Swept
from bot.store import StoreError, reads, writes
from bot.table import Evening, evening
from bot.table.waiting import after_waiting

_SWEEP_SECONDS = 30
_DAY = 24 * 3600
_TABLES_PER_COMMIT = 50  # so that a backlog never holds up a move for long


async def repeat(chore: Callable[[], Awaitable[None]]) -> NoReturn:
    while True:
        with contextlib.suppress(StoreError):  # the sequencer has logged it, and it is tried again
            await chore()
        await asyncio.sleep(_SWEEP_SECONDS)


async def sweep(sequencer: Sequencer, move_log_days: float) -> None:
    await _let_time_pass(sequencer)
    async with sequencer.change() as change:
        change.events.append(Swept())
    await _expire_move_logs(sequencer, sequencer.now() - move_log_days * _DAY)


async def _let_time_pass(sequencer: Sequencer) -> None:
    tables, now = sequencer.state.tables, sequencer.now()
    for table_id in [
        id_ for id_, table in tables.items() if after_waiting(table, now) is not table
    ]:
        async with sequencer.change() as change:
            if table := tables.get(table_id):
                change.put(after_waiting(table, change.now))

    def aged(each: Evening) -> Evening:
        return evening.after_waiting(each, tables.get(each.table_id), now)

    for evening_id in [id_ for id_, each in sequencer.state.evenings.items() if aged(each) != each]:
        async with sequencer.change() as change:
            if current := change.evening(evening_id):
                change.put_evening(aged(current))


async def _expire_move_logs(sequencer: Sequencer, cutoff: float) -> None:
    while await reads.has_expired_tables(sequencer.database, cutoff):
        async with sequencer.change() as change:
            change.records.append(writes.delete_expired_tables(cutoff, _TABLES_PER_COMMIT))
            change.records.append(writes.delete_expired_evenings(cutoff))
