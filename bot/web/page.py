"""One signed-in page: it is sent its reader's newest view, and its orders are carried out."""

import asyncio
import contextlib
from collections import defaultdict
from collections.abc import Awaitable
from dataclasses import replace

from aiohttp import WSCloseCode, web

from bot.service.loop import Tasks, Throttle
from bot.service.service import Service
from bot.store import StoreError
from bot.table import Table
from bot.view import intents
from bot.view.answers import Answer, ToTable
from bot.view.choices import Panel
from bot.view.coach import ReviewView
from bot.view.reader import Reader
from bot.web import messages
from bot.web.frame import frame, panel_frame
from bot.web.launch import GOOD_FOR_SECONDS, Launch, StaleLaunch
from bot.web.past import home_frame, look_back_frame, review_frame
from bot.web.wire import Dropped, closing_on_error, in_time, send, texts
from bot.words import Words
from bot.words.cards import in_outline

_JUST_OPENED_SECONDS = 60
_WATCHERS_WAIT_SECONDS = 0.1  # so that the players' pages are drawn first

PagesByTable = defaultdict[int, set["Page"]]


class Page:
    """With no table, it shows its reader's home."""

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

    def show(self, table: Table | None) -> None:
        """Draw the newest state of its table, or else turn to another."""
        if (self.table and self.table.id) != (table and table.id):
            self._unlist()
            if table:
                self._at_tables[table.id].add(self)
        self.table = table
        self.redraw()

    def redraw(self) -> None:
        if not self._is_drawn_no_more:
            self._is_current.clear()
            self._is_stale.set()

    async def serve(self, table: Table | None, *, is_visible: bool) -> None:
        """Serve until the socket closes. No order is cancelled, as it may be in mid-commit."""
        self._is_visible = is_visible
        self.show(table and (self._service.view.open_table(table.id) or table))
        drawing = asyncio.create_task(self._keep_drawing())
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

    async def _keep_drawing(self) -> None:
        try:
            async with closing_on_error(self.socket, lambda: self.words):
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
        table, reader, service = self.table, self._reader, self._service
        await self._follow_seat(table)
        if table is None:
            await send(
                self.socket,
                home_frame(await service.view.home(self._asker, self._home), self._version),
            )
        else:
            await send(self.socket, frame(await service.view.table(table, reader)))
            if self._is_visible:
                service.report.turn_shown(table, self.person_id)
        if not self._is_stale.is_set():
            self._is_current.set()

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
        if (intent := intents.read(order.do, order.model_extra or {})) is None:
            raise StaleLaunch  # no page of this version sends such an order
        await self._attend()
        asker = replace(self._asker, key=order.key or self._asker.key, about=self.table)
        answer = await self._service.do(asker, intent)
        match answer.goes_to:
            case intents.GoHome() as home:
                self._home = home
                self.show(None)
            case ToTable(table) if not (self.table and self.table.id == table.id):
                self.show(self._service.view.open_table(table.id) or table)
        if answer.later:
            self._waiting.start(self._send_review(answer.later()))
        return answer

    async def _answer(self, order: messages.Order, answer: Answer) -> None:
        text, reading = (
            None if answer.is_obvious else answer.text or answer.outcome,
            messages.Reading(),
        )
        if isinstance(answer.reading, Panel):
            reading["panel"] = panel_frame(answer.reading)
        elif answer.reading:
            reading = look_back_frame(answer.reading)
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

    async def _send_review(self, review: Awaitable[ReviewView]) -> None:
        with contextlib.suppress(ConnectionError):
            await send(self.socket, review_frame(await review))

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
