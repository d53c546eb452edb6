"""Reading a database from outside the running bot."""

import contextlib
import sqlite3
from collections.abc import Iterator
from pathlib import Path

from filelock import Timeout

from bot.store.database import StoreError, lock_of


def backup(path: Path, copy: Path) -> None:
    """Write a consistent copy. An older file of that name is replaced only by a whole one."""
    own_files = {Path(f"{path.resolve()}{end}") for end in ("", "-wal", "-shm", ".lock", ".pulse")}
    if copy.resolve() in own_files:
        raise StoreError("the copy would overwrite the database; name another file")
    partial = copy.with_name(f"{copy.name}.partial")
    with _reading(path) as connection:
        copy.parent.mkdir(parents=True, exist_ok=True)
        partial.unlink(missing_ok=True)
        try:
            connection.execute("VACUUM INTO ?", (str(partial),))
            partial.replace(copy)
        finally:
            partial.unlink(missing_ok=True)


def count_open_tables(path: Path) -> int:
    with _reading(path) as connection:
        [(count,)] = connection.execute("SELECT count(*) FROM tables WHERE closed_at IS NULL")
    return int(count)


def is_in_use(path: Path) -> bool:
    try:
        with lock_of(path).acquire(timeout=0):
            return False
    except Timeout:
        return True


@contextlib.contextmanager
def _reading(path: Path) -> Iterator[sqlite3.Connection]:
    if not path.is_file():
        raise StoreError("there is no database there")
    try:
        uri = f"{path.resolve().as_uri()}?mode=ro"
        with contextlib.closing(sqlite3.connect(uri, uri=True)) as connection:
            yield connection
    except (sqlite3.Error, OSError) as error:
        raise StoreError(str(error)) from error
