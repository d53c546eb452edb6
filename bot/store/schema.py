"""The database's format. Each migration takes it from one version to the next."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any

import aiosqlite

from bot.store import codec, league
from bot.table import Place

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


async def _add_league(connection: aiosqlite.Connection) -> None:
    await _run(
        connection,
        """
        CREATE TABLE results (
            table_id INTEGER NOT NULL,
            chat_id INTEGER,
            finished_at REAL NOT NULL,
            person_id INTEGER NOT NULL,
            place INTEGER NOT NULL,
            has_won INTEGER NOT NULL,
            has_left INTEGER NOT NULL,
            rounds INTEGER NOT NULL,
            points INTEGER NOT NULL,
            moons INTEGER NOT NULL,
            queens INTEGER NOT NULL,
            PRIMARY KEY (person_id, table_id)
        ) WITHOUT ROWID;

        CREATE TABLE standings (
            chat_id INTEGER NOT NULL,
            period TEXT NOT NULL,
            person_id INTEGER NOT NULL,
            games INTEGER NOT NULL,
            wins INTEGER NOT NULL,
            mu REAL,
            sigma REAL,
            PRIMARY KEY (chat_id, period, person_id)
        ) WITHOUT ROWID;

        CREATE TABLE names (person_id INTEGER PRIMARY KEY, name TEXT NOT NULL)
        """,
    )

    async def query(sql: str, *values: object) -> list[Any]:
        return list(await connection.execute_fetchall(sql, values))

    # The games that were finished before there was a league count too.
    closed = "SELECT id, chat_id FROM tables WHERE closed_at IS NOT NULL ORDER BY closed_at"
    for table_id, chat_id in await query(closed):
        [(state,)] = await query("SELECT CAST(state AS BLOB) FROM tables WHERE id = ?", table_id)
        try:
            table = replace(codec.TABLE.decode(state), group=Place(chat_id) if chat_id else None)
        except ValueError:
            continue  # it was set aside
        for statement in await league.count_game(query, table):
            await connection.execute(*statement)


async def _add_delivery_records(connection: aiosqlite.Connection) -> None:
    await _run(
        connection,
        """
        ALTER TABLE posts ADD COLUMN comments_on INTEGER;

        CREATE TABLE updates (number INTEGER PRIMARY KEY, key TEXT NOT NULL, event TEXT);

        CREATE TABLE sheets (
            table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
            message_id INTEGER NOT NULL,
            PRIMARY KEY (table_id, message_id)
        ) WITHOUT ROWID;

        CREATE TABLE flood_waits (chat_id INTEGER PRIMARY KEY, until REAL NOT NULL);

        CREATE TABLE tallies (
            hour INTEGER NOT NULL,
            what TEXT NOT NULL,
            seconds REAL NOT NULL,
            count INTEGER NOT NULL,
            PRIMARY KEY (hour, what, seconds)
        ) WITHOUT ROWID
        """,
    )


MIGRATIONS: tuple[Migration, ...] = (_create, _add_league, _add_delivery_records)
VERSION = len(MIGRATIONS)
