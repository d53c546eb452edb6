"""Each day's secret, who has had their try, and whom each group's board lists."""

import contextlib
from typing import NamedTuple

from bot.rules import Round
from bot.store import codec
from bot.store.database import Database, Statement
from bot.store.league import save_name
from bot.table import Person


class Day(NamedTuple):
    ordinal: int
    secret: bytes  # behind its deal and the hashes of its tries, and empty once the day is over
    par: int | None  # what `hard` scored, once it has played
    ends_at: float


async def latest_day(database: Database, up_to: int) -> Day | None:
    query = "SELECT day, secret, par, ends_at FROM days WHERE day <= ? ORDER BY day DESC LIMIT 1"
    return next((Day(*row) for row in await database.rows(query, up_to)), None)


async def par(database: Database, ordinal: int) -> int | None:
    found = await database.rows("SELECT par FROM days WHERE day = ?", ordinal)
    return found[0][0] if found else None


async def par_round(database: Database, ordinal: int) -> Round | None:
    query = "SELECT CAST(par_moves AS BLOB) FROM days WHERE day = ? AND par_moves IS NOT NULL"
    for (moves,) in await database.rows(query, ordinal):
        with contextlib.suppress(ValueError):
            return codec.ROUND.decode(moves)
    return None


async def has_secrets_before(database: Database, ordinal: int) -> bool:
    return bool(await database.rows("SELECT 1 FROM days WHERE day < ? AND secret <> x''", ordinal))


async def has_tried(database: Database, ordinal: int, hash_: bytes) -> bool:
    query = "SELECT 1 FROM tries WHERE day = ? AND hash = ?"
    return bool(await database.rows(query, ordinal, hash_))


async def members(database: Database, chat_id: int) -> list[Person]:
    query = "SELECT person_id, name FROM members JOIN names USING (person_id) WHERE chat_id = ?"
    return [Person(*row) for row in await database.rows(query, chat_id)]


async def groups_of(database: Database, person_id: int) -> list[int]:
    found = await database.rows("SELECT chat_id FROM members WHERE person_id = ?", person_id)
    return [chat_id for (chat_id,) in found]


def save_day(day: Day) -> Statement:
    return "REPLACE INTO days VALUES (?, ?, ?, ?, NULL)", day


def save_par(ordinal: int, par: int, round_: Round) -> Statement:
    query = (
        "INSERT INTO days VALUES (?, x'', ?, 0, ?)"
        " ON CONFLICT (day) DO UPDATE SET par = excluded.par, par_moves = excluded.par_moves"
    )
    return query, (ordinal, par, codec.ROUND.encode(round_))


def save_try(ordinal: int, hash_: bytes) -> Statement:
    return "INSERT OR IGNORE INTO tries VALUES (?, ?)", (ordinal, hash_)


def close_days_before(ordinal: int, days_of_moves: int) -> list[Statement]:
    """Each day keeps its par, and for some days more the moves by which `hard` made it."""
    return [
        ("DELETE FROM tries WHERE day < ?", (ordinal,)),
        ("UPDATE days SET secret = x'' WHERE day < ?", (ordinal,)),
        ("UPDATE days SET par_moves = NULL WHERE day < ?", (ordinal - days_of_moves,)),
    ]


def add_member(chat_id: int, person: Person) -> list[Statement]:
    return [
        ("INSERT OR IGNORE INTO members VALUES (?, ?)", (chat_id, person.id)),
        save_name(person),
    ]


def remove_member(chat_id: int, person_id: int) -> Statement:
    return "DELETE FROM members WHERE chat_id = ? AND person_id = ?", (chat_id, person_id)
