"""The daily deal: one round, the same for everyone that day, and one try at it."""

import asyncio
import hmac
from dataclasses import replace
from random import Random
from zoneinfo import ZoneInfo

from bot.league.calendar import day_of
from bot.service.changes.change import Change
from bot.service.changes.events import MemberLeft
from bot.service.changes.sequencer import Sequencer
from bot.service.computers.jobs import Question
from bot.service.computers.searches import SearchQueue
from bot.service.loop import Tasks
from bot.service.requests.access import Access, Asker
from bot.store import daily as stored
from bot.store import reads
from bot.store.daily import Day
from bot.table import (
    DAILY,
    FORGOTTEN,
    Ending,
    Level,
    Options,
    Person,
    Place,
    Refusal,
    Refused,
    Table,
    moves,
    presence,
    seating,
)
from bot.table.preferences import DailyScore
from bot.view import daily as view
from bot.words import Words

# `normal` draws no lots and watches no clock, so the same moves always meet the same replies.
_OPTIONS = Options(level=Level.NORMAL, hints=False)
_SEAT = 0
_SECRET_BYTES = 32


class Daily:
    def __init__(
        self,
        sequencer: Sequencer,
        access: Access,
        searches: SearchQueue,
        tasks: Tasks,
        zone: ZoneInfo,
    ) -> None:
        self._sequencer, self._state = sequencer, sequencer.state
        self._database = sequencer.database
        self._access, self._searches, self._tasks, self._zone = access, searches, tasks, zone
        self._hard_plays = asyncio.Lock()

    @property
    def today(self) -> int:
        return day_of(self._sequencer.now(), self._zone).toordinal()

    async def play(self, asker: Asker) -> Table:
        """Deal today's cards or resume that game. One that is finished is returned as it ended."""
        person = asker.person
        self._access.require_allowed(person.id, *await stored.groups_of(self._database, person.id))
        day = await self._day()
        async with self._sequencer.change(asker) as change:
            latest = await reads.table(
                self._database, self._state.profile(person.id).daily_table or -1
            )
            if latest and latest.day == day.ordinal:
                return self._pick_up(change, latest, person)
            if latest and latest.is_open:
                change.put(latest.closed(Ending.EXPIRED))
            hash_ = hmac.digest(day.secret, str(person.id).encode(), "sha256")
            if await stored.has_tried(self._database, day.ordinal, hash_):
                raise Refused(Refusal.DAILY_TRIED)
            change.records.append(stored.save_try(day.ordinal, hash_))
            table = seating.join(change.new_table(DAILY, asker.place, person, _OPTIONS), person)
            change.edit_profile(person.id, daily_table=table.id)
            return change.put(_dealt(table, day))

    async def enrol(self, asker: Asker) -> None:
        """List the asker on their group's board from now on."""
        self._access.require_allowed(asker.place.chat_id)
        if asker.sender and not asker.place.is_private:
            async with self._sequencer.change() as change:
                change.records += stored.add_member(asker.place.chat_id, asker.sender)

    async def board(self, asker: Asker, words: Words) -> list[str | None]:
        await self.enrol(asker)
        day = await self._day()
        par = await self._let_hard_play(day)
        members = await stored.members(self._database, asker.place.chat_id)
        scores = ((each.name, self._state.profile(each.id).daily_score) for each in members)
        return view.board(words, day.ordinal, par, scores)

    async def result(self, table: Table) -> view.Result | None:
        """Return a finished daily deal's result, or None for any other table."""
        if table.day is None:
            return None
        latest = self._state.profile(table.people[0].id).daily_score
        streak = latest.streak if latest and latest.day == table.day else 0
        points = table.dealt_game.standings.totals[_SEAT]
        return view.Result(table.day, points, streak, await self._par(table.day))

    async def _par(self, ordinal: int) -> int | None:
        """Return a day's par, or None if `hard` is still playing or the day has gone."""
        day = await stored.day(self._database, ordinal)
        return day.par if day else None

    async def close_past_days(self) -> None:
        """Delete past days' secrets and tries. A paused deal stays for one more day."""
        today = self.today

        def put_down() -> list[Table]:
            tables = self._state.tables.values()
            return [
                table for table in tables if table.day and table.day < today - 1 and table.is_paused
            ]

        if put_down() or await stored.has_days_before(self._database, today):
            async with self._sequencer.change() as change:
                change.records.append(stored.delete_days_before(today))
                for table in put_down():
                    change.put(table.closed(Ending.EXPIRED))

    async def follow(self, change: Change) -> None:
        for event in change.events:
            if isinstance(event, MemberLeft):
                change.records.append(stored.remove_member(event.chat_id, event.person_id))
        for step in change.steps:
            table = step.after
            if table.day and table.ending is Ending.FINISHED:
                [person] = table.people
                points = table.dealt_game.standings.totals[_SEAT]
                before = self._state.profile(person.id).daily_score
                streak = before.streak + 1 if before and before.day == table.day - 1 else 1
                change.edit_profile(person.id, daily_score=DailyScore(table.day, points, streak))
            if table.group and table.game:  # to play in a group is to be listed there
                known = step.before.people if step.before and step.before.game else []
                for person in table.people:
                    if person not in known and person != FORGOTTEN:
                        change.records += stored.add_member(table.group.chat_id, person)

    def _pick_up(self, change: Change, table: Table, person: Person) -> Table:
        if table.ending is Ending.FINISHED or table.is_running:
            return table
        if table.is_open:
            return change.put(presence.resume(table, person.id, ()))
        # They left it or ended it. That does not spend the try, and does not give another.
        fresh = seating.join(change.new_table(DAILY, Place(person.id), person, _OPTIONS), person)
        change.edit_profile(person.id, daily_table=fresh.id)
        return change.put(replace(fresh, day=table.day, game=table.game))

    async def _day(self) -> Day:
        """Return today. Its secret is drawn when first asked for, so nobody can know it ahead."""
        day = await stored.day(self._database, self.today) or await self._open_day()
        if day.par is None:
            self._tasks.start(self._let_hard_play(day))
        return day

    async def _open_day(self) -> Day:
        async with self._sequencer.change() as change:
            if (day := await stored.day(self._database, self.today)) is None:
                day = Day(self.today, change.rng.randbytes(_SECRET_BYTES))
                change.records.append(stored.save_day(day))
        return day

    async def _let_hard_play(self, day: Day) -> int:
        async with self._hard_plays:
            if (par := await self._par(day.ordinal)) is not None:
                return par
            table = _dealt(Table(0, DAILY, None, "", _OPTIONS, None), day)
            while table.is_open:
                game, seat = table.dealt_game, min(table.dealt_game.deciding)
                level = Level.HARD if seat == _SEAT else _OPTIONS.level
                view = game.round.view(seat)
                advice = await self._searches.choose(
                    Question(view, game.standings, level, day.ordinal)
                )
                table = moves.move_for(table, seat, advice.cards)
            par = table.dealt_game.standings.totals[_SEAT]
            async with self._sequencer.change(already_happened=True) as change:
                change.records.append(stored.save_par(day.ordinal, par))
            return par


def _dealt(table: Table, day: Day) -> Table:
    return moves.deal(replace(table, day=day.ordinal), Random(day.secret))
