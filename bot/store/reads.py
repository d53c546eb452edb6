"""Queries. A row that cannot be read is reported or skipped, and never stops the others."""

import contextlib
import logging
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from bot.store import codec
from bot.store.database import Database
from bot.table import Evening, Group, Movers, Place, Profile, Refusal, Refused, RoundLog, Table

log = logging.getLogger(__name__)

T = TypeVar("T")

# As a blob, because SQLite's driver fails a whole query over one text that is not UTF-8.
_TABLES = "SELECT id, chat_id, topic, CAST(state AS BLOB) FROM tables"
EXPIRED_TABLES = (
    "SELECT id FROM tables WHERE closed_at < ? AND id NOT IN (SELECT table_id FROM posts) LIMIT ?"
)


@dataclass(frozen=True)
class Unreadable:
    table_id: int
    group: Place | None


async def open_tables(database: Database) -> list[Table | Unreadable]:
    return [_table(*row) for row in await database.rows(f"{_TABLES} WHERE closed_at IS NULL")]


async def closed_rated_tables(database: Database) -> list[Table]:
    """List the rated tables that have closed, the oldest first."""
    is_rated = "CASE WHEN json_valid(state) THEN json_extract(state, '$.format.is_rated') END"
    rows = await database.rows(f"{_TABLES} WHERE closed_at AND {is_rated} ORDER BY closed_at")
    return [table for row in rows if isinstance(table := _table(*row), Table)]


async def kept_table(database: Database, table_id: int) -> Table:
    """Return a table, open or closed, or refuse if its moves are no longer kept."""
    if (found := await table(database, table_id)) is None:
        raise Refused(Refusal.EXPIRED)
    return found


async def table(database: Database, table_id: int) -> Table | None:
    found = [_table(*row) for row in await database.rows(f"{_TABLES} WHERE id = ?", table_id)]
    return found[0] if found and isinstance(found[0], Table) else None


async def finished_games(
    database: Database, chat_id: int, newest: int | None, skip: int, most: int
) -> list[Table | Unreadable]:
    """List some of a group's or a person's finished games, from that table or the newest."""
    listed = (
        "SELECT table_id FROM listed_games WHERE chat_id = ? AND (finished_at, table_id)"
        " <= (coalesce((SELECT closed_at FROM tables WHERE id = ?), 1e18), ?)"
        " ORDER BY finished_at DESC, table_id DESC LIMIT ? OFFSET ?"
    )
    query = f"{_TABLES} WHERE id IN ({listed}) ORDER BY closed_at DESC, id DESC"
    return [_table(*row) for row in await database.rows(query, chat_id, newest, newest, most, skip)]


async def tables_naming(database: Database, person_id: int) -> list[int]:
    rows = await database.rows("SELECT table_id FROM mentions WHERE person_id = ?", person_id)
    return [table_id for (table_id,) in rows]


async def round_log(database: Database, table_id: int, number: int) -> RoundLog | None:
    query = "SELECT CAST(moves AS BLOB), movers FROM rounds WHERE table_id = ? AND number = ?"
    for round_, letters in await database.rows(query, table_id, number):
        with contextlib.suppress(ValueError):
            return RoundLog(codec.ROUND.decode(round_), Movers(letters) if letters else Movers())
    return None


async def has_expired_tables(database: Database, cutoff: float) -> bool:
    return bool(await database.rows(EXPIRED_TABLES, cutoff, 1))


async def open_evenings(database: Database) -> dict[int, Evening]:
    rows = await database.rows(
        "SELECT id, CAST(state AS BLOB) FROM evenings WHERE closed_at IS NULL"
    )
    return _decoded(codec.EVENING, rows)


async def evening(database: Database, evening_id: int) -> Evening | None:
    rows = await database.rows(
        "SELECT id, CAST(state AS BLOB) FROM evenings WHERE id = ?", evening_id
    )
    return _decoded(codec.EVENING, rows).get(evening_id)


async def profiles(database: Database) -> dict[int, Profile]:
    rows = await database.rows("SELECT person_id, CAST(state AS BLOB) FROM profiles")
    return _decoded(codec.PROFILE, rows)


async def groups(database: Database) -> dict[int, Group]:
    rows = await database.rows("SELECT chat_id, CAST(state AS BLOB) FROM groups")
    return _decoded(codec.GROUP, rows)


def _table(
    table_id: int, chat_id: int | None, topic: int | None, state: bytes
) -> Table | Unreadable:
    group = None if chat_id is None else Place(chat_id, topic)
    try:
        stored = codec.TABLE.decode(state)
        # The column, not the snapshot, follows a closed table's group to a new id.
        return stored if stored.group == group else replace(stored, group=group)
    except ValueError:
        return Unreadable(table_id, group)


def _decoded(kind: codec.Codec[T], rows: list[Any]) -> dict[int, T]:
    values = {}
    for key, state in rows:
        try:
            values[key] = kind.decode(state)
        except ValueError:
            log.warning("skipped a stored record that cannot be read")
    return values
