"""Results and ratings. They outlive the tables that they came from."""

from dataclasses import astuple

from bot.league import ALL_TIME, Rating, Record, Result, Standing, month_of, ranked, rated
from bot.rules import SEATS
from bot.store.sql import Query, Statement
from bot.table import FORGOTTEN, Ending, Person, Presence, Table

_LEAVERS_PLACE = len(SEATS) + 1


def results_of(table: Table) -> list[Result]:
    """Empty unless the game counts."""
    if table.ending is not Ending.FINISHED or table.kind.is_solo:
        return []
    game, results = table.dealt_game, []
    for seat, sitter in enumerate(table.seats):
        if sitter.person is None or sitter.person == FORGOTTEN or sitter.is_latecomer:
            continue
        has_left = sitter.presence is Presence.LEFT
        sheets = [sheet for sheet in game.sheets if seat not in sheet.out]
        result = Result(
            person_id=sitter.person.id,
            place=_LEAVERS_PLACE if has_left else game.standings.places[seat],
            has_won=seat in game.standings.winners and not has_left,
            has_left=has_left,
            rounds=len(sheets),
            points=game.standings.totals[seat],
            moons=sum(sheet.shooter == seat for sheet in sheets),
            queens=sum(sheet.queen_taker == seat for sheet in sheets),
        )
        results.append(result)
    return results


async def count_game(query: Query, table: Table) -> list[Statement]:
    """To be committed with the game's last card, so that it counts exactly once."""
    results, chat_id = results_of(table), table.group.chat_id if table.group else None
    names = {person.id: person.name for person in table.people}
    statements: list[Statement] = []
    for result in results:
        row = (table.id, chat_id, table.changed_at, *astuple(result))
        statements.append(("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row))
        statements.append(
            ("REPLACE INTO names VALUES (?, ?)", (result.person_id, names[result.person_id]))
        )
    if chat_id is not None and results:
        for period in (ALL_TIME, month_of(table.changed_at)):
            statements += await _rate(query, chat_id, period, results)
    return statements


async def _rate(query: Query, chat_id: int, period: str, results: list[Result]) -> list[Statement]:
    rows = await query(
        "SELECT person_id, mu, sigma FROM standings"
        " WHERE chat_id = ? AND period = ? AND mu IS NOT NULL",
        chat_id,
        period,
    )
    known = {person_id: Rating(mu, sigma) for person_id, mu, sigma in rows}
    after = rated([known.get(r.person_id) for r in results], [r.place for r in results])
    return [
        (
            "INSERT INTO standings VALUES (?, ?, ?, 1, ?, ?, ?) ON CONFLICT DO UPDATE SET"
            " games = games + 1, wins = wins + excluded.wins,"
            " mu = excluded.mu, sigma = excluded.sigma",
            (
                chat_id,
                period,
                result.person_id,
                result.has_won,
                *(astuple(rating) if rating else (None, None)),
            ),
        )
        for result, rating in zip(results, after, strict=True)
    ]


async def top(query: Query, chat_id: int, period: str) -> list[Standing]:
    rows = await query(
        "SELECT name, games, wins, mu, sigma FROM standings JOIN names USING (person_id)"
        " WHERE chat_id = ? AND period = ? ORDER BY person_id",
        chat_id,
        period,
    )
    return ranked(
        Standing(name, games, wins, None if mu is None else Rating(mu, sigma))
        for name, games, wins, mu, sigma in rows
    )


async def record(query: Query, person_id: int, chat_id: int | None) -> Record | None:
    """Of their games in one group, or of all their games."""
    theirs = "FROM results WHERE person_id = ? AND (? IS NULL OR chat_id = ?)"
    values = (person_id, chat_id, chat_id)
    sums = "count(*), sum(has_won), sum(rounds), sum(points), sum(moons), sum(queens)"
    [(games, wins, rounds, points, moons, queens)] = await query(f"SELECT {sums} {theirs}", *values)
    best = await query(
        f"SELECT points, rounds {theirs} AND NOT has_left"
        " ORDER BY 1.0 * points / rounds, rounds DESC LIMIT 1",
        *values,
    )
    return (
        Record(games, wins, rounds, points, moons, queens, best[0] if best else None)
        if games
        else None
    )


async def rename(query: Query, person: Person) -> list[Statement]:
    """Empty unless the league knows them by another name."""
    values = (person.name, person.id)
    is_stale = await query("SELECT 1 FROM names WHERE name <> ? AND person_id = ?", *values)
    return [("UPDATE names SET name = ? WHERE person_id = ?", values)] if is_stale else []


def forget(person_id: int) -> list[Statement]:
    kept_in = ("results", "standings", "names")
    return [(f"DELETE FROM {name} WHERE person_id = ?", (person_id,)) for name in kept_in]
