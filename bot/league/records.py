"""What is kept of finished games."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime

from bot.league.rating import Rating

ALL_TIME = "all"


def month_of(moment: float) -> str:
    """The period of the monthly table: a Gregorian month, in UTC."""
    return f"{datetime.fromtimestamp(moment, UTC):%Y-%m}"


@dataclass(frozen=True)
class Result:
    """One person's, in one game."""

    person_id: int
    place: int
    has_won: bool
    has_left: bool
    rounds: int
    points: int
    moons: int
    queens: int


@dataclass(frozen=True)
class Standing:
    """One line of a group's table."""

    name: str
    games: int
    wins: int
    rating: Rating | None  # None until they have played against a person


@dataclass(frozen=True)
class Record:
    games: int
    wins: int
    rounds: int
    points: int
    moons: int
    queens: int
    best_game: tuple[int, int] | None  # its points and its rounds


def ranked(standings: Iterable[Standing]) -> list[Standing]:
    """Whoever has only played computers comes after everyone with a rating."""

    def strength(standing: Standing) -> tuple[bool, int, int]:
        rating = standing.rating
        return rating is not None, rating.points if rating else 0, standing.wins

    return sorted(standings, key=strength, reverse=True)
