"""Requests at a table that is open. The moves of `bot.table` check the seat and the turn."""

from collections.abc import Callable
from functools import partial

from bot.service.changes.sequencer import Sequencer
from bot.service.requests.access import Access
from bot.service.requests.evenings import Evenings
from bot.service.requests.request import Request
from bot.service.timers.clocks import Clocks
from bot.table import (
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
from bot.view import intents, questions
from bot.view.answers import Answer, ToTable
from bot.view.choices import Panel
from bot.view.intents import TakeOffer
from bot.view.results import closing


class Games:
    def __init__(
        self, sequencer: Sequencer, access: Access, clocks: Clocks, evenings: Evenings
    ) -> None:
        self._state, self._apply = sequencer.state, sequencer.apply
        self._access, self._clocks, self._evenings = access, clocks, evenings

    async def select(self, request: Request, intent: intents.Select) -> Answer:
        move = partial(moves.select, round_number=intent.round, card=intent.card, on=intent.on)
        return await self._tap(request, intent, move) or Answer()

    async def confirm_pass(self, request: Request, intent: TakeOffer) -> Answer:
        move = partial(moves.confirm_pass, round_number=intent.round)
        return await self._tap(request, intent, move) or Answer(
            request.line("passed"), is_obvious=True
        )

    async def play(self, request: Request, intent: intents.PlayCard) -> Answer:
        twice = self._state.prefers(request.person.id, Preference.CONFIRM_CARDS)
        seats = self._state.open_table(intent.table).seats
        is_picked_up = twice and not any(intent.card in seat.selected for seat in seats)
        move = partial(moves.play, decision=intent.decision, card=intent.card, twice=twice)
        told = Answer(request.line("tap-again") if is_picked_up else None, is_obvious=True)
        return await self._tap(request, intent, move) or told

    async def coast(self, request: Request, intent: TakeOffer) -> Answer:
        await self._apply(request, intent.table, moves.coast, intent.round)
        return Answer(request.line("coasting"))

    async def show(self, request: Request, intent: TakeOffer) -> Answer:
        table = self._state.open_table(intent.table)
        if not (request.is_in_group_of(table) or self._state.is_guest_at(table, request.person.id)):
            table.held_seat(request.person.id)
        return Answer(goes_to=ToTable(table, "table"))

    async def show_menu(self, request: Request, intent: TakeOffer) -> Answer:
        table = self._state.open_table(intent.table)
        table.held_seat(request.person.id)
        self._clocks.put_off_ring(table.id, request.person.id)
        return Answer(goes_to=ToTable(table, "menu"))

    async def ask_to_leave(self, request: Request, intent: intents.AtTable) -> Answer:
        table = self._state.open_table(intent.table)
        table.held_seat(request.person.id)
        return request.showing(
            table, questions.whether_to_leave(table, request.words, has_line=self._has_line(table))
        )

    async def leave(self, request: Request, intent: intents.Leave) -> Answer:
        before, person_id = self._state.tables.get(intent.table), request.person.id
        if not (before and (before.holds_seat(person_id) or before.is_host(person_id))):
            return await self._evenings.go_home(request, intent)
        if before.game and self._has_line(before) and not intent.is_sure:
            return await self.ask_to_leave(request, intent)  # since the seat would go for good
        table, left = await self._apply(request, intent.table, seating.leave), request.line("left")
        if request.place.is_private and not table.is_open:  # an open table tells them itself
            ending, words = closing(table, request.words), request.words
            title = words("left-and-closed") if table.format.takes_guests else ending.title
            return Answer(left, Panel(words.page(title, ending.onward)), is_obvious=True)
        is_out_of_sight = table.is_lobby and request.has_typed and not request.place.is_private
        return Answer(
            left, goes_to=ToTable(table, "table") if is_out_of_sight else None, is_obvious=True
        )

    async def come_back(self, request: Request, intent: TakeOffer) -> Answer:
        table = await self._apply(request, intent.table, self._come_back)
        text = request.line("welcome-back" if table.has_quorum else "others-called")
        return Answer(text)

    async def pause(self, request: Request, intent: TakeOffer) -> Answer:
        table = await self._apply(request, intent.table, presence.pause)
        goes_to = None if _is_announced_here(request, table) else ToTable(table, "table")
        return Answer(request.line("status-paused"), goes_to=goes_to, is_obvious=True)

    async def resume(self, request: Request, intent: TakeOffer) -> Answer:
        """Resume a table, which stays paused while too few are here."""
        was_paused = self._state.open_table(intent.table).is_paused
        table = await self._apply(
            request,
            intent.table,
            lambda table, id_: presence.resume(table, id_, self._elsewhere(table)),
        )
        text = None if was_paused else request.line("welcome-back")
        if table.is_paused or table.unanswered:
            text = request.line("others-called" if table.is_paused else "refused-roll-call")
        return Answer(text, goes_to=ToTable(table))

    async def play_short_handed(self, request: Request, intent: TakeOffer) -> Answer:
        await self._apply(request, intent.table, presence.play_short_handed)
        return Answer()

    async def ask_to_end(self, request: Request, intent: TakeOffer) -> Answer:
        """Ask the host or an admin whether they are sure, and open a vote for anyone else."""
        if (table := self._state.tables.get(intent.table)) is None:
            return await self._evenings.end(request, intent)
        if not await self._access.is_host_or_admin(request, table.group, [table]):
            return await self._propose(request, table.id, endgame.question_for(table, None))
        await self._access.require_known_admin(request)
        return request.showing(table, questions.whether_to_end(table, request.reader))

    async def propose_end(self, request: Request, intent: intents.ProposeEnd) -> Answer:
        answer = await self._propose(request, intent.table, intent.question)
        return answer._replace(outcome=request.chat_line("vote-proposed"))

    async def vote(self, request: Request, intent: intents.CastVote) -> Answer:
        await self._apply(request, intent.table, votes.cast, intent.vote)
        return Answer(request.line("voted"))

    async def end(self, request: Request, intent: intents.ConfirmEnd) -> Answer:
        table = self._state.open_table(intent.table)
        if not await self._access.is_host_or_admin(request, table.group, [table]):
            raise Refused(Refusal.HOST_ONLY)
        await self._apply(request, table.id, endgame.end, intent.vote, intent.question)
        key = "end-now" if intent.vote is Vote.END else f"end-{intent.vote}"
        key = "closed-daily" if table.day and intent.vote is Vote.END else key
        return Answer(request.line(key), outcome=request.chat_line(key))

    async def call_last_round(self, request: Request, intent: TakeOffer) -> Answer:
        last = intents.ConfirmEnd(
            intent.table, intent.round, endgame.Cost.NO_RESULT, Vote.LAST_ROUND
        )
        return Answer((await self.end(request, last)).text)

    async def _propose(
        self, request: Request, table_id: int, question: endgame.EndingQuestion
    ) -> Answer:
        def propose(table: Table, person_id: int) -> Table:
            endgame.require_same_round(table, question)
            return votes.propose(table, person_id)

        was_voting = votes.is_voting(self._state.open_table(table_id))
        table = await self._apply(request, table_id, propose)
        if votes.is_voting(table):
            goes_to = ToTable(table, "vote") if was_voting else None
            return Answer(request.line("vote-proposed"), goes_to=goes_to, is_obvious=True)
        return Answer(
            request.line("voted"),
            is_obvious=not table.is_open or _is_announced_here(request, table),
        )

    async def _tap(
        self, request: Request, intent: intents.AtTable, move: Callable[[Table, int], Table]
    ) -> Answer | None:
        """Make a move. If the player was away, give them their seat back instead, and say so."""
        answer = None

        def tap(table: Table, person_id: int) -> Table:
            nonlocal answer
            sitter = table.seats[table.held_seat(person_id)]
            if sitter.is_away or sitter.is_called:
                answer = Answer(request.line("welcome-back"))
                return self._come_back(table, person_id)
            table = move(table, person_id)
            self._clocks.tapped(table.id, person_id)
            return table

        await self._apply(request, intent.table, tap)
        return answer

    def _has_line(self, table: Table) -> bool:
        evening = self._state.evenings.get(table.evening_id)
        return bool(evening and evening.line)

    def _come_back(self, table: Table, person_id: int) -> Table:
        return presence.come_back(table, person_id, self._elsewhere(table))

    def _elsewhere(self, table: Table) -> set[int]:
        """Find those of a live table's people who are now at another live table."""
        people = table.people if table.format.is_exclusive else ()
        return {
            p.id
            for p in people
            if any(p.id in other.engaged for other in self._state.tables_of(p.id))
        }


def _is_announced_here(request: Request, table: Table) -> bool:
    return table.group in (None, request.place)
