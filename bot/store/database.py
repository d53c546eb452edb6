"""The one connection: opening, migrating, reading and committing."""

import asyncio
import contextlib
import itertools
import sqlite3
from collections.abc import AsyncIterator, Collection, Iterator, Sequence
from pathlib import Path
from typing import Any

import aiosqlite
from filelock import FileLock, Timeout

from bot.store import schema

Statement = tuple[str, Sequence[Any]]

_LONGEST_WAIT_FOR_ANOTHER_WRITER = 1  # seconds; an operator's sqlite3 shell, say
_OLDEST_SQLITE = (3, 34)


class StoreError(Exception):
    """The database could not be read or written. Nothing has changed."""


class Database:
    def __init__(self, connection: aiosqlite.Connection, *, is_new: bool, is_copy: bool) -> None:
        self._connection, self.is_new = connection, is_new
        self.is_copy = is_copy  # it is a backup that has been put back
        # On a shared connection, a read during a transaction sees rows that may be rolled back.
        self._lock = asyncio.Lock()

    async def rows(self, query: str, *values: object) -> list[Any]:
        async with self._lock:
            with as_store_error():
                return list(await self._connection.execute_fetchall(query, values))

    async def take_into_use(self) -> None:
        """Switch on the write-ahead log, so that later starts do not see a restored backup."""
        await self.rows("PRAGMA journal_mode=WAL")

    async def empty_journal(self) -> None:
        """Deleted rows linger in the write-ahead log until it is folded in and cut short."""
        await self.rows("PRAGMA wal_checkpoint(TRUNCATE)")

    async def commit(self, statements: Sequence[Statement]) -> None:
        """Apply all of the statements, durably, or none."""
        runs = itertools.groupby(statements, key=lambda statement: statement[0])
        batches = [(query, [values for _, values in run]) for query, run in runs]
        async with self._lock:
            with as_store_error():
                async with _committing(self._connection):
                    # The batches are queued all at once, since every move waits for the commit.
                    # They still run in order.
                    await asyncio.gather(*itertools.starmap(self._connection.executemany, batches))


@contextlib.asynccontextmanager
async def open_database(path: Path) -> AsyncIterator[Database]:
    """Open or create the database, for this process alone, in the current format."""
    require_recent_sqlite()
    async with contextlib.AsyncExitStack() as stack:
        with as_store_error():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.open("ab").close()  # a bad path fails here, more clearly than in SQLite
            stack.enter_context(exclusive(path))
            connection = await stack.enter_async_context(
                aiosqlite.connect(
                    path, isolation_level="IMMEDIATE", timeout=_LONGEST_WAIT_FOR_ANOTHER_WRITER
                )
            )
            database = await _prepare(connection)
        yield database


def lock_of(path: Path) -> FileLock:
    """Return the lock that a running bot holds. The system frees it when the process dies."""
    return FileLock(f"{path.resolve()}.lock")


@contextlib.contextmanager
def exclusive(path: Path) -> Iterator[None]:
    try:
        # Long enough to outlast `bidel status`, which takes the lock for an instant.
        held = lock_of(path).acquire(timeout=0.5)
    except Timeout:
        raise StoreError("another bidel process is using it; stop that one first") from None
    with held:
        yield


def require_recent_sqlite() -> None:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        found, needed = (
            ".".join(map(str, each)) for each in (sqlite3.sqlite_version_info, _OLDEST_SQLITE)
        )
        raise StoreError(
            f"this Python has SQLite {found}, and bidel needs {needed} or later; "
            "use a newer system, or Docker"
        )


def require_ours(version: int, tables: Collection[str]) -> None:
    """Refuse a database unless it is empty, or has the tables of the format that it claims."""
    is_ours = version > 0 and schema.tables_of(version) <= set(tables)
    if not is_ours and (tables or 0 != version <= schema.VERSION):
        raise StoreError("it holds another program's data; choose another file")
    if version > schema.VERSION:
        raise StoreError(
            f"a newer release wrote it (format {version}, and this one reads up to "
            f"{schema.VERSION}); upgrade bidel"
        )


async def _prepare(connection: aiosqlite.Connection) -> Database:
    """Bring the database up to date."""
    [(version,)] = await connection.execute_fetchall("PRAGMA user_version")
    [(journal,)] = await connection.execute_fetchall("PRAGMA journal_mode")
    require_ours(version, [name for (name,) in await connection.execute_fetchall(schema.TABLES)])
    # Backups have no write-ahead log, and a database that the bot has run on always has one.
    database = Database(connection, is_new=not version, is_copy=bool(version) and journal != "wal")
    if not database.is_copy:
        await database.take_into_use()
    for pragma in ("synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        await connection.execute_fetchall(f"PRAGMA {pragma}")
    for number, script in enumerate(schema.MIGRATIONS[version:], start=version + 1):
        async with _committing(connection):
            await connection.execute("BEGIN IMMEDIATE")  # only a write to a row begins one unasked
            for statement in script.split(";"):  # executescript() would commit halfway
                await connection.execute(statement)
            await connection.execute(f"PRAGMA user_version={number}")
    return database


@contextlib.asynccontextmanager
async def _committing(connection: aiosqlite.Connection) -> AsyncIterator[None]:
    try:
        yield
        await connection.commit()
    except BaseException:
        await connection.rollback()
        raise


@contextlib.contextmanager
def as_store_error() -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise StoreError(str(error)) from error
