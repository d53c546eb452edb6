"""Requests at a table that is under way. The moves of `bot.table` check the seat and the turn."""

from bot.rules import Card
from bot.service.access import Access, Asker
from bot.service.clocks import Clocks
from bot.service.sequencer import Sequencer
from bot.store import reads
from bot.table import (
    Decision,
    Habit,
    Refusal,
    Refused,
    RoundLog,
    Table,
    Vote,
    endgame,
    moves,
    seating,
)


class Games:
    def __init__(self, sequencer: Sequencer, access: Access, clocks: Clocks) -> None:
        self._sequencer, self._state, self._apply = sequencer, sequencer.state, sequencer.apply
        self._access, self._clocks = access, clocks

    async def select(
        self, asker: Asker, table_id: int, number: int, card: Card, *, on: bool
    ) -> None:
        await self._apply(table_id, moves.select, asker.person.id, number, card, on=on)
        self._clocks.tapped(table_id, asker.person.id)

    async def confirm_pass(self, asker: Asker, table_id: int, number: int) -> None:
        await self._apply(table_id, moves.confirm_pass, asker.person.id, number)

    async def play(self, asker: Asker, table_id: int, decision: Decision, card: Card) -> bool:
        """False if the card now waits for its second tap."""
        person_id = asker.person.id

        def tap(table: Table) -> Table:
            twice = self._state.has_habit(person_id, Habit.CONFIRM_CARDS)
            table = moves.play(table, person_id, decision, card, twice=twice)
            self._clocks.tapped(table_id, person_id)
            return table

        table = await self._apply(table_id, tap)
        return card not in table.seats[table.held_seat(person_id)].selected

    async def coast(self, asker: Asker, table_id: int, number: int) -> None:
        await self._apply(table_id, moves.coast, asker.person.id, number)

    async def leave(self, asker: Asker, table_id: int) -> Table:
        return await self._apply(table_id, seating.leave, asker.person.id)

    async def come_back(self, asker: Asker, table_id: int) -> None:
        await self._apply(table_id, seating.come_back, asker.person.id)

    async def pause(self, asker: Asker, table_id: int) -> Table:
        return await self._apply(table_id, seating.pause, asker.person.id)

    async def resume(self, asker: Asker, table_id: int) -> None:
        async with self._sequencer.change() as change:
            table = change.open_table(table_id)
            elsewhere = {
                person.id
                for person in table.people
                if any(person.id in other.engaged for other in self._state.tables_of(person.id))
            }
            change.put(seating.resume(table, asker.person.id, elsewhere))

    async def may_end(self, asker: Asker, table_id: int) -> bool:
        """Without a vote."""
        table = self._state.open_table(table_id)
        return await self._access.has_last_word(asker, table.group, [table])

    async def end(self, asker: Asker, table_id: int, how: Vote) -> None:
        if not await self.may_end(asker, table_id):
            raise Refused(Refusal.HOST_ONLY)
        if how is not Vote.PLAY_ON:
            await self._apply(table_id, endgame.decide, asker.person.id, how, is_admin=True)

    async def propose_end(self, asker: Asker, table_id: int) -> Table:
        return await self._apply(table_id, endgame.decide, asker.person.id, Vote.END)

    async def vote(self, asker: Asker, table_id: int, vote: Vote) -> None:
        if not endgame.is_voting(self._state.open_table(table_id)):
            raise Refused(Refusal.OUTDATED)
        is_admin = await self.may_end(asker, table_id)
        await self._apply(table_id, endgame.decide, asker.person.id, vote, is_admin=is_admin)

    async def look_back(self, asker: Asker, table_id: int, number: int) -> tuple[Table, RoundLog]:
        """A finished round, for the table's group and for those who sat there."""
        table = await reads.kept_table(self._sequencer.database, table_id)
        if not asker.is_in_group_of(table) and table.seat_of(asker.place.chat_id) is None:
            raise Refused(Refusal.NOT_SEATED)
        if number > len(table.dealt_game.sheets):
            raise Refused(Refusal.ROUND_NOT_OVER)
        if (log := await reads.round_log(self._sequencer.database, table_id, number)) is None:
            raise Refused(Refusal.EXPIRED)
        return table, log
