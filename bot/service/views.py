"""What a front end may read: views, and the few facts by which it schedules them."""

from bot.league.calendar import Month
from bot.service.asker import Asker
from bot.service.core import Core
from bot.service.requests.request import Request
from bot.store import reads
from bot.table import Table
from bot.view import league
from bot.view.choices import Panel
from bot.view.home import HomeView, home_view
from bot.view.intents import GoHome
from bot.view.posters import EveningSummary, evening_summary
from bot.view.reader import Reader
from bot.view.record import record_view
from bot.view.table import Extras, TableView, table_view
from bot.words import Words


class Views:
    def __init__(self, core: Core) -> None:
        self._core, state = core, core.state
        self.now, self.is_backed_up = core.sequencer.now, core.sequencer.is_backed_up
        self.reader, self.open_table, self.find_table = (
            state.reader,
            state.tables.get,
            core.sequencer.find,
        )
        self.open_tables, self.evening = state.tables.values(), state.evenings.get
        self.evenings_of, self.invitation = state.evenings_of, core.chats.invitation
        self.tables_at, self.tables_in, self.tables_of = (
            state.tables_at,
            state.tables_in,
            state.tables_of,
        )
        self.table_named, self.own_table = core.viewers.table_named, core.viewers.own_table
        self.is_viewing, self.rings_at_once = core.viewers.is_viewing, core.clocks.rings_at_once

    def own_words(self, asker: Asker) -> Words:
        return Request(**vars(asker), state=self._core.state).own_words

    async def table(self, table: Table, reader: Reader) -> TableView:
        core, evening = self._core, self.evening(table.evening_id)
        evening = evening if evening and evening.table_id == table.id else None
        extras = Extras(
            evening, core.talk.recent(evening) if evening else (), zone=core.settings.time_zone
        )
        if table.has_ranking:
            ratings, result = await core.league.rating_moves(table), await core.daily.result(table)
            return table_view(table, reader, extras._replace(ratings=ratings, daily_result=result))
        paces = core.state.group(table.group.chat_id).round_seconds if table.group else ()
        clocks, watchers = core.clocks.time_left(table.id), core.viewers.watchers(table)
        return table_view(
            table, reader, extras._replace(time_left=clocks, round_seconds=paces, watchers=watchers)
        )

    async def summary(self, evening_id: int, chat_id: int) -> EveningSummary | None:
        """Sum up the games that an evening had when it last ended."""
        evening = await reads.evening(self._core.database, evening_id)
        games = [
            await self.find_table(table_id) for table_id in (evening.summed_up if evening else ())
        ]
        return evening_summary(
            self.reader(chat_id, evening).words, [game for game in games if game]
        )

    async def home(self, asker: Asker, at: GoHome) -> HomeView:
        reader, tables = self.reader(asker.person.id), self.tables_of(asker.person.id)
        games = await self._core.past.games(asker, at.skip, at.newest)
        progress = await self._core.records.progress(asker, asker.person)
        circle = await self._core.circles.of(asker.person)
        return home_view(reader, tables, games, record_view(reader.words, progress), circle)

    async def champions(self, chat_id: int, month: Month) -> Panel | None:
        top = await self._core.league.top(chat_id, month)
        return league.champions(self.reader(chat_id).words, month, top.rows)

    def may_chat_rest(self, table_id: int, person_id: int) -> bool:
        """Tell whether the person's chat can go without redraws.

        It can while a page shows them the table, unless they are away or are due to be rung.
        """
        if not self.is_viewing(table_id, person_id):
            return False
        table = self.open_table(table_id)
        seat = table.seat_of(person_id) if table else None
        is_away = table and seat is not None and table.seats[seat].is_away
        return not (is_away or self._core.clocks.has_rung(table_id, person_id))
