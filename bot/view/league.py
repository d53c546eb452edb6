"""The panels of a group's league, and of a person's record."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.league.calendar import Month
from bot.league.results import HeadToHead
from bot.league.rows import SETTLED_AFTER_ROUNDS, LeagueRow, champions_of
from bot.table import Person
from bot.view.choices import Choice, Panel, choice, option
from bot.view.intents import SetPuzzle, ShowMonth, ShowTop
from bot.view.reader import month_name
from bot.view.record import RecordView
from bot.view.results import rating_text
from bot.words import Html, Words, names


class Top(NamedTuple):
    rows: list[LeagueRow]  # the best first
    month: Month | None  # None for all time
    earlier: Month | None  # the nearest on each side in which a game was finished
    later: Month | None
    is_pending: bool  # the group's ratings are still being worked out anew


def top(words: Words, table: Top, this_month: Month) -> Panel:
    rows, month = table.rows, table.month
    points = [row.rating.points if row.rating else None for row in rows]
    lines = [
        _row(words, 1 + points.index(own), name, row)  # level ratings share a place
        for own, name, row in zip(points, names.of_people(words, rows), rows, strict=True)
    ]
    title = words("top-month", month=month_name(words, month)) if month else words("top-all-time")
    others = [
        Choice(words.label(key, month=month_name(words, other)), ShowMonth(*other))
        for key, other in (("button-earlier", table.earlier), ("button-later", table.later))
        if other
    ]
    periods = [
        option(words.label("button-month"), ShowTop(True), chosen=month == this_month),
        option(words.label("button-all-time"), ShowTop(False), chosen=month is None),
    ]
    empty = words("top-month-empty" if month else "top-empty")
    empty = words("top-pending") if table.is_pending else empty
    is_any_provisional = any(row.rating and row.rating.is_provisional for row in rows)
    note = words("top-provisional", rounds=SETTLED_AFTER_ROUNDS) if is_any_provisional else None
    return Panel(words.page(title, "", *(lines or [empty]), "", note), [others, periods])


def champions(words: Words, month: Month, rows: Sequence[LeagueRow]) -> Panel | None:
    """Return None if nobody earned a rating in that month."""
    if not (best := champions_of(rows)):
        return None
    shown = words.listed(names.of_people(words, best))
    text = words.page(
        words("champion", month=month_name(words, month), names=shown),
        words("champion-onward"),
    )
    whole = choice(words, "whole-month", ShowMonth(*month, is_announced=True))
    return Panel(text, [[whole]])


def _row(words: Words, place: int, name: Html, row: LeagueRow) -> Html:
    tally = words("top-tally", games=row.games, wins=row.wins)
    if row.rating is None:
        return words("top-unrated", name=name, tally=tally)
    rating = rating_text(words, row.rating.points, is_provisional=row.rating.is_provisional)
    return words("top-rated", place=place, name=name, rating=rating, tally=tally)


def head_to_head(words: Words, people: Sequence[Person], games: HeadToHead) -> Html:
    own, other = names.of_people(words, people)
    key = "head-to-head" if games.games else "head-to-head-none"
    return words(key, own=own, other=other, **games._asdict())


def stats(
    words: Words, person: Person, record: RecordView, versus: Html | None, *, in_group: bool
) -> Panel:
    [shown] = names.of_people(words, [person])
    title = words("stats-here" if in_group else "stats-everywhere", name=shown)
    rows = (
        [[choice(words, "puzzles-on-it", SetPuzzle(record.costliest))]] if record.costliest else []
    )
    return Panel(
        words.page(title, *record.lines, versus, "", record.caption), rows, trend=record.trend
    )
