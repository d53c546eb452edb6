"""The database's format. Each migration takes it from one version to the next."""

from collections.abc import Awaitable, Callable

import aiosqlite

Migration = Callable[[aiosqlite.Connection], Awaitable[None]]


async def _run(connection: aiosqlite.Connection, script: str) -> None:
    # executescript() would commit, and a migration must be all or nothing.
    for statement in script.split(";"):
        await connection.execute(statement)


async def _create(connection: aiosqlite.Connection) -> None:
    await _run(
        connection,
        """
        CREATE TABLE tables (
            id INTEGER PRIMARY KEY,
            chat_id INTEGER,
            topic INTEGER,
            closed_at REAL,
            state TEXT NOT NULL
        );
        CREATE INDEX tables_by_closing ON tables (closed_at);
        CREATE INDEX tables_by_chat ON tables (chat_id);

        CREATE TABLE rounds (
            table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
            number INTEGER NOT NULL,
            moves TEXT NOT NULL,
            PRIMARY KEY (table_id, number)
        );

        CREATE TABLE mentions (
            person_id INTEGER NOT NULL,
            table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
            PRIMARY KEY (person_id, table_id)
        ) WITHOUT ROWID;
        CREATE INDEX mentions_by_table ON mentions (table_id);

        CREATE TABLE posts (
            id INTEGER PRIMARY KEY,
            table_id INTEGER NOT NULL,
            chat_id INTEGER NOT NULL,
            topic INTEGER,
            subject TEXT NOT NULL,
            made_at REAL NOT NULL,
            message_id INTEGER,
            rings INTEGER NOT NULL,
            round INTEGER NOT NULL,
            notice TEXT
        );

        CREATE TABLE profiles (person_id INTEGER PRIMARY KEY, state TEXT NOT NULL);
        CREATE TABLE groups (chat_id INTEGER PRIMARY KEY, state TEXT NOT NULL)
        """,
    )


MIGRATIONS: tuple[Migration, ...] = (_create,)
VERSION = len(MIGRATIONS)
