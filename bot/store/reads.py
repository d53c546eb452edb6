"""Queries. A row that cannot be read is reported or skipped, and never stops the others."""

import logging
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from bot.rules import Round
from bot.store import codec
from bot.store.database import Database
from bot.table import Group, Place, Post, Profile, Subject, Table

log = logging.getLogger(__name__)

T = TypeVar("T")

# As a blob, because SQLite's driver fails a whole query over one text that is not UTF-8.
_TABLES = "SELECT id, chat_id, topic, closed_at, CAST(state AS BLOB) FROM tables"
EXPIRED_TABLES = (
    "SELECT id FROM tables WHERE closed_at < ? AND id NOT IN (SELECT table_id FROM posts) LIMIT ?"
)


@dataclass(frozen=True)
class Unreadable:
    table_id: int
    group: Place | None
    is_open: bool


async def live_tables(database: Database) -> list[Table | Unreadable]:
    """The open tables, and the closed ones that still owe a message."""
    rows = await database.rows(
        f"{_TABLES} WHERE id IN"
        " (SELECT id FROM tables WHERE closed_at IS NULL UNION SELECT table_id FROM posts)"
    )
    return [_table(*row) for row in rows]


async def table(database: Database, table_id: int) -> Table | None:
    found = [_table(*row) for row in await database.rows(f"{_TABLES} WHERE id = ?", table_id)]
    return found[0] if found and isinstance(found[0], Table) else None


async def tables_naming(database: Database, person_id: int) -> list[int]:
    rows = await database.rows("SELECT table_id FROM mentions WHERE person_id = ?", person_id)
    return [table_id for (table_id,) in rows]


async def finished_round(database: Database, table_id: int, number: int) -> Round | None:
    query = "SELECT number, CAST(moves AS BLOB) FROM rounds WHERE table_id = ? AND number = ?"
    return _decoded(codec.ROUND, await database.rows(query, table_id, number)).get(number)


async def has_expired_tables(database: Database, cutoff: float) -> bool:
    return bool(await database.rows(EXPIRED_TABLES, cutoff, 1))


async def posts(database: Database) -> list[Post]:
    found = []
    for *row, comments_on in await database.rows("SELECT * FROM posts ORDER BY id"):
        id_, table_id, chat_id, topic, subject, made_at, message_id, rings, round_, notice = row
        try:
            place = Place(chat_id, topic, comments_on)
            post = Post(id_, table_id, place, Subject(subject), made_at, message_id)
            notice = notice and codec.NOTICE.decode(notice)
            found.append(replace(post, rings=bool(rings), round=round_, notice=notice))
        except ValueError:
            log.warning("table %s: skipped a message that cannot be read", table_id)
    return found


async def is_sheet(database: Database, table_id: int, message_id: int) -> bool:
    query = "SELECT 1 FROM sheets WHERE table_id = ? AND message_id = ?"
    return bool(await database.rows(query, table_id, message_id))


async def flood_waits(database: Database, now: float) -> dict[int, float]:
    """The seconds that each chat has yet to wait."""
    query = "SELECT chat_id, until - ? FROM flood_waits WHERE until > ?"
    return dict(await database.rows(query, now, now))


async def profiles(database: Database) -> dict[int, Profile]:
    rows = await database.rows("SELECT person_id, CAST(state AS BLOB) FROM profiles")
    return _decoded(codec.PROFILE, rows)


async def groups(database: Database) -> dict[int, Group]:
    rows = await database.rows("SELECT chat_id, CAST(state AS BLOB) FROM groups")
    return _decoded(codec.GROUP, rows)


def _table(
    table_id: int, chat_id: int | None, topic: int | None, closed_at: float | None, state: bytes
) -> Table | Unreadable:
    group = None if chat_id is None else Place(chat_id, topic)
    try:
        stored = codec.TABLE.decode(state)
        # The column, not the snapshot, follows a closed table's group to a new id.
        return stored if stored.group == group else replace(stored, group=group)
    except ValueError:
        return Unreadable(table_id, group, is_open=closed_at is None)


def _decoded(kind: codec.Codec[T], rows: list[Any]) -> dict[int, T]:
    values = {}
    for key, state in rows:
        try:
            values[key] = kind.decode(state)
        except ValueError:
            log.warning("skipped a stored record that cannot be read")
    return values
