"""Results and ratings. They outlive the tables that they came from."""

import itertools
from typing import NamedTuple

from bot.league.calendar import Month
from bot.league.results import Aftermath, HeadToHead, Record, Result, Results
from bot.league.rows import ALL_TIME, LeagueRow, Rating
from bot.store.database import Database, Statement
from bot.table import FORGOTTEN, Person, Place, Table


class GroupGame(NamedTuple):
    table_id: int
    place: Place
    finished_at: float
    results: Results


async def is_empty(database: Database) -> bool:
    return not await database.rows("SELECT 1 FROM results LIMIT 1")


async def has_rows(database: Database) -> bool:
    return bool(await database.rows("SELECT 1 FROM standings LIMIT 1"))


async def group_games(database: Database) -> list[GroupGame]:
    """List every game that was finished in a group, the oldest first."""
    found = await database.rows(
        "SELECT table_id, chat_id, finished_at, person_id, name, place, has_won, has_left"
        " FROM results JOIN names USING (person_id) WHERE chat_id IS NOT NULL"
        " ORDER BY finished_at, table_id"
    )
    return [
        GroupGame(id_, Place(chat_id), at, [(Person(*row[3:5]), Result(*row[5:])) for row in game])
        for (id_, chat_id, at), game in itertools.groupby(found, key=lambda row: row[:3])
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


async def months(database: Database, chat_id: int) -> list[Month]:
    """List the months, of both calendars, in which the group finished a game."""
    query = "SELECT DISTINCT period FROM standings WHERE chat_id = ? AND period <> ? ORDER BY 1"
    return [Month.parse(period) for (period,) in await database.rows(query, chat_id, ALL_TIME)]


async def ended_months(database: Database, now: float) -> list[tuple[Place, Month]]:
    query = "SELECT chat_id, topic, period FROM open_months WHERE ends_at <= ? ORDER BY ends_at"
    found = await database.rows(query, now)
    return [(Place(chat_id, topic), Month.parse(period)) for chat_id, topic, period in found]


async def aftermath(database: Database, table: Table, chat_id: int, since: float) -> Aftermath:
    ratings = await database.rows(
        "SELECT person_id, rating, rating_change FROM results"
        " WHERE chat_id = ? AND finished_at >= ? AND table_id = ? AND rating IS NOT NULL",
        chat_id,
        since,
        table.id,
    )
    wins = await database.rows(
        "SELECT name, count(*) FROM results JOIN names USING (person_id)"
        " WHERE chat_id = ? AND finished_at BETWEEN ? AND ? AND has_won"
        " GROUP BY person_id ORDER BY 2 DESC, max(finished_at) DESC",
        chat_id,
        since,
        table.changed_at,
    )
    return Aftermath({person_id: (points, by) for person_id, points, by in ratings}, wins)


async def head_to_head(database: Database, chat_id: int, own_id: int, other_id: int) -> HeadToHead:
    [row] = await database.rows(
        "SELECT count(*), total(own.place < other.place), total(own.place > other.place)"
        " FROM results own JOIN results other USING (table_id)"
        " WHERE own.person_id = ? AND other.person_id = ? AND own.chat_id = ?",
        own_id,
        other_id,
        chat_id,
    )
    return HeadToHead(*map(int, row))


async def record(database: Database, person_id: int, chat_id: int | None) -> Record | None:
    """Sum up a person's games in one group, or all of their games."""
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
    query = "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, NULL)"
    return [
        *((query, (*game, person.id, *result)) for person, result in results),
        *(save_name(person) for person, _ in results),
    ]


def save_name(person: Person) -> Statement:
    return "REPLACE INTO names VALUES (?, ?)", (person.id, person.name)


def save_rating(table_id: int, person_id: int, points: int, change: int) -> Statement:
    query = "UPDATE results SET rating = ?, rating_change = ? WHERE person_id = ? AND table_id = ?"
    return query, (points, change, person_id, table_id)


def open_month(place: Place, month: Month, ends_at: float) -> Statement:
    """Record that the month's champion is owed to the place of its latest game."""
    values = (place.chat_id, month.period, place.topic, ends_at)
    return "REPLACE INTO open_months VALUES (?, ?, ?, ?)", values


def close_month(place: Place, month: Month) -> Statement:
    return "DELETE FROM open_months WHERE chat_id = ? AND period = ?", (place.chat_id, month.period)


def save_row(chat_id: int, period: str, person_id: int, row: LeagueRow) -> Statement:
    rating = (row.rating.mu, row.rating.sigma) if row.rating else (None, None)
    values = (chat_id, period, person_id, row.games, row.wins, *rating)
    return "REPLACE INTO standings VALUES (?, ?, ?, ?, ?, ?, ?)", values


async def rename(database: Database, person: Person) -> list[Statement]:
    """Return the statement that renames a person, if the league knows them by another name."""
    values = (person.name, person.id)
    is_stale = await database.rows("SELECT 1 FROM names WHERE name <> ? AND person_id = ?", *values)
    return [("UPDATE names SET name = ? WHERE person_id = ?", values)] if is_stale else []


def forget(person_id: int) -> list[Statement]:
    kept_in = ("results", "standings", "members", "names")
    return [(f"DELETE FROM {name} WHERE person_id = ?", (person_id,)) for name in kept_in]
