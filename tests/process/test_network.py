import asyncio
import contextlib
import json
import sqlite3

import pytest

from bot.app import run_bot
from bot.chat import api, transport
from bot.chat.incoming import poller
from bot.config import Settings
from bot.sandbox.botapi import Held
from tests.phones import on_screen, play_until
from tests.processes import eventually, free_port
from tests.proxies import LOGIN, BadLine, real_proxy

pytestmark = pytest.mark.real_time

DEADLINES = [
    (transport, "CONNECT_SECONDS"),
    (transport, "REPLY_SECONDS"),
    (api, "REPLY_SECONDS"),
    (api, "_SEND_SECONDS"),
    (api, "_EDIT_SECONDS"),
    (poller, "_POLL_SECONDS"),
]


async def post(port, body, secret, length=None):
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    headers = {
        "Host": "bidel.example",
        "Content-Length": length or len(body),
        "X-Telegram-Bot-Api-Secret-Token": secret,
    }
    head = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
    writer.write(f"POST /hook HTTP/1.1\r\n{head}\r\n".encode() + body)
    with contextlib.closing(writer):
        return int((await asyncio.wait_for(reader.readline(), 30)).split()[1])


async def test_a_webhook_takes_updates_only_with_its_secret_and_within_its_size(live):
    port, phone = free_port(), live.phone("Sara")
    await live.start(
        wait=False,
        webhook_url="https://bidel.example/hook",
        webhook_host="127.0.0.1",
        webhook_port=port,
        webhook_secret="open-sesame",
    )
    await eventually(lambda: live.api.webhook)
    assert live.api.webhook["secret_token"] == "open-sesame"
    phone.say("/practice")
    phone.say("/rules")
    forged, real = (json.dumps(update).encode() for update in live.world.updates)

    assert await post(port, forged, "guess") == 403
    assert await post(port, b"", "open-sesame", length=2_000_000) == 413
    assert await post(port, b"{broken", "open-sesame") == 400
    assert await post(port, b"[]", "open-sesame") == 200
    assert await post(port, real, "open-sesame") == 200
    await live.read(phone.chat, "Goal")
    assert len(phone.chat.history) == 1
    assert not live.api.calls["getUpdates"]


async def test_a_webhook_confirms_only_what_is_safe_and_a_repeat_acts_once(live):
    port, friends = free_port(), live.friends()
    hook = {"webhook_url": "https://bidel.example", "webhook_port": port, "webhook_secret": "s"}

    async def start():
        live.api.webhook = None
        await live.start(wait=False, webhook_host="127.0.0.1", **hook)
        await eventually(lambda: live.api.webhook)

    await start()
    live.api.fault = lambda method, _: Held(60) if method == "sendChatAction" else None
    friends.host.say("/newgame", friends.group)
    update = json.dumps(live.world.updates[0]).encode()
    with contextlib.closing(sqlite3.connect(live.database)) as other_writer:
        other_writer.execute("BEGIN IMMEDIATE")
        assert await post(port, update, "s") == 503
    assert await post(port, update, "s") == 200
    await live.stop()

    live.api.fault = lambda *_: None
    await start()
    await live.read(friends.group, "who's playing?")
    assert await post(port, update, "s") == 200
    friends.host.say("/rules", friends.group)
    assert await post(port, json.dumps(live.world.updates[1]).encode(), "s") == 200
    await live.read(friends.group, "Goal")
    assert not on_screen(friends.group, "already a table")


async def test_both_kinds_of_call_go_through_the_proxy(live):
    port, phone = free_port(), live.phone("Sara")
    await live.start(wait=False, proxy_url=f"socks5://{LOGIN}@127.0.0.1:{port}")
    await eventually(lambda: "cannot be reached" in live.log)
    assert not live.api.calls, "nothing goes round a proxy that is down"
    async with real_proxy("socks5", live.folder, port):
        assert "Bidel" in (await live.ask(phone, "/start")).text
    await eventually(lambda: live.log.count("cannot be reached") == 2)  # only a poll reports this
    assert "sesame" not in live.log


async def test_a_whole_game_goes_through_a_proxy_that_stalls_drops_and_delays(live, monkeypatch):
    """The bot runs in this process, so that its deadlines can be cut to a second."""
    for module, name in DEADLINES:
        monkeypatch.setattr(module, name, 1)
    monkeypatch.setattr(api, "_QUESTION_SECONDS", 60)
    async with real_proxy("socks5", live.folder) as port, BadLine(port, seed=1).open() as line:
        settings = Settings(**live.settings, proxy_url=f"socks5://{LOGIN}@127.0.0.1:{line.port}")
        line.is_deaf = True
        bot = asyncio.create_task(run_bot(settings))
        try:
            await eventually(lambda: line.connections)
            line.is_deaf = False
            friends = await live.seat(live.friends(), "local 50")
            line.trouble = 1 / 150
            await play_until(friends.phones, lambda: on_screen(friends.group, "🏆"))
        finally:
            bot.cancel()
            await asyncio.wait([bot])
    assert all(line.met[trouble] for trouble in BadLine.TROUBLES)
    assert on_screen(friends.group, "Round 1 is over")
    assert line.connections < live.api.calls.total() / 4, "connections stayed open"
