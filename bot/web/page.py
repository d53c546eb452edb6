"""One signed-in page: it is sent its seat's newest view, and its orders become requests."""

import asyncio
import contextlib
from functools import partial

from aiohttp import WSCloseCode, WSMsgType, web

from bot.players.review import Review
from bot.rules import IllegalMove
from bot.service.requests.access import NotAllowed
from bot.service.service import Service
from bot.service.throttle import Throttle
from bot.store import StoreError
from bot.table import Refused, Table
from bot.web import orders
from bot.web.frame import Json, as_text, card_names, frame
from bot.web.launch import BadLaunch, Launch
from bot.web.review import review_message
from bot.web.wire import Dropped, ending, send
from bot.words import Words, reasons, words_in

_ORDERS_PER_MINUTE = 240


class Page:
    def __init__(
        self, service: Service, socket: web.WebSocketResponse, launch: Launch, table: Table
    ) -> None:
        self.person_id, self.table, self.socket = launch.person.id, table, socket
        self._service, self._launch = service, launch
        self._asker = launch.asker
        self._is_visible = self._is_drawn_no_more = False
        self._is_stale = asyncio.Event()  # so changes merge, and none is ever queued
        self._is_current = asyncio.Event()
        self._reviews: dict[int, Json] = {}  # by round, to go with the next frame
        self._throttle = Throttle(_ORDERS_PER_MINUTE)

    def show(self, table: Table) -> None:
        self.table = table
        if not self._is_drawn_no_more:
            self._is_current.clear()
            self._is_stale.set()

    async def serve(self, *, is_visible: bool) -> None:
        """Until the socket closes. An order is never cancelled, since it may be in mid-commit."""
        drawing = asyncio.create_task(self._keep_drawing())
        try:
            await self._set_visible(is_visible)
            async for message in self.socket:
                if message.type is not WSMsgType.TEXT:
                    raise Dropped(WSCloseCode.UNSUPPORTED_DATA)
                await self._obey(message.data)
        finally:
            drawing.cancel()
            await self._service.viewers.look_away(self.person_id, self)

    @property
    def words(self) -> Words:
        return words_in(self._service.state.language(self.person_id, about=self.table))

    async def _keep_drawing(self) -> None:
        try:
            async with ending(self.socket, lambda: self.words):
                while True:
                    await self._is_stale.wait()
                    await self._draw()
        finally:
            self._is_drawn_no_more = True
            self._is_current.set()

    async def _draw(self) -> None:
        self._is_stale.clear()
        self._require_fresh_launch()
        await send(self.socket, await frame(table := self.table, self.person_id, self._service))
        if self._is_visible:
            self._service.clocks.shown(table, self.person_id)
        while self._reviews:
            _, review = self._reviews.popitem()
            await send(self.socket, review)
        if not self._is_stale.is_set():
            self._is_current.set()

    async def _obey(self, text: str) -> None:
        self._require_fresh_launch()
        try:
            order = orders.ORDER.validate_json(text)
        except ValueError:
            raise Dropped(WSCloseCode.INVALID_TEXT) from None
        if not self._throttle.allows(self.person_id):
            raise Dropped(WSCloseCode.POLICY_VIOLATION)
        answer, is_done = await self._try(order)
        await self._is_current.wait()  # so that the page has the outcome before the answer
        await send(
            self.socket,
            {
                "type": "answer",
                "id": order.id,
                "isDone": is_done,
                "text": answer.text and as_text(self.words, answer.text),
                "cards": card_names(answer.cards),
            },
        )

    async def _try(self, order: orders.Order) -> tuple[orders.Answer, bool]:
        words = self.words
        try:
            return await self._carry_out(order), True
        except (Refused, IllegalMove) as error:
            game = self.table.game
            why = reasons.refusal(words, error, game.round.public if game else None)
        except NotAllowed as error:
            why = words("not-allowed", id=str(error.chat_id))
        except StoreError:
            why = words("cannot-save")
        return orders.Answer(why), False

    async def _carry_out(self, order: orders.Order) -> orders.Answer:
        service = self._service
        if isinstance(order, orders.Ping):
            return orders.Answer()
        if isinstance(order, orders.Show):
            await self._set_visible(order.is_visible)
            return orders.Answer()
        await self._attend()
        if isinstance(order, orders.Rematch):
            table = await service.lobbies.rematch(self._asker, self.table.id)
            await service.viewers.look_away(self.person_id, self)
            self.table = table
            await self._set_visible(self._is_visible)
            return orders.Answer()
        if isinstance(order, orders.AskReview):
            tell = partial(self._show_review, order.round)
            await service.reviews.ask(self._asker, self.table.id, order.round, self, tell)
            return orders.Answer()
        return await orders.carry_out(order, service, self._asker, self.table.id, self.words)

    def _show_review(self, number: int, table: Table, review: Review | None) -> None:
        self._reviews[number] = review_message(self.words, table.id, number, review)
        self.show(self.table)

    async def _set_visible(self, is_visible: bool) -> None:
        self._is_visible = is_visible
        self.show(self._service.state.tables.get(self.table.id, self.table))
        if is_visible:
            with contextlib.suppress(StoreError):  # only a new name needs saving
                await self._attend()
        else:
            await self._service.viewers.look_away(self.person_id, self)

    async def _attend(self) -> None:
        """They are at this page, even if they have used the chat since it came into view."""
        if self._is_visible:
            self._service.viewers.look(self.table.id, self.person_id, self)
        await self._service.chats.heard_from(self._launch.person, in_private=False)

    def _require_fresh_launch(self) -> None:
        if self._service.sequencer.now() > self._launch.expires_at:
            raise BadLaunch(is_stale=True)
