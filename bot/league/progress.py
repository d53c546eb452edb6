"""Someone's record: in the league, against the computers, and over time."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.league.results import Record
from bot.table import FORGOTTEN, Level, Table

GAMES_CHARTED = 30
GAMES_AVERAGED = 5


class SoloResult(NamedTuple):
    person_id: int
    level: Level
    day: int | None  # of a daily deal
    has_won: bool
    rounds: int
    points: int


class AgainstLevel(NamedTuple):
    games: int
    wins: int
    rounds: int
    points: int


class AgainstPar(NamedTuple):
    """These are sums over the daily deals that have a par."""

    days: int
    points: int
    par: int
    days_as_good: int  # on which they took no more than the par


class Score(NamedTuple):
    rounds: int
    points: int


class Progress(NamedTuple):
    league: Record | None
    levels: dict[Level, AgainstLevel]
    daily: AgainstPar | None
    latest: list[Score]  # of the games to be charted, the oldest first


def solo_result(table: Table) -> SoloResult | None:
    """Return the result of a finished practice game or daily deal. The lesson has none."""
    if not (table.has_ranking and table.format.is_solo) or table.format.is_lesson:
        return None
    game, [person] = table.dealt_game, table.people
    if person == FORGOTTEN or (seat := table.seat_of(person.id)) is None:
        return None
    has_won, total = seat in game.standings.winners, game.standings.totals[seat]
    return SoloResult(person.id, table.options.level, table.day, has_won, len(game.sheets), total)


def running_averages(scores: Sequence[Score]) -> list[float]:
    """Give the points a round in each game together with the few before it."""
    windows = (scores[max(0, end - GAMES_AVERAGED) : end] for end in range(1, len(scores) + 1))
    return [sum(s.points for s in window) / sum(s.rounds for s in window) for window in windows]
