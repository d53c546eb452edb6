"""Lets sockets in, within limits, and tells each page of the changes that concern it."""

import asyncio
import contextlib
from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from aiohttp import WSCloseCode, web

from bot.service.changes.change import Change
from bot.service.changes.events import TalkChanged
from bot.service.loop import Tasks
from bot.service.service import Service
from bot.web.launch import read_launch
from bot.web.messages import Hello
from bot.web.page import Page
from bot.web.wire import Dropped, closing_on_error, turn_away
from bot.words import words_in

LARGEST_MESSAGE = 8192
MOST_UNSIGNED, MOST_PER_PERSON = 256, 4
SIGN_IN_SECONDS = 10
_HEARTBEAT_SECONDS = 10  # a page that has gone in silence is noticed in one and a half of these
_GOODBYE_SECONDS = 1


class Sockets:
    def __init__(self, service: Service) -> None:
        self._service, self._tasks = service, Tasks()
        self._unsigned: dict[web.WebSocketResponse, None] = {}  # the oldest first
        self._pages: defaultdict[int, list[Page]] = defaultdict(list)  # by person
        service.sequencer.subscribers.append(self._follow)

    async def serve(self, request: web.Request) -> web.StreamResponse:
        socket = web.WebSocketResponse(
            max_msg_size=LARGEST_MESSAGE,
            heartbeat=_HEARTBEAT_SECONDS,
            timeout=_GOODBYE_SECONDS,
            compress=False,  # it would cost each socket a quarter of a megabyte
        )
        try:
            await socket.prepare(request)
        except ConnectionError:  # it has gone already
            return web.Response()
        service, words = self._service, words_in(self._service.settings.default_language)
        async with closing_on_error(socket, lambda: words):
            hello, token = await self._hello(socket), service.settings.require_token()
            launch = read_launch(hello.launch, token, service.sequencer.now())
            words = words_in(service.state.language(launch.person.id))
            table = await service.viewers.table_of(launch.asker, hello.table or launch.table_id)
            with self._listed(page := Page(service, socket, launch, table)):
                await page.serve(is_visible=hello.is_visible)
        return socket

    async def _hello(self, socket: web.WebSocketResponse) -> Hello:
        """Wait for a sign-in. Past the limit the oldest socket goes, so none keeps players out."""
        self._unsigned[socket] = None
        if len(self._unsigned) > MOST_UNSIGNED:
            del self._unsigned[oldest := next(iter(self._unsigned))]
            self._tasks.start(oldest.close(code=WSCloseCode.TRY_AGAIN_LATER, drain=False))
        try:
            async with asyncio.timeout(SIGN_IN_SECONDS):
                return Hello.model_validate_json(await socket.receive_str())
        except (TimeoutError, TypeError, ValueError):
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

    async def close(self) -> None:
        sockets = [*self._unsigned, *(p.socket for pages in self._pages.values() for p in pages)]
        await asyncio.gather(
            *(socket.close(code=WSCloseCode.GOING_AWAY, drain=False) for socket in sockets)
        )
        await self._tasks.close()
