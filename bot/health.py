"""A pulse file beside the database, by which `bidel status` knows how the bot is."""

import asyncio
import contextlib
import time
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn, Protocol

from bot.store import offline

_BEAT_SECONDS = 1
_HUNG_AFTER_SECONDS = 30


class Listener(Protocol):
    heard_at: float | None


@dataclass(frozen=True)
class Health:
    is_running: bool
    is_responsive: bool
    open_tables: int
    heard_at: float | None


async def beat(database: Path, contact: Listener) -> NoReturn:
    while True:
        with contextlib.suppress(OSError):
            _write(_pulse_file(database), f"{time.time():15.3f} {contact.heard_at or 0:15.3f}\n")
        await asyncio.sleep(_BEAT_SECONDS)


def examine(database: Path) -> Health:
    open_tables = offline.count_open_tables(database)
    try:
        beat_at, heard_at = map(float, _pulse_file(database).read_text().split())
    except (OSError, ValueError):
        beat_at = heard_at = 0
    is_running = offline.is_in_use(database)
    is_responsive = is_running and time.time() - beat_at < _HUNG_AFTER_SECONDS
    return Health(is_running, is_responsive, open_tables, heard_at or None)


def _pulse_file(database: Path) -> Path:
    return Path(f"{database.resolve()}.pulse")


def _write(file: Path, line: str) -> None:
    """In place and at a fixed length, which works even when the disk is full."""
    with file.open("r+" if file.exists() else "w") as pulse:
        pulse.write(line)
