"""The service's parts, put together."""

import contextlib
from collections.abc import AsyncIterator, Callable
from random import Random

from bot.config import Settings
from bot.service.chats import Chats
from bot.service.clocks import Clocks
from bot.service.computers import Computers
from bot.service.contact import Contact
from bot.service.ledger import Ledger
from bot.service.outbox import Outbox
from bot.service.records import Records
from bot.service.state import State
from bot.service.sweeper import sweep_for_ever
from bot.service.tables import Tables
from bot.service.tallies import Tallies
from bot.service.tasks import Tasks
from bot.service.thinker import Thinker
from bot.store import Database


class Service:
    def __init__(
        self, database: Database, settings: Settings, rng: Random, now: Callable[[], float]
    ) -> None:
        self.settings = settings
        self._tasks = Tasks()
        self.state = State(settings.default_language)
        self.ledger = Ledger(database, self.state, rng, now)
        self.apply = self.ledger.apply
        self.tallies = Tallies(self.ledger, self._tasks)
        self.contact = Contact(now)
        self.thinker = Thinker(settings.think_seconds)
        self.clocks = Clocks(self.ledger, self.contact, self._tasks, settings)
        self.computers = Computers(self.ledger, self.thinker, self._tasks, settings.pause_seconds)
        self.tables = Tables(self.ledger, self.clocks, settings.allowed_chats)
        self.chats = Chats(self.ledger)
        self.records = Records(self.ledger)
        self.outbox = Outbox(self.ledger, self.clocks)

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        try:
            await self.ledger.load()
            self._tasks.start(sweep_for_ever(self.ledger, self.settings.move_log_days))
            yield
        finally:
            await self._tasks.close()
            await self.thinker.worker.stop()
            await self.tallies.save()
