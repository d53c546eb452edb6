"""Results and ratings. They outlive the tables that they came from."""

import itertools
from dataclasses import astuple
from typing import NamedTuple

from bot.league.calendar import Month
from bot.league.results import HeadToHead, RatingMove, Record, Result, Results, Scores
from bot.league.rows import ALL_TIME, LeagueRow, Rating
from bot.rules import Scoring
from bot.store.database import Database, Statement
from bot.table import Person, Place, Table


class GroupGame(NamedTuple):
    table_id: int
    place: Place
    finished_at: float
    results: Results


async def is_empty(database: Database) -> bool:
    return not await database.rows("SELECT 1 FROM results LIMIT 1")


async def unrated_groups(database: Database) -> list[int]:
    """List the groups that have results, but no ratings to go with them."""
    query = "SELECT chat_id FROM results WHERE chat_id EXCEPT SELECT chat_id FROM standings"
    return [chat_id for (chat_id,) in await database.rows(query)]


async def group_games(
    database: Database, chat_id: int, after: GroupGame | None, most: int
) -> list[GroupGame]:
    """List the group's next games, the oldest first, with at most that many results."""
    last = (after.finished_at, after.table_id) if after else (-1, 0)
    found = await database.rows(
        "SELECT table_id, finished_at, person_id, name, place, has_won, has_left, rounds"
        " FROM results JOIN names USING (person_id)"
        " WHERE chat_id = ? AND (finished_at, table_id) > (?, ?)"
        " ORDER BY finished_at, table_id LIMIT ?",
        chat_id,
        *last,
        most,
    )
    games = [
        GroupGame(id_, Place(chat_id), at, [(Person(*row[2:4]), Result(*row[4:])) for row in game])
        for (id_, at), game in itertools.groupby(found, key=lambda row: row[:2])
    ]
    return games[:-1] if len(found) == most else games  # the limit may have cut the last one short


async def rows(database: Database, chat_id: int, period: str) -> dict[int, LeagueRow]:
    found = await database.rows(
        "SELECT person_id, name, games, wins, mu, sigma, rounds"
        " FROM standings JOIN names USING (person_id)"
        " WHERE chat_id = ? AND period = ? ORDER BY person_id",
        chat_id,
        period,
    )
    return {
        person_id: LeagueRow(name, games, wins, None if mu is None else Rating(mu, sigma, rounds))
        for person_id, name, games, wins, mu, sigma, rounds in found
    }


async def months(database: Database, chat_id: int) -> list[Month]:
    """List the months, of both calendars, in which the group finished a game."""
    query = "SELECT DISTINCT period FROM standings WHERE chat_id = ? AND period <> ? ORDER BY 1"
    return [Month.parse(period) for (period,) in await database.rows(query, chat_id, ALL_TIME)]


async def ended_months(database: Database, now: float) -> list[tuple[Place, Month]]:
    query = "SELECT chat_id, topic, period FROM open_months WHERE ends_at <= ? ORDER BY ends_at"
    found = await database.rows(query, now)
    return [(Place(chat_id, topic), Month.parse(period)) for chat_id, topic, period in found]


async def rating_moves(database: Database, table: Table, chat_id: int) -> dict[int, RatingMove]:
    """Return what a game did to each of its people's ratings."""
    ratings = await database.rows(
        "SELECT person_id, rating, rating_change FROM results"
        " WHERE table_id = ? AND rating IS NOT NULL AND person_id > 0",
        table.id,
    )
    league = await rows(database, chat_id, ALL_TIME)
    settled = {id_ for id_, row in league.items() if row.rating and not row.rating.is_provisional}
    return {id_: RatingMove(points, by, id_ not in settled) for id_, points, by in ratings}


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
    sums = "count(*), sum(has_won), sum(moons), sum(queens)"
    [(games, wins, moons, queens)] = await database.rows(f"SELECT {sums} {theirs}", *values)
    found = await database.rows(
        f"SELECT scoring, rounds, points, has_left {theirs} AND rounds AND scoring IS NOT NULL",
        *values,
    )
    scores = {
        scoring: Scores.of(own)
        for scoring in Scoring
        if (own := [row[1:] for row in found if row[0] == scoring])
    }
    return Record(games, wins, moons, queens, scores) if games else None


def save_results(table: Table, results: Results) -> list[Statement]:
    game = (table.id, table.group.chat_id if table.group else None, table.changed_at)
    query = "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, NULL, ?)"
    return [
        *(
            (query, (*game, person.id, *result, table.options.scoring))
            for person, result in results
        ),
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
    query = (
        "REPLACE INTO open_months SELECT ?, ?, ?, ?"
        " WHERE NOT EXISTS (SELECT 1 FROM told_months WHERE chat_id = ? AND period = ?)"
    )
    return query, (*values, *values[:2])


def close_month(place: Place, month: Month) -> list[Statement]:
    key = (place.chat_id, month.period)
    return [
        ("DELETE FROM open_months WHERE chat_id = ? AND period = ?", key),
        ("REPLACE INTO told_months VALUES (?, ?)", key),
    ]


def save_row(chat_id: int, period: str, person_id: int, row: LeagueRow) -> Statement:
    rating = astuple(row.rating) if row.rating else (None, None, 0)
    values = (chat_id, period, person_id, row.games, row.wins, *rating)
    return "REPLACE INTO standings VALUES (?, ?, ?, ?, ?, ?, ?, ?)", values


async def is_named(database: Database, person_id: int) -> bool:
    return bool(await database.rows("SELECT 1 FROM names WHERE person_id = ?", person_id))


async def rename(database: Database, person: Person) -> list[Statement]:
    """Return the statement that renames a person, if the league knows them by another name."""
    values = (person.name, person.id)
    is_stale = await database.rows("SELECT 1 FROM names WHERE name <> ? AND person_id = ?", *values)
    return [("UPDATE names SET name = ? WHERE person_id = ?", values)] if is_stale else []


def forget(person_id: int, anonymous: Person) -> list[Statement]:
    """Their results stay under the anonymous id, since their rivals' ratings rest on them."""
    moving = "UPDATE {} SET person_id = ? WHERE person_id = ?"
    deleting = "DELETE FROM {} WHERE person_id = ?"
    return [
        *((moving.format(name), (anonymous.id, person_id)) for name in ("results", "standings")),
        *((deleting.format(name), (person_id,)) for name in ("members", "names")),
        save_name(anonymous),
    ]
