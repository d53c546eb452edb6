"""The subscriber that keeps the owed messages, in the commit of the move that owes them."""

import contextlib
import itertools
from collections.abc import AsyncIterator, Iterator
from functools import partial

from bot.chat.api import now
from bot.chat.outgoing import plan, rows
from bot.chat.outgoing.posts import Post, Posts
from bot.chat.outgoing.staged import StagedPosts
from bot.chat.outgoing.stale import StalePosts, Urgency
from bot.service.change import Change
from bot.service.service import Service

_ONLOOKERS_DELAY_SECONDS = 600


class Outbox:
    def __init__(self, service: Service, posts: list[Post]) -> None:
        self.posts, self.stale = Posts(posts), StalePosts()
        self._service = service
        self._ids = itertools.count(max(self.posts.by_id, default=0) + 1)
        service.sequencer.subscribers.append(self._follow)

    def recheck_all(self) -> None:
        """After a restart. A thousand idle tables must not queue ahead of one that is playing."""
        for post in self.posts.by_id.values():
            table = self._service.state.tables.get(post.table_id)
            if table and post.subject.is_live and post.message_id:
                is_awaited = table.seat_of(post.place.chat_id) in table.awaited
                idle = self._service.sequencer.now() - table.changed_at
                delay = idle + (0 if is_awaited else _ONLOOKERS_DELAY_SECONDS)
                self.stale.mark(post, Urgency.RECHECK, now() + delay)
            else:
                self.stale.mark(post, Urgency.BOARD)

    @contextlib.asynccontextmanager
    async def editing(self) -> AsyncIterator[StagedPosts]:
        """It holds even on a full disk: a send that was forgotten would be made again and again."""
        async with self._service.sequencer.change(already_happened=True) as change:
            with self._staging(change) as staged:
                yield staged

    async def _follow(self, change: Change) -> None:
        with self._staging(change) as staged:
            for event in change.events:
                plan.follow(staged, event, self._service)

    @contextlib.contextmanager
    def _staging(self, change: Change) -> Iterator[StagedPosts]:
        staged = StagedPosts(self.posts, self._ids, change.now, change.records)
        yield staged
        change.records += [rows.save_post(*each) for each in staged.changed.items()]
        change.once_committed.append(partial(self._adopt, staged))

    def _adopt(self, staged: StagedPosts) -> None:
        for old, new in staged.renewals:
            if (mark := self.stale.take(old)) and staged.changed[new.id]:
                self.stale.mark(new, *mark)  # it keeps its place in the queue
        for post_id, post in staged.changed.items():
            before = self.posts.by_id.get(post_id)
            if before and (not post or post.place != before.place):
                self.stale.take(before)
            self.posts.set(post_id, post)
        for post_id, urgency in staged.marks.items():
            if post := self.posts.by_id.get(post_id):
                self.stale.mark(post, urgency)


async def open_outbox(service: Service) -> Outbox:
    return Outbox(service, await rows.posts(service.database))
