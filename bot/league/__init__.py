"""Ratings and records, from the results of finished games."""

from bot.league.rating import Rating, rated
from bot.league.records import ALL_TIME, Record, Result, Standing, month_of, ranked

__all__ = ["ALL_TIME", "Rating", "Record", "Result", "Standing", "month_of", "ranked", "rated"]
