"""What becomes of posts: how their delivery went, and what people ask to see again."""

from dataclasses import replace

from cachetools import LRUCache

from bot.chat.outgoing.outbox import Outbox
from bot.chat.outgoing.posts import Post, Subject, live_posts
from bot.chat.outgoing.stale import Urgency
from bot.store import chat as stored
from bot.table import Place, Table

_MESSAGES_KEPT = 20_000


class DeliveryReports:
    def __init__(self, outbox: Outbox) -> None:
        self._view, self._report, self._outbox = outbox.service.view, outbox.service.report, outbox
        # The first is by chat and message, and the second by chat and table.
        self._tables: LRUCache[tuple[int, int], int] = LRUCache(_MESSAGES_KEPT)
        self._lowest: LRUCache[tuple[int, int], int] = LRUCache(_MESSAGES_KEPT)

    async def delivered(
        self, drawn: Post, table: Table | None, message_id: int, *, owes_a_ring: bool
    ) -> None:
        """Note that the message now shows the post and the table as they were when drawn."""
        if table and drawn.subject.starts_a_clock:
            self._report.turn_shown(table, drawn.place.chat_id)
        if not drawn.subject.is_live:
            async with self._outbox.editing() as posts:
                posts.drop(drawn)
                if drawn.subject is Subject.SHEET and drawn.message_id:
                    posts.records.append(stored.save_sheet(drawn.table_id, message_id))
        elif message_id != drawn.message_id:
            async with self._outbox.editing() as posts:
                # A tap may have arrived before this report. Its handler then took the unknown
                # message for a stray copy and queued its deletion, which is undone here.
                if mistaken := posts.showing(drawn.table_id, drawn.place, message_id):
                    posts.drop(mistaken)
                post = posts.committed.by_id.get(drawn.id)
                if post and post.place == drawn.place:
                    posts.save(replace(post, message_id=message_id, rings=owes_a_ring))
                else:  # superseded while it was on its way
                    posts.discard(drawn.table_id, drawn.place, message_id)

    async def drop(self, post: Post) -> None:
        """Forget a post for which nothing more is owed."""
        async with self._outbox.editing() as posts:
            posts.drop(post)

    async def send_anew(self, drawn: Post, *, is_gone: bool) -> None:
        """Have the post sent as a new message.

        Its old message is gone, or else may still be overwritten by an edit that timed out.
        """
        async with self._outbox.editing() as posts:
            post = posts.committed.by_id.get(drawn.id)
            if post and post.message_id and post.subject is not Subject.TO_DELETE:
                posts.save(replace(post, message_id=None, is_buried=False))
                if not is_gone:
                    posts.discard(post.table_id, post.place, post.message_id)

    async def flooded(self, chat_id: int, seconds: float) -> None:
        """Store Telegram's order to wait, so that it outlasts a restart."""
        async with self._outbox.editing() as posts:
            posts.records.append(stored.save_flood_wait(chat_id, posts.now + seconds))

    def held_back(self, person_id: int) -> None:
        """Stop the clocks of someone whose chat cannot be sent to, unless a page shows the turn."""
        for table in self._view.tables_of(person_id):
            if table.due_from(person_id) and not self._view.is_viewing(table.id, person_id):
                self._report.turn_hidden(table.id, person_id)
                for post in self._outbox.posts.of_table(table.id):
                    if post.subject.starts_a_clock and post.place == Place(person_id):
                        self._outbox.stale.mark(post, Urgency.TURN)

    def sent(self, chat_id: int, message_id: int, about: int | None) -> None:
        """Note the table or evening that a new message concerns, if it concerns one."""
        if about is not None:
            self._tables[chat_id, message_id] = self._table_id(about)
            self._lowest[chat_id, self._table_id(about)] = message_id

    def table_of(self, place: Place, message_id: int) -> int | None:
        shown = (post.table_id for post in self.on_screen(place) if post.message_id == message_id)
        return next(map(self._table_id, shown), self._tables.get((place.chat_id, message_id)))

    def in_sight(self, place: Place) -> list[int]:
        """List a person's tables that have a message in their chat, the lowest first."""
        theirs = [table.id for table in self._view.tables_of(place.chat_id)]
        theirs += [evening.table_id for evening in self._view.evenings_of(place.chat_id)]
        lowest = {id_: self._lowest.get((place.chat_id, id_), 0) for id_ in theirs}
        for post in self.on_screen(place) if theirs else ():
            id_ = self._table_id(post.table_id)
            lowest[id_] = max(lowest.get(id_, 0), post.message_id or 0)
        return sorted(filter(lowest.get, lowest), key=lambda id_: -lowest[id_])

    def on_screen(self, place: Place) -> list[Post]:
        """List the hands, boards and guests' screens that a chat or a topic has."""
        owners = [table.id for table in self._view.tables_at(place)]
        owners += [evening.id for evening in self._view.evenings_of(place.chat_id)]
        posts = (post for id_ in owners for post in self._outbox.posts.of_table(id_))
        return [
            p
            for p in posts
            if p.place == place and p.subject in (Subject.HAND, Subject.BOARD, Subject.GUEST)
        ]

    def _table_id(self, table_or_evening: int) -> int:
        evening = self._view.evening(table_or_evening)
        return evening.table_id if evening else table_or_evening

    async def put_up_missing_hands(self, place: Place) -> None:
        """Give someone who began on a page their hands, now that their chat is open."""

        def missing() -> list[Table]:
            shown = {post.table_id for post in self.on_screen(place)}
            games = (table for table in self._view.tables_at(place) if table.id not in shown)
            return [table for table in games if (Subject.HAND, place) in live_posts(table)]

        if missing():  # the usual case takes no lock
            async with self._outbox.editing() as posts:
                for table in missing():
                    posts.bring_down(table, Subject.HAND, place)

    async def bury(self, place: Place) -> None:
        """Note that a new message is now below the chat's hands or boards."""

        def above() -> list[Post]:
            return [p for p in self.on_screen(place) if p.message_id and not p.is_buried]

        if above():  # the usual case takes no lock
            async with self._outbox.editing() as posts:
                for post in above():
                    posts.save(replace(post, is_buried=True))

    async def remove_tapped(self, table_id: int, place: Place, message_id: int) -> None:
        """Remove a tapped message if it is the hand's menu, or if no post stands for it.

        It is then a question that one tap answers, or a copy left by a send whose reply was lost.
        """
        kept = (p for p in self._outbox.posts.of_table(table_id) if p.subject is not Subject.MENU)
        if any(post.is_message(place, message_id) for post in kept):
            return  # the usual case takes no lock
        async with self._outbox.editing() as posts:
            if post := posts.showing(table_id, place, message_id):
                if post.subject is Subject.MENU:
                    posts.withdraw(post)
            # A tap on a hand can arrive after that hand has turned into a score sheet.
            elif not await stored.is_sheet(self._outbox.database, table_id, message_id):
                posts.discard(table_id, place, message_id)

    async def show(self, table_id: int, place: Place, *subjects: Subject) -> None:
        """Move a table's posts with these subjects to the foot of the chat."""
        async with self._outbox.editing() as posts:
            if not (table := self._view.open_table(table_id)):
                return
            for subject in subjects:
                posts.bring_down(table, subject, place)
            evening = self._view.evening(table.evening_id)
            has_no_cards = (
                evening and evening.guest(place.chat_id) and not evening.is_playing(place.chat_id)
            )
            if (
                has_no_cards
                and Subject.BOARD in subjects
                and not posts.find(table_id, Subject.BOARD, place)
            ):
                if shown := posts.find(table.evening_id, Subject.GUEST, place):
                    posts.withdraw(shown)
                posts.send(posts.draft(table.evening_id, Subject.GUEST, place, rings=False))
