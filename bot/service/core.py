"""The service's parts, put together."""

import contextlib
import logging
from collections.abc import AsyncIterator, Callable
from functools import partial
from random import Random

from bot.config import Settings
from bot.players.network import use_one_core
from bot.service.asker import Directory
from bot.service.changes.change import Change
from bot.service.changes.sequencer import Sequencer
from bot.service.changes.state import State
from bot.service.computers.reviews import Reviews
from bot.service.computers.turns import Computers
from bot.service.connectivity import Connectivity
from bot.service.events import PersonAwaited, TableSetAside
from bot.service.loop import Tasks
from bot.service.records.circles import Circles
from bot.service.records.daily import Daily
from bot.service.records.league import League
from bot.service.records.progress import Records
from bot.service.records.sightings import Sightings
from bot.service.records.tallies import Tallies
from bot.service.requests.access import Access
from bot.service.requests.chats import Chats
from bot.service.requests.evenings import Evenings
from bot.service.requests.forgetting import Forgetting
from bot.service.requests.games import Games
from bot.service.requests.lobbies import Lobbies
from bot.service.requests.past import Past
from bot.service.requests.practice import Practice
from bot.service.requests.preferences import Preferences
from bot.service.requests.talk import Talk
from bot.service.requests.viewers import Viewers
from bot.service.timers.clocks import Clocks
from bot.service.timers.sweeper import repeat, sweep
from bot.store import Database, reads, sightings, writes
from bot.store import chat as stored_chat
from bot.store.backups import Backups
from bot.table import Table, waiting
from bot.table.waiting import Alarm

log = logging.getLogger(__name__)


class Core:
    """Front ends never see these parts. They get a `Service`, and subscribe before it runs."""

    def __init__(
        self, database: Database, settings: Settings, rng: Random, now: Callable[[], float]
    ) -> None:
        self.settings, self.database, self._tasks = settings, database, Tasks()
        self.state = State(settings.default_language)
        self.sequencer = sequencer = Sequencer(
            database, self.state, rng, now, settings.turn_seconds
        )
        self.sightings = Sightings(sequencer)
        self.access = Access(self.state, self.sightings, settings.allowed_chats)
        self.connectivity = Connectivity(now)
        self.tallies = Tallies(sequencer, self._tasks)
        self.clocks = Clocks(sequencer, self.connectivity, self._tasks, settings)
        self.computers = Computers(sequencer, self.tallies, self._tasks, settings)
        self.evenings = Evenings(sequencer, self.access, settings.slow_turn_seconds)
        self.lobbies = Lobbies(sequencer, self.access, self.evenings)
        self.games = Games(sequencer, self.access, self.clocks, self.evenings)
        self.forgetting = Forgetting(sequencer, Backups.of(settings).folder)
        self.viewers = Viewers(sequencer, self.access)
        self.chats = Chats(sequencer, self.viewers, self.sightings)
        self.talk = Talk(sequencer, settings.turn_seconds)
        self.preferences = Preferences(sequencer, self.access, settings)
        self.league = League(sequencer, settings.time_zone)
        self.daily = Daily(sequencer, self.access, self._tasks, settings.time_zone)
        self.circles = Circles(sequencer, self.access, self.league, self.daily)
        self.records = Records(sequencer)
        self.past = Past(sequencer, self.access, self.daily, settings.time_zone)
        self.reviews = Reviews(sequencer, self.past, self._tasks)
        self.practice = Practice(sequencer, self.evenings, self.past)
        followers = (
            self.daily,
            self.league,
            self.records,
            self.practice,
            self.preferences,
            self.sightings,
            self.talk,
            self.tallies,
            self,
        )
        sequencer.subscribers += [follower.follow for follower in followers]

    @contextlib.asynccontextmanager
    async def running(self, directory: Directory) -> AsyncIterator[None]:
        """Take up every open table where it was left."""
        self.access.directory = directory
        use_one_core()  # `normal` moves in this process
        try:
            await self.league.catch_up()
            for unreadable in await self.state.load(self.database):
                await self._set_aside(unreadable)
            if self.database.is_copy:
                await self._begin_every_wait_again()
            await self.forgetting.catch_up()
            for table in self.state.tables.values():
                self._keep_going(table)
            sweeping = partial(sweep, self.sequencer, self.settings.move_log_days)
            # Each has a task of its own, since any of them may take minutes.
            league, daily = self.league, self.daily
            for chore in (league.rate_anew, league.close_months, daily.close_past_days, sweeping):
                self._tasks.start(repeat(chore))
            yield
        finally:
            await self._tasks.close()
            for part in (self.computers, self.reviews, self.daily):
                await part.worker.stop()
            await self.tallies.save()

    async def follow(self, change: Change) -> None:
        change.once_committed += [partial(self._keep_going, t) for t in change.tables.values()]
        change.once_committed += [
            partial(self.clocks.preferences_changed, p) for p in change.profiles
        ]

    def _keep_going(self, table: Table) -> None:
        self.clocks.follow(table)
        self.computers.follow(table)

    async def _begin_every_wait_again(self) -> None:
        """Give every wait its whole time again, after a restore.

        People may have moved in time after the backup was written, so nobody is counted as late.
        """
        async with self.sequencer.change() as change:
            for table_id in self.state.tables:
                table = change.put(waiting.begun_again(change.open_table(table_id)))
                change.events += [
                    PersonAwaited(table, person.id, Alarm.RING)
                    for seat in table.awaited
                    if (person := table.seats[seat].person)
                ]
            change.records += [stored_chat.drop_unhandled_updates(), sightings.forget_all()]
        await self.database.take_into_use()

    async def _set_aside(self, table: reads.Unreadable) -> None:
        log.error("table %s cannot be read, and is set aside", table.table_id)
        async with self.sequencer.change(already_happened=True) as change:
            change.events.append(TableSetAside(table.table_id, table.group))
            change.records.append(writes.set_table_aside(table.table_id, change.now))
