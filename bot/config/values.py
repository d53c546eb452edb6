"""Reads a setting's value as it was meant, and refuses one that could mean two things."""

import re
from typing import NamedTuple
from zoneinfo import available_timezones

from bot.language import Language

_LANGUAGE_NAMES = {
    **dict.fromkeys(("persian", "farsi", "فارسی"), Language.PERSIAN),
    **dict.fromkeys(("english", "انگلیسی"), Language.ENGLISH),
}
_HOUR = r"([01]?\d|2[0-3]|24(?![:.]0?[1-9]))(?:[:.]([0-5]\d))?"
_CHAT_ID_BITS = 52


class BadValue(ValueError):
    """A setting's value is refused.

    The message explains a fault that an example would not make plain. It never quotes the value.
    """


class QuietHours(NamedTuple):
    start: float
    end: float

    def include(self, hour: float) -> bool:
        if self.start <= self.end:
            return self.start <= hour < self.end
        return hour >= self.start or hour < self.end


def quiet_hours(text: str) -> QuietHours:
    if not (match := re.fullmatch(rf"{_HOUR}\s*(?:[-–—]|to|تا)\s*{_HOUR}", text)):
        raise ValueError("not two hours")
    start, start_minute, end, end_minute = map(int, match.groups("0"))
    return QuietHours(start + start_minute / 60, end + end_minute / 60)


def chat_ids(text: str) -> frozenset[int]:
    if re.search(r"(?<!\d)\d{1,3}[\s,،.']\d{3}(?!\d)", text):
        raise BadValue(
            "an id is written with its digits in groups, so it would be read as several; "
            "write each one whole, such as -1001234567890"
        )
    words = re.findall(r"[^\s,،;؛\[\]\"']+", re.sub("[−–]", "-", text))
    # Right-to-left text shows a minus sign after its number, so it is often typed there.
    ids = frozenset(int(re.sub(r"^(\d+)-$", r"-\1", word)) for word in words)
    # An empty list would open a private server to everyone.
    if not ids or not all(0 < abs(id_) < 2**_CHAT_ID_BITS for id_ in ids):
        raise ValueError("not ids")
    return ids


def decimal(text: str) -> str:
    """Read a comma or a slash as the decimal point, unless it could be separating thousands."""
    return re.sub(r"^(\d+)[,،/](\d{1,2})$", r"\1.\2", text)


def language(text: str) -> str:
    """Take a language's name, or a locale such as fa_IR.UTF-8, for its code."""
    name = re.split("[-_.]", text.lower())[0]
    return _LANGUAGE_NAMES.get(name, name)


def log_level(text: str) -> str:
    return re.sub("^WARN$", "WARNING", text.upper())


def time_zone(text: str) -> str:
    """Find a zone by its name in any case, or by its city if only one zone has that."""
    typed, zones = re.sub(r"\s+", "_", text.lower()), available_timezones()
    found = [zone for zone in zones if zone.lower() == typed] or [
        zone for zone in zones if zone.lower().endswith(f"/{typed}") and not zone.startswith("Etc/")
    ]
    return found[0] if len(found) == 1 else text
