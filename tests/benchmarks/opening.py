"""How soon the card table shows a hand on a poor line."""

import asyncio
import contextlib
from statistics import median

from tests.benchmarks.timed import live_stage, start_as_deployed
from tests.sandbox.browser import chromium
from tests.web.pages import web_settings

_ROUND_TRIP_SECONDS, _BYTES_A_SECOND, _PACKET_BYTES = 0.3, 50_000, 1400
_PHONES = 5
_WHEN_CARDS_SHOW = """new MutationObserver(() => {
    if (document.querySelector("[data-hand] [data-card]")) window.shownAt ??= performance.now();
}).observe(document, { childList: true, subtree: true });"""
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
