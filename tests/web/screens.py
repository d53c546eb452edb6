"""The page in Chromium with no bot behind it: the test says what its socket tells it."""

import asyncio
import contextlib
import json
from urllib.parse import urlencode

from aiohttp import web

from bot.language import Language
from bot.listening import listening
from bot.view.reader import Reader
from bot.view.table import Extras, table_view
from bot.web.files import Files
from bot.web.frame import frame
from bot.web.wire import send
from bot.words import words_in
from tests.evenings import evening_at

# This stands for the Telegram app, and keeps what the page asks of it.
APP = "asked = []; TelegramWebviewProxy = { postEvent: (...event) => asked.push(event.join(' ')) };"


def told(table, person_id, language="en", line=(), **extras):
    if table.format.takes_guests:
        extras["evening"] = evening_at(table, line)
    view = table_view(table, Reader(words_in(Language(language)), person_id), Extras(**extras))
    return frame(view, view.lobby and view.lobby.key and "https://t.me/bot?start=join")


class Screen:
    def __init__(self, page):
        self.page, self.orders, self.socket = page, [], None
        self.said_hello, self.is_closed = asyncio.Event(), asyncio.Event()

    async def tell(self, message):
        await asyncio.wait_for(self.said_hello.wait(), 30)
        await send(self.socket, message)

    async def answer(self, text=None, *, is_done=True, reading=None):
        answer = {"isDone": is_done, "text": text, "cards": [], "reading": reading or {}}
        await self.tell({"type": "answer", "id": self.orders[-1]["id"], **answer})

    async def hear_from_the_app(self, event, **data):
        await self.page.evaluate("([e, d]) => Telegram.WebView.receiveEvent(e, d)", [event, data])

    async def serve(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        async for message in socket:
            if "launch" in (order := json.loads(message.data)):
                self.socket = socket
                self.said_hello.set()
            elif order["do"] in ("ping", "show"):
                await socket.send_json({"type": "answer", "id": order["id"], "reading": {}})
            else:
                self.orders.append(order)
        self.is_closed.set()
        return socket


@contextlib.asynccontextmanager
async def screen_of(browser, width=375, height=667, text=100, theme=None, before=APP, **options):
    options = {"reduced_motion": "reduce"} | options
    page = await browser.new_page(viewport={"width": width, "height": height}, **options)
    screen, files, served = Screen(page), Files(Language.ENGLISH), web.Application()

    async def answer(request):
        return await screen.serve(request) if request.path == "/socket" else files.answer(request)

    served.router.add_get("/{path:.*}", answer)
    async with listening(
        served, "127.0.0.1", 0, named="a test", policy="default-src 'self'"
    ) as port:
        await page.add_init_script(before)
        launch = urlencode({"tgWebAppData": "x", "tgWebAppThemeParams": json.dumps(theme or {})})
        await page.goto(f"http://127.0.0.1:{port}/#{launch}")
        await page.evaluate("size => document.documentElement.style.fontSize = size", f"{text}%")
        yield screen
        await page.close()
