"""The subscriber that keeps the league. A game's results are committed with its last card."""

from collections.abc import Iterable
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.league.calendar import Month, day_of, months_of
from bot.league.results import EVENING_SECONDS, Aftermath, HeadToHead, Record, results_of
from bot.league.rows import ALL_TIME, LeagueRow, after_game, ranked, rating_change
from bot.service.changes.change import Change
from bot.service.changes.events import MonthEnded, PersonForgotten, PersonHeard
from bot.service.changes.sequencer import Sequencer
from bot.service.requests.access import Asker
from bot.store import Statement, reads
from bot.store import league as stored
from bot.table import Person, Place, Table


class Top(NamedTuple):
    rows: list[LeagueRow]  # the best first
    month: Month | None  # None for all time
    earlier: Month | None  # the nearest on each side in which a game was finished
    later: Month | None


class League:
    def __init__(self, sequencer: Sequencer, zone: ZoneInfo) -> None:
        self._sequencer, self._zone = sequencer, zone
        self._now, self._database = sequencer.now, sequencer.database

    def this_month(self, chat_id: int) -> Month:
        language = self._sequencer.state.language(chat_id)
        return Month.of(day_of(self._now(), self._zone), language)

    async def top(self, chat_id: int, month: Month | None) -> Top:
        rows = await stored.rows(self._database, chat_id, month.period if month else ALL_TIME)
        shown = month or self.this_month(chat_id)
        months = [
            m for m in await stored.months(self._database, chat_id) if m.is_solar == shown.is_solar
        ]
        earlier = max((each for each in months if each < shown), default=None)
        later = min((each for each in months if each > shown), default=None)
        return Top(ranked(rows.values()), month, earlier, later)

    async def record(self, asker: Asker, of: Person) -> Record | None:
        """A group sees only what was played in it, and a private chat only its owner's."""
        if asker.place.is_private:
            return await stored.record(self._database, asker.person.id, None)
        return await stored.record(self._database, of.id, asker.place.chat_id)

    async def head_to_head(self, asker: Asker, other: Person) -> HeadToHead:
        chat_id = asker.place.chat_id
        return await stored.head_to_head(self._database, chat_id, asker.person.id, other.id)

    async def aftermath(self, table: Table) -> Aftermath:
        if table.group is None or not table.is_rated:
            return Aftermath({}, [])
        since = table.changed_at - EVENING_SECONDS
        return await stored.aftermath(self._database, table, table.group.chat_id, since)

    async def catch_up(self) -> None:
        """Results follow from games, and ratings from results. A migration may leave either out."""
        if await stored.is_empty(self._database):
            games = await reads.closed_rated_tables(self._database)
            await self._database.commit(await self.count_games(games))
        elif not await stored.has_rows(self._database):
            await self._database.commit(await self._rate(await stored.group_games(self._database)))

    async def close_months(self) -> None:
        if not await stored.ended_months(self._database, self._now()):
            return  # the usual case takes no lock
        async with self._sequencer.change() as change:
            for place, month in await stored.ended_months(self._database, change.now):
                change.records.append(stored.close_month(place, month))
                if month.is_solar == self.this_month(place.chat_id).is_solar:
                    change.events.append(MonthEnded(place, month))

    async def follow(self, change: Change) -> None:
        change.records += await self.count_games(step.after for step in change.steps)
        for event in change.events:
            match event:
                case PersonHeard(person):
                    change.records += await stored.rename(self._database, person)
                case PersonForgotten(person_id):
                    change.records += stored.forget(person_id)

    async def count_games(self, tables: Iterable[Table]) -> list[Statement]:
        statements, games = [], []
        for table in tables:
            if results := results_of(table):
                statements += stored.save_results(table, results)
                if table.group:
                    games.append(stored.GroupGame(table.id, table.group, table.changed_at, results))
        return statements + await self._rate(games)

    async def _rate(self, games: Iterable[stored.GroupGame]) -> list[Statement]:
        rows: dict[tuple[int, str], dict[int, LeagueRow]] = {}  # as these games have left them
        moved: dict[tuple[int, str, int], LeagueRow] = {}
        places: dict[tuple[int, Month], Place] = {}
        statements = []
        for table_id, place, finished_at, results in games:
            months = months_of(finished_at, self._zone)
            places |= {(place.chat_id, month): place for month in months}
            for period in (ALL_TIME, *(month.period for month in months)):
                if (key := (place.chat_id, period)) not in rows:
                    rows[key] = await stored.rows(self._database, *key)
                for person_id, row in after_game(rows[key], results).items():
                    by = rating_change(rows[key].get(person_id), row)
                    if period == ALL_TIME and row.rating and by is not None:
                        statements.append(
                            stored.save_rating(table_id, person_id, row.rating.points, by)
                        )
                    rows[key][person_id] = moved[*key, person_id] = row
        for (_, month), place in places.items():
            if (ends_at := month.ends_at(self._zone)) > self._now():
                statements.append(stored.open_month(place, month, ends_at))
        return statements + [stored.save_row(*key, row) for key, row in moved.items()]
