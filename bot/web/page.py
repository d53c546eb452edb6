"""One signed-in page: it is sent its reader's newest view, and its orders are carried out."""

import asyncio
import contextlib
from collections import defaultdict
from typing import Annotated

from aiohttp import WSCloseCode, web
from pydantic import Field, TypeAdapter

from bot.players.coach.review import Review
from bot.service.loop import Throttle
from bot.service.service import Service
from bot.store import StoreError
from bot.table import Refusal, Refused, Table
from bot.view import refusals
from bot.view.home import own_tables
from bot.view.reader import Reader
from bot.view.record import record_view
from bot.web import messages
from bot.web.frame import as_text, frame
from bot.web.launch import GOOD_FOR_SECONDS, Launch, StaleLaunch
from bot.web.orders import Answer, Orders
from bot.web.past import home_frame, review_frame
from bot.web.wire import Dropped, closing_on_error, in_time, send, texts
from bot.words import Words

_JUST_OPENED_SECONDS = 60
_WATCHERS_WAIT_SECONDS = 0.1  # so that the players' pages are drawn first
_ORDER: TypeAdapter[messages.Order] = TypeAdapter(
    Annotated[messages.Order, Field(union_mode="left_to_right")]
)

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
    ) -> None:
        self.person_id, self.socket = launch.person.id, socket
        self.table: Table | None = None
        self.is_watching = False
        self._service, self._launch, self._asker = service, launch, launch.asker
        self._throttle, self._at_tables = throttle, at_tables
        self._is_visible = self._is_drawn_no_more = False
        self._seated_at: int | None = None  # the table at which it last drew their seat
        self._is_stale = asyncio.Event()  # so changes merge, and none is ever queued
        self._is_current = asyncio.Event()
        self._reviews: list[messages.Review] = []  # to go with the next frame
        self._games_skipped = 0  # by the list on its home
        self._newest_game: int | None = None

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
        self.show(table and self._service.state.tables.get(table.id, table))
        drawing = asyncio.create_task(self._keep_drawing())
        try:
            await self._is_current.wait()  # until then, they may not even be let in
            # Opening it took a tap. Coming back by itself after a drop did not.
            if self._service.sequencer.now() - self._launch.opened_at < _JUST_OPENED_SECONDS:
                with contextlib.suppress(StoreError):  # only a new name needs saving
                    await self._attend()
            async for text in texts(self.socket):
                await self._obey(text)
        finally:
            drawing.cancel()
            self._unlist()
            self.table = None

    @property
    def words(self) -> Words:
        return self._reader.words

    @property
    def _reader(self) -> Reader:
        return self._service.state.reader(self.person_id, about=self.table)

    def _unlist(self) -> None:
        if self.table:
            self._stop_watching(self.table)
            self._at_tables[self.table.id].discard(self)
            if not self._at_tables[self.table.id]:
                del self._at_tables[self.table.id]

    def _stop_watching(self, table: Table) -> None:
        self.is_watching = False
        self._service.viewers.stop_watching(table.id, self)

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
            await send(self.socket, await self._home(reader))
        else:
            await send(self.socket, frame(await service.view(table, reader)))
            if self._is_visible:
                service.clocks.shown(table, self.person_id)
        while self._reviews:
            await send(self.socket, self._reviews.pop(0))
        if not self._is_stale.is_set():
            self._is_current.set()

    async def _home(self, reader: Reader) -> messages.Home:
        service, asker = self._service, self._asker
        games = await service.past.games(asker, self._games_skipped, self._newest_game)
        self._newest_game = games.newest
        record = record_view(reader.words, await service.records.progress(asker, asker.person))
        tables = own_tables(service.state.tables_of(self.person_id), reader)
        return home_frame(tables, games, record, reader)

    async def _follow_seat(self, table: Table | None) -> None:
        """Count the page as a player's or as a watcher's, or refuse it if it may be neither."""
        viewers = self._service.viewers
        seated_at = table.id if table and table.holds_seat(self.person_id) else None
        if seated_at != self._seated_at:
            if self._seated_at is not None:
                await viewers.look_away(self.person_id, self)
            self._seated_at = seated_at
            self._look()
        if table and seated_at is not None:
            self._stop_watching(table)
        elif table and not self.is_watching:
            await viewers.watch(self._asker, table, self)
            self.is_watching = True
            if not (self.table and self.table.id == table.id):  # it has moved on meanwhile
                self._stop_watching(table)

    async def _obey(self, text: str) -> None:
        self._require_fresh_launch()
        try:
            order = _ORDER.validate_json(text)
        except ValueError:
            raise Dropped(WSCloseCode.INVALID_TEXT) from None
        if not self._throttle.allows(self.person_id):
            raise Dropped(WSCloseCode.POLICY_VIOLATION)
        try:
            answer = await self._carry_out(order)
        except Exception as error:
            answer = Answer(refusals.explain(error, self.words, self.table), is_done=False)
        if (table := answer.leads_to) and not (self.table and self.table.id == table.id):
            self.show(self._service.state.tables.get(table.id, table))
        await in_time(self._answer(order, answer))

    async def _answer(self, order: messages.Order, answer: Answer) -> None:
        await self._is_current.wait()  # so that the page has the outcome before the answer
        await send(
            self.socket,
            {
                "type": "answer",
                "id": order.id,
                "isDone": answer.is_done,
                "text": answer.text and as_text(self.words, answer.text),
                "cards": sorted(answer.cards),
                "reading": answer.reading,
            },
        )

    async def _carry_out(self, order: messages.Order) -> Answer:
        match order:
            case messages.Ping():
                return Answer()
            case messages.Show():
                await self._set_visible(order.is_visible)
                return Answer()
            case messages.GoHome():
                self._games_skipped = order.skip
                self.show(None)
                return Answer()
        await self._attend()
        orders = Orders(self._service, self._asker, self._reader, self._show_review)
        if isinstance(order, messages.Anywhere):
            return await orders.anywhere(order)
        if self.table is None:
            raise Refused(Refusal.OUTDATED)
        self._service.talk.touch(self.person_id, self.table)
        return await orders.at(self.table, order)

    def _show_review(self, number: int, table: Table, review: Review | None) -> None:
        self._reviews.append(review_frame(self.words, table.id, number, review))
        self.redraw()

    async def _set_visible(self, is_visible: bool) -> None:
        self._is_visible = is_visible
        self.redraw()
        self._look()
        if not is_visible:
            await self._service.viewers.look_away(self.person_id, self)

    def _look(self) -> None:
        if self._is_visible and self._seated_at is not None:
            self._service.viewers.look(self._seated_at, self.person_id, self)

    async def _attend(self) -> None:
        """Note that they have tapped this page, even if they used the chat since it was shown."""
        self._look()
        await self._service.chats.heard_from(self._launch.person, in_private=False)

    def _require_fresh_launch(self) -> None:
        if self._service.sequencer.now() > self._launch.opened_at + GOOD_FOR_SECONDS:
            raise StaleLaunch
