"""How soon the card table shows a hand on a poor line."""

from statistics import median

from tests.benchmarks.timed import live_stage, start_as_deployed
from tests.sandbox.browser import chromium
from tests.web.pages import web_settings

_LINE = {"latency": 300, "downloadThroughput": 50_000, "uploadThroughput": 50_000, "offline": False}
_PHONES = 3
_WHEN_CARDS_SHOW = """new MutationObserver(() => {
    if (document.querySelector("[data-hand] [data-card]")) window.shownAt ??= performance.now();
}).observe(document, { childList: true, subtree: true });"""
_FETCHED = "performance.getEntries().filter((entry) => entry.transferSize > 0)"


async def opening():
    """Chromium opens a hand over HTTP/1.1 at 300 ms and 400 kbit/s, and then opens it again."""
    async with live_stage() as stage, chromium() as browser:
        await start_as_deployed(stage, **web_settings(stage.world))
        sara = (await stage.seat(stage.friends())).phones[0]
        [address] = [each["web_app"]["url"] for each in sara.hand.buttons if "web_app" in each]
        url = stage.world.launch_url(sara.user, address)
        phones = [await _visit_twice(browser, url) for _ in range(_PHONES)]
    return {label: median(phone[label] for phone in phones) for label in phones[0]}


async def _visit_twice(browser, url):
    page, figures = await browser.new_page(viewport={"width": 375, "height": 667}), {}
    await page.add_init_script(_WHEN_CARDS_SHOW)
    tools = await page.context.new_cdp_session(page)
    await tools.send("Network.enable")
    await tools.send("Network.emulateNetworkConditions", _LINE)
    for visit in ("first", "second"):
        await page.goto(url)
        shown_at = await (await page.wait_for_function("() => window.shownAt")).json_value()
        sizes = await page.evaluate(f"{_FETCHED}.map((entry) => entry.transferSize)")
        figures[f"{visit} visit, until cards show (s)"] = shown_at / 1000
        figures[f"{visit} visit, requests"] = len(sizes)
        figures[f"{visit} visit, fetched (KB)"] = sum(sizes) / 1000
        await page.goto("about:blank")
    await page.close()
    return figures
