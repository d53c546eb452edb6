"""`bidel status`: how the bot is, and how its last day went."""

from datetime import UTC, datetime
from itertools import accumulate
from pathlib import Path

from bot.store import offline
from bot.store.health import Health
from bot.store.tallies import Tally


def report(database: Path, health: Health, now: float) -> list[str]:
    contact = "none since it started"
    if health.heard_at:
        moment = datetime.fromtimestamp(health.heard_at, UTC)
        contact = f"{moment:%Y-%m-%d %H:%M:%S} UTC ({now - health.heard_at:.0f} s ago)"
    tallies = offline.last_days_tallies(database, now)
    count = {what: sum(tallies[what].values()) for what in Tally}
    waits, trips = tallies[Tally.FLOOD_WAIT], tallies[Tally.ROUND_TRIP]
    turns, calls = count[Tally.TURN_TIMED_OUT], count[Tally.CALL_TIMED_OUT]
    longest = f" (the longest {max(waits):g} s)" if waits else ""
    return [
        f"Bot: {health.condition}",
        f"Open tables: {offline.count_open_tables(database)}",
        f"Last contact with Telegram: {contact}",
        "In the last day:",
        f"  Games: {count[Tally.GAME_BEGUN]} begun, {count[Tally.GAME_FINISHED]} finished",
        f"  Time-outs: {turns} of turns, {calls} of calls",
        f"  Flood waits: {count[Tally.FLOOD_WAIT]}{longest}",
        f"  Calls held: {count[Tally.CALL_HELD]}",
        f"  Round trips: {_round_trips(trips) if trips else 'none'}",
    ]


def _round_trips(counts: dict[float, int]) -> str:
    total = sum(counts.values())

    def percentile(share: float) -> str:
        below = zip(counts, accumulate(counts.values()), strict=True)
        return f"{1000 * next(seconds for seconds, n in below if n >= share * total):g} ms"

    return f"{percentile(0.5)} at p50 and {percentile(0.95)} at p95, of {total} calls"
