"""A group's leagues, of all time and of each month, and the order of their rows."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime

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


def month_of(moment: float) -> str:
    """A Gregorian month, in UTC."""
    return f"{datetime.fromtimestamp(moment, UTC):%Y-%m}"


def periods_of(finished_at: float) -> tuple[str, ...]:
    """Those of a group's leagues in which a game counts."""
    return ALL_TIME, month_of(finished_at)


def after_game(rows: Mapping[int, LeagueRow], results: Results) -> dict[int, LeagueRow]:
    """The new rows of a game's people, by id."""
    before = [rows.get(person.id) or LeagueRow(person.name) for person, _ in results]
    ratings = rated([row.rating for row in before], [result.place for _, result in results])
    return {
        person.id: LeagueRow(person.name, row.games + 1, row.wins + result.has_won, rating)
        for (person, result), row, rating in zip(results, before, ratings, strict=True)
        if person != FORGOTTEN
    }


def ranked(rows: Iterable[LeagueRow]) -> list[LeagueRow]:
    """Whoever has only played computers comes after everyone with a rating."""

    def strength(row: LeagueRow) -> tuple[bool, int, int]:
        return row.rating is not None, row.rating.points if row.rating else 0, row.wins

    return sorted(rows, key=strength, reverse=True)
