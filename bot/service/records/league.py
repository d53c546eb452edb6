"""The subscriber that keeps the league. A game's results are committed with its last card."""

import asyncio
import itertools
import logging
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from zoneinfo import ZoneInfo

from bot.league.calendar import Month, day_of
from bot.league.results import RatingMove, results_of
from bot.league.rows import ALL_TIME, ranked
from bot.service.changes.change import Change
from bot.service.changes.sequencer import Sequencer
from bot.service.events import MonthEnded, PersonForgotten, PersonHeard, PlaceMoved
from bot.service.records.ratings import Ratings
from bot.service.requests.request import Request
from bot.store import Statement, reads
from bot.store import league as stored
from bot.table import Person, Table
from bot.view import intents
from bot.view import league as panels
from bot.view.answers import Answer
from bot.view.league import Top

log = logging.getLogger(__name__)

_MOST_ROWS = 25  # that a list shows
_RESULTS_IN_A_STEP = 200
_GAMES_IN_A_REPORT = 10_000


class League:
    def __init__(self, sequencer: Sequencer, zone: ZoneInfo) -> None:
        self._sequencer, self._zone = sequencer, zone
        self._now, self._database = sequencer.now, sequencer.database
        self._unrated: set[int] = set()  # the groups whose ratings are being worked out anew
        self._games_rated = self._forgotten = 0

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
        everyone = (Person(id_, rows[id_].name) for id_ in ranked(rows))
        best = [person for person in everyone if not person.is_forgotten][:_MOST_ROWS]
        people = await self._sequencer.numbered(chat_id, best)
        listed = [
            replace(rows[person.id], number=person.number, person_id=person.id) for person in people
        ]
        return Top(listed, month, earlier, later, is_pending=chat_id in self._unrated)

    async def show_top(
        self, request: Request, intent: intents.ShowTop | intents.ShowMonth
    ) -> Answer:
        this_month = self.this_month(chat_id := request.place.chat_id)
        month, replaces = this_month if intent == intents.ShowTop(True) else None, True
        if isinstance(intent, intents.ShowMonth):
            month, replaces = Month(intent.year, intent.number), not intent.is_announced
        top = await self.top(chat_id, month)
        return Answer(reading=panels.top(request.words, top, this_month), replaces=replaces)

    async def rating_moves(self, table: Table) -> dict[int, RatingMove]:
        if table.group is None or not table.is_rated:
            return {}
        return await stored.rating_moves(self._database, table, table.group.chat_id)

    async def catch_up(self) -> None:
        """Results follow from games, and ratings from results. A migration may leave either out."""
        if await stored.is_empty(self._database):
            tables = await reads.closed_rated_tables(self._database)
            results = (stored.save_results(table, results_of(table)) for table in tables)
            await self._database.commit(list(itertools.chain.from_iterable(results)))
        self._unrated = set(await stored.unrated_groups(self._database))

    async def rate_anew(self) -> None:
        """Work out the missing ratings in small steps, while games go on.

        A group's are stored only once they are whole, so after a stop it simply begins again.
        """
        if self._unrated:
            log.info("working out the ratings of %s groups anew; games go on", len(self._unrated))
            while self._unrated:
                await self._rate_group(min(self._unrated))
            log.info("the ratings are worked out")

    async def _rate_group(self, chat_id: int) -> None:
        ratings, last, forgotten = Ratings(self._zone), None, self._forgotten
        while games := await stored.group_games(self._database, chat_id, last, _RESULTS_IN_A_STEP):
            for game in games:
                ratings.count(game)
                await asyncio.sleep(0)
            await self._database.commit(ratings.take_changes())
            last, self._games_rated = games[-1], self._games_rated + len(games)
            if self._games_rated % _GAMES_IN_A_REPORT < len(games):
                log.info(
                    "rated %s games, and %s groups remain", self._games_rated, len(self._unrated)
                )
        async with self._sequencer.change() as change:  # so no game can finish meanwhile
            if forgotten != self._forgotten:
                return  # someone's results may have changed their id halfway, so it begins again
            for game in await stored.group_games(self._database, chat_id, last, _RESULTS_IN_A_STEP):
                ratings.count(game)
            if chat_id in self._unrated:  # or else it has become a supergroup
                change.records += ratings.take_changes() + ratings.standings(change.now)
            change.once_committed.append(partial(self._unrated.discard, chat_id))

    async def close_months(self) -> None:
        if not await stored.ended_months(self._database, self._now()):
            return  # the usual case takes no lock
        async with self._sequencer.change() as change:
            for place, month in await stored.ended_months(self._database, change.now):
                if place.chat_id in self._unrated:
                    continue  # its champion is not yet known
                change.records += stored.close_month(place, month)
                if month.is_solar == self.this_month(place.chat_id).is_solar:
                    change.events.append(MonthEnded(place, month))

    async def follow(self, change: Change) -> None:
        change.records += await self.count_games(step.after for step in change.steps)
        for event in change.events:
            match event:
                case PersonHeard(person):
                    change.records += await stored.rename(self._database, person)
                case PersonForgotten(person_id, anonymous):
                    change.records += stored.forget(person_id, anonymous)
                    self._forgotten += 1
                case PlaceMoved(old, new):
                    change.once_committed.append(
                        partial(self._follow_move, old.chat_id, new.chat_id)
                    )

    async def count_games(self, tables: Iterable[Table]) -> list[Statement]:
        statements, ratings = [], Ratings(self._zone)
        for table in tables:
            if not (results := results_of(table)):
                continue
            statements += stored.save_results(table, results)
            if table.group and table.group.chat_id not in self._unrated:
                game = stored.GroupGame(table.id, table.group, table.changed_at, results)
                await ratings.load(self._database, game)
                ratings.count(game)
        return statements + ratings.take_changes() + ratings.standings(self._now())

    def _follow_move(self, old_id: int, new_id: int) -> None:
        if old_id in self._unrated:
            self._unrated.remove(old_id)
            self._unrated.add(new_id)
