"""People on the Mini App's socket, without a browser."""

import asyncio
import itertools
import json

from tests.processes import free_port


def web_settings(world, port=None):
    port = port or free_port()
    world.main_app_url = f"http://127.0.0.1:{port}/table/"
    return {"web_url": world.main_app_url, "web_host": "127.0.0.1", "web_port": port}


class Page:
    def __init__(self, socket):
        self.socket, self.heard, self.table, self.refusal = socket, 0, None, None
        self.reviews = []
        self.changed, self._answers, self._ids = asyncio.Event(), {}, itertools.count(1)
        self.reading = asyncio.create_task(self._read())

    @classmethod
    async def open(cls, client, url, **hello):
        page = cls(await client.ws_connect(f"{url}socket"))
        await page.socket.send_json(hello)
        await page.until(lambda: page.table or page.reading.done())
        return page

    @property
    def round(self):
        return self.table.get("round")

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
        """Returns the answer."""
        id_, round_ = next(self._ids), self.round or {"number": 0, "trickNumber": 0}
        decision = {"round": round_["number"], "trick": round_["trickNumber"]}
        await self.socket.send_json({"id": id_, "do": what, **decision, **details})
        return await self.until(lambda: self._answers.pop(id_, None))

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
                if told["type"] == "table":
                    self.table = told
                elif told["type"] == "answer":
                    self._answers[told["id"]] = told
                elif told["type"] == "review":
                    self.reviews.append(told)
                else:
                    self.refusal = told["why"]
                self.heard += 1
                self.changed.set()
        finally:
            asyncio.get_running_loop().call_soon(self.changed.set)
