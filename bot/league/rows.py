"""A group's leagues, of all time and of each month, and the order of their rows."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import sqrt

from openskill.models import BradleyTerryFull

from bot.league.results import Results

_NEWCOMER, _POINTS_PER_UNIT = 1000, 40
_USUAL = BradleyTerryFull()  # Plackett-Luce gives a shared first place less than third
SETTLED_AFTER_ROUNDS = 20
# The luck in one round, on the scale of skill. The `league` benchmark tries others.
LUCK_OF_A_ROUND = 48


@dataclass(frozen=True)
class Rating:
    mu: float = _USUAL.mu
    sigma: float = _USUAL.sigma
    rounds: int = 0  # of the games that it rests on

    @property
    def points(self) -> int:
        return round(_NEWCOMER + _POINTS_PER_UNIT * (self.mu - _USUAL.mu))

    @property
    def is_provisional(self) -> bool:
        return self.rounds < SETTLED_AFTER_ROUNDS


def rated(
    before: Sequence[Rating | None],
    places: Sequence[int],
    rounds: Sequence[int],
    luck: float = LUCK_OF_A_ROUND,
) -> list[Rating | None]:
    """Return people's ratings after a game. None stands for someone who has no rating yet.

    Luck evens out over a game's rounds, so a longer game moves the ratings further. `rounds` gives
    the rounds credited to each person, which is 0 for a leaver. Computers are left out, so only
    finishing ahead of a person counts.
    """
    if len(before) < 2:
        return list(before)
    model = BradleyTerryFull(beta=luck / sqrt(max(1, *rounds)))
    known = [rating or Rating() for rating in before]
    teams = [[model.rating(rating.mu, rating.sigma)] for rating in known]
    after = model.rate(teams, ranks=[float(place) for place in places])
    return [
        Rating(player.mu, player.sigma, rating.rounds + own)
        for [player], rating, own in zip(after, known, rounds, strict=True)
    ]


ALL_TIME = "all"


@dataclass(frozen=True)
class LeagueRow:
    name: str
    games: int = 0
    wins: int = 0
    rating: Rating | None = None  # None until they have played against a person
    number: int = 0  # among the namesakes of a list that shows the row
    person_id: int | None = None  # in such a list


def rating_change(before: LeagueRow | None, after: LeagueRow) -> int | None:
    """Return the change in points, or None if the game moved no rating."""
    was = before.rating if before else None
    if after.rating is None or after.rating == was:
        return None
    return after.rating.points - (was or Rating()).points


def after_game(rows: Mapping[int, LeagueRow], results: Results) -> dict[int, LeagueRow]:
    before = [rows.get(person.id) or LeagueRow(person.name) for person, _ in results]
    places, rounds = zip(*((result.place, result.rounds) for _, result in results), strict=True)
    ratings = rated([row.rating for row in before], places, rounds)
    return {
        person.id: LeagueRow(person.name, row.games + 1, row.wins + result.has_won, rating)
        for (person, result), row, rating in zip(results, before, ratings, strict=True)
    }


def champions_of(rows: Iterable[LeagueRow]) -> list[LeagueRow]:
    """Return the best-rated rows. A provisional rating wins only if nobody's is settled."""
    merits = {row: (not row.rating.is_provisional, row.rating.points) for row in rows if row.rating}
    return [row for row in merits if merits[row] == max(merits.values())]


def ranked(rows: Mapping[int, LeagueRow]) -> list[int]:
    """List the people by rating, and after them those who have played only computers."""

    def weakness(person_id: int) -> tuple[bool, int, int]:
        row = rows[person_id]
        return row.rating is None, -(row.rating.points if row.rating else row.wins), person_id

    return sorted(rows, key=weakness)
