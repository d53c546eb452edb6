"""The mistakes that reviews have found. Each is deleted together with the moves of its game."""

from dataclasses import replace

from bot.store import codec
from bot.store.database import Database, Statement
from bot.table import Decision
from bot.table.position import Position, Principle


def save(
    person_id: int,
    table_id: int,
    at: Decision,
    principle: Principle,
    points: float,
    now: float,
    puzzle: tuple[Position, float] | None,
) -> Statement:
    """`puzzle` is the position in which it comes back, and when. A pass does not come back."""
    later = (codec.POSITION.encode(puzzle[0]), puzzle[1]) if puzzle else (None, None)
    query = "INSERT OR IGNORE INTO mistakes VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
    return query, (person_id, table_id, *at, principle, points, now, *later)


async def due(
    database: Database, person_id: int, now: float, principle: Principle | None
) -> Position | None:
    """Return the mistake that has been due longest, as a puzzle."""
    found = await database.rows(
        "SELECT id, position FROM mistakes WHERE person_id = ? AND due_at <= ?"
        " AND principle = coalesce(?, principle) ORDER BY due_at, id LIMIT 1",
        person_id,
        now,
        principle,
    )
    for id_, text in found:
        position = codec.POSITION.decode(text)
        return replace(position, puzzle=position.puzzle and replace(position.puzzle, id=id_))
    return None


def put_off(id_: int, until: float | None) -> Statement:
    """With None, the mistake does not come back."""
    return "UPDATE mistakes SET due_at = ? WHERE id = ?", (until, id_)


async def costliest(database: Database, person_id: int, since: float) -> Principle | None:
    found = await database.rows(
        "SELECT principle FROM mistakes WHERE person_id = ? AND found_at >= ?"
        " GROUP BY principle ORDER BY sum(points) DESC LIMIT 1",
        person_id,
        since,
    )
    return Principle(found[0][0]) if found else None


def forget(person_id: int) -> Statement:
    return "DELETE FROM mistakes WHERE person_id = ?", (person_id,)
