"""The people and chats of a walk, and its course."""

import asyncio
import contextlib
import logging
import tempfile
from collections import defaultdict
from datetime import UTC
from functools import partial
from pathlib import Path
from random import Random

import aiohttp
import pytest

from bot.store import offline
from bot.store.backups import Backups
from tests.stage import Stage
from tests.virtual_time import VirtualLoop, keep_on_the_loop
from tests.walk.checks import Checks
from tests.walk.steps import STEPS
from tests.web.pages import Page, web_settings

NAMES = ("Sara", "Kian", "Neda", "Omid", "Sara", "<b>Bijan")
BURST = 8
LENGTH = 8 * BURST


class Walk(logging.Handler):
    def __init__(self, stage, client):
        super().__init__(logging.ERROR)
        self.stage, self.world, self.errors = stage, stage.world, []
        self.phones = [stage.phone(name) for name in NAMES]
        users = [phone.user for phone in self.phones]
        kinds = ("group", "supergroup", "supergroup")
        self.groups = [self.world.add_group("Friends", users, kind) for kind in kinds]
        self.groups[2].topics = {7: True, 9: True}
        self.post = self.world.post_in_channel(self.groups[1], "Cards tonight?")
        self.checks, self.network = Checks(self), lambda: None
        stage.api.fault = self._fault
        stage.settings |= {"nudge_seconds": 15, "turn_seconds": 120, "move_log_days": 10_000}
        stage.settings |= web_settings(self.world) | {"quiet_hours": "23-8"}
        self._client, self.all_pages, self.leavers = client, [], defaultdict(set)
        self.blockers, self.blocked_before_a_restore = set(), set()
        self._backups, self._at_backup = Backups(stage.database, 7, UTC), None

    def _fault(self, method, fields):
        fault = self.network()
        if method == "getChatMember":
            group = self.world.chats[int(fields["chat_id"])]
            if fault or group.refusal:  # the bot then goes by a tap, which a leaver can fake here
                self.leavers[group.id].discard(int(fields["user_id"]))
        return fault

    def emit(self, record):
        self.errors.append(self.format(record))

    @property
    def pages(self):
        """List each page that is still open, after the phone that it is on."""
        return [(phone, page) for phone, page in self.all_pages if not page.reading.done()]

    async def open_page(self, phone, table_id):
        launch = self.world.launch_data(phone.user, signed_at=self.stage.now())
        url, check = self.world.main_app_url, partial(self.checks.on_page, phone)
        with contextlib.suppress(aiohttp.ClientError):  # the bot is still starting
            page = await Page.open(self._client, url, check, launch=launch, table=table_id)
            self.all_pages.append((phone, page))

    async def order(self, page, what, **details):
        with contextlib.suppress(ConnectionError):
            table, sent_at = page.table, self.stage.now()
            answer = await page.do(what, **details)
            self.checks.note_order(table, what, details, answer, self.stage.now() - sent_at)

    def say(self, phone, text, group=None, rng=None):
        if group is None:
            phone.say(text)
        elif phone.id in group.statuses and group.statuses[self.world.bot.id] != "kicked":
            is_comment = group is self.post.chat and rng.random() < 0.2
            topic = rng.choice([None, *group.topics])
            phone.say(text, group, topic=topic, reply_to=self.post if is_comment else None)

    def tap(self, phone, message, button):
        if "url" in button:
            self.world.follow(phone.user, button["url"])
        elif "web_app" in button:
            pass  # opening a page is a step of its own
        elif not (message.chat.is_private and message.chat.refusal):  # blocking comes first
            answer = self.world.tap(phone.user, message, button["callback_data"])
            self.checks.expect_answer(button["callback_data"], answer)
            answer.add_done_callback(
                lambda done: self.world.follow(phone.user, done.result().get("url", ""))
            )

    async def restart(self, downtime=0):
        await self.stage.stop()
        asyncio.get_running_loop().now += downtime
        self.checks.restarts += 1
        self.checks.downtime += downtime
        await self.stage.start(wait=False)
        await asyncio.sleep(0.01)

    async def settle(self):
        """Let whatever is on its way arrive."""
        self.network = lambda: None
        await asyncio.sleep(60)

    async def back_up(self):
        async with self.stage.core.sequencer.change():
            if not offline.is_unused(self.stage.database):  # or else the bot would not start on it
                self._backups.write_for_host(self._backups.folder / "walk.db")
                self._at_backup = self.checks.memory()

    async def restore(self):
        if self._at_backup:
            await self.settle()
            await self.stage.stop()
            self._backups.restore(self._backups.folder / "walk.db", self.stage.now())
            forgotten = self.checks.go_back_to(self._at_backup)
            self.leavers.clear()
            self.blocked_before_a_restore = set(self.blockers)
            await self.restart(downtime=13 * 3600)
            await asyncio.sleep(20)
            await self.checks.after_a_restore(forgotten)

    async def take(self, steps):
        await self.stage.start()
        for start in range(0, len(steps), BURST):
            for name, seed in steps[start : start + BURST]:
                rng = Random(seed)
                await STEPS[name][0](self, rng)
                await asyncio.sleep(rng.choice((0, 0, 0.03, 1)))
            self.network = lambda: None
            await self.checks.after_burst()
        await self.checks.every_live_turn_ends()


def walk(steps):
    """Raises AssertionError at the first check that fails. Returns the walk's `Checks`."""

    async def run(database):
        client = aiohttp.ClientSession(timeout=aiohttp.ClientTimeout())
        course = Walk(Stage(database), client)
        logging.getLogger().addHandler(course)
        try:
            await course.take(steps)
        finally:
            await course.stage.stop()
            await client.close()
            logging.getLogger().removeHandler(course)
        return course.checks

    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as monkeypatch:
        keep_on_the_loop(monkeypatch)
        with asyncio.Runner(loop_factory=VirtualLoop) as runner:
            return runner.run(run(Path(folder, "bidel.db")))
