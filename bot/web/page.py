"""One signed-in page: it is sent its seat's newest view, and its orders become requests."""

import asyncio
import contextlib
from functools import partial
from typing import NamedTuple

from aiohttp import WSCloseCode, web
from pydantic import TypeAdapter

from bot.players.review import Review
from bot.rules import Cards
from bot.service.loop import Throttle
from bot.service.requests.games import Outcome
from bot.service.service import Service
from bot.store import StoreError
from bot.table import Decision, Table
from bot.view import coach, offers, refusals
from bot.web import messages
from bot.web.frame import as_text, frame, review_frame
from bot.web.launch import GOOD_FOR_SECONDS, BadLaunch, Launch
from bot.web.wire import Dropped, closing_on_error, send, texts
from bot.words import Html, Words, words_in

_JUST_OPENED_SECONDS = 60
_ORDER: TypeAdapter[messages.Order] = TypeAdapter(messages.Order)


class _Answer(NamedTuple):
    text: Html | None = None
    cards: Cards = frozenset()  # those of a hint
    is_done: bool = True


class Page:
    def __init__(
        self,
        service: Service,
        socket: web.WebSocketResponse,
        launch: Launch,
        table: Table,
        throttle: Throttle,
    ) -> None:
        self.person_id, self.table, self.socket = launch.person.id, table, socket
        self._service, self._launch = service, launch
        self._asker = launch.asker
        self._is_visible = self._is_drawn_no_more = False
        self._is_stale = asyncio.Event()  # so changes merge, and none is ever queued
        self._is_current = asyncio.Event()
        self._reviews: dict[int, messages.Review] = {}  # by round, to go with the next frame
        self._throttle = throttle

    def show(self, table: Table) -> None:
        self.table = table
        if not self._is_drawn_no_more:
            self._is_current.clear()
            self._is_stale.set()

    async def serve(self, *, is_visible: bool) -> None:
        """Serve until the socket closes. No order is cancelled, as it may be in mid-commit."""
        drawing = asyncio.create_task(self._keep_drawing())
        try:
            await self._set_visible(is_visible)
            # Opening it took a tap. Coming back by itself after a drop did not.
            if self._service.sequencer.now() - self._launch.opened_at < _JUST_OPENED_SECONDS:
                with contextlib.suppress(StoreError):  # only a new name needs saving
                    await self._attend()
            async for text in texts(self.socket):
                await self._obey(text)
        finally:
            drawing.cancel()

    @property
    def words(self) -> Words:
        return words_in(self._service.state.language(self.person_id, about=self.table))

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
        self._is_stale.clear()
        self._require_fresh_launch()
        table = self.table
        self._service.viewers.require_may_view(table, self.person_id)
        reader = self._service.state.reader(self.person_id, about=table)
        await send(self.socket, frame(await self._service.view(table, reader)))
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
            order = _ORDER.validate_json(text)
        except ValueError:
            raise Dropped(WSCloseCode.INVALID_TEXT) from None
        if not self._throttle.allows(self.person_id):
            raise Dropped(WSCloseCode.POLICY_VIOLATION)
        try:
            answer = await self._carry_out(order)
        except Exception as error:
            answer = _Answer(refusals.explain(error, self.words, self.table), is_done=False)
        await self._is_current.wait()  # so that the page has the outcome before the answer
        await send(
            self.socket,
            {
                "type": "answer",
                "id": order.id,
                "isDone": answer.is_done,
                "text": answer.text and as_text(self.words, answer.text),
                "cards": sorted(answer.cards),
            },
        )

    async def _carry_out(self, order: messages.Order) -> _Answer:
        if isinstance(order, messages.Show):
            await self._set_visible(order.is_visible)
        elif not isinstance(order, messages.Ping):
            await self._attend()
            self._service.talk.touch(self.person_id, self.table)
            return await self._request(order)
        return _Answer()

    async def _request(self, order: messages.Request) -> _Answer:
        service, asker, table_id = self._service, self._asker, self.table.id
        match order:
            case messages.AtDecision(do="hint"):
                decision = Decision(order.round, order.trick)
                view, advice = await service.computers.hint(asker, table_id, decision)
                return _Answer(coach.hint(self.words, view, advice), advice.cards)
            case messages.Move() | messages.AtDecision():
                has_come_back = await self._move(order) is Outcome.CAME_BACK
                return _Answer(self.words("welcome-back") if has_come_back else None)
            case messages.TakeOffer():
                table = await service.take(asker, order.do, table_id, order.round)
                await self._turn_to(table)
                return _Answer(offers.answer(self.words, order.do, table))
            case messages.AskReview():
                tell = partial(self._show_review, order.round)
                await service.reviews.ask(asker, table_id, order.round, self, tell)
            case messages.CastVote():
                await service.games.vote(asker, table_id, order.vote)
                return _Answer(self.words("voted"))
            case messages.Say():
                await service.talk.say(asker, table_id, order.text)
            case messages.SetPreference():
                await service.preferences.set_preference(asker, order.habit, on=order.on)
            case messages.SetLanguage():
                await service.preferences.set_language(asker, order.language)
        return _Answer()

    async def _move(self, order: messages.Move | messages.AtDecision) -> Outcome:
        games, asker, table_id = self._service.games, self._asker, self.table.id
        if isinstance(order, messages.AtDecision):
            return await games.confirm_pass(asker, table_id, order.round)
        if order.do == "play":
            return await games.play(asker, table_id, Decision(order.round, order.trick), order.card)
        return await games.select(asker, table_id, order.round, order.card, on=order.do == "select")

    async def _turn_to(self, table: Table) -> None:
        if table.id != self.table.id:
            await self._service.viewers.look_away(self.person_id, self)
            self.table = table
            await self._set_visible(self._is_visible)

    def _show_review(self, number: int, table: Table, review: Review | None) -> None:
        self._reviews[number] = review_frame(self.words, table.id, number, review)
        self.show(self.table)

    async def _set_visible(self, is_visible: bool) -> None:
        self._is_visible = is_visible
        self.show(self._service.state.tables.get(self.table.id, self.table))
        if is_visible:
            self._service.viewers.look(self.table.id, self.person_id, self)
        else:
            await self._service.viewers.look_away(self.person_id, self)

    async def _attend(self) -> None:
        """Note that they have tapped this page, even if they used the chat since it was shown."""
        if self._is_visible:
            self._service.viewers.look(self.table.id, self.person_id, self)
        await self._service.chats.heard_from(self._launch.person, in_private=False)

    def _require_fresh_launch(self) -> None:
        if self._service.sequencer.now() > self._launch.opened_at + GOOD_FOR_SECONDS:
            raise BadLaunch(is_stale=True)
