"""What is told of the daily deal: a group's board, and one person's result."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from bot.league.calendar import Month, local_date
from bot.table.preferences import DailyScore
from bot.view.reader import month_name
from bot.words import Html, Words, names

_MOST_LINES = 25


class Result(NamedTuple):
    day: int  # as an ordinal
    points: int
    streak: int
    par: int | None  # what `hard` scored from the same seat, if that is known


def title(words: Words, ordinal: int) -> Html:
    day = date.fromordinal(ordinal)
    month = month_name(words, Month.of(day, words.language))
    return words("daily-title", day=local_date(day, words.language).day, month=month)


def notes(words: Words, result: Result) -> list[Html]:
    lines = [words("daily-own", points=result.points)]
    lines += [] if result.par is None else [words("daily-par", points=result.par)]
    return lines + ([words("daily-streak", days=result.streak)] if result.streak > 1 else [])


def board(
    words: Words, day: int, par: int, members: Iterable[tuple[str, DailyScore | None]]
) -> list[str | None]:
    """Return the lines of the board, given each member's name and latest score."""
    scores, waiting = [], []
    for name, score in members:
        if score and score.day == day:
            scores.append((name, score))
        else:
            waiting.append(name)
    scores = sorted(scores, key=lambda each: (each[1].points, -each[1].streak))[:_MOST_LINES]
    shown = names.distinct(words, [*(name for name, _ in scores), *waiting[:_MOST_LINES]])
    rows = [
        words(
            "daily-row-streak" if score.streak > 1 else "daily-row",
            place=1 + sum(other.points < score.points for _, other in scores),
            name=name,
            points=score.points,
            days=score.streak,
        )
        for name, (_, score) in zip(shown, scores, strict=False)
    ]
    to_come = words("daily-waiting", names=words.listed(shown[len(scores) :])) if waiting else None
    to_beat = words("daily-par", points=par)
    return [title(words, day), words("daily-how"), "", *rows, to_beat, "", to_come]
