"""Requests at a table that is under way. The moves of `bot.table` check the seat and the turn."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from bot.rules import Card
from bot.service.changes.sequencer import Sequencer
from bot.service.requests.access import Access, Asker
from bot.service.timers.clocks import Clocks
from bot.table import (
    Decision,
    Preference,
    Refusal,
    Refused,
    Table,
    Vote,
    endgame,
    moves,
    presence,
    seating,
    votes,
)


class Outcome(Enum):
    DONE = auto()
    PICKED_UP = auto()  # the card waits for its second tap
    CAME_BACK = auto()  # they were away, so all that it did was to give them their seat


class Games:
    def __init__(self, sequencer: Sequencer, access: Access, clocks: Clocks) -> None:
        self._sequencer, self._state, self._apply = sequencer, sequencer.state, sequencer.apply
        self._access, self._clocks = access, clocks

    async def select(
        self, asker: Asker, table_id: int, number: int, card: Card, *, on: bool
    ) -> Outcome:
        move = partial(moves.select, round_number=number, card=card, on=on)
        return await self._tap(asker, table_id, move)

    async def confirm_pass(self, asker: Asker, table_id: int, number: int) -> Outcome:
        return await self._tap(asker, table_id, partial(moves.confirm_pass, round_number=number))

    async def play(self, asker: Asker, table_id: int, decision: Decision, card: Card) -> Outcome:
        twice = self._state.prefers(asker.person.id, Preference.CONFIRM_CARDS)
        move = partial(moves.play, decision=decision, card=card, twice=twice)
        return await self._tap(asker, table_id, move)

    async def leave(self, asker: Asker, table_id: int) -> Table:
        return await self._apply(asker, table_id, seating.leave)

    async def come_back(self, asker: Asker, table_id: int) -> Table:
        return await self._apply(asker, table_id, self._come_back)

    async def pause(self, asker: Asker, table_id: int) -> Table:
        return await self._apply(asker, table_id, presence.pause)

    async def resume(self, asker: Asker, table_id: int) -> Table:
        """Resume a table, which stays paused while too few are here."""
        return await self._apply(
            asker, table_id, lambda table, id_: presence.resume(table, id_, self._elsewhere(table))
        )

    async def may_end(self, asker: Asker, table_id: int) -> bool:
        """Tell whether they may end the game without a vote."""
        table = self._state.open_table(table_id)
        return await self._access.is_host_or_admin(asker, table.group, [table])

    async def end(
        self, asker: Asker, table_id: int, how: Vote, question: endgame.EndingQuestion
    ) -> Table:
        if not await self.may_end(asker, table_id):
            raise Refused(Refusal.HOST_ONLY)
        return await self._apply(asker, table_id, endgame.end, how, question)

    async def propose_end(
        self, asker: Asker, table_id: int, question: endgame.EndingQuestion
    ) -> Table:
        def propose(table: Table, person_id: int) -> Table:
            endgame.require_same_round(table, question)
            return votes.propose(table, person_id)

        return await self._apply(asker, table_id, propose)

    async def vote(self, asker: Asker, table_id: int, vote: Vote) -> None:
        await self._apply(asker, table_id, votes.cast, vote)

    async def _tap(
        self, asker: Asker, table_id: int, move: Callable[[Table, int], Table]
    ) -> Outcome:
        outcome = Outcome.CAME_BACK

        def tap(table: Table, person_id: int) -> Table:
            nonlocal outcome
            seat = table.held_seat(person_id)
            if table.seats[seat].is_away or table.seats[seat].is_called:
                return self._come_back(table, person_id)
            table = move(table, person_id)
            self._clocks.tapped(table_id, person_id)
            outcome = Outcome.PICKED_UP if table.seats[seat].selected else Outcome.DONE
            return table

        await self._apply(asker, table_id, tap)
        return outcome

    def _come_back(self, table: Table, person_id: int) -> Table:
        return presence.come_back(table, person_id, self._elsewhere(table))

    def _elsewhere(self, table: Table) -> set[int]:
        """Find the table's people who now play with others. A game alone does not count."""
        return {
            person.id
            for person in (table.people if table.format.engages else ())
            for other in self._state.tables_of(person.id)
            if person.id in other.engaged and not other.format.company.gives_way
        }
