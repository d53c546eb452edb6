"""Closes idle tables, and clears out what has expired."""

import asyncio
import contextlib
from typing import NoReturn

from bot.service.ledger import Ledger
from bot.store import StoreError, reads, tallies, updates, writes
from bot.table import Ending
from bot.table.waiting import closes_at

_SWEEP_SECONDS = 30
_DAY = 24 * 3600
_OWED_FOR_DAYS = 7  # in a chat that will not take it; then the message is given up
_TABLES_PER_COMMIT = 50  # so that a backlog never holds up a move for long


async def sweep_for_ever(ledger: Ledger, move_log_days: float) -> NoReturn:
    while True:
        with contextlib.suppress(StoreError):  # the ledger has logged it; the next sweep retries
            await _close_idle_tables(ledger)
            await _give_up_old_posts(ledger)
            await _expire_move_logs(ledger, ledger.now() - move_log_days * _DAY)
            await _expire_delivery_records(ledger)
        await asyncio.sleep(_SWEEP_SECONDS)


async def _close_idle_tables(ledger: Ledger) -> None:
    def is_idle(table_id: int) -> bool:
        table = ledger.state.tables.get(table_id)
        due = closes_at(table) if table else None
        return due is not None and due <= ledger.now()

    for table_id in list(filter(is_idle, ledger.state.tables)):
        async with ledger.change() as change:
            if is_idle(table_id):
                change.put(ledger.state.tables[table_id].closed(Ending.IDLE))


async def _give_up_old_posts(ledger: Ledger) -> None:
    async with ledger.change() as change:
        for post in ledger.state.posts.values():
            if not post.subject.is_live and change.now - post.made_at > _OWED_FOR_DAYS * _DAY:
                change.posts.drop(post)


async def _expire_move_logs(ledger: Ledger, cutoff: float) -> None:
    while await reads.has_expired_tables(ledger.database, cutoff):
        async with ledger.change() as change:
            change.records.append(writes.delete_expired_tables(cutoff, _TABLES_PER_COMMIT))


async def _expire_delivery_records(ledger: Ledger) -> None:
    now = ledger.now()
    await ledger.database.commit(
        [updates.delete_old_keys(), writes.delete_flood_waits(now), tallies.delete_expired(now)]
    )
