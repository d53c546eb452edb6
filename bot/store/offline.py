"""Reading a database from outside the running bot.

Whoever runs these may be root, so they leave no file behind that the bot could not then write.
"""

import contextlib
import os
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from filelock import Timeout

from bot.store import schema, tallies
from bot.store.database import StoreError, lock_of, require_ours, require_recent_sqlite
from bot.store.tallies import Tally

# The CASE keeps a damaged table from failing the count. A forgotten person's id is 0.
_PLAYERS = """
SELECT count(DISTINCT nullif(json_extract(seat.value, '$.person.id'), 0)), count(DISTINCT chat_id)
FROM tables, json_each(CASE WHEN typeof(state) = 'text' AND json_valid(state) THEN
    CASE WHEN json_extract(state, '$.changed_at') >= :since
        AND json_type(state, '$.game') = 'object'
    THEN json_extract(state, '$.seats') END END) AS seat
WHERE closed_at IS NULL OR closed_at >= :since
"""


def format_of(path: Path) -> int:
    """Return the format of a database that this release can open, or 0 if it is empty."""
    with reading(path) as connection:
        [(version,)] = connection.execute("PRAGMA user_version")
        require_ours(version, [name for (name,) in connection.execute(schema.TABLES)])
    return int(version)


def is_unused(path: Path) -> bool:
    """Tell whether the database is missing, or holds only what a bot writes with nobody playing."""
    if not path.exists():
        return True
    with reading(path) as connection:
        names = {name for (name,) in connection.execute(schema.TABLES)}
        kept = names & schema.tables_of(schema.VERSION) - {"tallies", "forgotten"}
        return not any(connection.execute(f"SELECT 1 FROM {name}").fetchone() for name in kept)


def is_sound(path: Path) -> bool:
    with reading(path) as connection:
        return connection.execute("PRAGMA quick_check(1)").fetchall() == [("ok",)]


def count_players(path: Path, since: float) -> tuple[int, int]:
    """Count the people and the groups whose games have been played since then."""
    with reading(path) as connection:
        [(people, groups)] = connection.execute(_PLAYERS, {"since": since})
    return people, groups


def count_open_tables(path: Path) -> int:
    with reading(path) as connection:
        [(count,)] = connection.execute("SELECT count(*) FROM tables WHERE closed_at IS NULL")
    return int(count)


def last_days_tallies(path: Path, now: float) -> dict[Tally, dict[float, int]]:
    """Return how often each thing happened, by how many seconds it took, the quickest first."""
    found: dict[Tally, dict[float, int]] = defaultdict(dict)
    with reading(path) as connection:
        # The first two formats have no tallies, and only the bot migrates a database.
        if connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'tallies'").fetchall():
            rows = connection.execute(tallies.SINCE, (tallies.first_hour_kept(now),))
            for what, seconds, count in rows:
                found[what][seconds] = count
    return found


def require_usable(path: Path) -> None:
    """Raise what would stop this user's bot from opening it, or from creating it."""
    require_recent_sqlite()
    folder = next(parent for parent in path.resolve().parents if os.access(parent, os.F_OK))
    if not folder.is_dir():
        raise StoreError(f"{folder} is not a folder; choose another path")
    for file in (folder, *own_files(path)):
        if os.access(file, os.F_OK) and not os.access(file, os.R_OK | os.W_OK):
            raise StoreError(f"this user may not write to {file}; chown it to the bot's user")
    if path.exists() and format_of(path) and not is_sound(path):
        raise StoreError("it is damaged; put a backup back with bidel restore")


def is_in_use(path: Path) -> bool:
    lock = lock_of(path)
    try:
        if Path(lock.lock_file).exists():  # or else taking it would create it
            lock.acquire(timeout=0)
            lock.release()
    except Timeout:
        return True
    except OSError as error:
        raise StoreError(f"{error.strerror}; run this as the bot's user") from error
    return False


def own_files(path: Path) -> list[Path]:
    return [Path(f"{path.resolve()}{end}") for end in ("", "-wal", "-shm", ".lock", ".pulse")]


@contextlib.contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    try:
        if path.is_dir():
            raise StoreError("it is a folder; name a file in it")
        if not path.is_file():
            raise StoreError("there is no database there")
        # Even to read, SQLite makes -wal and -shm files, unless it is told that nobody writes.
        is_at_rest = not Path(f"{path.resolve()}-wal").exists()
        uri = f"{path.resolve().as_uri()}?mode=ro{'&immutable=1' if is_at_rest else ''}"
        written_at = path.stat().st_mtime_ns
        with contextlib.closing(sqlite3.connect(uri, uri=True)) as connection:
            yield connection
        if is_at_rest and path.stat().st_mtime_ns != written_at:
            raise StoreError("a bot started while it was being read; try again")
    except (sqlite3.Error, OSError) as error:
        raise StoreError(str(error)) from error
