"""Makes the README's picture: python -m tests.sandbox.screenshot FILE"""

import asyncio
import sys
import tempfile

from playwright.async_api import expect

from tests.sandbox.browser import opened, sandbox


async def photograph(folder, file):
    async with (
        sandbox(folder, "--language", "en", nudge_seconds=600) as (_, url),
        opened(url, 1700, 760) as visitor,
    ):
        await visitor.page.locator("#theme").click()
        await visitor.gather()
        for number in range(4):
            await visitor.pass_cards(number)
        for number in (1, 3):  # two of them read Persian
            phone = await visitor.look_at(number)
            for text in ("/language fa", "/hand"):
                await phone.locator(".draft").fill(text)
                await phone.locator(".send").click()
        for _ in range(18):
            await visitor.play_card()
        await expect(visitor.group).to_contain_text("trick 5/13")
        await asyncio.sleep(8)  # onlookers' screens catch up
        for number in (0, 1):  # the Mini App, in both languages and themes
            phone = await visitor.look_at(number)
            await phone.locator(".key", has_text="🎴").click()
        await phone.locator(".sheet-theme").click()
        await asyncio.sleep(4)
        await visitor.page.screenshot(path=file)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(photograph(scratch, sys.argv[1]))
