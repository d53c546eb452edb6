"""The backups' folder: writing a copy each day, deleting old ones, and putting one back."""

import asyncio
import contextlib
import logging
import os
import re
import shlex
import shutil
import sys
import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime, tzinfo
from pathlib import Path
from typing import NoReturn

from bot.config import Settings
from bot.store import forgotten, offline, schema
from bot.store.copies import Unreadable, left_by_a_kill, write_copy
from bot.store.database import StoreError, as_store_error, exclusive
from bot.table.format import DAY, HOUR

log = logging.getLogger(__name__)

_ROOM_FOR_PLAY_BYTES = 50_000_000  # which the bot's own copies leave free
_OWN_LIST = "written-by-the-bot.txt"
_DATE = r"\d{4}-\d\d-\d\d"


@dataclass(frozen=True)
class Backups:
    """The bot lists each copy that it writes unasked, and deletes no other file."""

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
        """Name a copy by its day, followed by `occasion`, which may contain strftime codes."""
        moment = datetime.fromtimestamp(now, self.zone).strftime(f"%Y-%m-%d{occasion}")
        return f"{self.database.stem}-{moment}.db"

    def newest_first(self) -> list[Path]:
        """List the copies by the day in their names, which outlasts a move to another server."""

        def age(file: Path) -> tuple[bool, str, float]:
            written_at = file.stat().st_mtime
            day = re.findall(_DATE, f"{file.name} {self.name(written_at)}")[0]
            return "-replaced" not in file.name, day, written_at

        return sorted(filter(Path.is_file, self.folder.glob("*.db")), key=age, reverse=True)

    def require_database(self) -> None:
        """Refuse an empty start beside a backup that holds something, which would be deleted."""
        with as_store_error():
            if not offline.is_unused(self.database):
                return
            newest = next(filter(_is_worth_restoring, self.newest_first()), None)
        if newest:
            folder = shlex.quote(str(self.folder))
            raise StoreError(
                f"it is {'empty' if self.database.exists() else 'gone'}, but it has backups. "
                f"To put the newest back, run `bidel restore {shlex.quote(str(newest))}`. "
                f"To begin afresh, run `mv {folder} {folder}.old`"
            )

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
        with as_store_error():
            self._clear_unfinished()
            if self.kept and not (copy := self.folder / self.name(now)).exists():
                self._write(copy, should_stop)
                for file in self._outlived(now):
                    _delete(file, "it is past BACKUPS_KEPT")
                self._list(file for file in self._own() if file.exists())

    def write_before_migration(self, now: float) -> None:
        version = offline.format_of(self.database) if self.database.is_file() else 0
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

    def write_for_host(self, copy: Path) -> None:
        """Write the operator's copy, which is never deleted even if it is named like the bot's."""
        write_copy(self.database, copy)
        if copy.resolve().parent == self.folder.resolve():
            with as_store_error():
                self._list(file for file in self._own() if file.name != copy.name)

    def restore(self, copy: Path, now: float) -> Path | None:
        """Put a copy in the database's place. Return where what it replaces has been saved."""
        database = self.database.resolve()
        with as_store_error():
            database.parent.mkdir(parents=True, exist_ok=True)
            _require_its_owner(database)
            with exclusive(database):
                try:
                    _take_in(copy, self._incoming, database)
                    forgotten.list_in(self.folder, forgotten.listed_in(copy.parent))
                    saved = self._save_replaced(now) if database.exists() else None
                    # SQLite would apply the old journal to the new file.
                    for end in ("-wal", "-shm", "-journal"):
                        Path(f"{database}{end}").unlink(missing_ok=True)
                    self._incoming.replace(database)
                finally:
                    self._incoming.unlink(missing_ok=True)
        return saved

    @property
    def _incoming(self) -> Path:
        return Path(f"{self.database.resolve()}.restored")

    def _save_replaced(self, now: float) -> Path:
        saved = self._claim(self.folder / self.name(now, "-%H%M%S-replaced"))
        try:
            write_copy(self.database, saved)
        except Unreadable:
            saved = self._claim(saved.with_suffix(".damaged"))
            shutil.copy(self.database, saved)
            if (journal := Path(f"{self.database.resolve()}-wal")).exists():
                shutil.copy(journal, self._claim(Path(f"{saved}-wal")))
        return saved

    def _write(self, copy: Path, should_stop: Callable[[], bool] = bool) -> None:
        with as_store_error():
            files = filter(Path.exists, offline.own_files(self.database))
            size = sum(file.stat().st_size for file in files)
            if shutil.disk_usage(self.folder.parent).free < size + _ROOM_FOR_PLAY_BYTES:
                raise StoreError("the disk is too full")
            write_copy(self.database, self._claim(copy), should_stop)

    def _outlived(self, now: float) -> list[Path]:
        """List the copies to delete.

        They are the daily ones beyond the newest `kept`, and any others over `kept` days old.
        """
        own = [file for file in self._own() if file.exists()]
        daily = [file for file in own if re.search(rf"{_DATE}\.db$", file.name)]
        oldest_day = self.name(now - self.kept * DAY).removesuffix(".db")
        return daily[: -self.kept] + [f for f in own if f not in daily and f.name < oldest_day]

    def _clear_unfinished(self) -> None:
        unfinished = [left for copy in self._own() for left in left_by_a_kill(copy)]
        for file in (*unfinished, self._incoming, *left_by_a_kill(self._incoming)):
            if file.exists():
                _delete(file, "a copy or a restore was cut short")

    def _own(self) -> list[Path]:
        """List the bot's own copies, the oldest first. With no list file yet, go by their names."""
        if (listed := self.folder / _OWN_LIST).exists():
            return [self.folder / name for name in listed.read_text("utf-8").splitlines() if name]
        occasion = r"(\.db|-format-\d+\.db|-\d{6}-replaced\.(db|damaged|damaged-wal))"
        own = re.compile(f"{re.escape(self.database.stem)}-{_DATE}{occasion}")
        names = {re.sub(r"\.partial(-journal)?$", "", file.name) for file in self.folder.glob("*")}
        return [self.folder / name for name in sorted(names) if own.fullmatch(name)]

    def _claim(self, copy: Path) -> Path:
        """List a copy before it is written, so that whatever a kill leaves of it is cleared."""
        self._list([*(file for file in self._own() if file != copy), copy])
        return copy

    def _list(self, own: Iterable[Path]) -> None:
        text = "".join(f"{file.name}\n" for file in own)
        self.folder.mkdir(exist_ok=True)
        (draft := self.folder / f"{_OWN_LIST}.new").write_text(text, "utf-8")
        draft.replace(self.folder / _OWN_LIST)


def _delete(file: Path, why: str) -> None:
    file.unlink()
    log.info("deleted %s, since %s", file, why)


def _is_worth_restoring(copy: Path) -> bool:
    with contextlib.suppress(StoreError):
        return not offline.is_unused(copy) and offline.is_sound(copy)
    return False


def _take_in(copy: Path, incoming: Path, database: Path) -> None:
    try:
        if copy.resolve() in offline.own_files(database):
            raise StoreError("that is the database itself")
        write_copy(copy, incoming)
        if not offline.format_of(incoming):
            raise StoreError("it is empty")
    except StoreError as error:
        raise StoreError(f"nothing was changed, since {copy} will not do: {error}") from error


def _require_its_owner(database: Path) -> None:
    """What root restored would be root's, and the bot could not write to it."""
    owner = (database if database.exists() else database.parent).stat().st_uid
    if sys.platform != "win32" and os.geteuid() == 0 and owner != 0:
        raise StoreError("it is not root's; run this as the bot's user")
