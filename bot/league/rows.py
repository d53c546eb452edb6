"""A group's leagues, of all time and of each month, and the order of their rows."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from openskill.models import BradleyTerryFull

from bot.league.results import Results
from bot.table import FORGOTTEN

_MODEL = BradleyTerryFull()  # Plackett-Luce gives a shared first place less than third
_NEWCOMER, _POINTS_PER_UNIT = 1000, 40


@dataclass(frozen=True)
class Rating:
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def points(self) -> int:
        """Estimate cautiously, so that one lucky game does not top a long record."""
        return round(_NEWCOMER + _POINTS_PER_UNIT * _MODEL.rating(self.mu, self.sigma).ordinal())


def rated(before: Sequence[Rating | None], places: Sequence[int]) -> list[Rating | None]:
    """Return people's ratings after a game. None stands for someone who has no rating yet.

    Computers are left out, so only finishing ahead of a person counts.
    """
    if len(before) < 2:
        return list(before)
    known = (rating or Rating() for rating in before)
    teams = [[_MODEL.rating(rating.mu, rating.sigma)] for rating in known]
    after = _MODEL.rate(teams, ranks=[float(place) for place in places])
    return [Rating(player.mu, player.sigma) for [player] in after]


ALL_TIME = "all"


@dataclass(frozen=True)
class LeagueRow:
    name: str
    games: int = 0
    wins: int = 0
    rating: Rating | None = None  # None until they have played against a person
    number: int = 0  # among the namesakes of a list that shows the row


def rating_change(before: LeagueRow | None, after: LeagueRow) -> int | None:
    """Return the change in points, or None if the game moved no rating."""
    was = before.rating if before else None
    if after.rating is None or after.rating == was:
        return None
    return after.rating.points - (was or Rating()).points


def after_game(rows: Mapping[int, LeagueRow], results: Results) -> dict[int, LeagueRow]:
    before = [rows.get(person.id) or LeagueRow(person.name) for person, _ in results]
    ratings = rated([row.rating for row in before], [result.place for _, result in results])
    return {
        person.id: LeagueRow(person.name, row.games + 1, row.wins + result.has_won, rating)
        for (person, result), row, rating in zip(results, before, ratings, strict=True)
        if person != FORGOTTEN
    }


def champions_of(rows: Iterable[LeagueRow]) -> list[LeagueRow]:
    points = {row: row.rating.points for row in rows if row.rating}
    return [row for row in points if points[row] == max(points.values())]


def ranked(rows: Mapping[int, LeagueRow]) -> list[int]:
    """List the people by rating, and after them those who have played only computers."""

    def weakness(person_id: int) -> tuple[bool, int, int]:
        row = rows[person_id]
        return row.rating is None, -(row.rating.points if row.rating else row.wins), person_id

    return sorted(rows, key=weakness)
