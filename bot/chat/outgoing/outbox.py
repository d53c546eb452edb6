"""The subscriber that keeps the owed messages, in the commit of the move that owes them."""

import asyncio
import contextlib
import itertools
from collections.abc import AsyncIterator, Iterator
from functools import partial

from bot.chat.outgoing.plan import Plan
from bot.chat.outgoing.posts import Post, Posts, save_post
from bot.chat.outgoing.staged import StagedPosts
from bot.chat.outgoing.stale import StalePosts, Urgency
from bot.config import Settings
from bot.service.events import Commit, PersonForgotten, Swept
from bot.service.service import Service
from bot.store import Database
from bot.store import chat as stored

_MOST_RECHECKS_PER_SECOND = 200


class Outbox:
    def __init__(
        self, service: Service, database: Database, settings: Settings, posts: list[Post]
    ) -> None:
        self.posts, self.stale = Posts(posts), StalePosts()
        self.service, self.database, self.settings = service, database, settings
        self._commit = service.subscribe(self._follow)
        self._ids = itertools.count(max(self.posts.by_id, default=0) + 1)

    async def recheck_all(self) -> None:
        """After a restart, any screen may be behind. Those that a game waits for go first."""
        on_screen = []
        for post in self.posts.by_id.values():
            if (
                (table := self.service.view.open_table(post.table_id))
                and post.subject.is_live
                and post.message_id
            ):
                is_awaited = table.seat_of(post.place.chat_id) in table.awaited
                on_screen.append((not is_awaited, -table.changed_at, post.id))
            else:
                self.stale.mark(post, Urgency.BOARD)
        # Rechecks are spaced out, since a thousand idle tables at once would delay the first tap.
        spacing = 1 / min(self.settings.calls_per_second, _MOST_RECHECKS_PER_SECOND)
        for *_, post_id in sorted(on_screen):
            if post_id in self.posts.by_id:
                self.stale.mark(self.posts.by_id[post_id], Urgency.RECHECK)
                await asyncio.sleep(spacing)

    @contextlib.asynccontextmanager
    async def editing(self) -> AsyncIterator[StagedPosts]:
        """Stage changes to the posts, which take effect even if the disk is full.

        Otherwise a message that has been sent would not be recorded, and would be sent again.
        """
        async with self._commit(already_happened=True) as change:
            with self._staging(change) as staged:
                yield staged

    async def _follow(self, change: Commit) -> None:
        with self._staging(change) as staged:
            plan = Plan(staged, self.service)
            for event in change.events:
                plan.follow(event)
            if Swept() in change.events and not self.settings.is_quiet_at(change.now):
                plan.ring_what_was_put_off()
        over = [event.person_id for event in change.events if isinstance(event, PersonForgotten)]
        if Swept() in change.events:
            waits = await stored.flood_waits(self.database)
            over += [chat_id for chat_id, until in waits.items() if until <= change.now]
        change.records += map(stored.delete_flood_wait, over)

    @contextlib.contextmanager
    def _staging(self, change: Commit) -> Iterator[StagedPosts]:
        staged = StagedPosts(self.posts, self._ids, change.now, change.records)
        yield staged
        change.records += [
            save_post(post) if post else stored.delete_post(id_)
            for id_, post in staged.changed.items()
        ]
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
        for chat_id in staged.released:
            self.stale.touch(chat_id)
