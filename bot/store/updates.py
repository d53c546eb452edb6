"""The updates that wait to be handled, and the keys of the latest that have been."""

from bot.store.sql import Statement

KEYS_KEPT = 10_000  # Telegram repeats only what it has not seen confirmed, which is far fewer

ALL = "SELECT number, key, CAST(event AS BLOB) FROM updates ORDER BY number"


def save(number: int, key: str, event: str | None) -> Statement:
    return "REPLACE INTO updates VALUES (?, ?, ?)", (number, key, event)


def delete_old_keys() -> Statement:
    newest = "SELECT max(number) FROM updates"
    return f"DELETE FROM updates WHERE event IS NULL AND number <= ({newest}) - ?", (KEYS_KEPT,)
