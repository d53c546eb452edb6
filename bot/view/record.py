"""What someone is told of their record."""

from typing import NamedTuple

from bot.league.progress import (
    GAMES_AVERAGED,
    AgainstLevel,
    AgainstPar,
    Progress,
    charted,
    running_averages,
)
from bot.league.results import Record
from bot.rules import Scoring
from bot.table import Level
from bot.table.position import Principle
from bot.view.choices import Trend
from bot.view.coach import principle_told
from bot.words import Html, Words

_FEWEST_CHARTED = 3


class RecordView(NamedTuple):
    lines: list[Html]  # an empty one parts the sections
    is_empty: bool
    costliest: Principle | None = None
    trend: Trend | None = None
    caption: Html | None = None  # of the trend


def record_view(words: Words, progress: Progress) -> RecordView:
    levels = [_against(words, *kind, games) for kind, games in progress.levels.items()]
    heading = [words("stats-league")] if levels or progress.daily else []
    costliest = progress.costliest
    sections = [
        [*heading, *_in_the_league(words, progress.league)] if progress.league else [],
        [words("stats-practice"), *levels] if levels else [],
        _against_par(words, progress.daily) if progress.daily else [],
        [words("stats-costliest"), principle_told(words, costliest)] if costliest else [],
    ]
    lines = [line for section in sections if section for line in (Html(""), *section)][1:]
    scores = charted(progress.latest)
    if len(scores) < _FEWEST_CHARTED:
        return RecordView(lines or [words("stats-empty")], not lines, costliest)
    trend = Trend(tuple(s.points / s.rounds for s in scores), tuple(running_averages(scores)))
    scoring = words(f"scoring-{scores[0].scoring}")
    caption = words("stats-trend", scoring=scoring, games=len(scores), averaged=GAMES_AVERAGED)
    return RecordView(lines or [words("stats-empty")], not lines, costliest, trend, caption)


def _in_the_league(words: Words, record: Record) -> list[Html]:
    lines = [
        words("stats-games", games=record.games, wins=record.wins),
        words("stats-cards", moons=record.moons, queens=record.queens),
    ]
    for scoring, scores in record.scores.items():
        name, average = words(f"scoring-{scoring}"), _average(words, scores.points, scores.rounds)
        lines.append(words("stats-average", scoring=name, average=average))
        if best := scores.best_game:
            lines.append(words("stats-best", scoring=name, rounds=best[0], points=best[1]))
    return lines


def _against(words: Words, level: Level, scoring: Scoring | None, games: AgainstLevel) -> Html:
    return words(
        "stats-level" if scoring else "stats-level-unscored",
        level=words(f"button-{level}"),
        scoring=words(f"scoring-{scoring}") if scoring else "",
        games=games.games,
        wins=games.wins,
        average=_average(words, games.points, games.rounds),
    )


def _against_par(words: Words, daily: AgainstPar) -> list[Html]:
    own, par = (_average(words, points, daily.days) for points in (daily.points, daily.par))
    return [
        words("stats-daily"),
        words("stats-daily-average", own=own, par=par),
        words("stats-daily-days", as_good=daily.days_as_good, days=daily.days),
    ]


def _average(words: Words, points: int, rounds: int) -> Html:
    whole, tenths = divmod(round(10 * points / rounds), 10)
    return words("decimal", whole=words.digits(whole), tenths=words.digits(tenths))
