"""A pulse file beside the database, by which `bidel status` knows how the bot is."""

import asyncio
import contextlib
import time
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import NoReturn, Protocol

from bot.store import offline

_BEAT_SECONDS = 1
_HUNG_AFTER_SECONDS = 30
_DEAF_AFTER_SECONDS = 60  # a try at Telegram ends within 30, and a webhook rests for as long


class Listener(Protocol):
    heard_at: float | None
    next_try_at: float


class Condition(StrEnum):
    RUNNING = "running"
    DEAF = "deaf: it is neither hearing Telegram nor trying to"
    HUNG = "hung"
    NOT_RUNNING = "not running"


@dataclass(frozen=True)
class Health:
    condition: Condition
    heard_at: float | None


async def beat(database: Path, connectivity: Listener) -> NoReturn:
    while True:
        times = (time.time(), connectivity.heard_at or 0, connectivity.next_try_at)
        with contextlib.suppress(OSError):
            _write(_pulse_file(database), " ".join(f"{at:15.3f}" for at in times) + "\n")
        await asyncio.sleep(_BEAT_SECONDS)


def examine(database: Path, now: float) -> Health:
    try:
        beat_at, heard_at, next_try_at = map(float, _pulse_file(database).read_text().split())
    except (OSError, ValueError):
        beat_at = heard_at = next_try_at = 0
    if not offline.is_in_use(database):
        condition = Condition.NOT_RUNNING
    elif now - beat_at > _HUNG_AFTER_SECONDS:
        condition = Condition.HUNG
    elif now - next_try_at > _DEAF_AFTER_SECONDS:
        condition = Condition.DEAF
    else:
        condition = Condition.RUNNING
    return Health(condition, heard_at or None)


def _pulse_file(database: Path) -> Path:
    return Path(f"{database.resolve()}.pulse")


def _write(file: Path, line: str) -> None:
    """Write in place and at a fixed length, which works even when the disk is full."""
    with file.open("r+" if file.exists() else "w") as pulse:
        pulse.write(line)
