"""The record of each /forget, by which a restore brings nobody back.

The database lists those that it has carried out, and a file among the backups lists them all. Any
that only the file has came after the database was copied, and must be carried out again.
"""

import hashlib
import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from bot.store.database import Database, Statement, as_store_error

FILE_NAME = "forgotten.txt"

_KEPT_IN = ("mentions", "profiles", "names", "solo_results", "sightings")


class Forgetting(NamedTuple):
    hash: str  # of the person's id
    at: int  # in milliseconds, since they may come back and be forgotten again


def hash_of(person_id: int) -> str:
    return hashlib.sha256(f"bidel forgets {person_id}".encode()).hexdigest()


def listed_in(folder: Path) -> set[Forgetting]:
    with as_store_error():
        text = file.read_bytes() if (file := folder / FILE_NAME).exists() else b""
    found = re.findall(rb"([0-9a-f]{64}) ([0-9]+);", text)  # a kill may have cut a line short
    return {Forgetting(hash_.decode(), int(at)) for hash_, at in found}


def list_in(folder: Path, forgettings: Iterable[Forgetting]) -> None:
    if missing := set(forgettings) - listed_in(folder):
        with as_store_error():
            folder.mkdir(exist_ok=True)
            with (folder / FILE_NAME).open("a") as file:
                file.writelines(f"\n{hash_} {at};" for hash_, at in sorted(missing))
                file.flush()
                os.fsync(file.fileno())


async def carried_out(database: Database) -> set[Forgetting]:
    return {Forgetting(*row) for row in await database.rows("SELECT hash, at FROM forgotten")}


async def people(database: Database) -> set[int]:
    """Find everyone who has a row of their own."""
    query = " UNION ".join(f"SELECT person_id FROM {name}" for name in _KEPT_IN)
    return {person_id for (person_id,) in await database.rows(query)}


def save(forgetting: Forgetting) -> Statement:
    return "INSERT OR IGNORE INTO forgotten VALUES (?, ?)", forgetting
