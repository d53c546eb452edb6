"""All of the league's policy: what counts, ratings and records."""

from bot.league.rating import Rating, rated
from bot.league.results import Record, Result, results_of
from bot.league.rows import ALL_TIME, LeagueRow, after_game, leagues_of, month_of, ranked

__all__ = [
    "ALL_TIME",
    "LeagueRow",
    "Rating",
    "Record",
    "Result",
    "after_game",
    "leagues_of",
    "month_of",
    "ranked",
    "rated",
    "results_of",
]
