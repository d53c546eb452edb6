"""People on the Mini App's socket, without a browser."""

import asyncio
import itertools
import json
import re

from bot.language import Language
from bot.view.intents import Offer
from bot.web.files import Files
from tests.processes import free_port

VERSION = Files(Language.ENGLISH).version


def web_settings(world, port=None):
    port = port or free_port()
    world.main_app_url = f"http://127.0.0.1:{port}/table/"
    return {"web_url": world.main_app_url, "web_host": "127.0.0.1", "web_port": port}


class Page:
    def __init__(self, socket, on_message=lambda told: None):
        self._on_message = on_message
        self.socket, self.heard, self.table, self.refusal = socket, 0, None, None
        self.home, self.panel, self.replay = None, None, None
        self.changed, self._answers, self._ids = asyncio.Event(), {}, itertools.count(1)
        self.reading = asyncio.create_task(self._read())

    @classmethod
    async def open(cls, client, url, on_message=lambda told: None, **hello):
        page = cls(await client.ws_connect(f"{url}socket"), on_message)
        await page.socket.send_json({"version": VERSION} | hello)
        await page.until(lambda: page.table or page.home or page.replay or page.reading.done())
        return page

    @property
    def round(self):
        return self.table and self.table.get("round")

    @property
    def is_due(self):
        return bool(self.round and (self.round["mustPass"] or self.round["legal"]))

    async def until(self, condition, seconds=600):
        async with asyncio.timeout(seconds):
            while not (found := condition()):
                self.changed.clear()
                await self.changed.wait()
        return found

    async def do(self, what, **details):
        """Return the answer, or raise ConnectionError if the socket closes first."""
        id_, round_ = next(self._ids), self.round or {"number": 0, "trickNumber": 0}
        usual = {"round": round_["number"], "trick": round_["trickNumber"], "on": True}
        usual |= dict.fromkeys(("table", "to"), self.table["id"] if self.table else 0)
        named = {"do": "offer", "offer": what} if what in list(Offer) else {"do": what}
        await self.socket.send_json({"id": id_, **usual, **named, **details})
        await self.until(lambda: id_ in self._answers or self.reading.done())
        if id_ not in self._answers:
            raise ConnectionError
        return self._answers.pop(id_)

    async def choose(self, choices, label):
        """Take the first of those choices that has `label` in its label."""
        intent = dict(next(each["intent"] for each in choices if label in each["label"]))
        return await self.do(intent["do"], **intent)

    @property
    def offers(self):
        return [each["intent"].get("offer", each["intent"]["do"]) for each in self.table["offers"]]

    async def move(self, rng):
        if self.round["mustPass"]:
            spare = [card for card in self.round["hand"] if card not in self.round["selected"]]
            for card in rng.sample(spare, 3 - len(self.round["selected"])):
                await self.do("select", card=card)
            return await self.do("pass")
        return await self.do("play", card=rng.choice(self.round["legal"]))

    async def _read(self):
        try:
            async for message in self.socket:
                told = json.loads(message.data)
                self._on_message(told)
                if told["type"] in ("table", "home", "replay"):
                    self.table = self.home = self.replay = None
                    setattr(self, told["type"], told)
                elif told["type"] == "answer":
                    self._answers[told["id"]] = told
                    self.panel = told["reading"].get("panel", self.panel)
                else:
                    self.refusal = told["why"]
                self.heard += 1
                self.changed.set()
        except ConnectionError:  # a ping came just as the socket was closed
            pass
        finally:
            asyncio.get_running_loop().call_soon(self.changed.set)


def cards_in(message):
    """Find every card that a message names, whether as data or in its words."""
    text = json.dumps(message, ensure_ascii=False).translate(str.maketrans("♠♤♥♦♣♧", "SSHDCC"))
    return set(re.findall(r"(?<![\w])(?:10|[2-9JQKA])[SHDC](?![a-z])", text))
