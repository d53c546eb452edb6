"""`bidel sandbox` in a process of its own, and Chromium on its page."""

import asyncio
import contextlib
import re
import shutil

from playwright.async_api import async_playwright, expect

from tests.processes import bidel, end, missing

expect.set_options(timeout=30_000)


@contextlib.asynccontextmanager
async def sandbox(folder, *arguments, **settings):
    process = await bidel(
        "sandbox", "--port", 0, *arguments, cwd=folder, **{"tmpdir": folder} | settings
    )
    try:
        line = await asyncio.wait_for(process.stdout.readline(), 60)
        yield process, re.search(r"http://\S+", line.decode())[0]
    finally:
        await end(process)


@contextlib.asynccontextmanager
async def chromium():
    names = ("chromium", "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None) or missing("Chromium")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
        yield browser
        await browser.close()


@contextlib.asynccontextmanager
async def opened(url, width, height, scale=1):
    async with chromium() as browser:
        page = await browser.new_page(
            viewport={"width": width, "height": height}, device_scale_factor=scale
        )
        await page.goto(url)
        yield Visitor(page)


class Visitor:
    """Plays as the first four people, by clicks alone, in a window of any width."""

    def __init__(self, page):
        self.page, self.group = page, page.locator(".chat.group")

    async def look_at(self, number=None):
        """Go to one phone, or to the group."""
        tab = (
            self.page.locator(".tab.group")
            if number is None
            else self.page.locator(".tab.private").nth(number)
        )
        if await tab.is_visible():
            await tab.click()
        return self.group if number is None else self.page.locator(".chat.private").nth(number)

    async def gather(self, people=4):
        await self.group.locator(".send").click()
        for number in range(people):
            await self.look_at()
            await self.group.locator(".people button").nth(number).click()
            await self.group.locator(".key", has_text="🪑").click()
            await expect(
                self.page.locator(".chat.private").nth(number).locator(".bot").first
            ).to_be_visible()

    async def pass_cards(self, number):
        phone = await self.look_at(number)
        cards = phone.locator(".key", has_text=re.compile("^(10|[2-9JQKA])[♤♥♦♧]"))
        for count in (1, 2, 3):
            await cards.last.click()
            await expect(phone.locator(".key.success")).to_have_count(count)
        await phone.locator(".key", has_text="📤").click()
        await expect(phone.locator(".key", has_text="📤")).to_have_count(0)

    async def go_to_turn(self):
        await expect(self.page.locator(".chat.waiting")).to_have_count(1)
        await self.page.locator(".tab.waiting").click()
        return self.page.locator(".chat.waiting")

    async def play_card(self):
        button = (await self.go_to_turn()).locator(".key.primary").last
        card = (await button.inner_text()).lstrip("▸")
        await button.click()
        await expect(self.page.locator(".key", has_text=f"▸{card}")).to_have_count(0)
        return card
