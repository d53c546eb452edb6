"""Results and ratings. They outlive the tables that they came from."""

import itertools
from typing import NamedTuple

from bot.league import LeagueRow, Rating, Record, Result, Results
from bot.store.database import Database, Statement
from bot.table import FORGOTTEN, Person, Table


class GroupGame(NamedTuple):
    chat_id: int
    finished_at: float
    results: Results


async def is_empty(database: Database) -> bool:
    return not await database.rows("SELECT 1 FROM results LIMIT 1")


async def has_rows(database: Database) -> bool:
    return bool(await database.rows("SELECT 1 FROM standings LIMIT 1"))


async def group_games(database: Database) -> list[GroupGame]:
    """All of them, the oldest first."""
    found = await database.rows(
        "SELECT table_id, chat_id, finished_at, person_id, name, place, has_won, has_left"
        " FROM results JOIN names USING (person_id) WHERE chat_id IS NOT NULL"
        " ORDER BY finished_at, table_id"
    )
    return [
        GroupGame(chat_id, finished_at, [(Person(*row[3:5]), Result(*row[5:])) for row in game])
        for (_, chat_id, finished_at), game in itertools.groupby(found, key=lambda row: row[:3])
    ]


async def rows(database: Database, chat_id: int, period: str) -> dict[int, LeagueRow]:
    found = await database.rows(
        "SELECT person_id, name, games, wins, mu, sigma FROM standings JOIN names USING (person_id)"
        " WHERE chat_id = ? AND period = ? ORDER BY person_id",
        chat_id,
        period,
    )
    return {
        person_id: LeagueRow(name, games, wins, None if mu is None else Rating(mu, sigma))
        for person_id, name, games, wins, mu, sigma in found
    }


async def record(database: Database, person_id: int, chat_id: int | None) -> Record | None:
    """Of their games in one group, or of all their games."""
    theirs = "FROM results WHERE person_id = ? AND (? IS NULL OR chat_id = ?)"
    values = (person_id, chat_id, chat_id)
    sums = "count(*), sum(has_won), sum(rounds), sum(points), sum(moons), sum(queens)"
    [(games, wins, rounds, points, moons, queens)] = await database.rows(
        f"SELECT {sums} {theirs}", *values
    )
    query = f"SELECT rounds, min(points) {theirs} AND rounds AND NOT has_left GROUP BY rounds"
    fewest = dict(await database.rows(query, *values))
    return Record(games, wins, rounds, points, moons, queens, fewest) if games else None


def save_results(table: Table, results: Results) -> list[Statement]:
    results = [(person, result) for person, result in results if person != FORGOTTEN]
    game = (table.id, table.group.chat_id if table.group else None, table.changed_at)
    query = "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
    return [
        *((query, (*game, person.id, *result)) for person, result in results),
        *(("REPLACE INTO names VALUES (?, ?)", (person.id, person.name)) for person, _ in results),
    ]


def save_row(chat_id: int, period: str, person_id: int, row: LeagueRow) -> Statement:
    rating = (row.rating.mu, row.rating.sigma) if row.rating else (None, None)
    values = (chat_id, period, person_id, row.games, row.wins, *rating)
    return "REPLACE INTO standings VALUES (?, ?, ?, ?, ?, ?, ?)", values


async def rename(database: Database, person: Person) -> list[Statement]:
    """Empty unless the league knows them by another name."""
    values = (person.name, person.id)
    is_stale = await database.rows("SELECT 1 FROM names WHERE name <> ? AND person_id = ?", *values)
    return [("UPDATE names SET name = ? WHERE person_id = ?", values)] if is_stale else []


def forget(person_id: int) -> list[Statement]:
    kept_in = ("results", "standings", "names")
    return [(f"DELETE FROM {name} WHERE person_id = ?", (person_id,)) for name in kept_in]
