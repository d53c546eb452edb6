"""One signed-in page: it is sent its reader's newest view, and its orders are carried out."""

import asyncio
import contextlib
from collections import defaultdict
from dataclasses import replace

from aiohttp import WSCloseCode, web

from bot.service.loop import Tasks, Throttle
from bot.service.service import Service
from bot.store import StoreError
from bot.table import Table
from bot.view import intents
from bot.view.answers import Answer, ToTable
from bot.view.choices import Panel
from bot.view.reader import Reader
from bot.web import messages
from bot.web.frame import as_lines, frame, panel_frame
from bot.web.launch import GOOD_FOR_SECONDS, Launch, StaleLaunch
from bot.web.past import home_frame, replay_frame, tricks_frame
from bot.web.replays import BROWSING_SECONDS, OpenReplay, finished_round
from bot.web.wire import Dropped, closing_on_error, in_time, send, texts
from bot.words import Words
from bot.words.cards import in_outline

_JUST_OPENED_SECONDS = 60
READING_SECONDS = 6  # the page shows a round's last trick and its scores for less than this
_WATCHERS_WAIT_SECONDS = 0.1  # so that the players' pages are drawn first

PagesByTable = defaultdict[int, set["Page"]]


class Page:
    """It shows one whole view: a table, a replay, or else its reader's home."""

    def __init__(
        self,
        service: Service,
        socket: web.WebSocketResponse,
        launch: Launch,
        throttle: Throttle,
        at_tables: PagesByTable,
        version: str,
    ) -> None:
        self.person_id, self.socket = launch.person.id, socket
        self.table: Table | None = None
        self.is_watching = False
        self._service, self._launch, self._asker = service, launch, launch.asker
        self._throttle, self._at_tables, self._version = throttle, at_tables, version
        self._is_visible = self._is_drawn_no_more = False
        self._seated_at: int | None = None  # the table at which it last drew their seat
        self._is_stale = asyncio.Event()  # so changes merge, and none is ever queued
        self._is_current = asyncio.Event()
        self._home, self._waiting = intents.GoHome(), Tasks()
        self._replay: OpenReplay | None = None
        self._last_replay: messages.Replay | None = None  # as it was sent
        self._last_table: Table | None = None
        self._is_reading_scores = False

    def show(self, table: Table | None) -> None:
        """Draw the newest state of its table, or else turn to another."""
        if (self.table and self.table.id) != (table and table.id):
            self._unlist()
            if table:
                self._at_tables[table.id].add(self)
        self.table, self._replay = table, None
        self.redraw()

    def read_again(self, *, is_forgotten: bool = False) -> None:
        """Fetch an open replay anew, or close it if its reader has had their data deleted."""
        if self._replay and is_forgotten:
            self.show(None)
        elif self._replay:
            self._replay.is_stale = True
            self.redraw()

    def redraw(self) -> None:
        if not self._is_drawn_no_more:
            self._is_current.clear()
            self._is_stale.set()

    async def serve(self, table: Table | None, hello: messages.Hello) -> None:
        """Serve until the socket closes. No order is cancelled, as it may be in mid-commit."""
        self._is_visible = hello.is_visible
        self.show(table and (self._service.view.open_table(table.id) or table))
        drawing = asyncio.create_task(self._keep_drawing(hello.replay))
        try:
            await self._is_current.wait()  # until then, they may not even be let in
            # A page that was just opened shows that its reader is there. A reconnection does not.
            if self._service.view.now() - self._launch.opened_at < _JUST_OPENED_SECONDS:
                await self._attend()
            async for text in texts(self.socket):
                await self._obey(text)
        finally:
            drawing.cancel()
            self._unlist()
            self.table = None
            await self._waiting.close()

    @property
    def words(self) -> Words:
        return self._reader.words

    @property
    def _reader(self) -> Reader:
        return self._service.view.reader(self.person_id, about=self.table)

    def _unlist(self) -> None:
        if self.table:
            self._stop_watching(self.table)
            self._at_tables[self.table.id].discard(self)
            if not self._at_tables[self.table.id]:
                del self._at_tables[self.table.id]

    def _stop_watching(self, table: Table) -> None:
        self.is_watching = False
        self._service.report.stops_watching(table.id, self)

    async def _keep_drawing(self, first: messages.Order | None) -> None:
        try:
            async with closing_on_error(self.socket, lambda: self.words):
                if first and not (answer := await self._open_first(first)).is_done:
                    self._waiting.start(self._answer(first, answer))
                while True:
                    await self._is_stale.wait()
                    await self._draw()
        finally:
            self._is_drawn_no_more = True
            self._is_current.set()

    async def _draw(self) -> None:
        if self.is_watching:
            await asyncio.sleep(_WATCHERS_WAIT_SECONDS)
        self._is_stale.clear()
        self._require_fresh_launch()
        if (opened := self._replay) and opened.is_stale:
            if await opened.read_again(self._service):
                self._waiting.start(self._mark_review(opened, 0))
            elif opened is self._replay:
                self.show(None)
        table, opened = self.table, self._replay
        await self._follow_seat(table)
        if opened:
            await self._draw_replay(opened)
        elif table:
            await self._draw_table(table)
        else:
            home = await self._service.view.home(self._asker, self._home)
            await send(self.socket, home_frame(home, self._version))
        self._last_table, self._last_replay = table, self._last_replay if opened else None
        if not self._is_stale.is_set():
            self._is_current.set()

    async def _draw_replay(self, opened: OpenReplay) -> None:
        table = await opened.way_back(self._service)
        told = replay_frame(opened, is_due=bool(table and table.due_from(self.person_id)))
        if told != self._last_replay:  # most cards at the reader's tables change nothing in it
            await send(self.socket, told)
        self._last_replay = told

    async def _draw_table(self, table: Table) -> None:
        view = await self._service.view.table(table, self._reader)
        key = view.lobby and view.lobby.key
        await send(self.socket, frame(view, key and self._service.view.invitation(view.id, key)))
        last = self._last_table
        if last and last.id == table.id and last.game and len(view.sheets) > len(last.game.sheets):
            self._is_reading_scores = True
            self._waiting.start(self._let_them_read())
        if self._is_visible and not self._is_reading_scores:
            self._service.report.turn_shown(table, self.person_id)

    async def _let_them_read(self) -> None:
        await asyncio.sleep(READING_SECONDS)
        self._is_reading_scores = False
        self.redraw()

    async def _follow_seat(self, table: Table | None) -> None:
        """Count the page as a player's or as a watcher's, or refuse it if it may be neither."""
        report = self._service.report
        seated_at = table.id if table and table.holds_seat(self.person_id) else None
        if seated_at != self._seated_at:
            if self._seated_at is not None:
                await report.looks_away(self.person_id, self)
            self._seated_at = seated_at
            self._look()
        if table and seated_at is not None:
            self._stop_watching(table)
        elif table and not self.is_watching:
            await report.watches(self._asker, table, self)
            self.is_watching = True
            if not (self.table and self.table.id == table.id):  # it has moved on meanwhile
                self._stop_watching(table)

    async def _obey(self, text: str) -> None:
        self._require_fresh_launch()
        try:
            order = messages.Order.model_validate_json(text)
        except ValueError:
            raise Dropped(WSCloseCode.INVALID_TEXT) from None
        if not self._throttle.allows(self.person_id):
            raise Dropped(WSCloseCode.POLICY_VIOLATION)
        if order.do == "show":
            await self._set_visible(order.is_visible)
        answer = Answer() if order.do in ("ping", "show") else await self._carry_out(order)
        await in_time(self._answer(order, answer))

    async def _carry_out(self, order: messages.Order) -> Answer:
        await self._attend()
        if order.do == "back":
            if (opened := self._replay) is not None:
                self.show(await opened.way_back(self._service))
            return Answer()
        answer = await self._do(order, _intent_of(order))
        match answer.goes_to:
            case intents.GoHome() as home:
                self._home = home
                self.show(None)
            case ToTable(table) if not (self.table and self.table.id == table.id):
                self.show(self._service.view.open_table(table.id) or table)
        return answer

    async def _open_first(self, order: messages.Order) -> Answer:
        """Open the replay that the page's address names. A sign-in can ask for nothing else."""
        if (intent := _intent_of(order)).kind not in (intents.ShowRound, intents.Offer.PAR):
            raise StaleLaunch
        return await self._do(order, intent)

    async def _do(self, order: messages.Order, intent: intents.Intent) -> Answer:
        """Carry out an intent. If it brings a finished round, turn the page to its replay."""
        key = order.key or (self._replay.asker if self._replay else self._asker).key
        asker, wait = replace(self._asker, key=key, about=self.table), BROWSING_SECONDS
        answer = await self._service.do(asker, intent)
        if isinstance(intent, intents.ReviewRound) and answer.is_done:  # it is marked on a replay
            intent, wait = intents.ShowRound(intent.table, intent.round), 0
            answer = await self._service.do(asker, intent)
        if (look := finished_round(answer)) is None:
            return answer
        came_from = self.table.id if self.table else None
        came_from = self._replay.came_from if self._replay else came_from
        self.show(None)
        self._replay = OpenReplay(asker, intent, look, came_from)
        self._waiting.start(self._mark_review(self._replay, wait))
        return Answer()

    async def _mark_review(self, opened: OpenReplay, after_seconds: float) -> None:
        await opened.fetch_review(self._service, after_seconds, lambda: opened is self._replay)
        self.redraw()

    async def _answer(self, order: messages.Order, answer: Answer) -> None:
        text, reading = (
            None if answer.is_obvious else answer.text or answer.outcome,
            messages.Reading(),
        )
        if isinstance(answer.reading, Panel):
            reading["panel"] = panel_frame(answer.reading)
        elif answer.reading:
            reading["tricks"] = tricks_frame(answer.reading)
            reading["cardsGone"] = as_lines(answer.reading.words, answer.reading.cards_gone)
        await self._is_current.wait()  # so that the page has the outcome before the answer
        await send(
            self.socket,
            {
                "type": "answer",
                "id": order.id,
                "isDone": answer.is_done,
                "text": text and in_outline(Words.plain(text)),
                "cards": sorted(answer.cards),
                "reading": reading,
            },
        )

    async def _set_visible(self, is_visible: bool) -> None:
        self._is_visible = is_visible
        self.redraw()
        self._look()
        if not is_visible:
            await self._service.report.looks_away(self.person_id, self)

    def _look(self) -> None:
        if self._is_visible and self._seated_at is not None:
            self._service.report.looks(self._seated_at, self.person_id, self)

    async def _attend(self) -> None:
        """Note that the person is using this page now, even if they have used the chat since."""
        self._look()
        with contextlib.suppress(StoreError):  # only a new name needs saving
            await self._service.report.heard_from(self._launch.person, in_private=False)

    def _require_fresh_launch(self) -> None:
        if self._service.view.now() > self._launch.opened_at + GOOD_FOR_SECONDS:
            raise StaleLaunch


def _intent_of(order: messages.Order) -> intents.Intent:
    if (intent := intents.read(order.do, order.model_extra or {})) is None:
        raise StaleLaunch  # no page of this version sends such an order
    return intent
