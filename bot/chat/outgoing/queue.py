"""One chat's queue: what goes out next."""

import asyncio
import math
from collections.abc import Iterable
from dataclasses import dataclass, field

from bot.chat.outgoing.limiter import rank
from bot.chat.outgoing.pacing import ChatPace
from bot.chat.outgoing.posts import Post, Subject
from bot.chat.outgoing.stale import Mark, Urgency
from bot.chat.screens.screen import Screen
from bot.service.loop import loop_time
from bot.table import Place

_MOST_REPLIES_WAITING = 10


@dataclass(frozen=True)
class Reply:
    """A reply answers a command or a menu's button. Unlike a post, it is lost in a restart."""

    place: Place
    screen: Screen
    message_id: int | None = None  # the message that it replaces
    table_id: int | None = None  # that it concerns


Job = tuple[Post | Reply, Mark]


@dataclass(slots=True)
class ChatQueue:
    chat_id: int
    pace: ChatPace
    replies: dict[Reply, Mark] = field(default_factory=dict)
    shut_until: dict[Place, float] = field(default_factory=dict)  # where the bot may not write
    on_screen: dict[int, int] = field(default_factory=dict)  # each message's screen, as a hash
    plain_only: set[int] = field(default_factory=set)  # posts that Telegram has refused once
    is_served: bool = False
    _alarm: asyncio.Future[bool] | None = None

    def add(self, reply: Reply, urgency: Urgency) -> None:
        """A repeated reply is sent once, and only the newest edit of a message is made."""
        since = loop_time()
        for waiting in list(self.replies):
            if reply.message_id is not None and waiting.message_id == reply.message_id:
                since = self.replies.pop(waiting).since
        if len(self.replies) < _MOST_REPLIES_WAITING:
            self.replies.setdefault(reply, Mark(urgency, since))

    def take(self, reply: Reply) -> None:
        """The other replies go to the back, so that a run of them cannot hold up the board."""
        del self.replies[reply]
        self.replies = {
            other: Mark(mark.urgency, loop_time()) for other, mark in self.replies.items()
        }

    def put_back(self, reply: Reply, mark: Mark) -> None:
        if reply.message_id is None or all(r.message_id != reply.message_id for r in self.replies):
            self.replies = {reply: mark} | self.replies

    def jobs(self, posts: Iterable[Job]) -> list[Job]:
        waiting = [*posts, *self.replies.items()]
        return [job for job in waiting if self._is_open_for(job[0])]

    def _is_open_for(self, item: Post | Reply) -> bool:
        """A muted bot can still delete. A removed one cannot."""
        until = self.shut_until.get(item.place, 0)
        return until <= loop_time() or (until < math.inf and self.is_uncounted(item))

    def is_uncounted(self, item: Post | Reply) -> bool:
        """Deleting does not count toward the flood limits."""
        return _is_deletion(item) and isinstance(item, Post) and item.id not in self.plain_only

    def alarm(self) -> asyncio.Future[bool]:
        """Return a future to sleep on, which `wake` sets to False."""
        self._alarm = asyncio.get_running_loop().create_future()
        return self._alarm

    def wake(self) -> None:
        if self._alarm and not self._alarm.done():
            self._alarm.set_result(False)


def first(jobs: list[Job]) -> Job:
    """Choose the job to send next.

    New messages keep their order, except that a board waits for any score sheet or ranking.
    Otherwise a player's turn goes first, and then whatever is due soonest, so no board starves.
    """
    if any(_is_about(job[0], Subject.SHEET, Subject.RANKING) for job in jobs):
        jobs = [job for job in jobs if not _is_about(job[0], Subject.BOARD)]
    news = {job[0].id: job for job in jobs if isinstance(job[0], Post) and _is_news(job[0])}
    if not news:
        return min(jobs, key=lambda job: (not _is_turn(job), not _is_deletion(job[0]), _due(job)))
    # A superseded message stays until its successor is there.
    others = [job for job in jobs if job not in news.values() and not _is_deletion(job[0])]
    return next(filter(_is_turn, others), None) or min([*others, news[min(news)]], key=_due)


def _is_turn(job: Job) -> bool:
    return job[1].urgency is Urgency.TURN


def _due(job: Job) -> float:
    return rank(job[1])[1]


def _is_deletion(item: Post | Reply) -> bool:
    return _is_about(item, Subject.TO_DELETE)


def _is_about(item: Post | Reply, *subjects: Subject) -> bool:
    return isinstance(item, Post) and item.subject in subjects


def _is_news(post: Post) -> bool:
    return post.message_id is None or post.subject is Subject.SHEET
