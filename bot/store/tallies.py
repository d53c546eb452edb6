"""Hourly counts of how the bot fares, for `bidel status`. They name nobody."""

from enum import StrEnum

from bot.store.database import Statement

HOUR = 3600
KEPT_SECONDS = 24 * HOUR


class Tally(StrEnum):
    GAME_BEGUN = "game-begun"
    GAME_FINISHED = "game-finished"
    TURN_TIMED_OUT = "turn-timed-out"
    SEARCH_MISSED = "search-missed"
    CALL_TIMED_OUT = "call-timed-out"
    CALL_HELD = "call-held"
    FLOOD_WAIT = "flood-wait"
    ROUND_TRIP = "round-trip"


SINCE = (
    "SELECT what, seconds, sum(count) FROM tallies WHERE hour >= ?"
    " GROUP BY what, seconds ORDER BY seconds"
)


def first_hour_kept(now: float) -> int:
    return int((now - KEPT_SECONDS) // HOUR)


def add(hour: int, what: Tally, seconds: float, count: int) -> Statement:
    query = (
        "INSERT INTO tallies VALUES (?, ?, ?, ?)"
        " ON CONFLICT (hour, what, seconds) DO UPDATE SET count = count + excluded.count"
    )
    return query, (hour, what, seconds, count)


def delete_expired(now: float) -> Statement:
    return "DELETE FROM tallies WHERE hour < ?", (first_hour_kept(now),)
