"""The daily deal's board, and one person's result. Neither shows a card."""

from datetime import date

from bot.chat.screens import actions
from bot.chat.screens.league import month_name
from bot.chat.screens.screen import Button, Screen, keyboard
from bot.league.calendar import Month, day_of_month
from bot.league.daily import DailyBoard
from bot.table.preferences import DailyScore
from bot.words import Html, Words, names, outcomes

_MOST_LINES = 25


def board(words: Words, day: DailyBoard) -> Screen:
    scores, waiting = day.scores[:_MOST_LINES], day.waiting[:_MOST_LINES]
    shown = names.distinct(words, [*(name for name, _ in scores), *waiting])
    lines = [
        words(
            "daily-row-streak" if score.streak > 1 else "daily-row",
            place=1 + sum(other.points < score.points for _, other in scores),
            name=name,
            points=score.points,
            days=score.streak,
        )
        for name, (_, score) in zip(shown, scores, strict=False)
    ]
    text = words.page(
        _title(words, day.day),
        words("daily-how"),
        "",
        *lines,
        words("daily-par", points=day.par),
        "",
        words("daily-waiting", names=words.listed(shown[len(scores) :])) if waiting else None,
    )
    play = Button(words.label("button-daily"), actions.PlayDaily())
    return Screen(
        text, keyboard([Button(words.label("button-refresh"), actions.ShowDaily()), play])
    )


def result(words: Words, score: DailyScore, par: int | None) -> Screen:
    text = words.page(
        _title(words, score.day),
        *outcomes.daily(words, score, par),
    )
    practise = Button(words.label("button-practice"), actions.PlayAlone(is_lesson=False))
    return Screen(text, keyboard([practise]))


def _title(words: Words, ordinal: int) -> Html:
    day = date.fromordinal(ordinal)
    month = Month.of(day, words.language)
    return words(
        "daily-title", day=day_of_month(day, words.language), month=month_name(words, month)
    )
