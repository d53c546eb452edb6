"""Lets sockets in, within limits, and tells each page of the changes that concern it."""

import asyncio
import contextlib
from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from aiohttp import WSCloseCode, web

from bot.service.access import Asker
from bot.service.change import Change
from bot.service.events import TalkChanged
from bot.service.service import Service
from bot.service.tasks import Tasks
from bot.store import StoreError
from bot.table import Place, Refused
from bot.web.launch import BadLaunch, read_launch
from bot.web.orders import Hello
from bot.web.page import Dropped, Page, send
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

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(
            max_msg_size=LARGEST_MESSAGE,
            heartbeat=_HEARTBEAT_SECONDS,
            timeout=_GOODBYE_SECONDS,
            compress=False,  # it would cost each socket a quarter of a megabyte
        )
        await socket.prepare(request)
        try:
            await self._serve(socket)
        except Dropped as dropped:
            await socket.close(code=dropped.code, drain=False)
        except StoreError:
            await socket.close(code=WSCloseCode.TRY_AGAIN_LATER)
        return socket

    async def _serve(self, socket: web.WebSocketResponse) -> None:
        service, words = self._service, words_in(self._service.settings.default_language)
        try:
            hello = await self._hello(socket)
            launch = read_launch(
                hello.launch, service.settings.require_token(), service.sequencer.now()
            )
            words = words_in(service.state.language(launch.person.id))
            named = launch.start_param or ""
            table_id = hello.table or (int(named) if named.isdecimal() and len(named) < 19 else 0)
            asker = Asker(launch.person, Place(launch.person.id), is_anonymous_admin=False)
            page = Page(service, socket, launch, await service.viewers.table_of(asker, table_id))
            with self._listed(page):
                await page.serve(is_visible=hello.is_visible)
            return
        except BadLaunch as error:
            why = "app-stale" if error.is_stale else "app-unsigned"
        except Refused:
            why = "app-no-seat"
        await send(socket, {"type": "refused", "language": words.language, "why": why})

    async def _hello(self, socket: web.WebSocketResponse) -> Hello:
        """Past the limit the oldest goes, so that idle sockets cannot keep a player out."""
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
            self._tasks.start(self._turn_away(oldest))
        try:
            yield
        finally:
            theirs.remove(page)
            if not theirs:
                del self._pages[page.person_id]

    async def _turn_away(self, page: Page) -> None:
        """With a reason, or it would come back and push out another."""
        refusal = {"type": "refused", "language": page.words.language, "why": "app-elsewhere"}
        with contextlib.suppress(Dropped):
            await send(page.socket, refusal)
        await page.socket.close(drain=False)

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
