import asyncio
import signal

import aiohttp
import pytest
from playwright.async_api import expect

from tests.processes import bidel, outcome
from tests.sandbox.browser import opened, sandbox

pytestmark = pytest.mark.real_time

NAME = "<img src=x>"


async def test_a_visitor_plays_from_newgame_through_a_trick_on_a_phone(tmp_path):
    async with sandbox(tmp_path, "--language", "en") as (_, url), opened(url, 360, 740) as visitor:
        page, problems = visitor.page, []
        page.on("pageerror", problems.append)
        page.on("request", lambda request: request.url.startswith(url) or problems.append(request))
        title = (await visitor.look_at(0)).locator(".title")
        await title.fill(NAME)
        await title.press("Enter")
        await expect((await visitor.look_at()).locator(".draft")).to_have_value(
            "/newgame local 200"
        )

        await visitor.gather()
        for number in range(4):
            await visitor.pass_cards(number)
        await expect(page.locator(".rang").first).to_be_attached()
        trick = [await visitor.play_card() for _ in range(4)]

        await page.reload()
        board = (await visitor.look_at()).locator(".message.bot").last
        await expect(board).to_contain_text("trick 2/13")
        for text in (NAME, *trick):
            await expect(board).to_contain_text(text)
        await visitor.group.locator(".commands").click()
        await expect(visitor.group.locator(".menu")).to_contain_text("/newgameOpen a table")
        assert trick[0] == "2♣️"
        assert await page.locator("img").count() == 0
        assert problems == []


async def test_it_serves_only_its_own_page_and_ctrl_c_leaves_nothing(tmp_path):
    async with (
        sandbox(tmp_path, bot_token="1:real", database_path="real.db") as (process, url),
        aiohttp.ClientSession(url) as client,
    ):
        assert (await client.get("/")).status == 200
        assert (await client.get("/..%2Fpage.py")).status == 404
        for path in ("/", "/live", "/bot1:x/getMe"):
            for headers in ({"Host": "rebound.example"}, {"Origin": "https://other.example"}):
                assert (await client.get(path, headers=headers)).status == 403
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await client.ws_connect("/live", origin="https://other.example")

        code, complaint = await outcome(
            await bidel("sandbox", "--port", url.split(":")[-1], cwd=tmp_path)
        )
        assert code == 1
        assert "--port" in complaint
        assert len(complaint.splitlines()) == 1

        page = await client.ws_connect("/live")
        process.send_signal(signal.SIGINT)
        assert await outcome(process) == (0, "")
        await page.close()
        assert await asyncio.to_thread(lambda: list(tmp_path.iterdir())) == []
