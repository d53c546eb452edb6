import asyncio
import re
import signal

import aiohttp
import pytest
from playwright.async_api import expect

from bot.cli.demo import page_setup
from bot.language import Language
from bot.sandbox.botapi import BotApi
from bot.sandbox.page import page_routes
from bot.sandbox.server import serving
from bot.sandbox.world import World
from bot.words import words_in
from tests.processes import bidel, end, outcome
from tests.sandbox.browser import opened, sandbox

pytestmark = pytest.mark.real_time

NAME = "<img src=x>"
# The page's text, and whatever else a person can see or hear of it.
ALL_WORDS = """() => [
    document.documentElement.textContent,
    ...[...document.querySelectorAll("*")].flatMap((node) => [
        node.ariaLabel, node.title, node.placeholder, node.alt,
        getComputedStyle(node, "::after").content.replace("none", ""),
    ]),
].join(" ")"""


@pytest.mark.parametrize("language", Language)
def test_there_are_people_for_three_tables(language):
    assert len(set(words_in(language)("sandbox-people").split())) == 12


async def test_a_visitor_plays_through_a_trick_and_comes_back_to_a_persian_sandbox(tmp_path):
    """One test, since Chromium is slow to start."""
    async with (
        sandbox(tmp_path, "--language", "en") as (process, url),
        opened(url, 360, 640) as visitor,
    ):
        page, problems = visitor.page, []
        page.on("pageerror", problems.append)
        page.on("request", lambda r: r.url.startswith("http://127.0.0.1:") or problems.append(r))
        title = (await visitor.look_at(0)).locator(".title")
        await title.fill(NAME)
        await title.press("Enter")
        await expect((await visitor.look_at()).locator(".draft")).to_have_value(
            "/newgame local 200"
        )

        await visitor.gather()
        for number in range(4):
            await expect(page.locator(".tab.waiting")).to_have_count(4 - number)
            await visitor.pass_cards(number)
        await expect(page.locator(".rang").first).to_be_attached()
        trick = [await visitor.play_card() for _ in range(4)]

        await page.reload()
        board = (await visitor.look_at()).locator(".message.bot").last
        await expect(board).to_contain_text("trick 2/13")
        for text in (NAME[:9], *trick):  # a board shortens a long name
            await expect(board).to_contain_text(text)
        await check_a_phone_has_room(visitor)
        await check_the_board_opens_the_mini_app(visitor)
        await (await visitor.look_at()).locator(".commands").click()
        await expect(visitor.group.locator(".menu")).to_contain_text("/newgameOpen a table")
        assert trick[0] == "2♧"
        assert await page.locator("img").count() == 0

        await check_a_wide_screen_swaps_one_phone(visitor)
        await end(process)
        await expect(page.locator("#stopped")).to_be_visible()
        world = World("ربات")
        group = world.add_group("دوستان", [world.add_person("سارا")])
        api, routes = BotApi(world), page_routes(world, page_setup(words_in(Language.PERSIAN)))
        api.has_limits = False

        async def send(text, *keys):
            fields = {"chat_id": group.id, "text": text, "parse_mode": "HTML"}
            markup = {"reply_markup": {"inline_keyboard": [list(keys)]}}
            await api.handle(world.token, "sendMessage", fields | markup)

        async with serving(api, int(url.split(":")[-1]), routes):
            await expect(page.locator("#stopped")).to_be_hidden()
            await check_only_keyboards_run_left_to_right(visitor, send)
            await check_quotes(visitor, send)
        assert problems == []


async def check_the_board_opens_the_mini_app(visitor):
    group = await visitor.look_at()
    await group.locator(".key", has_text="🎴").click()
    app = group.frame_locator(".sheet:not(.compact) iframe")
    await expect(app.locator("[data-hand] button")).to_have_count(12)
    await expect(app.locator("html")).to_have_attribute("data-theme", "dark")
    await group.locator(".sheet-theme").click()
    await expect(app.locator("html")).to_have_attribute("data-theme", "light")
    await group.locator(".sheet-close").click()


async def check_a_phone_has_room(visitor):
    await visitor.page.locator("#theme").click()
    key = (await visitor.look_at()).locator(".key").last
    await expect(key).to_have_css("background-color", "rgb(29, 35, 39)")
    assert (await visitor.group.locator(".row").last.bounding_box())["width"] == 260
    for number in (None, 11):
        chat = await visitor.look_at(number)
        assert (await chat.locator(".scroller").bounding_box())["height"] >= 470
    for tab in await visitor.page.locator(".tab").all():
        await expect(tab).to_be_in_viewport(ratio=1)


async def check_a_wide_screen_swaps_one_phone(visitor):
    async def places():
        boxes = [await phone.bounding_box() for phone in await phones.all()]
        return {number: box["x"] for number, box in enumerate(boxes) if box}

    page = visitor.page
    phones = page.locator(".chat.private")
    await page.evaluate("sessionStorage.clear()")
    await page.set_viewport_size({"width": 1700, "height": 760})
    await page.reload()
    await expect(page.locator(".chat.waiting")).to_be_visible()
    before = await places()
    assert list(before) == [0, 1, 2, 3]
    for number in range(4, 12):
        await visitor.look_at(number)
        after = await places()
        assert after.keys() - before.keys() == {number}
        assert len(after.items() & before.items()) == 3
        await expect(page.locator(".chat.waiting")).to_be_visible()
        before = after


async def check_only_keyboards_run_left_to_right(visitor, send):
    page, keys = visitor.page, visitor.group.locator(".key")
    await send(
        "سلام", {"text": "یک", "url": "https://x.test"}, {"text": "دو", "callback_data": "2"}
    )
    await keys.first.click()
    await expect(visitor.group.locator(".toast")).to_be_visible()
    await expect(page.locator("html[lang=fa][dir=rtl]")).to_be_attached()
    assert re.findall("[A-Za-z]+", await page.evaluate(ALL_WORDS)) == ["https", "x", "test"]
    assert (await keys.first.bounding_box())["x"] < (await keys.last.bounding_box())["x"]
    await visitor.group.locator(".toast").click()


async def check_quotes(visitor, send):
    async def lines_in_view(quote):
        whole, line = quote.locator(".lines"), quote.locator(".line").first
        return round((await whole.bounding_box())["height"] / (await line.bounding_box())["height"])

    await send(
        "above\n<blockquote>one <b>bold</b>\nدو</blockquote>"
        "<blockquote expandable>1\n2\n3\n4\n5</blockquote>\nbelow"
    )
    message = visitor.group.locator(".message", has_text="above")
    await expect(message.locator(".line")).to_have_count(9)
    plain, expandable = await message.locator("blockquote").all()
    await expect(plain.locator(".line:dir(ltr)")).to_have_text("one bold")
    await expect(plain.locator(".line:dir(rtl)")).to_have_text("دو")
    assert await lines_in_view(expandable) == 3
    await expandable.click()
    assert await lines_in_view(expandable) == 5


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
