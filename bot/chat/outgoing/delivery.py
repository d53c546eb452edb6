"""Draws the newest state of each stale screen, when Telegram has room.

Each chat with something to say has one task, so its calls cannot overtake each other.
"""

import asyncio
import contextlib
import logging
import math
from collections.abc import AsyncIterator
from functools import partial
from typing import NoReturn

from bot.chat.api import Api
from bot.chat.outgoing.attempt import SendAttempt
from bot.chat.outgoing.limiter import TokenLimiter, rank
from bot.chat.outgoing.outbox import Outbox
from bot.chat.outgoing.pacing import MINUTE, ChatPace
from bot.chat.outgoing.posts import Post
from bot.chat.outgoing.queue import ChatQueue, Job, Reply, first
from bot.chat.outgoing.reports import DeliveryReports
from bot.chat.outgoing.stale import Urgency
from bot.chat.screens.links import DeepLinks
from bot.service.loop import Tasks, loop_time
from bot.store import StoreError
from bot.store import chat as stored
from bot.table import Place

log = logging.getLogger(__name__)

_GRACE_SECONDS = 1.5  # for calls in flight at shutdown, which would otherwise be repeated

_MOST_WAITING_BEFORE_A_NEWCOMER = 8  # of the calls that someone is waiting for
_NEWCOMER_SPACING = 0.05  # seconds


class Delivery:
    def __init__(self, api: Api, outbox: Outbox, links: DeepLinks) -> None:
        self.reports = DeliveryReports(outbox)
        self._view, self._outbox, self._stale = outbox.service.view, outbox, outbox.stale
        self._attempt = partial(SendAttempt, api, outbox, links, self.reports)
        self._limiter = TokenLimiter(outbox.settings.calls_per_second, self._view.is_backed_up)
        self._queues: dict[int, ChatQueue] = {}
        self._tasks = Tasks()
        self._newcomers, self._next_newcomer_at = asyncio.Lock(), 0.0
        self._tidied_at = loop_time()
        self._is_closing = False
        # Telegram's flood limits still count the last run's calls, of which we have no record.
        self._restarted_at = None if outbox.database.is_new else loop_time()

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        for chat_id, until in (await stored.flood_waits(self._outbox.database)).items():
            self._queue(chat_id).pace.flooded(max(0, until - self._view.now()))
        background = Tasks()
        background.start(self._watch())
        background.start(self._outbox.recheck_all())
        try:
            yield
        finally:
            await background.close()
            self._is_closing = True
            for queue in self._queues.values():
                queue.wake()
            await self._tasks.close(_GRACE_SECONDS)

    async def _watch(self) -> NoReturn:
        while True:
            for chat_id in sorted(await self._stale.touched_chats()):
                self._wake(self._queue(chat_id))

    def reply(self, reply: Reply) -> None:
        queue = self._queue(reply.place.chat_id)
        is_stranger = reply.place.is_private and not self._view.tables_of(queue.chat_id)
        queue.add(reply, Urgency.WELCOME if is_stranger else Urgency.ANSWER)
        self._wake(queue)

    async def wait_for_room(self, person_id: int) -> None:
        """Hold a newcomer's game back until the token and the processor have room for it.

        Someone with a seat never waits, since their taps at that table would queue behind the wait.
        """
        if self._view.tables_of(person_id):
            return
        async with self._newcomers:
            await asyncio.sleep(self._next_newcomer_at - loop_time())
            while self._is_busy():  # noqa: ASYNC110 (room is made in too many places to signal it)
                await asyncio.sleep(_NEWCOMER_SPACING)
            self._next_newcomer_at = loop_time() + _NEWCOMER_SPACING

    def _is_busy(self) -> bool:
        waiting = self._limiter.waiting(Urgency.TURN, Urgency.ANSWER, Urgency.WELCOME)
        return waiting > _MOST_WAITING_BEFORE_A_NEWCOMER or self._view.is_backed_up()

    def reopen(self, chat_id: int) -> None:
        """Try again in a chat that had refused the bot, on a sign that it may write there."""
        if (queue := self._queues.get(chat_id)) and queue.shut_until:
            queue.shut_until.clear()
            self._wake(queue)

    def _queue(self, chat_id: int) -> ChatQueue:
        if loop_time() - self._tidied_at > MINUTE:
            self._tidied_at = loop_time()
            self._queues = {
                id_: queue for id_, queue in self._queues.items() if self._matters(queue)
            }
        if chat_id not in self._queues:
            pace = ChatPace(self._outbox.settings, is_private=Place(chat_id).is_private)
            if self._restarted_at is not None:
                pace.assume_burst(self._restarted_at)
            self._queues[chat_id] = ChatQueue(chat_id, pace)
        return self._queues[chat_id]

    def _matters(self, queue: ChatQueue) -> bool:
        is_shut = bool(queue.shut_until and self._stale.in_chat(queue.chat_id))
        return queue.is_served or is_shut or not queue.pace.is_forgettable

    def _wake(self, queue: ChatQueue) -> None:
        if queue.is_served:
            queue.wake()
        else:
            queue.is_served = True
            self._tasks.start(self._serve(queue))

    async def _serve(self, queue: ChatQueue) -> None:
        try:
            while queue.replies or not self._is_closing:  # only a post outlives a restart
                if jobs := self._jobs(queue):
                    await self._advance(queue, jobs)
                elif (opens_at := self._next_opening(queue)) < math.inf:
                    await _sleep(queue, opens_at - loop_time())
                else:
                    return
        finally:
            queue.is_served = False

    def _jobs(self, queue: ChatQueue) -> list[Job]:
        posts, marks = self._outbox.posts.by_id, self._stale.in_chat(queue.chat_id)
        stale = ((posts[id_], mark) for id_, mark in marks.items())
        return queue.jobs(
            job for job in stale if not self._view.may_chat_rest(job[0].table_id, queue.chat_id)
        )

    def _next_opening(self, queue: ChatQueue) -> float:
        if not (self._stale.in_chat(queue.chat_id) or queue.replies):
            return math.inf
        return min((at for at in queue.shut_until.values() if at > loop_time()), default=math.inf)

    async def _advance(self, queue: ChatQueue, jobs: list[Job]) -> None:
        """Make one call, or wait until there is room for it or the jobs change."""
        job = first(jobs)
        best = min(mark for _, mark in jobs)  # whatever is in a turn's way is as urgent as it
        is_uncounted = queue.is_uncounted(job[0])
        if (wait := queue.pace.wait(None if is_uncounted else best.urgency)) > 0:
            await _sleep(queue, wait)
            return
        if is_uncounted:
            await self._send(queue, job)
            return
        ticket, called = queue.alarm(), False
        kind, due = min(rank(mark) for _, mark in jobs)
        self._limiter.request(kind, due, ticket)
        if await ticket:
            try:
                if jobs := self._jobs(queue):
                    called = await self._send(queue, first(jobs))
            finally:
                self._limiter.leave(called=called)

    async def _send(self, queue: ChatQueue, job: Job) -> bool:
        """Try to send the job, and tell whether that cost a call.

        A post's stale mark is cleared before drawing, so a change during the send marks it again.
        """
        item, mark = job
        if isinstance(item, Post):
            self._stale.take(item)
        else:
            queue.take(item)
        attempt, is_done = self._attempt(queue, item), False
        try:
            is_done = await attempt.run()
        except StoreError:
            queue.pace.failed()
        except Exception:
            log.exception("a message could not be drawn")
            queue.shut_until[item.place] = loop_time() + MINUTE
            queue.pace.failed()
        if is_done:
            return attempt.called
        if isinstance(item, Reply):
            queue.put_back(item, mark)
        elif post := self._outbox.posts.by_id.get(item.id):
            self._stale.mark(post, *mark)
        return attempt.called


async def _sleep(queue: ChatQueue, seconds: float) -> None:
    timer = asyncio.get_running_loop().call_later(max(seconds, 0.001), queue.wake)
    try:
        await queue.alarm()
    finally:
        timer.cancel()
