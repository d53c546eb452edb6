"""What is kept about people after their games: reading it, and removing it."""

from bot.league import ALL_TIME, Record, Standing, month_of
from bot.service.change import Change
from bot.service.ledger import Ledger
from bot.store import league, reads, writes
from bot.table import Profile, seating


class Records:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger, self._state, self._database = ledger, ledger.state, ledger.database

    async def top(self, chat_id: int, *, this_month: bool) -> list[Standing]:
        period = month_of(self._ledger.now()) if this_month else ALL_TIME
        return await league.top(self._database.rows, chat_id, period)

    async def of_person(self, person_id: int, chat_id: int | None) -> Record | None:
        return await league.record(self._database.rows, person_id, chat_id)

    async def forget(self, person_id: int) -> None:
        """They leave their tables, and their seat in each stored game loses its name."""
        # A commit for each table, so that a long record holds up nobody's move.
        for table_id in await reads.tables_naming(self._database, person_id):
            async with self._ledger.change(is_partial=True) as change:
                await self._forget_at(change, table_id, person_id)
        async with self._ledger.change() as change:
            for post in self._state.posts.values():
                if post.place.chat_id == person_id:
                    change.posts.drop(post)
            for chat_id, group in self._state.groups.items():
                if group.callers:
                    change.set_group(chat_id, group.without_caller(person_id))
            change.set_profile(person_id, Profile())
            change.records += [*league.forget(person_id), writes.forget_flood_wait(person_id)]
        await self._database.empty_journal()

    async def _forget_at(self, change: Change, table_id: int, person_id: int) -> None:
        if table := self._state.tables.get(table_id):
            if table.is_open and (table.holds_seat(person_id) or table.is_host(person_id)):
                table = change.put(seating.leave(table, person_id))
            change.put(seating.forget(table, person_id))
        elif stored := await reads.table(self._database, table_id):
            change.records += writes.save_table(seating.forget(stored, person_id), stored)
        else:  # it was set aside, and cannot be edited
            change.records.append(writes.delete_table(table_id))
