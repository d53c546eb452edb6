"""Copies of the database: writing one, keeping one for each day, and putting one back."""

import asyncio
import contextlib
import glob
import logging
import os
import shutil
import sqlite3
import sys
import threading
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, tzinfo
from pathlib import Path
from typing import NoReturn

from bot.config import Settings
from bot.store import schema
from bot.store.database import StoreError, as_store_error, exclusive, require_ours
from bot.store.offline import format_of, own_files, reading
from bot.table.format import DAY, HOUR

log = logging.getLogger(__name__)

_ROOM_FOR_PLAY_BYTES = 50_000_000  # which the bot's own copies leave free
_STEPS_BETWEEN_LOOKS = 100_000  # of SQLite's work, after which a copy sees whether it should stop


class Damaged(StoreError):
    def __init__(self) -> None:
        super().__init__("it is damaged")


@dataclass(frozen=True)
class Backups:
    """These are the copies that the bot makes by itself, in a folder beside the database."""

    database: Path
    kept: int
    zone: tzinfo

    @classmethod
    def of(cls, settings: Settings) -> "Backups":
        return cls(settings.database_path, settings.backups_kept, settings.time_zone)

    @property
    def folder(self) -> Path:
        return Path(f"{self.database.resolve()}.backups")

    def name(self, now: float, occasion: str = "") -> str:
        """Name a copy by its day. The occasion may ask for the time, in strftime's codes."""
        moment = datetime.fromtimestamp(now, self.zone).strftime(f"%Y-%m-%d{occasion}")
        return f"{self.database.stem}-{moment}.db"

    def latest(self) -> Path | None:
        return max(self._files("*.db"), key=os.path.getmtime, default=None)

    async def keep_daily(self, now: Callable[[], float]) -> NoReturn:
        stop = threading.Event()
        try:
            while True:
                try:
                    await asyncio.to_thread(self.write_todays, now(), stop.is_set)
                except StoreError as error:
                    log.error("no backup was written, and the next try is in an hour: %s", error)
                await asyncio.sleep(HOUR)
        finally:
            stop.set()  # or the process would wait for a long copy before it ends

    def write_todays(self, now: float, should_stop: Callable[[], bool] = bool) -> None:
        """Write the day's copy if there is none, and only then delete the oldest."""
        if self.kept and not (copy := self.folder / self.name(now)).exists():
            self._write(copy, should_stop)
            with as_store_error():
                for file in self._outlived(copy, now):
                    file.unlink()

    def _outlived(self, todays: Path, now: float) -> list[Path]:
        """Only the daily copies are counted. The others go once they are that many days old."""
        daily = sorted(set(self._files(".db")) - {todays}, reverse=True)
        oldest_day = self.name(now - self.kept * DAY).removesuffix(".db")
        return daily[self.kept - 1 :] + [f for f in self._files("-*") if f.name < oldest_day]

    def write_before_migration(self, now: float) -> None:
        version = format_of(self.database) if self.database.is_file() else 0
        if self.kept and 0 < version < schema.VERSION:
            copy = self.folder / self.name(now, f"-format-{version}")
            try:
                self._write(copy)
            except StoreError as error:
                raise StoreError(
                    f"it must be backed up before it is migrated, but {error}; "
                    "mend that, or set BACKUPS_KEPT=0 to go without"
                ) from error
            log.info("the database is backed up to %s, and will now be migrated", copy)

    def restore(self, copy: Path, now: float) -> Path | None:
        """Put a copy in the database's place. Return where what it replaces has been saved."""
        database = self.database.resolve()
        incoming = Path(f"{database}.restored")
        with as_store_error():
            database.parent.mkdir(parents=True, exist_ok=True)
            _require_its_owner(database)
            with exclusive(database):
                try:
                    _take_in(copy, incoming, database)
                    saved = self._save_replaced(now) if database.exists() else None
                    # SQLite would apply the old journal to the new file.
                    for end in ("-wal", "-shm"):
                        Path(f"{database}{end}").unlink(missing_ok=True)
                    incoming.replace(database)
                finally:
                    incoming.unlink(missing_ok=True)
        return saved

    def _save_replaced(self, now: float) -> Path:
        saved = self.folder / self.name(now, "-%H%M%S-replaced")
        try:
            write_copy(self.database, saved)
        except Damaged:
            self.folder.mkdir(exist_ok=True)
            saved = saved.with_suffix(".damaged")
            shutil.copy(self.database, saved)
            with contextlib.suppress(FileNotFoundError):
                shutil.copy(f"{self.database.resolve()}-wal", f"{saved}-wal")
        return saved

    def _write(self, copy: Path, should_stop: Callable[[], bool] = bool) -> None:
        with as_store_error():
            for cut_off in self._files("*.partial*"):
                cut_off.unlink()
            size = sum(file.stat().st_size for file in own_files(self.database) if file.exists())
            if shutil.disk_usage(self.folder.parent).free < size + _ROOM_FOR_PLAY_BYTES:
                raise StoreError("the disk is too full")
        write_copy(self.database, copy, should_stop)

    def _files(self, ending: str) -> list[Path]:
        return list(self.folder.glob(f"{glob.escape(self.database.stem)}-????-??-??{ending}"))


def write_copy(database: Path, copy: Path, should_stop: Callable[[], bool] = bool) -> None:
    """Write a consistent copy. It takes its name only once it is checked, and safe on the disk."""
    if copy.resolve() in own_files(database):
        raise StoreError("the copy would overwrite the database; name another file")
    partial = Path(f"{copy}.partial")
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
                    raise Damaged
            with partial.open("r+b") as file:
                os.fsync(file.fileno())
            partial.replace(copy)
    except StoreError as error:
        # Python raises this very class for a corrupt file, and subclasses for other troubles.
        if type(error.__cause__) is sqlite3.DatabaseError:
            raise Damaged from error
        raise
    finally:
        with contextlib.suppress(OSError):
            partial.unlink()


def _take_in(copy: Path, incoming: Path, database: Path) -> None:
    try:
        if copy.resolve() in own_files(database):
            raise StoreError("that is the database itself")
        write_copy(copy, incoming)
        require_ours(format_of(incoming), is_empty=False)
    except StoreError as error:
        raise StoreError(f"nothing was changed, since {copy} will not do: {error}") from error


def _require_its_owner(database: Path) -> None:
    """What root restored would be root's, and the bot could not write to it."""
    owner = (database if database.exists() else database.parent).stat().st_uid
    if sys.platform != "win32" and os.geteuid() == 0 and owner != 0:
        raise StoreError("it is not root's; run this as the bot's user")
