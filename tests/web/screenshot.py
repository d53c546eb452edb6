"""Makes the README's picture: python -m tests.web.screenshot FILE"""

import asyncio
import sys

from PIL import Image, ImageDraw

from tests.sandbox.browser import chromium
from tests.web.contact_sheet import HEIGHTS, THEMES, WIDTH, moments, photographs

# Each phone has a language, a theme and a moment: home, mid-trick, the queen, and a win.
PHONES = [("fa", 1, 0), ("en", 0, 3), ("fa", 1, 4), ("en", 0, 6)]
HEIGHT, GAP = HEIGHTS[0], 24


async def photograph(file):
    picture = Image.new("RGBA", (len(PHONES) * (WIDTH + GAP) - GAP, HEIGHT))
    corners = Image.new("L", (4 * WIDTH, 4 * HEIGHT))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, *corners.size), 80, 255)
    async with chromium() as browser:
        for number, (language, theme, moment) in enumerate(PHONES):
            scenes = moments(language)
            *_, phone = await photographs(
                browser, [scenes[0], scenes[moment]], THEMES[theme], HEIGHT
            )
            picture.paste(phone, (number * (WIDTH + GAP), 0), corners.reduce(4))
    picture.save(file)


if __name__ == "__main__":
    asyncio.run(photograph(sys.argv[1]))
