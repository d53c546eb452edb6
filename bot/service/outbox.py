"""What delivery reports back, and what people ask to see again."""

from dataclasses import replace

from bot.service.clocks import Clocks
from bot.service.ledger import Ledger
from bot.service.stale import Urgency
from bot.table import Place, Post, Subject, Table


class Outbox:
    def __init__(self, ledger: Ledger, clocks: Clocks) -> None:
        self._ledger, self._clocks = ledger, clocks

    async def delivered(self, drawn: Post, table: Table | None, message_id: int) -> None:
        """`message_id` now shows the post and the table as they were when it was drawn."""
        if table and drawn.subject is Subject.HAND:
            self._clocks.start(table, drawn.place.chat_id)
        if not drawn.subject.is_live:
            await self.settle(drawn)
        elif message_id != drawn.message_id:
            async with self._ledger.change(already_happened=True) as change:
                post = self._ledger.state.posts.get(drawn.id)
                if post and post.place == drawn.place:
                    change.posts.save(replace(post, message_id=message_id))
                else:  # superseded while it was on its way
                    orphan = change.posts.draft(drawn.table_id, drawn.subject, drawn.place)
                    change.posts.withdraw(replace(orphan, message_id=message_id))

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
