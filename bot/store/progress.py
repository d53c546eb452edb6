"""The results of games played alone. Like the league's, they outlive their tables."""

from itertools import product

from bot.league.progress import AgainstLevel, AgainstPar, Score, SoloResult
from bot.rules import Scoring
from bot.store.database import Database, Statement
from bot.table import Level, Table


async def levels(
    database: Database, person_id: int
) -> dict[tuple[Level, Scoring | None], AgainstLevel]:
    found = await database.rows(
        "SELECT level, scoring, count(*), sum(has_won), sum(rounds), sum(points) FROM solo_results"
        " WHERE person_id = ? AND day IS NULL GROUP BY level, scoring",
        person_id,
    )
    sums = {(level, scoring): AgainstLevel(*row) for level, scoring, *row in found}
    return {kind: sums[kind] for kind in product(Level, (*Scoring, None)) if kind in sums}


async def against_par(database: Database, person_id: int) -> AgainstPar | None:
    [row] = await database.rows(
        "SELECT count(*), sum(points), sum(par), sum(points <= par)"
        " FROM solo_results JOIN days USING (day) WHERE person_id = ? AND par IS NOT NULL",
        person_id,
    )
    return AgainstPar(*row) if row[0] else None


async def latest(database: Database, person_id: int, chat_id: int | None, most: int) -> list[Score]:
    """List a person's latest scores in one group, or else in all their games, the oldest first."""
    found = await database.rows(
        "SELECT scoring, rounds, points FROM ("
        " SELECT person_id, chat_id, finished_at, scoring, rounds, points FROM results"
        " UNION ALL SELECT person_id, NULL, finished_at, scoring, rounds, points FROM solo_results"
        ") WHERE person_id = ? AND (? IS NULL OR chat_id = ?) AND rounds AND scoring IS NOT NULL"
        " ORDER BY finished_at DESC LIMIT ?",
        person_id,
        chat_id,
        chat_id,
        most,
    )
    return [Score(Scoring(scoring), *score) for scoring, *score in reversed(found)]


def save(table: Table, result: SoloResult) -> Statement:
    person_id, *outcome = result
    query = "INSERT INTO solo_results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
    return query, (person_id, table.changed_at, table.id, *outcome, table.options.scoring)


def forget(person_id: int) -> Statement:
    return "DELETE FROM solo_results WHERE person_id = ?", (person_id,)
