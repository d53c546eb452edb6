"""A group's leagues, of all time and of each month, and the order of their rows."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime

from bot.league.rating import Rating, rated
from bot.league.results import Result
from bot.table import Person, Table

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


def leagues_of(table: Table) -> list[tuple[int, str]]:
    """The group and the period of each league in which a finished game counts."""
    periods = (ALL_TIME, month_of(table.changed_at))
    return [(table.group.chat_id, period) for period in periods] if table.group else []


def after_game(
    rows: Mapping[int, LeagueRow], results: Mapping[Person, Result]
) -> dict[int, LeagueRow]:
    """The new rows of a game's people, by id."""
    before = [rows.get(person.id) or LeagueRow(person.name) for person in results]
    ratings = rated([row.rating for row in before], [result.place for result in results.values()])
    return {
        person.id: LeagueRow(person.name, row.games + 1, row.wins + result.has_won, rating)
        for (person, result), row, rating in zip(results.items(), before, ratings, strict=True)
    }


def ranked(rows: Iterable[LeagueRow]) -> list[LeagueRow]:
    """Whoever has only played computers comes after everyone with a rating."""

    def strength(row: LeagueRow) -> tuple[bool, int, int]:
        return row.rating is not None, row.rating.points if row.rating else 0, row.wins

    return sorted(rows, key=strength, reverse=True)
