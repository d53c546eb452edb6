"""What is told of the daily deal: a group's board, and one person's result."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from bot.league.calendar import Month, local_date
from bot.table import Person
from bot.table.preferences import DailyScore
from bot.view.choices import Panel, choice
from bot.view.intents import PlayDaily, ShowDaily
from bot.view.reader import month_name
from bot.words import Html, Words, names

_MOST_LINES = 25


class Result(NamedTuple):
    day: int  # as an ordinal
    points: int
    streak: int
    par: int | None  # what `hard` scored from the same seat, if that is known


class Board(NamedTuple):
    day: int
    par: int | None
    scores: dict[Person, DailyScore | None]  # in the order in which they are listed
    has_yesterday: bool  # it is today's, and someone has a score of the day before


def title(words: Words, ordinal: int) -> Html:
    day = date.fromordinal(ordinal)
    month = month_name(words, Month.of(day, words.language))
    return words("daily-title", day=local_date(day, words.language).day, month=month)


def notes(words: Words, result: Result) -> list[Html]:
    lines = [words("daily-own", points=result.points)]
    lines += [] if result.par is None else [words("daily-par", points=result.par)]
    return lines + ([words("daily-streak", days=result.streak)] if result.streak > 1 else [])


def listed(scores: Mapping[Person, DailyScore | None]) -> list[Person]:
    """Choose whom a board lists: the best scores first, and then some who have none."""
    done = sorted((score.points, p.id, p) for p, score in scores.items() if score)
    waiting = [person for person, score in scores.items() if score is None]
    return [*(person for *_, person in done[:_MOST_LINES]), *waiting[:_MOST_LINES]]


def board_panel(words: Words, board: Board) -> Panel:
    shown = zip(names.of_people(words, list(board.scores)), board.scores.values(), strict=True)
    rows, waiting = [], []
    for name, score in shown:
        if score is None:
            waiting.append(name)
            continue
        place = 1 + sum(other.points < score.points for other in board.scores.values() if other)
        key = "daily-row-streak" if score.streak > 1 else "daily-row"
        rows.append(words(key, place=place, name=name, points=score.points, days=score.streak))
    par = None if board.par is None else words("daily-par", points=board.par)
    to_come = words("daily-waiting", names=words.listed(waiting)) if waiting else None
    text = words.page(title(words, board.day), words("daily-how"), "", *rows, par, "", to_come)
    yesterday = (
        [choice(words, "yesterday", ShowDaily(board.day - 1))] if board.has_yesterday else []
    )
    refresh = choice(words, "refresh", ShowDaily(board.day, is_own_day=True))
    return Panel(text, [yesterday, [refresh, choice(words, "daily", PlayDaily())]])
