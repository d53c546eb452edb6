"""The posts whose message is behind the state, and how much each matters."""

import asyncio
from enum import IntEnum, auto
from typing import NamedTuple

from bot.chat.outgoing.posts import Post
from bot.service.loop import loop_time


class Urgency(IntEnum):
    TURN = auto()  # the game waits for this screen
    ANSWER = auto()  # someone has just asked for it, or it is news
    WELCOME = auto()  # for someone who has only just come, of whom there may be thousands
    BOARD = auto()
    OWN_MOVE = auto()  # shows a player the card that they just played
    WATCHING = auto()
    RECHECK = auto()  # probably right, but a restart may have cut its redraw short


class Mark(NamedTuple):
    urgency: Urgency
    since: float  # by the event loop's clock


class StalePosts:
    """The outbox marks; delivery takes a mark before it draws, and puts it back on failure."""

    def __init__(self) -> None:
        self._marks: dict[int, dict[int, Mark]] = {}
        self._touched: set[int] = set()
        self._changed = asyncio.Event()

    def mark(self, post: Post, urgency: Urgency, since: float | None = None) -> None:
        mark = Mark(urgency, loop_time() if since is None else since)
        marks = self._marks.setdefault(post.place.chat_id, {})
        if earlier := marks.get(post.id):
            # Keep the more urgent mark with its own time, so that time spent waiting as an onlooker
            # does not put a player ahead of others who are on turn.
            mark = min(earlier, mark)
        marks[post.id] = mark
        if mark != earlier:
            self.touch(post.place.chat_id)

    def touch(self, chat_id: int) -> None:
        self._touched.add(chat_id)
        self._changed.set()

    def take(self, post: Post) -> Mark | None:
        marks = self._marks.get(post.place.chat_id, {})
        mark = marks.pop(post.id, None)
        if not marks:
            self._marks.pop(post.place.chat_id, None)
        return mark

    def in_chat(self, chat_id: int) -> dict[int, Mark]:
        """Return the chat's marks, by post id."""
        return self._marks.get(chat_id, {})

    async def touched_chats(self) -> set[int]:
        """Wait for new marks, and say which chats they are in."""
        await self._changed.wait()
        self._changed.clear()
        touched, self._touched = self._touched, set()
        return touched
