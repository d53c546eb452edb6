import asyncio
import contextlib
import json
import shutil

import pytest

from tests.processes import end, free_port, missing

pytestmark = pytest.mark.real_time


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


async def eventually(condition):
    for _ in range(1200):
        with contextlib.suppress(OSError):
            if condition():
                return
        await asyncio.sleep(0.05)
    raise TimeoutError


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


def tinyproxy(port, folder):
    config = folder / "tinyproxy.conf"
    config.write_text(f"Port {port}\nListen 127.0.0.1\nTimeout 60\nBasicAuth bidel sesame\n")
    return ["-d", "-c", config]


def microsocks(port, folder):
    return ["-i", "127.0.0.1", "-p", str(port), "-u", "bidel", "-P", "sesame"]


@pytest.mark.parametrize(("scheme", "arguments"), [("http", tinyproxy), ("socks5", microsocks)])
async def test_both_kinds_of_call_go_through_the_proxy(live, scheme, arguments):
    program = shutil.which(arguments.__name__) or missing(arguments.__name__)
    port, phone = free_port(), live.phone("Sara")
    await live.start(wait=False, proxy_url=f"{scheme}://bidel:sesame@127.0.0.1:{port}")
    await eventually(lambda: "cannot be reached" in live.log)
    assert not live.api.calls, "nothing goes round a proxy that is down"

    quiet = {"stdout": asyncio.subprocess.DEVNULL, "stderr": asyncio.subprocess.DEVNULL}
    proxy = await asyncio.create_subprocess_exec(program, *arguments(port, live.folder), **quiet)
    try:
        assert "Bidel" in (await live.ask(phone, "/start")).text
    finally:
        await end(proxy)
    await eventually(lambda: live.log.count("cannot be reached") == 2)  # only a poll reports this
    assert "sesame" not in live.log
