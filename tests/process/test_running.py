import asyncio
import os
import re
import signal
import sys

import aiohttp
import pytest

from bot.sandbox.botapi import Lost
from tests.phones import CARD, on_screen, play_until, seen
from tests.processes import children, eventually, outcome
from tests.stage import run_sql
from tests.web.pages import Page, web_settings

pytestmark = pytest.mark.real_time


async def test_no_answered_tap_is_lost_to_kill_9(live):
    await live.start(log_level="DEBUG")
    friends = await live.seat(live.friends(), "local 50")
    for held in (12, 7):
        await play_until(
            friends.phones,
            lambda held=held: friends.on_turn and len(friends.on_turn.cards()) == held,
        )
        phone = friends.on_turn
        card = phone.legal[0]
        live.api.fault = lambda method, _: Lost.REQUEST if method.startswith("edit") else None
        assert await phone.tap_card(card) == ""
        await live.stop()
        live.api.fault = lambda *_: None
        await live.start()
        await live.until(lambda phone=phone, card=card: card not in phone.cards())
    await play_until(friends.phones, lambda: on_screen(friends.group, "Round 1 is over"))
    assert "Sara" not in live.log
    assert not CARD.search(seen(live.log))


@pytest.mark.skipif(sys.platform != "linux", reason="it finds the worker in /proc")
async def test_sigterm_ends_the_bot_cleanly_and_leaves_no_worker(live):
    await live.start()
    live.phone("Sara").say("/practice hard")
    [worker] = await eventually(lambda: children(live.bot.pid))
    live.bot.send_signal(signal.SIGTERM)
    assert (await outcome(live.bot))[0] == 0
    with pytest.raises(ProcessLookupError):
        os.kill(worker, 0)


async def test_status_backup_and_a_second_process_while_the_bot_runs(live):
    await live.start()
    friends = await live.seat(live.friends())
    live.api.fault = lambda *_: Lost.REQUEST
    copy = live.folder / "copies" / "today.db"
    status, backup, second = await asyncio.gather(
        live.run("status"), live.run("backup", copy), live.run()
    )
    assert status[0] == 0, "Telegram's outage is not the bot's"
    assert "Open tables: 1" in status[1]
    assert backup[0] == 0
    assert second[0] == 1
    assert "another bidel process" in second[1]

    await live.stop()
    code, report = await live.run("status")
    assert (code, report.splitlines()[0]) == (1, "Bot: not running")
    live.api.fault = lambda *_: None
    await live.start(database_path=copy)
    assert "Pass 3 cards" in (await live.ask(friends.host, "/hand")).text


async def test_a_days_backup_is_restored_and_its_game_goes_on(live):
    def copies():
        return list(live.folder.glob("bidel.db.backups/*.db"))

    await live.start(backups_kept=0)
    friends = await live.seat(live.friends())
    sara = friends.host
    sara.say("/endgame")
    await sara.tap("last round")
    await play_until(friends.phones, lambda: len(sara.cards()) == 11)
    await live.stop()
    await live.start(backups_kept=7)
    [copy] = await eventually(copies)
    await play_until(friends.phones, lambda: len(sara.cards()) == 7)
    code, printed = await live.run("restore", copy)
    assert (code, "stop that one first" in printed) == (1, True)

    await live.stop()  # which leaves the later moves in the journal
    code, printed = await live.run("restore", copy)
    assert (code, len(copies())) == (0, 2), printed
    await live.start()
    await live.until(lambda: all(len(phone.cards()) > 9 for phone in friends.phones))
    await play_until(friends.phones, lambda: on_screen(friends.group, "🏆"))


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"bot_token": ""}, "bidel sandbox"),
        ({"bot_token": "1:refused"}, "BOT_TOKEN"),
        ({"turn_seconds": "soon"}, "TURN_SECONDS"),
        ({"database_path": "."}, "DATABASE_PATH"),
    ],
)
async def test_a_bad_setting_exits_with_one_line_that_names_it(live, settings, named):
    code, printed = await live.run(**settings)
    [line] = printed.splitlines()
    assert code == 1
    assert named in line
    assert "refused" not in line.replace("Telegram refused", "")


async def test_help_and_version_need_no_settings(live):
    help_, version = await asyncio.gather(
        live.run("--help"), live.run("--version", turn_seconds="soon")
    )
    assert (help_[0], version[0]) == (0, 0)
    assert all(command in help_[1] for command in ("sandbox", "backup", "status"))
    assert version[1].startswith("bidel 1.")


@pytest.mark.skipif(sys.platform != "linux", reason="it sets a limit on descriptors")
async def test_a_crowd_leaves_it_descriptors_and_sigterm_with_pages_open_is_clean(live):
    import resource

    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (128, limits[1]))  # for the bot to inherit
    try:
        await live.start(wait=False, **web_settings(live.world))
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, limits)
    tables = [await live.seat(live.friends()) for _ in range(4)]
    url, ids = live.world.main_app_url, run_sql(live.database, "SELECT chat_id, id FROM tables")
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as client:
        pages = []
        for friends in tables:
            table = dict(ids)[friends.group.id]
            for launch in 4 * [live.world.launch_data(phone.user) for phone in friends.phones]:
                pages.append(await Page.open(client, url, launch=launch, table=table))
        assert [page.refusal for page in pages] == [None] * 48 + ["app-crowded"] * 16
        port = live.settings["web_port"]
        idle = [await asyncio.open_connection("127.0.0.1", port) for _ in range(150)]
        assert (await pages[0].do("select", card=pages[0].round["hand"][0]))["isDone"]
        assert "Goal" in (await live.ask(tables[0].host, "/rules")).text
        live.bot.send_signal(signal.SIGTERM)
        assert (await outcome(live.bot))[0] == 0
        for _, writer in idle:
            writer.close()
    assert not re.search("Traceback|ERROR", live.log)
