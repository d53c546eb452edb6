"""Writes one checked copy of a database."""

import contextlib
import os
import sqlite3
from collections.abc import Callable
from pathlib import Path

from bot.store.database import StoreError, as_store_error
from bot.store.offline import own_files, reading

_STEPS_BETWEEN_LOOKS = 100_000  # of SQLite's work, after which a copy sees whether it should stop
_DAMAGED = "it is damaged"
_NOT_SQLITE = "it is not an SQLite file; if it is an archive, such as .zip or .gz, unpack it first"


class Unreadable(StoreError):
    """The file is damaged, or is no database at all."""


def left_by_a_kill(copy: Path) -> list[Path]:
    """List the files that exist only while that copy is being written."""
    return [Path(f"{copy}.partial"), Path(f"{copy}.partial-journal")]


def write_copy(database: Path, copy: Path, should_stop: Callable[[], bool] = bool) -> None:
    """Write a consistent copy. It takes its name only once it is checked, and safe on the disk."""
    if copy.resolve() in own_files(database):
        raise StoreError("the copy would overwrite the database; name another file")
    partial, _ = left_by_a_kill(copy)
    try:
        with as_store_error():
            with reading(database) as original:
                original.set_progress_handler(should_stop, _STEPS_BETWEEN_LOOKS)
                copy.parent.mkdir(parents=True, exist_ok=True)
                partial.unlink(missing_ok=True)
                original.execute("VACUUM INTO ?", (str(partial),))
            with reading(partial) as written:
                written.set_progress_handler(should_stop, _STEPS_BETWEEN_LOOKS)
                if written.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
                    raise Unreadable(_DAMAGED)
            with partial.open("r+b") as file:
                os.fsync(file.fileno())
            partial.replace(copy)
    except StoreError as error:
        # Python raises this very class for a corrupt file, and subclasses for other troubles.
        if type(cause := error.__cause__) is sqlite3.DatabaseError:
            is_sqlite = cause.sqlite_errorcode != sqlite3.SQLITE_NOTADB
            raise Unreadable(_DAMAGED if is_sqlite else _NOT_SQLITE) from error
        raise
    finally:
        with contextlib.suppress(OSError):
            partial.unlink()
