"""What players say to their table. It is kept in memory only, and never logged."""

import asyncio
from collections import deque
from functools import partial

from bot.service.asker import Asker
from bot.service.changes.change import Change
from bot.service.changes.sequencer import Sequencer
from bot.service.events import PersonForgotten, RequestHandled, TalkChanged
from bot.service.loop import Throttle
from bot.service.requests.request import Request
from bot.table import Person, Preference, Refusal, Refused, Table
from bot.table.refusal import LINES_PER_MINUTE, LONGEST_LINE
from bot.view import intents, questions
from bot.view.answers import Answer, ToTable
from bot.view.choices import Panel, offered
from bot.view.intents import Offer
from bot.view.table import TalkLine
from bot.words import names

_LINES_KEPT = 8
_HELD_SECONDS = 600


class Talk:
    def __init__(self, sequencer: Sequencer, turn_seconds: float) -> None:
        self._sequencer, self._state, self._turn_seconds = sequencer, sequencer.state, turn_seconds
        self._lines: dict[int, deque[TalkLine]] = {}  # by table
        self._touched: dict[int, int] = {}  # by person, the table where they last did something
        self._held: dict[tuple[int, int], str] = {}  # by person and line, until a table is named
        self._throttle = Throttle(LINES_PER_MINUTE)

    async def say(self, request: Request, intent: intents.Say) -> Answer:
        """Pass a line on, or ask which table it is for. Someone with no listeners is greeted."""
        person_id, words = request.person.id, request.words
        meant = self._table_meant(person_id) if intent.to == intents.UNNAMED else intent.to
        if meant is not None:
            return await self._send(request, meant, intent.text)
        if tables := self._listeners(person_id):
            self._held[line := (person_id, intent.line)] = intent.text
            asyncio.get_running_loop().call_later(_HELD_SECONDS, self._held.pop, line, None)
            at = partial(intents.SayHeld, line=intent.line)
            return Answer(
                reading=questions.which_table(
                    words, words("talk-where"), tables, at, with_group=True
                )
            )
        if (
            game := self._state.table_in_mind(person_id, self._sequencer.now())
        ) and game.is_running:
            back = offered(words, Offer.SHOW.at(game.id))
            return Answer(reading=Panel(request.chat_line("hello-in-a-game"), way_back=back))
        return Answer(goes_to=intents.GoHome())

    async def say_held(self, request: Request, intent: intents.SayHeld) -> Answer:
        if (text := self._held.pop((request.person.id, intent.line), None)) is None:
            return Answer(request.line("talk-gone"), is_done=False)
        answer = await self._send(request, intent.table, text)
        return answer._replace(outcome=request.chat_line("talk-sent"))

    async def _send(self, request: Request, table_id: int, text: str) -> Answer:
        person_id = request.person.id
        # One character can be made of any number of code points, and a hand has a limit too.
        if names.length(text) > LONGEST_LINE or len(text) > 5 * LONGEST_LINE:
            raise Refused(Refusal.TALK_TOO_LONG)
        async with self._sequencer.change() as change:
            table = change.open_table(table_id)
            line = TalkLine(
                table.held_seat(person_id), person_id, names.inert(text) or "…", change.now
            )
            if not table.has_listeners:
                raise Refused(Refusal.NO_LISTENERS)
            if not self._throttle.allows(person_id):
                raise Refused(Refusal.TALK_TOO_FAST)
            self._lines.setdefault(table_id, deque(maxlen=_LINES_KEPT)).append(line)
            self._touched[person_id] = table_id
            change.events.append(TalkChanged(table, person_id))
        is_muted = self._state.prefers(
            person_id, Preference.MUTE_TALK
        )  # so their hand won't show it
        return Answer(request.line("talk-sent-muted") if is_muted else None, goes_to=ToTable(table))

    def touch(self, person_id: int, table: Table) -> None:
        """Note a tap at their table. Even one that is refused shows where they are looking."""
        if table.holds_seat(person_id):
            self._touched[person_id] = table.id

    def last_touched(self, person_id: int) -> int | None:
        return self._touched.get(person_id)

    def _listeners(self, person_id: int) -> list[Table]:
        """List the tables at which a line of theirs could be heard."""
        return [table for table in self._state.tables_of(person_id) if table.has_listeners]

    def _table_meant(self, person_id: int) -> int | None:
        """Return the table that they last touched, or None if a line might not be meant for it."""
        tables, touched = self._listeners(person_id), self._touched.get(person_id)
        if touched is None:  # as after a restart
            return (
                tables[0].id if len(tables) == 1 == len(self._state.tables_of(person_id)) else None
            )
        return touched if any(table.id == touched for table in tables) else None

    def recent(self, table: Table) -> list[TalkLine]:
        """A line stays for the length of a turn."""
        seconds = table.format.turn_seconds(self._turn_seconds)
        return [
            line
            for line in self._lines.get(table.id, ())
            if self._sequencer.now() < line.said_at + seconds
        ]

    async def follow(self, change: Change) -> None:
        for event in change.events:
            match event:
                case RequestHandled(Asker(sender=Person(id=person_id)), table_id):
                    theirs = [s.after.id for s in change.steps if s.after.has_sat(person_id)]
                    if touched := table_id or next(reversed(theirs), None):
                        self._touched[person_id] = touched
                case PersonForgotten(person_id):
                    self._touched.pop(person_id, None)
        change.once_committed += [
            partial(self._drop_departed, step.after)
            for step in change.steps
            if step.after.id in self._lines
        ]

    def _drop_departed(self, table: Table) -> None:
        lines = self._lines.pop(table.id, ())
        if table.is_open:
            staying = (line for line in lines if table.holds_seat(line.person_id))
            self._lines[table.id] = deque(staying, maxlen=_LINES_KEPT)
