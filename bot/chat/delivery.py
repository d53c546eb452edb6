"""Draws the newest state of each stale screen, when Telegram has room.

Each chat with something to say has one task, so its calls cannot overtake each other.
"""

import asyncio
import contextlib
import logging
import math
from collections.abc import AsyncIterator
from typing import NoReturn

from bot.chat.api import Api, now
from bot.chat.lane import Job, Lane, Reply, first
from bot.chat.limiter import TokenLimiter, rank
from bot.chat.pacing import MINUTE, ChatPace
from bot.chat.trip import Trip
from bot.service.service import Service
from bot.service.stale import Urgency
from bot.service.tasks import Tasks
from bot.store import StoreError
from bot.table import Place, Post
from bot.ui.links import Links

log = logging.getLogger(__name__)

_GRACE_SECONDS = 1.5  # for calls in flight at shutdown, which would otherwise be repeated


class Delivery:
    def __init__(
        self, api: Api, service: Service, links: Links, flood_waits: dict[int, float]
    ) -> None:
        self._api, self._service, self._links = api, service, links
        self._stale = service.ledger.stale
        self._limiter = TokenLimiter(service.settings.calls_per_second, service.ledger.is_backed_up)
        self._lanes: dict[int, Lane] = {}
        self._tasks = Tasks()
        self._tidied_at = now()
        self._is_closing = False
        # Telegram remembers what the last run sent, and we do not.
        self._restarted_at = None if service.ledger.database.is_new else now()
        if self._restarted_at is not None:
            self._limiter.assume_full()
        for chat_id, seconds in flood_waits.items():
            self._lane(chat_id).pace.flooded(seconds)

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        watching = asyncio.create_task(self._watch())
        try:
            yield
        finally:
            watching.cancel()
            self._is_closing = True
            for lane in self._lanes.values():
                lane.wake()
            await self._tasks.close(_GRACE_SECONDS)

    async def _watch(self) -> NoReturn:
        while True:
            for chat_id in sorted(await self._stale.touched_chats()):
                self._rouse(self._lane(chat_id))

    def reply(self, reply: Reply) -> None:
        lane = self._lane(reply.place.chat_id)
        is_stranger = reply.place.is_private and not self._service.state.tables_of(lane.chat_id)
        lane.add(reply, Urgency.WELCOME if is_stranger else Urgency.ANSWER)
        self._rouse(lane)

    def reopen(self, chat_id: int) -> None:
        """There is a sign that the bot may write there again."""
        if (lane := self._lanes.get(chat_id)) and lane.shut_until:
            lane.shut_until.clear()
            self._rouse(lane)

    def _lane(self, chat_id: int) -> Lane:
        if now() - self._tidied_at > MINUTE:
            self._tidied_at = now()
            self._lanes = {id_: lane for id_, lane in self._lanes.items() if self._matters(lane)}
        if chat_id not in self._lanes:
            pace = ChatPace(self._service.settings, is_private=Place(chat_id).is_private)
            if self._restarted_at is not None:
                pace.assume_burst(self._restarted_at)
            self._lanes[chat_id] = Lane(chat_id, pace)
        return self._lanes[chat_id]

    def _matters(self, lane: Lane) -> bool:
        is_parked = bool(lane.shut_until and self._stale.in_chat(lane.chat_id))
        return lane.is_served or is_parked or not lane.pace.is_forgettable

    def _rouse(self, lane: Lane) -> None:
        if lane.is_served:
            lane.wake()
        else:
            lane.is_served = True
            self._tasks.start(self._serve(lane))

    async def _serve(self, lane: Lane) -> None:
        try:
            while lane.replies or not self._is_closing:  # only a post outlives a restart
                if jobs := self._jobs(lane):
                    await self._advance(lane, jobs)
                elif (opens_at := self._next_opening(lane)) < math.inf:
                    await _sleep(lane, opens_at - now())
                else:
                    return
        finally:
            lane.is_served = False

    def _jobs(self, lane: Lane) -> list[Job]:
        posts, marks = self._service.state.posts, self._stale.in_chat(lane.chat_id)
        return lane.jobs((posts[post_id], mark) for post_id, mark in marks.items())

    def _next_opening(self, lane: Lane) -> float:
        if not (self._stale.in_chat(lane.chat_id) or lane.replies):
            return math.inf
        return min((at for at in lane.shut_until.values() if at > now()), default=math.inf)

    async def _advance(self, lane: Lane, jobs: list[Job]) -> None:
        """Make one call, or wait until there is room for it or the jobs change."""
        job = first(jobs)
        best = min(mark for _, mark in jobs)  # whatever is in a turn's way is as urgent as it
        is_uncounted = lane.is_uncounted(job[0])
        if (wait := lane.pace.wait(None if is_uncounted else best.urgency)) > 0:
            await _sleep(lane, wait)
            return
        if is_uncounted:
            await self._carry(lane, job)
            return
        ticket, called = lane.alarm(), False
        kind, due = min(rank(mark) for _, mark in jobs)
        self._limiter.request(kind, due, ticket)
        if await ticket:
            try:
                if jobs := self._jobs(lane):
                    called = await self._carry(lane, first(jobs))
            finally:
                self._limiter.leave(called=called)

    async def _carry(self, lane: Lane, job: Job) -> bool:
        """True if it cost a call. The mark goes first, so that a change meanwhile is not lost."""
        item, mark = job
        if isinstance(item, Post):
            self._stale.take(item)
        else:
            lane.take(item)
        trip, is_done = Trip(self._api, self._service, self._links, lane, item), False
        try:
            is_done = await trip.run()
        except StoreError:
            lane.pace.failed()
        except Exception:
            log.exception("a message could not be drawn")
            lane.shut_until[item.place] = now() + MINUTE
            lane.pace.failed()
        if is_done:
            return trip.called
        if isinstance(item, Reply):
            lane.put_back(item, mark)
        elif post := self._service.state.posts.get(item.id):
            self._stale.mark(post, *mark)
        return trip.called


async def _sleep(lane: Lane, seconds: float) -> None:
    timer = asyncio.get_running_loop().call_later(max(seconds, 0.001), lane.wake)
    try:
        await lane.alarm()
    finally:
        timer.cancel()
