"""Which games count, what each person takes from one, and what that adds up to."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.rules import SEATS
from bot.table import FORGOTTEN, Ending, Person, Presence, Table

_LEAVERS_PLACE = len(SEATS) + 1


class Result(NamedTuple):
    """One person's, in one game."""

    place: int
    has_won: bool
    has_left: bool
    rounds: int
    points: int
    moons: int
    queens: int


@dataclass(frozen=True)
class Record:
    games: int
    wins: int
    rounds: int
    points: int
    moons: int
    queens: int
    fewest_points: dict[int, int]  # in a game that they played to its end, by its rounds

    @property
    def best_game(self) -> tuple[int, int] | None:
        """The points and rounds of the one with the fewest points a round, the longer if level."""
        games = ((points, rounds) for rounds, points in self.fewest_points.items())
        return min(games, key=lambda game: (game[0] / game[1], -game[1]), default=None)


def results_of(table: Table) -> dict[Person, Result]:
    """Empty unless the game counts."""
    if table.ending is not Ending.FINISHED or not table.format.is_rated:
        return {}
    game, results = table.dealt_game, {}
    for seat, sitter in enumerate(table.seats):
        if sitter.person is None or sitter.person == FORGOTTEN or sitter.is_latecomer:
            continue
        has_left = sitter.presence is Presence.LEFT
        sheets = [sheet for sheet in game.sheets if seat not in sheet.out]
        results[sitter.person] = Result(
            place=_LEAVERS_PLACE if has_left else game.standings.places[seat],
            has_won=seat in game.standings.winners and not has_left,
            has_left=has_left,
            rounds=len(sheets),
            points=game.standings.totals[seat],
            moons=sum(sheet.shooter == seat for sheet in sheets),
            queens=sum(sheet.queen_taker == seat for sheet in sheets),
        )
    return results
