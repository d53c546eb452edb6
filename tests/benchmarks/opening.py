"""How soon the card table shows a hand on a poor line, and how smoothly it moves."""

import asyncio
import contextlib
from itertools import pairwise
from random import Random
from statistics import fmean, median

from bot.table import FRIENDS, moves
from tests.benchmarks.timed import live_stage, start_as_deployed
from tests.sandbox.browser import chromium
from tests.web.pages import web_settings
from tests.web.screens import screen_of, told
from tests.web.test_layout import round_of, seated

_ROUND_TRIP_SECONDS, _BYTES_A_SECOND, _PACKET_BYTES = 0.3, 50_000, 1400
_PHONES = 5
_WHEN_CARDS_SHOW = """new MutationObserver(() => {
    if (document.querySelector("[data-hand] [data-card]")) window.shownAt ??= performance.now();
}).observe(document, { childList: true, subtree: true });"""
_COUNT_FRAMES = """drawnAt = [];
(function count() { requestAnimationFrame((time) => { drawnAt.push(time); count(); }); })();"""
_FETCHED = "performance.getEntries().map((entry) => entry.transferSize).filter(Boolean)"


async def opening():
    """Chromium opens a hand over HTTP/1.1 at 300 ms and 400 kbit/s, and then opens it again."""
    async with live_stage() as stage, chromium() as browser:
        settings = web_settings(stage.world)
        line = Line(settings["web_port"])
        async with await asyncio.start_server(line.serve, "127.0.0.1") as server:
            line_port = server.sockets[0].getsockname()[1]
            settings["web_url"] = web_settings(stage.world, line_port)["web_url"]
            await start_as_deployed(stage, **settings)
            sara = (await stage.seat(stage.friends())).phones[0]
            [address] = [each["web_app"]["url"] for each in sara.hand.buttons if "web_app" in each]
            url = stage.world.launch_url(sara.user, address)
            phones = [await _visit_twice(browser, url, line) for _ in range(_PHONES)]
    return {label: median(phone[label] for phone in phones) for label in phones[0]}


async def _visit_twice(browser, url, line):
    page, figures = await browser.new_page(viewport={"width": 375, "height": 667}), {}
    await page.add_init_script(_WHEN_CARDS_SHOW)
    for visit in ("first", "second"):
        await page.goto(url)
        shown_at = await (await page.wait_for_function("() => window.shownAt")).json_value()
        figures[f"{visit} visit, until cards show (s)"] = shown_at / 1000
        figures[f"{visit} visit, requests"] = len(await page.evaluate(_FETCHED))
        await page.goto("about:blank")
        await line.hang_up()
    await page.close()
    return figures


async def motion():
    """Chromium, with its processor slowed four times, is told a round at three cards a second."""
    tables = list(round_of(moves.deal(seated(FRIENDS, 4), Random(1))))
    async with (
        chromium() as browser,
        screen_of(browser, 390, 760, reduced_motion="no-preference") as screen,
    ):
        await screen.tell(told(tables[0], 1))
        await screen.page.locator("#bird-0").wait_for(state="attached")
        session = await screen.page.context.new_cdp_session(screen.page)
        await session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        await screen.page.evaluate(_COUNT_FRAMES)
        for table in tables[1:]:
            await screen.tell(told(table, 1))
            await asyncio.sleep(1 / 3)
        times = await screen.page.evaluate("drawnAt")
    gaps = sorted(later - earlier for earlier, later in pairwise(times))
    return {"frames a second": 1000 / fmean(gaps), "a frame, p95 (ms)": gaps[len(gaps) * 95 // 100]}


class Line:
    """A relay. Its connections share the line's speed, and each takes a round trip to open."""

    def __init__(self, port):
        self._port, self._ends, self._busy_until = port, [], {"up": 0, "down": 0}

    async def serve(self, from_phone, to_phone):
        await asyncio.sleep(_ROUND_TRIP_SECONDS)
        from_bot, to_bot = await asyncio.open_connection("127.0.0.1", self._port)
        self._ends += [to_phone, to_bot]
        await asyncio.gather(
            self._carry("up", from_phone, to_bot), self._carry("down", from_bot, to_phone)
        )

    async def hang_up(self):
        """Close every connection, as if hours passed before the next visit."""
        while self._ends:
            self._ends.pop().close()
        await asyncio.sleep(1)

    async def _carry(self, way, source, sink):
        loop = asyncio.get_running_loop()
        with contextlib.suppress(ConnectionError):
            while packet := await source.read(_PACKET_BYTES):
                sent_at = max(self._busy_until[way], loop.time()) + len(packet) / _BYTES_A_SECOND
                self._busy_until[way] = sent_at
                loop.call_at(sent_at + _ROUND_TRIP_SECONDS / 2, sink.write, packet)
        loop.call_at(max(self._busy_until[way], loop.time()) + _ROUND_TRIP_SECONDS, sink.close)
