"""`bidel check`, and what the commands that only look leave behind."""

import asyncio
import re
import shutil
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.__main__ import main
from bot.app import run_bot
from bot.chat import diagnosis, transport
from bot.config import Settings, SettingsError, addresses
from bot.store import backups, health, open_database
from tests.processes import free_port
from tests.stage import run_sql
from tests.store.make_fixture import FIXTURES
from tests.web.pages import web_settings

pytestmark = pytest.mark.real_time

HOOK = "https://bidel.example/hunter2"


@pytest.fixture
def run(live, monkeypatch, capsys):
    """The command line in a thread of this process, which spares each case the imports."""

    async def run(*arguments, **settings):
        for name in Settings.model_fields:
            monkeypatch.setenv(name.upper(), str((live.settings | settings).get(name, "")))
        monkeypatch.setattr(sys, "argv", ["bidel", *arguments])
        code = await asyncio.to_thread(main)
        printed = "".join(capsys.readouterr())
        assert live.world.token not in printed
        assert "hunter2" not in printed
        return code, printed.splitlines()

    return run


def faults(lines):
    return [line.removeprefix("FAULT ") for line in lines if line.startswith("FAULT")]


async def test_check_tries_each_link_in_order_and_changes_nothing(live, run):
    code, lines = await run("check")
    assert code == 0
    assert [line[6:].partition(":")[0] for line in lines if line.startswith("ok")] == [
        "Settings",
        "Database",
        "Proxy",
        "Token",
        "Round trip",
        "Groups",
        "Webhook",
        "Clock",
    ]
    assert live.api.calls.keys() == {"getMe", "getWebhookInfo"}
    assert not list(live.folder.iterdir())


@pytest.mark.parametrize(
    ("settings", "telegram", "link", "cure"),
    [
        ({"bot_token": ""}, {}, "Settings", "@BotFather"),
        ({"proxy_url": "tg://proxy?secret=hunter2"}, {}, "Settings", "MTProto"),
        ({"database_path": "."}, {}, "Database", "DATABASE_PATH"),
        ({"proxy_url": "socks5://me:hunter2@127.0.0.1:{closed}"}, {}, "Proxy", "PROXY_URL"),
        ({"bot_api_url": "http://127.0.0.1:{closed}"}, {}, "Proxy", "BOT_API_URL"),
        ({"bot_token": "1:hunter2"}, {}, "Token", "@BotFather"),
        ({}, {"can_join_groups": False}, "Groups", "/setjoingroups"),
        ({}, {"webhook": {"url": HOOK}}, "Webhook", "left over"),
        (
            {"webhook_url": HOOK},
            {"webhook": {"url": HOOK}, "webhook_error": "502"},
            "Webhook",
            "502",
        ),
    ],
)
async def test_check_names_a_fault_and_its_cure(live, run, settings, telegram, link, cure):
    vars(live.api).update(telegram)
    live.phone("Sara").say("/start")
    code, lines = await run(
        "check", **{k: v.format(closed=free_port()) for k, v in settings.items()}
    )
    [fault] = faults(lines)
    assert (code, len(lines), fault.partition(":")[0]) == (1, 8, link)
    assert cure in fault


async def test_check_finds_a_slow_line_and_a_newer_database(live, run, monkeypatch):
    monkeypatch.setattr(diagnosis, "_SLOW_SECONDS", 0.01)
    live.api.latency = 0.02
    run_sql(live.database, "PRAGMA user_version=99")
    database, round_trip = faults((await run("check"))[1])
    assert "upgrade bidel" in database
    assert "nearer proxy" in round_trip


@pytest.mark.parametrize("command", ["status", "check", "backup"])
async def test_looking_at_a_database_leaves_no_file_beside_it(live, run, tmp_path_factory, command):
    shutil.copy(FIXTURES / "format-2.db", live.database)
    run_sql(live.database, "PRAGMA journal_mode=WAL")
    copy = [str(tmp_path_factory.mktemp("copies") / "copy.db")] if command == "backup" else []
    code, lines = await run(command, *copy)
    assert code == (command == "status")
    assert command != "status" or lines[:2] == ["Bot: not running", "Open tables: 3"]
    assert list(live.folder.iterdir()) == [live.database]


async def test_a_backup_that_is_interrupted_says_so_and_keeps_the_old_copy(live, run, monkeypatch):
    shutil.copy(FIXTURES / "format-2.db", live.database)
    (copy := live.folder / "copy.db").write_text("yesterday's")

    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(backups.Path, "replace", interrupt)
    assert await run("backup", "copy.db") == (130, ["bidel: interrupted before it was done."])
    assert copy.read_text() == "yesterday's"
    assert set(live.folder.iterdir()) == {live.database, copy}


@pytest.mark.parametrize(
    ("beat_ago", "try_ago", "condition"), [(1, 25, "RUNNING"), (1, 90, "DEAF"), (40, 0, "HUNG")]
)
async def test_a_bot_that_neither_hears_nor_tries_is_not_healthy(
    tmp_path, beat_ago, try_ago, condition
):
    path, now = tmp_path / "bidel.db", 10_000
    async with open_database(path):
        (tmp_path / "bidel.db.pulse").write_text(f"{now - beat_ago} 0 {now - try_ago}")
        assert health.examine(path, now).condition is health.Condition[condition]


async def test_check_tries_the_mini_app_as_a_phone_would(live, run):
    live.settings |= web_settings(live.world)
    code, lines = await run("check")
    assert (code, "Start the bot" in faults(lines)[0]) == (1, True)
    await live.start()
    code, lines = await run("check")
    assert (code, lines[-1].endswith("serves the page and its socket")) == (0, True)
    _, lines = await run("check", web_url="http://bidel.example")
    assert "only over https" in faults(lines)[0]


@pytest.mark.parametrize("folder", ["copies", "new/"])
async def test_a_backup_into_a_folder_is_named_by_its_date(live, run, folder):
    shutil.copy(FIXTURES / "format-2.db", live.database)
    (live.folder / "copies").mkdir()
    assert (await run("backup", f"{live.folder}/{folder}"))[0] == 0
    [copy] = (live.folder / folder).iterdir()
    assert re.fullmatch(r"bidel-\d{4}-\d\d-\d\d-\d{6}\.db", copy.name)


@pytest.mark.parametrize(("ahead", "how"), [(-360, "6 minutes slow"), (600, "10 minutes fast")])
async def test_check_and_the_log_name_a_wrong_clock(run, monkeypatch, caplog, ahead, how):
    monkeypatch.setattr(transport, "time", SimpleNamespace(time=lambda: time.time() + ahead))
    code, lines = await run("check")
    assert (code, len(faults(lines)), how in faults(lines)[0]) == (1, 1, True)
    assert caplog.text.count(how) == 1


async def test_a_plain_web_url_is_refused_before_telegram_is_called(live, run, monkeypatch):
    monkeypatch.setattr(addresses, "TELEGRAM_API", live.settings["bot_api_url"])
    live.settings["web_url"] = "http://127.0.0.1:8080"
    [fault] = faults((await run("check"))[1])
    assert "only over https" in fault
    with pytest.raises(SettingsError, match="only over https"):
        await run_bot(Settings(**live.settings))
    assert not live.api.calls


async def test_check_names_the_newest_backup_of_a_database_that_is_gone(live, run):
    (folder := Path(f"{live.database}.backups")).mkdir()
    copy = shutil.copy(FIXTURES / "format-9.db", folder / "bidel-2026-01-01.db")
    code, lines = await run("check")
    assert (code, f"bidel restore {copy}" in faults(lines)[0]) == (1, True)
    assert (await run("restore", str(copy)))[0] == (await run("check"))[0] == 0
