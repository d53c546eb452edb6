"""Whether a group has room for another table, and how tables are told apart."""

from collections import Counter
from collections.abc import Iterable, Sequence

from bot.table.format import LIVE_TIMING, Format
from bot.table.refusal import MOST_TABLES
from bot.table.table import Table

NAMES = 10


def has_room(tables: Sequence[Table], format_: Format) -> bool:
    """Slow tables never keep a group from its one live table."""
    is_first_live = format_.timing is LIVE_TIMING and all(
        t.format.timing is not LIVE_TIMING for t in tables
    )
    return len(tables) < MOST_TABLES or is_first_live


def lobby_among(tables: Iterable[Table], format_: Format) -> Table | None:
    """Find the one lobby of that kind. A slow lobby lasts days, so is not in a live one's way."""
    return next((t for t in tables if t.is_lobby and t.format.is_like(format_)), None)


def free_name(evening_id: int, tables: Iterable[Table]) -> int:
    """The search starts from the evening's id, so its tables share a name if they can."""
    taken = Counter(table.name_number for table in tables)
    return min(((evening_id + step) % NAMES for step in range(NAMES)), key=taken.__getitem__)
