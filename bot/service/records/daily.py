"""The daily deal: one round, the same for everyone that day, and one try at it."""

import asyncio
import contextlib
import hmac
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from random import Random
from zoneinfo import ZoneInfo

from bot.league.calendar import day_of, midnight_before
from bot.rules import Cards, Round, shuffled_hands
from bot.service.asker import Asker
from bot.service.changes.change import Change
from bot.service.changes.sequencer import Sequencer
from bot.service.computers.jobs import ParRound
from bot.service.computers.worker import Priority, Worker
from bot.service.events import MemberLeft
from bot.service.loop import Tasks
from bot.service.requests.access import Access
from bot.service.requests.request import Request
from bot.store import daily as stored
from bot.store.daily import Day
from bot.table import (
    DAILY,
    Ending,
    Person,
    Place,
    Refusal,
    Refused,
    Table,
    moves,
    seating,
)
from bot.table.format import HOUR
from bot.table.preferences import DailyScore
from bot.view import daily as view
from bot.view import intents
from bot.view.answers import Answer, InPrivate, ToTable

_SEAT = 0
_SECRET_BYTES = 32
_DAYS_KEPT = 7  # before today, of scores and so of boards
_WIDEST_ZONE_CHANGE_DAYS = 2
_BOARD_WAITS_FOR_PAR_SECONDS = 8
_LONGEST_PAR_SECONDS = 600
_EXPIRED_IN_A_STEP, _SECONDS_BETWEEN_STEPS = 10, 0.1


class Daily:
    def __init__(self, sequencer: Sequencer, access: Access, tasks: Tasks, zone: ZoneInfo) -> None:
        self._sequencer, self._state = sequencer, sequencer.state
        self._database = sequencer.database
        self._access, self._tasks, self._zone = access, tasks, zone
        self.worker = Worker("the daily par", Priority.LOW, _LONGEST_PAR_SECONDS)
        self._par_is_done = asyncio.Event()  # no par is being worked out
        self._par_is_done.set()

    async def play(self, request: Request, intent: intents.PlayDaily) -> Answer:
        if not request.place.is_private:
            await self._enrol(request)
            return Answer(goes_to=InPrivate(intent))
        known = [table.id for table in self._state.tables_of(request.person.id)]
        table = await self._todays_table(request)
        return Answer(
            goes_to=ToTable(table, "table" if table.id in known or not table.is_open else None)
        )

    async def show_board(self, request: Request, intent: intents.ShowDaily) -> Answer:
        """Show a day's board. A refresh edits the message, and another day's board is sent anew."""
        if request.place.is_private:
            raise Refused(Refusal.OUTDATED)
        panel = view.board_panel(request.words, await self._board(request, intent.day))
        return Answer(reading=panel, replaces=intent.is_own_day)

    async def _todays_table(self, asker: Asker) -> Table:
        """Return their unfinished deal of any day, or else today's, even if that is over."""
        person = asker.person
        await self._access.require_guest(
            person.id, await stored.groups_of(self._database, person.id)
        )
        day = await self._day()
        async with self._sequencer.change(asker) as change:
            latest = await self._sequencer.find(self._state.profile(person.id).daily_table or -1)
            if latest and (latest.is_open or latest.day == day.ordinal):
                if latest.is_open or latest.ending is Ending.FINISHED:
                    return latest
                # They left the deal or ended it, so they take it up again from where they stopped.
                return change.put(
                    replace(_new_table(change, person), day=latest.day, game=latest.game)
                )
            hash_ = hmac.digest(day.secret, str(person.id).encode(), "sha256")
            if await stored.has_tried(self._database, day.ordinal, hash_):
                raise Refused(Refusal.DAILY_TRIED)
            change.records.append(stored.save_try(day.ordinal, hash_))
            table = _new_table(change, person)
            return change.put(moves.deal(replace(table, day=day.ordinal), Random(day.secret)))

    async def _enrol(self, asker: Asker) -> None:
        """List the asker on the group's board if they are a member, since outsiders can tap too."""
        chat_id, person = asker.place.chat_id, asker.sender
        self._access.require_allowed(chat_id)
        if person is None or asker.place.is_private:
            return
        async with self._sequencer.behind_games:
            is_listed = chat_id in await stored.groups_of(self._database, person.id)
        if not (is_listed or await self._access.is_outsider(chat_id, person.id)):
            async with self._sequencer.behind_games, self._sequencer.change() as change:
                change.records += stored.add_member(chat_id, person)

    async def _board(self, asker: Asker, ordinal: int | None) -> view.Board:
        """Return the group's scores of that day, or of today."""
        await self._enrol(asker)
        async with self._sequencer.behind_games:
            today = (await self._day()).ordinal
        if not today - _DAYS_KEPT <= (ordinal := ordinal or today) <= today:
            raise Refused(Refusal.BOARD_TOO_OLD)
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_BOARD_WAITS_FOR_PAR_SECONDS):
                await self._par_is_done.wait()
        async with self._sequencer.behind_games:
            members = await stored.members(self._database, asker.place.chat_id)
            scores = {p: self._state.profile(p.id).daily_score_of(ordinal) for p in members}
            has_yesterday = ordinal == today and any(
                self._state.profile(each.id).daily_score_of(today - 1) for each in members
            )
            listed = await self._sequencer.numbered(asker.place.chat_id, view.listed(scores))
            par = await stored.par(self._database, ordinal)
        return view.Board(
            ordinal, par, {person: scores[person] for person in listed}, has_yesterday
        )

    async def result(self, table: Table) -> view.Result | None:
        """Return a finished daily deal's result, or None for any other table."""
        if table.day is None:
            return None
        score = self._state.profile(table.people[0].id).daily_score_of(table.day)
        points, par = (
            table.dealt_game.standings.totals[_SEAT],
            await stored.par(self._database, table.day),
        )
        return view.Result(table.day, points, score.streak if score else 0, par)

    async def par_round(self, table: Table) -> Round:
        """Return how `hard` played a finished daily deal. An old one's is worked out again."""
        if table.day is None or not table.has_ranking:
            raise Refused(Refusal.OUTDATED)
        if (played := await stored.par_round(self._database, table.day)) is None:
            self._work_out_par(table.day, table.dealt_game.round.dealt)
            raise Refused(Refusal.PAR_PENDING)
        return played

    async def may_yet_play(self, person_id: int, ordinal: int) -> bool:
        profile = self._state.profile(person_id)
        if profile.daily_score_of(ordinal):
            return False
        begun = self._state.tables.get(profile.daily_table or -1)
        return (begun is not None and begun.day == ordinal) or ordinal >= (await self._today())[0]

    async def close_past_days(self) -> None:
        """Delete past days' secrets and tries. An unfinished deal stays for one more day."""
        today, _ = await self._today()
        if await stored.has_secrets_before(self._database, today):
            async with self._sequencer.change() as change:
                change.records += stored.close_days_before(today, _DAYS_KEPT)
        tables = self._state.tables
        idle = (
            table for table in tables.values() if self._sequencer.now() - table.changed_at > HOUR
        )
        old = [table.id for table in idle if table.day and table.day < today - 1]
        for first in range(0, len(old), _EXPIRED_IN_A_STEP):
            async with self._sequencer.change() as change:
                for table in filter(None, map(tables.get, old[first : first + _EXPIRED_IN_A_STEP])):
                    change.put(table.closed(Ending.EXPIRED))
            await asyncio.sleep(_SECONDS_BETWEEN_STEPS)  # for the chat to take their hands away

    async def follow(self, change: Change) -> None:
        for event in change.events:
            if isinstance(event, MemberLeft):
                change.records.append(stored.remove_member(event.chat_id, event.person_id))
        for step in change.steps:
            table = step.after
            if table.day and table.ending is Ending.FINISHED:
                self._score(change, table, table.day)
            if table.group and table.game:  # to play in a group is to be listed there
                known = step.before.people if step.before and step.before.game else []
                for person in table.people:
                    if not person.is_forgotten and all(each.id != person.id for each in known):
                        change.records += stored.add_member(table.group.chat_id, person)

    def _score(self, change: Change, table: Table, day: int) -> None:
        [person] = table.people
        profile = self._state.profile(person.id)
        yesterday, points = (
            profile.daily_score_of(day - 1),
            table.dealt_game.standings.totals[_SEAT],
        )
        earlier = (profile.daily_score, *profile.earlier_daily_scores)
        change.edit_profile(
            person.id,
            daily_score=DailyScore(day, points, yesterday.streak + 1 if yesterday else 1),
            earlier_daily_scores=tuple(s for s in earlier if s and s.day >= day - _DAYS_KEPT),
        )

    async def today(self) -> int:
        return (await self._today())[0]

    async def _today(self) -> tuple[int, Day | None]:
        """Return today, and any record of it. A new TIME_ZONE neither cuts nor repeats a day."""
        now = self._sequencer.now()
        local = day_of(now, self._zone).toordinal()
        latest = await stored.latest_day(self._database, local + _WIDEST_ZONE_CHANGE_DAYS)
        if latest is None or (latest.ordinal < local and latest.ends_at <= now):
            return local, None
        return (latest.ordinal, latest) if latest.secret else (latest.ordinal + 1, None)

    async def _day(self) -> Day:
        """Return today. Its secret is drawn when first asked for, so nobody can know it ahead."""
        day = (await self._today())[1] or await self._open_day()
        if day.par is None:
            self._work_out_par(day.ordinal, shuffled_hands(Random(day.secret)))
        return day

    def _work_out_par(self, ordinal: int, hands: Sequence[Cards]) -> None:
        if self._par_is_done.is_set():
            self._par_is_done.clear()
            self._tasks.start(self._let_hard_play(ordinal, Round.deal(hands)))

    async def _open_day(self) -> Day:
        async with self._sequencer.change() as change:
            today, day = await self._today()
            if day is None:
                ends_at = midnight_before(date.fromordinal(today + 1), self._zone)
                day = Day(today, change.rng.randbytes(_SECRET_BYTES), None, ends_at)
                change.records.append(stored.save_day(day))
        return day

    async def _let_hard_play(self, ordinal: int, deal: Round) -> None:
        """If this fails, the day has no par until someone's request has it tried again."""
        try:
            if (
                played := await self.worker.run(lambda: ParRound(deal, _SEAT, ordinal))
            ) and played.scores:
                async with self._sequencer.change(already_happened=True) as change:
                    change.records.append(stored.save_par(ordinal, played.scores[_SEAT], played))
        finally:
            self._par_is_done.set()


def _new_table(change: Change, person: Person) -> Table:
    assert DAILY.way.options
    change.require_no_live_game(person.id)
    table = change.new_table(DAILY, Place(person.id), person, DAILY.way.options)
    change.edit_profile(person.id, daily_table=table.id)
    return seating.join(table, person)
