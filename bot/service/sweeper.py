"""Closes idle tables, and clears out what has expired."""

import asyncio
import contextlib
from typing import NoReturn

from bot.service.events import Swept
from bot.service.sequencer import Sequencer
from bot.store import StoreError, reads, writes
from bot.table import Ending
from bot.table.waiting import closes_at

_SWEEP_SECONDS = 30
_DAY = 24 * 3600
_TABLES_PER_COMMIT = 50  # so that a backlog never holds up a move for long


async def sweep_for_ever(sequencer: Sequencer, move_log_days: float) -> NoReturn:
    while True:
        with contextlib.suppress(StoreError):  # the sequencer has logged it; the next sweep retries
            await _close_idle_tables(sequencer)
            async with sequencer.change() as change:
                change.events.append(Swept())
            await _expire_move_logs(sequencer, sequencer.now() - move_log_days * _DAY)
        await asyncio.sleep(_SWEEP_SECONDS)


async def _close_idle_tables(sequencer: Sequencer) -> None:
    def is_idle(table_id: int) -> bool:
        table = sequencer.state.tables.get(table_id)
        due = closes_at(table) if table else None
        return due is not None and due <= sequencer.now()

    for table_id in list(filter(is_idle, sequencer.state.tables)):
        async with sequencer.change() as change:
            if is_idle(table_id):
                change.put(sequencer.state.tables[table_id].closed(Ending.IDLE))


async def _expire_move_logs(sequencer: Sequencer, cutoff: float) -> None:
    while await reads.has_expired_tables(sequencer.database, cutoff):
        async with sequencer.change() as change:
            change.records.append(writes.delete_expired_tables(cutoff, _TABLES_PER_COMMIT))
