"""A group's table of players, a person's record, and what is stored about them."""

import math
from collections.abc import Sequence

from bot.chat.screens import actions
from bot.chat.screens.screen import Button, Screen, Style, keyboard, option
from bot.league import LeagueRow, Record
from bot.words import Html, Words, names

_MOST_LINES = 25


def top(words: Words, rows: Sequence[LeagueRow], *, this_month: bool) -> Screen:
    rows = rows[:_MOST_LINES]
    shown = names.distinct(words, [row.name for row in rows])
    lines = [
        _row(words, place, name, row)
        for place, (name, row) in enumerate(zip(shown, rows, strict=True), start=1)
    ]
    title = words("top-month" if this_month else "top-all-time")
    periods = [
        option(words.label("button-month"), actions.ShowTop(this_month=True), chosen=this_month),
        option(
            words.label("button-all-time"), actions.ShowTop(this_month=False), chosen=not this_month
        ),
    ]
    empty = words("top-month-empty" if this_month else "top-empty")
    return Screen(words.page(title, "", *(lines or [empty])), keyboard(periods))


def _row(words: Words, place: int, name: Html, row: LeagueRow) -> Html:
    tally = words("top-tally", games=row.games, wins=row.wins)
    if row.rating is None:
        return words("top-unrated", name=name, tally=tally)
    rating = words.number(row.rating.points)
    return words("top-rated", place=place, name=name, rating=rating, tally=tally)


def stats(words: Words, name: str, record: Record | None, *, in_group: bool) -> Screen:
    [shown] = names.distinct(words, [name])
    title = words("stats-here" if in_group else "stats-everywhere", name=shown)
    if record is None:
        return Screen(words.page(title, words("stats-empty")))
    games = words("stats-games", games=record.games, wins=record.wins)
    if not record.rounds:
        return Screen(words.page(title, games))
    whole, tenths = divmod(round(10 * record.points / record.rounds), 10)
    best = record.best_game
    text = words.page(
        title,
        games,
        words("stats-average", whole=whole, tenths=tenths),
        words("stats-cards", moons=record.moons, queens=record.queens),
        words("stats-best", points=best[0], rounds=best[1]) if best else None,
    )
    return Screen(text)


def privacy(words: Words, move_log_days: float) -> Screen:
    return Screen(words.page(words("privacy", days=math.ceil(move_log_days))))


def confirm_forget(words: Words) -> Screen:
    rows = keyboard(
        [Button(words.label("button-forget"), actions.Forget(is_sure=True), Style.DANGER)],
        [Button(words.label("button-keep"), actions.Forget(is_sure=False))],
    )
    return Screen(words.page(words("forget-question")), rows)
