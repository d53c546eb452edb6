"""Lets sockets in, within limits, and tells each page of the changes that concern it."""

import asyncio
import contextlib
from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from aiohttp import WSCloseCode, web

from bot.config import Settings
from bot.service.events import (
    Commit,
    EveningChanged,
    Event,
    MemberLeft,
    PersonForgotten,
    TableChanged,
    TalkChanged,
)
from bot.service.loop import Tasks, Throttle
from bot.service.service import Service
from bot.table import Table
from bot.web.launch import Launch, read_launch
from bot.web.messages import Hello
from bot.web.page import Page, PagesByTable
from bot.web.wire import Crowded, Dropped, close, closing_on_error, texts, turn_away
from bot.words import words_in

LARGEST_MESSAGE = 8192
MESSAGES_PER_MINUTE = 240  # from all of one person's pages, their sign-ins included
MOST_PAGES, MOST_UNSIGNED, MOST_PER_PERSON = 5000, 256, 4
SIGN_IN_SECONDS = 10
_CLOSING_SECONDS = 2


class Sockets:
    def __init__(
        self, service: Service, settings: Settings, version: str, most_connections: int
    ) -> None:
        self.signed_in: set[web.RequestHandler] = set()  # the connections of the pages
        # The other connections are for loading the page, and for telling it that there is no room.
        self._most_pages = min(MOST_PAGES, most_connections * 3 // 4)
        self._service, self._settings, self._version, self._tasks = (
            service,
            settings,
            version,
            Tasks(),
        )
        self._throttle = Throttle(MESSAGES_PER_MINUTE)
        self._open: dict[web.WebSocketResponse, asyncio.Future[None]] = {}  # done once served
        self._unsigned: dict[web.WebSocketResponse, None] = {}  # the oldest first
        self._pages: defaultdict[int, list[Page]] = defaultdict(list)  # by person
        self._at_tables: PagesByTable = defaultdict(set)
        self._is_closing = False
        service.subscribe(self._follow, self._redraw)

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
        service, words = self._service, words_in(self._settings.default_language)
        async with closing_on_error(socket, lambda: words):
            hello, token = await self._hello(socket), self._settings.require_token()
            launch = read_launch(hello.launch, token, service.view.now())
            words = service.view.reader(launch.person.id).words
            if not self._throttle.allows(launch.person.id):
                raise Dropped(WSCloseCode.POLICY_VIOLATION)
            await service.report.opened_page(launch.person, launch.chat_instance, launch.opened_at)
            hello.replay = hello.replay if hello.version == self._version else None
            table = await self._first_table(hello, launch)
            is_player = table is not None and table.holds_seat(launch.person.id)
            # The last quarter of the room is kept for players.
            kept = 0 if is_player else self._most_pages // 4
            if len(self.signed_in) >= self._most_pages - kept:
                raise Crowded
            self.signed_in.add(connection)
            page = Page(service, socket, launch, self._throttle, self._at_tables, self._version)
            try:
                with self._listed(page):
                    await page.serve(table, hello)
            finally:
                if not self._is_closing:  # or else there is no chat left to take over
                    await service.report.looks_away(page.person_id, page)

    async def _first_table(self, hello: Hello, launch: Launch) -> Table | None:
        if hello.is_home or hello.version != self._version:  # home names the current version
            return None
        if table_id := hello.table or launch.table_id:
            return await self._service.view.table_named(table_id)
        return self._service.view.own_table(launch.person.id)

    async def _hello(self, socket: web.WebSocketResponse) -> Hello:
        """Wait for a sign-in.

        If too many sockets are waiting, close the oldest, so that idle ones cannot keep players
        out.
        """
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
            # The page is told why, or it would reconnect and push out another of their pages.
            self._tasks.start(turn_away(oldest.socket, oldest.words, "app-elsewhere"))
        try:
            yield
        finally:
            theirs.remove(page)
            if not theirs:
                del self._pages[page.person_id]

    async def _follow(self, change: Commit) -> None:
        if self._pages:
            change.once_committed.append(partial(self._tell, change))

    def _tell(self, change: Commit) -> None:
        for table in change.tables.values():
            for page in self._at_tables.get(table.id, ()):
                page.show(table)
        for person_id in change.profiles:
            for page in self._pages.get(person_id, ()):
                page.redraw()
        for event in change.events:
            self._hear(event, change)

    def _hear(self, event: Event, change: Commit) -> None:
        match event:
            case TableChanged(before, after):
                self._table_changed(before, change.tables[after.id])
            case EveningChanged(earlier, later) if earlier:
                self._follow_evening(earlier.table_id, change.tables.get(later.table_id))
            case TalkChanged(evening):
                self._redraw(evening.table_id)
            case MemberLeft(chat_id, person_id):
                self._shut_out(person_id, chat_id)
            case PersonForgotten(person_id):  # any ranking, league or replay may name them
                for page in (page for pages in self._pages.values() for page in pages):
                    page.read_again(is_forgotten=page.person_id == person_id)
                    page.redraw()

    def _table_changed(self, before: Table | None, after: Table) -> None:
        """Redraw the homes that list the table, and the replays that lead back to it."""
        for person in (*after.people, *(before.people if before else ())):
            for page in self._pages.get(person.id, ()):
                if page.table is None:
                    page.redraw()

    def _follow_evening(self, table_id: int, latest: Table | None) -> None:
        """Redraw the pages at an evening's table, and bring them to its next one."""
        for page in list(self._at_tables.get(table_id, ())):
            page.show(latest or page.table)

    def _redraw(self, *table_ids: int) -> None:
        for table_id in table_ids:
            for page in self._at_tables.get(table_id, ()):
                page.redraw()

    def _shut_out(self, person_id: int, chat_id: int) -> None:
        """Close the pages on which someone watches a group that they have left."""
        for page in self._pages.get(person_id, ()):
            page.read_again()
            group = page.table.group if page.table and page.is_watching else None
            if group and group.chat_id == chat_id:
                self._tasks.start(turn_away(page.socket, page.words, "app-no-seat"))

    async def close(self) -> None:
        """Wait for every handler, since aiohttp's shutdown can fail on one that ends meanwhile."""
        self._is_closing = True
        for socket in self._open:
            self._tasks.start(close(socket, WSCloseCode.GOING_AWAY))
        if self._open:
            await asyncio.wait(self._open.values(), timeout=_CLOSING_SECONDS)
        await self._tasks.close()
