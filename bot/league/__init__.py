"""All of the league's policy: what counts, ratings, records, months and streaks."""

from bot.league.calendar import Month, day_of, months_of
from bot.league.results import (
    EVENING_SECONDS,
    Aftermath,
    HeadToHead,
    Record,
    Result,
    Results,
    results_of,
)
from bot.league.rows import (
    ALL_TIME,
    LeagueRow,
    Rating,
    after_game,
    champions,
    ranked,
    rated,
    rating_change,
)

__all__ = [
    "ALL_TIME",
    "EVENING_SECONDS",
    "Aftermath",
    "HeadToHead",
    "LeagueRow",
    "Month",
    "Rating",
    "Record",
    "Result",
    "Results",
    "after_game",
    "champions",
    "day_of",
    "months_of",
    "ranked",
    "rated",
    "rating_change",
    "results_of",
]
