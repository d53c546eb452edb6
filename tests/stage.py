"""The real application, run against the emulator on the test's own event loop."""

import asyncio
import contextlib
import json
import sqlite3
import tempfile
from dataclasses import replace
from pathlib import Path
from random import Random
from urllib.parse import parse_qsl, urlsplit

from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest

from bot.app import open_core
from bot.chat.api import open_bot
from bot.chat.incoming.commands import IN_GROUPS
from bot.chat.run import open_chat
from bot.chat.screens.buttons import decode
from bot.chat.transport import REPLY_SECONDS
from bot.config import Settings
from bot.sandbox.botapi import BotApi
from bot.sandbox.world import World
from bot.service.asker import Asker
from bot.service.service import Service
from bot.store import open_database, reads
from bot.table import Person, Place, moves
from bot.view.intents import Offer
from bot.web.server import serving
from bot.words.cards import SUIT_SIGNS
from tests.phones import Phone, card_buttons, find_button, on_screen, play_until, until

NAMES = ("Sara", "Kian", "Neda", "Omid")
EPOCH = 1_780_000_000  # 28 May 2026
PATIENT = {"nudge_seconds": 1e6, "turn_seconds": 1e7}
UNPACED = {
    "group_calls_per_minute": 60_000,
    "private_calls_per_minute": 60_000,
    "calls_per_second": 10_000,
}
_EMPTY_DATABASE = bytearray()


def run_sql(path, statement, *values):
    with contextlib.closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement, values).fetchall()


async def empty_database():
    """Return the bytes of a new database. The migrations would take a tenth of most tests' time."""
    if not _EMPTY_DATABASE:
        with tempfile.TemporaryDirectory() as folder:
            async with open_database(path := Path(folder, "bidel.db")):
                pass
            _EMPTY_DATABASE.extend(await asyncio.to_thread(path.read_bytes))
    return _EMPTY_DATABASE


class Direct(BaseRequest):
    """Hands each call straight to the emulator. The process tests go through real HTTP."""

    read_timeout = None

    def __init__(self, api):
        self._api = api

    async def initialize(self):
        pass

    async def shutdown(self):
        pass

    async def do_request(self, url, method, request_data=None, read_timeout=None, **_):
        address = urlsplit(url)
        token, name = address.path.removeprefix("/bot").split("/")
        fields = dict(parse_qsl(address.query))
        if request_data:
            fields |= request_data.json_parameters
            fields |= {key: file[1] for key, file in request_data.multipart_data.items()}
        seconds = read_timeout if isinstance(read_timeout, int) else REPLY_SECONDS
        call = asyncio.create_task(self._api.handle(token, name, fields))
        try:
            async with asyncio.timeout(seconds):
                reply = await asyncio.shield(call)  # Telegram goes on, though its caller gives up
        except TimeoutError:
            raise TimedOut from None
        if reply is None:
            raise NetworkError("the connection was dropped")
        if isinstance(result := reply[1].get("result"), dict):
            # The bot never reads a message's keyboard or an edit's result, and PTB parses slowly.
            result.pop("reply_markup", None)
            reply[1]["result"] = True if name.startswith("edit") else result
        return reply[0], json.dumps(reply[1]).encode()


class Stage:
    patience = 600  # in seconds, for whatever a test waits to see

    def __init__(self, database):
        self.world = World()
        self.api = BotApi(self.world, latency=0.05)
        self.database = database
        self.settings = {"default_language": "en", "quiet_hours": "0-0", **PATIENT}
        self.rng = Random(1)
        self.skipped = 0
        self.core = self.outbox = self.bot = None
        self.subscribers = []

    def now(self):
        return EPOCH + self.skipped + asyncio.get_running_loop().time()

    async def start(self, *, paced=True, wait=True, **settings):
        """Telegram's flood limits and the bot's default pacing hold, unless `paced` is off."""
        if not paced:
            self.api.has_limits = False
            self.settings |= UNPACED
        self.settings |= settings
        self.api.polled.clear()
        self.bot = asyncio.create_task(self._run())
        if wait:
            await asyncio.wait_for(self.api.polled.wait(), 60)

    async def stop(self):
        bot, self.bot = self.bot, None
        if bot:
            bot.cancel()
            with contextlib.suppress(asyncio.CancelledError):
                await bot

    async def restart(self, **settings):
        await self.stop()
        await self.start(**settings)

    async def skip(self, seconds):
        """Move the calendar on, and let the sweeper notice."""
        self.skipped += seconds
        await asyncio.sleep(40)

    async def stay_down(self, seconds):
        """Restart, after that long."""
        await self.stop()
        asyncio.get_running_loop().now += seconds
        await self.start()

    def set_clock(self, moment):
        self.skipped += moment.timestamp() - self.now()

    async def _run(self):
        settings = Settings(
            bot_token=self.world.token,
            database_path=self.database,
            **self.settings,
        )
        if is_new := not any(self.database.parent.glob(f"{self.database.name}*")):
            self.database.write_bytes(await empty_database())
        async with (
            open_core(settings, self.rng, self.now) as self.core,
            open_bot(settings, Direct(self.api)) as bot,
        ):
            self.core.database.is_new = is_new
            # Waiting for the disk takes a sixth of a test's time. The process tests do wait for it.
            await self.core.database.rows("PRAGMA synchronous=OFF")
            chat = await open_chat(bot, service := Service(self.core), self.core.database, settings)
            self.outbox = chat.outbox
            self.core.sequencer.subscribers += self.subscribers
            async with self.core.running(chat.api), serving(service, settings):
                await chat.run()

    def on_disk(self):
        """Every byte of the database, and of the files beside it."""
        files = self.database.parent.iterdir()
        return b"".join(file.read_bytes() for file in files if file.is_file())

    def link_to(self, table):
        """Return a table's id and its evening's key, as its links have them."""
        evening = self.core.state.evenings.get(table.evening_id)
        return f"{table.id}_{evening.key if evening else table.round_key}"

    async def stored(self, table_id):
        return await reads.table(self.core.database, table_id)

    def phone(self, name, *groups):
        phone = Phone(self.world, name)
        for group in groups:
            group.statuses[phone.id] = "member"
        return phone

    def friends(self, names=NAMES, kind="supergroup"):
        """People, and a group that the first of them owns."""
        phones = [self.phone(name) for name in names]
        return Friends(
            self, phones, self.world.add_group("Friends", [p.user for p in phones], kind)
        )

    def more_friends(self, group, names):
        """Others in the same group."""
        return Friends(self, [self.phone(name, group) for name in names], group)

    async def until(self, condition, seconds=None):
        return await until(self.world, condition, seconds or self.patience)

    async def read(self, chat, text, seconds=None):
        """Wait until the chat shows a message with `text` in it."""
        return (await self.until(lambda: on_screen(chat, text), seconds))[-1]

    async def ask(self, phone, text, chat=None, **extra):
        """Send a command, and return the next new message in that chat."""
        chat = chat or phone.chat
        known = len(chat.history)
        phone.say(text, chat, **extra)
        return (await self.until(lambda: [m for m in chat.history[known:] if not m.is_edited]))[0]

    @property
    def floods(self):
        return [refusal for refusal in self.api.refusals if refusal.code == 429]


class Friends:
    def __init__(self, stage, phones, group):
        self.stage, self.phones, self.group, self.topic = stage, phones, group, None
        self.host = phones[0]

    @property
    def table(self):
        """Where the group has several, it is that of one of these friends."""
        tables = self.stage.core.state.tables_at(Place(self.group.id, self.topic))
        own = (t for t in tables if any(t.holds_seat(phone.id) for phone in self.phones))
        return next(own, tables[0] if tables else None)

    @property
    def evening(self):
        evenings = self.stage.core.state.evenings.values()
        return next(
            (each for each in evenings if each.group == Place(self.group.id, self.topic)), None
        )

    @property
    def board(self):
        return next(
            m
            for m in reversed(on_screen(self.group))
            if m.topic == self.topic and any("🃏" in b["text"] for b in m.buttons)
        )

    @property
    def on_turn(self):
        return next((phone for phone in self.phones if phone.legal), None)

    async def open(self, options="", seated=0):
        """Open a lobby, and seat the first few in order."""
        lobby = await self.stage.ask(self.host, f"/newgame {options}", self.group, topic=self.topic)
        join = next(button for button in lobby.buttons if "🪑" in button["text"])
        for phone in self.phones[:seated]:
            await phone.press(lobby, join)
            await asyncio.sleep(0.5)
        await asyncio.sleep(4)
        return lobby

    async def choose(self, *labels, by=None):
        """Open the host's options, and tap those."""
        phone = by or self.host
        await phone.tap("⚙", self.group)
        for label in labels:
            await phone.tap(label)

    async def deal(self, options=""):
        await self.open(options, seated=len(self.phones))
        if len(self.phones) < 4:
            await self.host.tap("▶", self.group)
        await self.stage.until(lambda: all(phone.is_passing for phone in self.phones))
        return self

    async def deal_and_play(self, options, cards):
        """Reach what `deal` and then `play` would, in a few steps and not tap by tap."""
        service, place = Service(self.stage.core), Place(self.group.id, title=self.group.title)
        askers = [Asker(Person(phone.id, phone.name), place) for phone in self.phones]
        for phone, asker in zip(self.phones, askers, strict=True):
            phone.chat.refusal = None
            await service.report.used_chat(asker, self.group.instance, has_topics=False)
        await service.do(askers[0], IN_GROUPS["newgame"](options))
        for asker in askers[1:]:
            await service.do(asker, Offer.JOIN.at(self.table.id))
        await self.stage.until(lambda: all(phone.is_passing for phone in self.phones))

        def played(table):
            table = self._passed(table)
            for _ in range(cards):
                round_ = table.game.round
                phone, legal = self.phones[round_.turn], sorted(round_.legal_cards(round_.turn))
                legal.sort(key=lambda card: list(SUIT_SIGNS).index(card.suit))
                table = moves.play(
                    table, phone.id, table.game.decision, phone.rng.choice(legal), twice=False
                )
            return table

        await self._change(played)
        await asyncio.sleep(5)
        return self

    async def play(self, cards=0):
        """Go on until that many of the round's cards are down, and let the screens catch up."""

        def is_there():
            view = self.table.game.round.public
            return not view.is_passing and len(view.played) >= cards

        if all(phone.is_passing and not phone.cards("success") for phone in self.phones):
            await self._change(self._passed)
        await play_until(self.phones, is_there)
        await asyncio.sleep(5)
        return self

    def _passed(self, table):
        """Make the passes that the phones would, in one step. Their taps take most of a set-up."""
        number = table.game.round.number
        for phone in self.phones:
            for label in phone.rng.sample(phone.cards(), 3):
                card = decode(card_buttons(phone.hand)[label]["callback_data"]).card
                table = moves.select(table, phone.id, number, card, on=True)
            table = moves.confirm_pass(table, phone.id, number)
        return table

    async def finish_the_round(self):
        number = self.table.game.round.number
        await self.skip_to(44)
        await play_until(self.phones, lambda: on_screen(self.group, f"Round {number} is over"))

    async def finish(self):
        """Play to the end, and return the ranking."""
        known = len(self.group.history)

        def ranking():
            return next((m for m in self.group.history[known:] if "🏆" in m.text), None)

        found = await play_until(self.phones, ranking)
        await asyncio.sleep(10)
        return found

    async def skip_to(self, cards):
        """As `play` does, but in one step, with the computer moving for everyone."""

        def skipped(table):
            while len(table.game.round.public.played) < cards:
                view = table.game.round.view(min(table.game.deciding))
                chosen = sorted(view.hand)[:3] if view.is_passing else [min(view.legal_cards)]
                table = moves.move_for(table, view.seat, frozenset(chosen))
            return table

        await self._change(skipped)
        return self

    async def finish_in_one_round(self):
        await self.rig(is_last_round=True)
        await self.skip_to(44)
        return await self.finish()

    async def finish_in_one_round_unseen(self):
        """For when the group cannot show the ranking."""
        await self.rig(is_last_round=True)
        await self.skip_to(44)
        await play_until(self.phones, lambda: on_screen(self.host.chat, "🏆"))

    async def rig(self, **changes):
        """Put the game in a state that would take long to reach, or luck."""
        await self._change(lambda table: replace(table, game=replace(table.game, **changes)))

    async def _change(self, make):
        async with self.stage.core.sequencer.change() as change:
            change.put(make(self.table))
        await asyncio.sleep(5)

    def button(self, label):
        return find_button(self.group, label)
