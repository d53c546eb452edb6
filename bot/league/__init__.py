"""All of the league's policy: what counts, ratings and records."""

from bot.league.rating import Rating, rated
from bot.league.results import Record, Result, Results, results_of
from bot.league.rows import ALL_TIME, LeagueRow, after_game, month_of, periods_of, ranked

__all__ = [
    "ALL_TIME",
    "LeagueRow",
    "Rating",
    "Record",
    "Result",
    "Results",
    "after_game",
    "month_of",
    "periods_of",
    "ranked",
    "rated",
    "results_of",
]
