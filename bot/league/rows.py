"""A group's leagues, of all time and of each month, and the order of their rows."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from bot.league.rating import Rating, rated
from bot.league.results import Results
from bot.table import FORGOTTEN

ALL_TIME = "all"


@dataclass(frozen=True)
class LeagueRow:
    name: str
    games: int = 0
    wins: int = 0
    rating: Rating | None = None  # None until they have played against a person


def rating_change(before: LeagueRow | None, after: LeagueRow) -> int | None:
    """In points. None if the game moved no rating."""
    was = before.rating if before else None
    if after.rating is None or after.rating == was:
        return None
    return after.rating.points - (was or Rating()).points


def after_game(rows: Mapping[int, LeagueRow], results: Results) -> dict[int, LeagueRow]:
    """The new rows of a game's people, by id."""
    before = [rows.get(person.id) or LeagueRow(person.name) for person, _ in results]
    ratings = rated([row.rating for row in before], [result.place for _, result in results])
    return {
        person.id: LeagueRow(person.name, row.games + 1, row.wins + result.has_won, rating)
        for (person, result), row, rating in zip(results, before, ratings, strict=True)
        if person != FORGOTTEN
    }


def champions(rows: Iterable[LeagueRow]) -> list[LeagueRow]:
    """Those with the best rating."""
    points = {row: row.rating.points for row in rows if row.rating}
    return [row for row in points if points[row] == max(points.values())]


def ranked(rows: Iterable[LeagueRow]) -> list[LeagueRow]:
    """Whoever has only played computers comes after everyone with a rating."""

    def strength(row: LeagueRow) -> tuple[bool, int, int]:
        return row.rating is not None, row.rating.points if row.rating else 0, row.wins

    return sorted(rows, key=strength, reverse=True)
