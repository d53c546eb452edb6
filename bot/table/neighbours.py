"""How many tables a group or a person may have, and how they are told apart."""

from collections import Counter
from collections.abc import Iterable, Sequence

from bot.table.format import Format
from bot.table.table import Table

MOST_TABLES = 4  # in a group or topic
MOST_SLOW_GAMES = 5  # of one person
NAMES = 10


def has_room(tables: Sequence[Table], format_: Format) -> bool:
    """Slow tables never keep a group from its one live table."""
    is_first_live = format_.is_live and not any(table.format.is_live for table in tables)
    return len(tables) < MOST_TABLES or is_first_live


def lobby_among(tables: Iterable[Table], format_: Format) -> Table | None:
    """One gathers at a time. A slow lobby lasts for days, so it is not in a live one's way."""
    return next((t for t in tables if t.is_lobby and t.format.is_like(format_)), None)


def free_name(table_id: int, tables: Iterable[Table]) -> int:
    """The search starts from the id, so that tables in different groups seldom share one."""
    taken = Counter(table.name_number for table in tables)
    return min(((table_id + step) % NAMES for step in range(NAMES)), key=taken.__getitem__)
