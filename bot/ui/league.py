"""A group's table of players, a person's record, and what is stored about them."""

import math
from collections.abc import Sequence

from bot.league import Record, Standing
from bot.ui import actions, names
from bot.ui.screen import Button, Screen, Style, keyboard, option
from bot.ui.words import Html, Words

_MOST_LINES = 25


def top(words: Words, standings: Sequence[Standing], *, this_month: bool) -> Screen:
    standings = standings[:_MOST_LINES]
    shown = names.distinct(words, [standing.name for standing in standings])
    lines = [
        _standing(words, place, name, standing)
        for place, (name, standing) in enumerate(zip(shown, standings, strict=True), start=1)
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


def _standing(words: Words, place: int, name: Html, standing: Standing) -> Html:
    tally = words("top-tally", games=standing.games, wins=standing.wins)
    if standing.rating is None:
        return words("top-unrated", name=name, tally=tally)
    rating = words.number(standing.rating.points)
    return words("top-rated", place=place, name=name, rating=rating, tally=tally)


def stats(words: Words, name: str, record: Record | None, *, in_group: bool) -> Screen:
    [shown] = names.distinct(words, [name])
    title = words("stats-here" if in_group else "stats-everywhere", name=shown)
    if record is None:
        return Screen(words.page(title, words("stats-empty")))
    whole, tenths = divmod(round(10 * record.points / record.rounds), 10)
    best = record.best_game
    text = words.page(
        title,
        words("stats-games", games=record.games, wins=record.wins),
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
