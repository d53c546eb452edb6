"""What delivery reports back, and what people ask to see again."""

import contextlib
from dataclasses import replace

from bot.service.clocks import Clocks
from bot.service.ledger import Ledger
from bot.service.stale import Urgency
from bot.store import StoreError, reads, writes
from bot.table import Place, Post, Subject, Table


class Outbox:
    def __init__(self, ledger: Ledger, clocks: Clocks) -> None:
        self._ledger, self._clocks = ledger, clocks

    async def delivered(self, drawn: Post, table: Table | None, message_id: int) -> None:
        """`message_id` now shows the post and the table as they were when it was drawn."""
        if table and drawn.subject is Subject.HAND:
            self._clocks.start(table, drawn.place.chat_id)
        if not drawn.subject.is_live:
            async with self._ledger.change(already_happened=True) as change:
                change.posts.drop(drawn)
                if drawn.subject is Subject.SHEET and drawn.message_id:
                    change.records.append(writes.keep_sheet(drawn.table_id, message_id))
        elif message_id != drawn.message_id:
            async with self._ledger.change(already_happened=True) as change:
                # A tap that overtook this news has taken the message for a copy.
                if mistaken := change.posts.showing(drawn.table_id, drawn.place, message_id):
                    change.posts.drop(mistaken)
                post = self._ledger.state.posts.get(drawn.id)
                if post and post.place == drawn.place:
                    change.posts.save(replace(post, message_id=message_id))
                else:  # superseded while it was on its way
                    change.posts.discard(drawn.table_id, drawn.place, message_id)

    async def remove_if_copy(self, table_id: int, place: Place, message_id: int) -> None:
        """A send whose reply was lost leaves a message that we learn of only when it is tapped."""
        if any(
            post.is_message(place, message_id) for post in self._ledger.state.posts_of(table_id)
        ):
            return  # the usual case takes no lock
        async with self._ledger.change(already_happened=True, is_partial=True) as change:
            # A tap on a hand can arrive after that hand has turned into a score sheet.
            if not (
                change.posts.showing(table_id, place, message_id)
                or await reads.is_sheet(self._ledger.database, table_id, message_id)
            ):
                change.posts.discard(table_id, place, message_id)

    async def flooded(self, chat_id: int, seconds: float) -> None:
        """Keep Telegram's order to wait, which outlasts a restart."""
        wait = writes.save_flood_wait(chat_id, self._ledger.now() + seconds)
        with contextlib.suppress(StoreError):
            await self._ledger.database.commit([wait])

    async def flood_waits(self) -> dict[int, float]:
        return await reads.flood_waits(self._ledger.database, self._ledger.now())

    async def settle(self, post: Post) -> None:
        """Nothing more is owed for it."""
        async with self._ledger.change(already_happened=True) as change:
            change.posts.drop(post)

    async def vanished(self, drawn: Post) -> None:
        """Someone deleted its message, so it is owed again."""
        async with self._ledger.change(already_happened=True) as change:
            if post := self._ledger.state.posts.get(drawn.id):
                if post.subject is Subject.LITTER:
                    change.posts.drop(post)
                else:
                    change.posts.save(replace(post, message_id=None, rings=False))

    async def replace_message(self, drawn: Post) -> None:
        """An edit that we gave up on may yet land, on top of any later one."""
        async with self._ledger.change(already_happened=True) as change:
            post = self._ledger.state.posts.get(drawn.id)
            if post and post.message_id and post.subject is not Subject.LITTER:
                change.posts.save(replace(post, message_id=None, rings=False))
                change.posts.discard(post.table_id, post.place, post.message_id)

    def held_back(self, person_id: int) -> None:
        """Their chat takes nothing just now. Their clock starts afresh once their hand shows."""
        state = self._ledger.state
        for table in state.tables_of(person_id):
            if table.seat_of(person_id) in table.awaited:
                self._clocks.stop(table.id, person_id)
                for post in state.posts_of(table.id):
                    if (post.subject, post.place) == (Subject.HAND, Place(person_id)):
                        self._ledger.stale.mark(post, Urgency.TURN)

    async def show(self, table_id: int, place: Place, *subjects: Subject) -> None:
        """Bring the table, or only those posts of it, to the bottom of that chat."""
        async with self._ledger.change(already_happened=True) as change:
            table = self._ledger.state.open_table(table_id)
            for subject in subjects or (Subject.BOARD, Subject.HAND):
                change.posts.bring_down(table, subject, place)
