"""Someone's record: in the league, against the computers, and over time."""

from collections.abc import Sequence
from statistics import mode
from typing import NamedTuple

from bot.league.results import Record
from bot.rules import Scoring
from bot.table import Level, Table
from bot.table.position import Principle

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
    """These are sums over the daily deals that have a par, which is `hard`'s score on them."""

    days: int
    points: int
    par: int
    days_as_good: int  # on which they took no more than the par


class Score(NamedTuple):
    scoring: Scoring
    rounds: int
    points: int


class Progress(NamedTuple):
    league: Record | None
    levels: dict[tuple[Level, Scoring | None], AgainstLevel]  # None where the scoring is lost
    daily: AgainstPar | None
    latest: list[Score]  # the oldest first
    costliest: Principle | None = None  # by the mistakes in their latest reviews


def solo_result(table: Table) -> SoloResult | None:
    """Return the result of a finished practice game or daily deal, if it counts."""
    if (
        not table.has_ranking
        or table.format.is_rated
        or table.format.is_lesson
        or table.is_second_try
    ):
        return None
    game, [person] = table.dealt_game, table.people
    if person.is_forgotten or (seat := table.seat_of(person.id)) is None:
        return None
    has_won, total = seat in game.standings.winners, game.standings.totals[seat]
    return SoloResult(person.id, table.options.level, table.day, has_won, len(game.sheets), total)


def charted(latest: Sequence[Score]) -> list[Score]:
    """Keep the games of the scoring that they play most, or if level, that they played last."""
    most = mode(score.scoring for score in reversed(latest)) if latest else None
    return [score for score in latest if score.scoring is most]


def running_averages(scores: Sequence[Score]) -> list[float]:
    """Give the points a round in each game together with the few before it."""
    windows = (scores[max(0, end - GAMES_AVERAGED) : end] for end in range(1, len(scores) + 1))
    return [sum(s.points for s in window) / sum(s.rounds for s in window) for window in windows]
