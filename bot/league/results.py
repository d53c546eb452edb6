"""Which games count, what each person takes from one, and what that adds up to."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.rules import Scoring
from bot.table import Person, Table
from bot.table.credit import Credit, Part, credits_of


class Result(NamedTuple):
    """This is one person's result in a game. `rounds` is 0 unless the seat's score is theirs."""

    place: int
    has_won: bool
    has_left: bool  # or ended it for everyone
    rounds: int = 0
    points: int = 0
    moons: int = 0
    queens: int = 0


Results = list[tuple[Person, Result]]  # of one game


class RatingMove(NamedTuple):
    points: int  # the new rating
    change: int
    is_provisional: bool


class HeadToHead(NamedTuple):
    games: int
    ahead: int
    behind: int


class Scores(NamedTuple):
    """These sum up someone's games under one scoring, since the two have different scales."""

    rounds: int
    points: int
    best_game: tuple[int, int] | None  # its rounds and points

    @classmethod
    def of(cls, games: Sequence[tuple[int, int, bool]]) -> "Scores":
        """Take each game's rounds and points, and whether they left it.

        The best game is the one with the fewest points a round, and the longer if two are level.
        """
        whole = ((rounds, points) for rounds, points, has_left in games if not has_left)
        best = min(whole, key=lambda game: (game[1] / game[0], -game[0]), default=None)
        return cls(sum(game[0] for game in games), sum(game[1] for game in games), best)


class Record(NamedTuple):
    games: int
    wins: int
    moons: int
    queens: int
    scores: dict[Scoring, Scores]


def results_of(table: Table) -> Results:
    """List a game's results, if it counts. Those who have been forgotten are still rivals."""
    if not (table.has_ranking and table.is_rated):
        return []
    return [(c.person, _result(table, c, c.place)) for c in credits_of(table) if c.place]


def _result(table: Table, credit: Credit, place: int) -> Result:
    game, seat = table.dealt_game, credit.seat
    result = Result(place, credit.has_won, has_left=credit.part in (Part.LEFT, Part.ENDED_IT))
    if not credit.owns_seat:
        return result
    sheets = [sheet for sheet in game.sheets if seat not in sheet.out]
    return result._replace(
        rounds=len(sheets),
        points=game.standings.totals[seat],
        moons=sum(sheet.shooter == seat for sheet in sheets),
        queens=sum(sheet.queen_taker == seat for sheet in sheets),
    )
