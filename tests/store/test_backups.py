import gzip
import logging
import os
import re
import shutil
import sqlite3
from datetime import UTC
from types import SimpleNamespace

import pytest

from bot.store import StoreError, offline, open_database, schema
from bot.store.backups import Backups
from tests.stage import run_sql
from tests.store.make_fixture import FIXTURES

DAY = 24 * 3600
LATEST = FIXTURES / f"format-{schema.VERSION}.db"


@pytest.fixture
def backups(tmp_path):
    return Backups(shutil.copy(LATEST, tmp_path / "bidel.db"), kept=2, zone=UTC)


def names(backups):
    return sorted(file.name for file in backups.folder.iterdir() if file.suffix != ".txt")


def damage(file):
    with file.open("r+b") as opened:
        opened.seek(4096)
        opened.write(os.urandom(3 * 4096))


def test_one_is_written_each_day_and_only_its_own_oldest_are_deleted(backups):
    backups.write_todays(0)
    (backups.folder / "mine.db").touch()
    run_sql(backups.database, "DELETE FROM tables")
    backups.write_todays(DAY - 1)
    assert offline.count_open_tables(backups.folder / "bidel-1970-01-01.db") > 0
    for day in (1, 2):
        backups.write_todays(day * DAY)
    assert names(backups) == ["bidel-1970-01-02.db", "bidel-1970-01-03.db", "mine.db"]


def test_what_a_restore_replaced_pushes_out_no_daily_copy_and_goes_in_its_time(backups):
    backups.write_todays(0)
    replaced = backups.restore(LATEST, 0)
    backups.write_todays(DAY)
    assert names(backups) == [replaced.name, "bidel-1970-01-01.db", "bidel-1970-01-02.db"]
    backups.write_todays(3 * DAY)
    assert not replaced.exists()


def test_none_is_written_if_none_is_kept(backups):
    Backups(backups.database, 0, UTC).write_todays(0)
    assert not backups.folder.exists()


@pytest.mark.parametrize("trouble", ["full disk", "damage", "stop"])
def test_a_copy_that_fails_leaves_nothing_and_deletes_nothing(backups, monkeypatch, trouble):
    for day in (0, 1):
        backups.write_todays(day * DAY)
    before = names(backups)
    if trouble == "full disk":
        monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=10_000_000))
    elif trouble == "damage":
        damage(backups.database)
    monkeypatch.setattr("bot.store.copies._STEPS_BETWEEN_LOOKS", 10)
    with pytest.raises(StoreError):
        backups.write_todays(2 * DAY, lambda: trouble == "stop")
    assert names(backups) == before


def test_what_a_kill_in_mid_copy_leaves_is_no_backup_and_is_cleared_away(backups):
    backups.folder.mkdir()
    for end in ("partial", "partial-journal"):
        (backups.folder / f"bidel-1970-01-01.db.{end}").write_text("half")
    assert backups.newest_first() == []
    backups.write_todays(DAY)
    assert names(backups) == ["bidel-1970-01-02.db"]


async def test_the_bot_backs_up_before_it_migrates_and_not_otherwise(backstage):
    shutil.copy(FIXTURES / "format-6.db", backstage.database)
    await backstage.start()
    await backstage.restart()
    [copy] = Backups(backstage.database, 7, UTC).newest_first()
    assert (offline.format_of(copy), offline.format_of(backstage.database)) == (6, schema.VERSION)


def test_it_does_not_migrate_without_the_backup(backups, monkeypatch):
    shutil.copy(FIXTURES / "format-6.db", backups.database)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=0))
    with pytest.raises(StoreError, match=r"too full.*BACKUPS_KEPT=0"):
        backups.write_before_migration(0)


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("missing", "no database there"),
        ("empty", "it is empty"),
        ("folder", "it is a folder"),
        ("archive", "archive.*unpack"),
        ("text", "not an SQLite file"),
        ("damaged", "it is damaged"),
        ("newer", "newer release"),
        *((version, "another program's") for version in (0, 3, schema.VERSION, 99)),
        ("itself", "the database itself"),
    ],
)
def test_a_file_that_will_not_do_restores_nothing(backups, tmp_path, fault, cause):
    copy = backups.database if fault == "itself" else tmp_path / "copy.db"
    match fault:
        case "empty":
            copy.touch()
        case "folder":
            copy.mkdir()
        case "archive":
            copy.write_bytes(gzip.compress(LATEST.read_bytes()))
        case "text":
            copy.write_text("BOT_TOKEN=" * 100)
        case "damaged":
            damage(shutil.copy(LATEST, copy))
        case "newer":
            run_sql(shutil.copy(LATEST, copy), "PRAGMA user_version=99")
        case int():
            run_sql(copy, "CREATE TABLE tables (seats)")
            run_sql(copy, f"PRAGMA user_version={fault}")
    with pytest.raises(StoreError, match=f"nothing was changed.*{cause}"):
        backups.restore(copy, 0)
    assert backups.database.read_bytes() == LATEST.read_bytes()
    assert not list(tmp_path.glob("*restored*"))


def test_the_hosts_copies_stay_whatever_they_are_called(backups, caplog):
    caplog.set_level(logging.INFO)
    for day in (5, 6):
        backups.write_todays(day * DAY)
    asked_for = ["bidel-1970-01-01-120000.db", "bidel-1970-01-07.db"]
    copied = ["bidel-1970-01-02.db", "bidel-1970-01-03-keep.db", "bidel-1970-01-06.db.gz"]
    for name in asked_for:
        backups.write_for_host(backups.folder / name)
    for name in copied:
        shutil.copy(LATEST, backups.folder / name)
    for day in (30, 31):
        backups.write_todays(day * DAY)
    assert names(backups) == sorted(
        [*asked_for, *copied, "bidel-1970-01-31.db", "bidel-1970-02-01.db"]
    )
    assert re.findall(r"deleted .*/(.*), since", caplog.text) == ["bidel-1970-01-06.db"]


def test_an_earlier_releases_copies_are_known_by_their_names(backups):
    backups.folder.mkdir()
    for name in ("01", "02-format-8", "03-120000-replaced", "04-120000"):
        shutil.copy(LATEST, backups.folder / f"bidel-1970-01-{name}.db")
    for day in (30, 31):
        backups.write_todays(day * DAY)
    assert names(backups)[:-2] == ["bidel-1970-01-04-120000.db"]


def test_what_a_killed_restore_left_is_deleted_and_logged(backups, caplog):
    caplog.set_level(logging.INFO)
    left = [backups.database.with_name(f"bidel.db.restored{end}") for end in ("", ".partial")]
    for file in left:
        file.touch()
    Backups(backups.database, 0, UTC).write_todays(0)
    assert [(file.exists(), f"deleted {file}," in caplog.text) for file in left] == [
        (False, True)
    ] * 2


@pytest.mark.parametrize("loss", ["gone", "no bytes", "no rows"])
async def test_the_bot_does_not_start_empty_beside_good_backups(backstage, loss):
    database, backups = backstage.database, Backups(backstage.database, 7, UTC)
    await backstage.start()
    await backstage.stop()
    backups.write_todays(9 * DAY)  # which holds nothing, and so is of no use
    await backstage.restart()
    await backstage.stop()
    for day in (2, 3, 1):
        shutil.copy(LATEST, backups.folder / f"bidel-1970-01-0{day}.db")
    damage(shutil.copy(LATEST, backups.folder / "bidel-1970-01-04.db"))
    if loss != "no rows":
        database.unlink()
    if loss == "no bytes":
        database.touch()

    await backstage.start(wait=False)
    with pytest.raises(StoreError, match=r"bidel restore \S+01-03\.db.*afresh.*mv ") as refusal:
        await backstage.bot
    assert database.exists() == (loss != "gone")
    shutil.move(*re.search("mv (.+) (.+)`", str(refusal.value)).groups())
    await backstage.start()


def test_a_damaged_database_is_replaced_and_kept_as_it_was(backups):
    damage(backups.database)
    damaged = backups.database.read_bytes()
    assert backups.restore(LATEST, 0).read_bytes() == damaged
    offline.require_usable(backups.database)


async def test_an_old_sqlite_is_refused_by_name(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    with pytest.raises(StoreError, match=r"SQLite 3\.31\.1, and bidel needs 3\.34"):
        async with open_database(tmp_path / "bidel.db"):
            pass


async def test_privacy_says_how_long_backups_hold_a_name(stage):
    assert "about 7 days more" in (await stage.ask(stage.phone("Sara"), "/privacy")).text
    await stage.restart(backups_kept=0)
    assert "keep a backup" not in (await stage.ask(stage.phone("Kian"), "/privacy")).text
