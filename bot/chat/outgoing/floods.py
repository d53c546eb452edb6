"""Telegram's orders to wait, kept until they are over so that they outlast a restart."""

from bot.service.changes.change import Change
from bot.service.changes.events import PersonForgotten, Swept
from bot.service.changes.sequencer import Sequencer


class FloodWaits:
    def __init__(self, sequencer: Sequencer) -> None:
        self._sequencer = sequencer

    async def remaining(self) -> dict[int, float]:
        """In seconds, by chat."""
        query, now = "SELECT chat_id, until - ? FROM flood_waits", self._sequencer.now()
        return dict(await self._sequencer.database.rows(query, now))

    async def keep(self, chat_id: int, seconds: float) -> None:
        async with self._sequencer.change(already_happened=True) as change:
            query = "REPLACE INTO flood_waits VALUES (?, ?)"
            change.records.append((query, (chat_id, change.now + seconds)))

    async def follow(self, change: Change) -> None:
        over = [event.person_id for event in change.events if isinstance(event, PersonForgotten)]
        if Swept() in change.events:
            over += [chat_id for chat_id, left in (await self.remaining()).items() if left <= 0]
        change.records += [("DELETE FROM flood_waits WHERE chat_id = ?", (id_,)) for id_ in over]
