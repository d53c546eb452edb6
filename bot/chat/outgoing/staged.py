"""The posts that one change adds, replaces, drops and makes stale."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from bot.chat.outgoing.posts import Post, Posts, Subject, live_posts, optional_posts
from bot.chat.outgoing.stale import Urgency
from bot.store import Statement
from bot.table import Place, Table


class StagedPosts:
    def __init__(
        self, committed: Posts, ids: Iterator[int], now: float, records: list[Statement]
    ) -> None:
        self.changed: dict[int, Post | None] = {}  # None drops the post
        self.marks: dict[int, Urgency] = {}
        self.released: set[int] = set()  # chats whose posts have been waiting
        self.renewals: list[tuple[Post, Post]] = []
        self.committed, self._ids, self.now, self.records = committed, ids, now, records

    def of_table(self, table_id: int) -> list[Post]:
        posts = {post.id: post for post in self.committed.of_table(table_id)} | self.changed
        return [post for post in posts.values() if post and post.table_id == table_id]

    def find(self, table_id: int, subject: Subject, place: Place) -> Post | None:
        wanted = (subject, place)
        return next((p for p in self.of_table(table_id) if (p.subject, p.place) == wanted), None)

    def showing(self, table_id: int, place: Place, message_id: int) -> Post | None:
        return next((p for p in self.of_table(table_id) if p.is_message(place, message_id)), None)

    def sends_anew(self, table_id: int, place: Place) -> bool:
        """Tell whether this change puts a new message of that table at the foot of that chat."""
        new = (post for post in self.changed.values() if post and post.message_id is None)
        return any((post.table_id, post.place) == (table_id, place) for post in new)

    def save(self, post: Post) -> None:
        self.changed[post.id] = post

    def drop(self, post: Post) -> None:
        self.changed[post.id] = None

    def drop_all(self, is_over: Callable[[Post], bool]) -> None:
        posts = (*self.committed.by_id.values(), *filter(None, self.changed.values()))
        self.changed |= dict.fromkeys(post.id for post in posts if is_over(post))

    def mark(self, post: Post, urgency: Urgency) -> None:
        self.marks[post.id] = min(urgency, self.marks.get(post.id, urgency))

    def send(self, post: Post, urgency: Urgency = Urgency.ANSWER) -> None:
        self.save(post)
        self.mark(post, urgency)

    def draft(self, table_id: int, subject: Subject, place: Place, *, rings: bool = True) -> Post:
        return Post(next(self._ids), table_id, place, subject, self.now, rings=rings)

    def withdraw(self, post: Post) -> None:
        """Take a post's message off the screen."""
        if post.message_id is None:
            self.drop(post)
        else:
            self.send(replace(post, subject=Subject.TO_DELETE, made_at=self.now), Urgency.BOARD)

    def discard(self, table_id: int, place: Place, message_id: int) -> None:
        """Take a message that no post stands for off the screen."""
        self.withdraw(
            replace(self.draft(table_id, Subject.TO_DELETE, place), message_id=message_id)
        )

    def renew(self, post: Post, urgency: Urgency, *, rings: bool) -> None:
        """Move a post to the bottom of its chat. Only a new message can ring a phone."""
        self.withdraw(post)
        if post.subject is Subject.HAND and (
            menu := self.find(post.table_id, Subject.MENU, post.place)
        ):
            self.withdraw(menu)
        renewed = self.draft(post.table_id, post.subject, post.place, rings=rings or post.rings)
        self.send(renewed, urgency)
        self.renewals.append((post, renewed))

    def bring_down(
        self, table: Table, subject: Subject, place: Place, *, rings: bool = False
    ) -> None:
        """Renew a live post, or put it up if it belongs there and is missing."""
        if post := self.find(table.id, subject, place):
            is_turn = subject is Subject.HAND and table.seat_of(place.chat_id) in table.awaited
            post = replace(post, place=place) if place.comments_on else post
            self.renew(post, Urgency.TURN if is_turn else Urgency.ANSWER, rings=rings)
        elif (subject, place) in (*optional_posts(table), *live_posts(table)):
            self.send(self.draft(table.id, subject, place, rings=rings))
