"""Lets sockets in, within limits, and tells each page of the changes that concern it."""

import asyncio
import contextlib
from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from aiohttp import WSCloseCode, web

from bot.service.changes.change import Change
from bot.service.changes.events import PersonForgotten, TalkChanged
from bot.service.loop import Tasks, Throttle
from bot.service.service import Service
from bot.table import Table, seating
from bot.web.launch import read_launch
from bot.web.messages import Hello
from bot.web.page import Page
from bot.web.wire import Crowded, Dropped, close, closing_on_error, texts, turn_away
from bot.words import words_in

LARGEST_MESSAGE = 8192
MESSAGES_PER_MINUTE = 240  # from all of one person's pages, their sign-ins included
MOST_PAGES, MOST_UNSIGNED, MOST_PER_PERSON = 5000, 256, 4
SIGN_IN_SECONDS = 10
_CLOSING_SECONDS = 2


class Sockets:
    def __init__(self, service: Service, most_connections: int) -> None:
        self.signed_in: set[web.RequestHandler] = set()  # the connections of the pages
        # The other connections are for loading the page, and for telling it that there is no room.
        self._most_pages = min(MOST_PAGES, most_connections * 3 // 4)
        self._service, self._tasks = service, Tasks()
        self._throttle = Throttle(MESSAGES_PER_MINUTE)
        self._open: dict[web.WebSocketResponse, asyncio.Future[None]] = {}  # done once served
        self._unsigned: dict[web.WebSocketResponse, None] = {}  # the oldest first
        self._pages: defaultdict[int, list[Page]] = defaultdict(list)  # by person
        self._is_closing = False
        service.sequencer.subscribers.append(self._follow)
        service.clocks.listeners.append(self._redraw)

    async def serve(self, request: web.Request) -> web.StreamResponse:
        # Compression would cost each socket a quarter of a megabyte.
        socket = web.WebSocketResponse(max_msg_size=LARGEST_MESSAGE, autoping=False, compress=False)
        try:
            await socket.prepare(request)
        except ConnectionError:  # it has gone already
            return web.Response()
        transport, self._open[socket] = request.transport, asyncio.Future()
        try:
            if not self._is_closing:
                await self._serve(socket, request.protocol)
        finally:
            self.signed_in.discard(request.protocol)
            self._open.pop(socket).set_result(None)
            if transport and transport.get_write_buffer_size():
                transport.abort()  # to close it would wait for ever for a page that does not read
        return socket

    async def _serve(self, socket: web.WebSocketResponse, connection: web.RequestHandler) -> None:
        service, words = self._service, words_in(self._service.settings.default_language)
        async with closing_on_error(socket, lambda: words):
            hello, token = await self._hello(socket), service.settings.require_token()
            launch = read_launch(hello.launch, token, service.sequencer.now())
            words = words_in(service.state.language(launch.person.id))
            if not self._throttle.allows(launch.person.id):
                raise Dropped(WSCloseCode.POLICY_VIOLATION)
            table = await service.viewers.table_of(launch.asker, hello.table or launch.table_id)
            if len(self.signed_in) >= self._most_pages:
                raise Crowded
            self.signed_in.add(connection)
            page = Page(service, socket, launch, table, self._throttle)
            try:
                with self._listed(page):
                    await page.serve(is_visible=hello.is_visible)
            finally:
                if not self._is_closing:  # or else there is no chat left to take over
                    await service.viewers.look_away(page.person_id, page)

    async def _hello(self, socket: web.WebSocketResponse) -> Hello:
        """Wait for a sign-in. Past the limit the oldest socket goes, so none keeps players out."""
        self._unsigned[socket] = None
        if len(self._unsigned) > MOST_UNSIGNED:
            del self._unsigned[oldest := next(iter(self._unsigned))]
            self._tasks.start(close(oldest, WSCloseCode.TRY_AGAIN_LATER))
        try:
            async with asyncio.timeout(SIGN_IN_SECONDS):
                return Hello.model_validate_json(await anext(texts(socket), ""))
        except (TimeoutError, ValueError):
            raise Dropped(WSCloseCode.POLICY_VIOLATION) from None
        finally:
            self._unsigned.pop(socket, None)

    @contextlib.contextmanager
    def _listed(self, page: Page) -> Iterator[None]:
        theirs = self._pages[page.person_id]
        theirs.append(page)
        for oldest in theirs[:-MOST_PER_PERSON]:
            # With a reason, or it would come back and push out another.
            self._tasks.start(turn_away(oldest.socket, oldest.words, "app-elsewhere"))
        try:
            yield
        finally:
            theirs.remove(page)
            if not theirs:
                del self._pages[page.person_id]

    async def _follow(self, change: Change) -> None:
        if self._pages:
            change.once_committed.append(partial(self._tell, change))

    def _tell(self, change: Change) -> None:
        talked = (event.table for event in change.events if isinstance(event, TalkChanged))
        tables = {table.id: table for table in talked} | change.tables
        # Whoever has just lost a seat is told too.
        before = (step.before for step in change.steps if step.before)
        people = {person.id for table in (*tables.values(), *before) for person in table.people}
        for person_id in people | change.profiles.keys():
            for page in self._pages.get(person_id, ()):
                if page.table.id in tables or person_id in change.profiles:
                    page.show(tables.get(page.table.id, page.table))
        for event in change.events:
            if isinstance(event, PersonForgotten):
                self._forget(event.person_id)

    def _redraw(self, table: Table) -> None:
        for person in table.people:
            for page in self._pages.get(person.id, ()):
                if page.table.id == table.id:
                    page.show(table)

    def _forget(self, person_id: int) -> None:
        """Redraw the pages of closed tables, which keep their own copies of them."""
        for pages in self._pages.values():
            for page in (each for each in pages if not each.table.is_open):
                page.show(seating.forget(page.table, person_id))

    async def close(self) -> None:
        """Wait for every handler, since aiohttp's shutdown can fail on one that ends meanwhile."""
        self._is_closing = True
        for socket in self._open:
            self._tasks.start(close(socket, WSCloseCode.GOING_AWAY))
        if self._open:
            await asyncio.wait(self._open.values(), timeout=_CLOSING_SECONDS)
        await self._tasks.close()
