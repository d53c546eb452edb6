"""Coming to an evening, opening its next lobby, and going home.

Someone who cannot be written to yet is not let in, but expected: they come in with /start.
"""

from dataclasses import replace

from bot.rules import SEATS
from bot.service.asker import Asker
from bot.service.changes.change import Change
from bot.service.changes.sequencer import Sequencer
from bot.service.requests.access import Access
from bot.service.requests.request import Request
from bot.store import reads
from bot.table import (
    Deals,
    Evening,
    Format,
    NamedOptions,
    Options,
    Person,
    Place,
    Refusal,
    Refused,
    Table,
    neighbours,
    seating,
)
from bot.table import evening as evenings
from bot.table.position import Position
from bot.view import intents, questions
from bot.view.answers import Answer, InPrivate, ToTable
from bot.view.intents import Offer, TakeOffer

_AS_THEY_ARE = NamedOptions()


class Evenings:
    def __init__(self, sequencer: Sequencer, access: Access, slow_turn_seconds: float) -> None:
        self._sequencer, self._state, self._access = sequencer, sequencer.state, access
        self._slow_turn_seconds = slow_turn_seconds

    async def come(self, request: Request, intent: TakeOffer) -> Answer:
        """Any table of an evening leads to its latest one. Only 🔁 begins an evening anew."""
        table, is_rematch = await self._table(intent.table), intent.offer is Offer.REMATCH
        await self._access.require_admitted(request, table)
        if is_rematch and not (table.is_open or table.format.takes_guests):
            return await self._play_alone_again(request, table)
        if (
            table.holds_seat(request.person.id)
            and table.is_open
            and not table.due_from(request.person.id)
        ):
            raise Refused(Refusal.ALREADY_SEATED)
        return await self.let_in(request, table, may_begin=is_rematch)

    async def arrive(self, request: Request, intent: intents.Arrive) -> Answer:
        """Let in someone who came by a link or from a lobby, find a player's game, or say hello."""
        if answer := await self.take_expected_seat(request, intent.invited_to):
            return answer
        table = self._state.table_in_mind(request.person.id, self._sequencer.now())
        return Answer(goes_to=ToTable(table, "table") if table else intents.GoHome())

    async def take_expected_seat(
        self, request: Request, invited_to: int | None = None
    ) -> Answer | None:
        """Return None if they have no seat to take. An expected seat gets only one try."""
        expected = self._state.profile(request.person.id).joining
        await self._expect(request, None)
        if invited_to is not None and not request.key:
            raise Refused(Refusal.NOT_INVITED)
        table = (
            await self._table(invited_to) if invited_to else self._state.tables.get(expected or -1)
        )
        if table is None or (
            table.is_open and table.holds_seat(request.person.id) and not table.is_lobby
        ):
            return None
        if table.id == expected:
            await self._access.require_member(request, table.group)
        else:
            await self._access.require_admitted(request, table)
        answer = await self.let_in(request, table, may_begin=table.id == expected)
        if isinstance(to := answer.goes_to, ToTable) and (to.table.group and to.table.is_lobby):
            # The lobby is in another chat.
            answer = answer._replace(goes_to=ToTable(to.table, "table"))
        return answer._replace(is_obvious=True)

    async def go_on(self, request: Request, evening: Evening, options: NamedOptions) -> Answer:
        """Open an evening's next lobby with those options, or show the lobby that is open."""
        answer = await self.let_in(request, await self._table(evening.table_id), options=options)
        if evening.has_table and isinstance(to := answer.goes_to, ToTable):
            return Answer(goes_to=ToTable(to.table, "table"))
        return answer._replace(
            is_obvious=not self._state.evenings[evening.id].place_in_line(request.person.id)
        )

    async def let_in(
        self,
        request: Request,
        table: Table,
        *,
        may_begin: bool = False,
        options: NamedOptions = _AS_THEY_ARE,
    ) -> Answer:
        person, evening = request.person, self._state.evenings.get(table.evening_id)
        if not (table.format.takes_guests and (evening or table.is_open or may_begin)):
            raise Refused(Refusal.TABLE_CLOSED)
        must_wait = evening and len(evenings.come(evening, person).guests) > max(
            len(SEATS), len(evening.guests)
        )
        if not await self._access.can_sit(request, must_wait=bool(must_wait)):
            await self._expect(request, table.id)
            return self.where_they_are(request, table)
        async with self._sequencer.change(request) as change:
            evening = change.evening_of(table)
            if not change.evening(evening.id) and (
                ended := await reads.evening(change.database, evening.id)
            ):
                evening = replace(evening, key=ended.key, summed_up=ended.summed_up)
            table = self._seat_or_queue(change, evening, request, options)
        return self.where_they_are(request, table)

    def begin(
        self,
        change: Change,
        format_: Format,
        asker: Asker,
        options: Options,
        *,
        can_sit: bool = False,
        position: Position | None = None,
    ) -> Table:
        """Open the first lobby of a new evening, or a game alone."""
        table = replace(self._new_table(change, format_, asker, options, None), position=position)
        if table.host and can_sit:
            change.require_no_live_game(table.host.id)
            table = self._seat(change, table, table.host)
        elif table.host:
            change.edit_profile(table.host.id, joining=table.id)
        return self._with_callers(change, change.put(table))

    def where_they_are(self, request: Request, table: Table) -> Answer:
        person_id, evening = request.person.id, self._state.evenings.get(table.evening_id)
        if self._state.profile(person_id).joining == table.id:
            onward = InPrivate(
                intents.Arrive(table.id), evening.key if evening else table.round_key
            )
            return Answer(
                request.line("press-start") if request.place.is_private else None, goes_to=onward
            )
        place = evening and evening.place_in_line(person_id)
        return Answer(
            request.line("in-line", place=place) if place else request.line("seated"),
            goes_to=ToTable(table),
        )

    async def go_home(self, request: Request, intent: intents.AtTable) -> Answer:
        """Let a guest leave, unless that would cost them a game."""
        table, person_id = await self._table(intent.table), request.person.id
        async with self._sequencer.change(request) as change:
            evening = change.evening(table.evening_id)
            if not (evening and (guest := evening.guest(person_id))) or evening.is_playing(
                person_id
            ):
                raise Refused(Refusal.NOT_IN_LINE if table.is_open else Refusal.TABLE_CLOSED)
            if evening.has_table and guest.is_seated:
                change.put(seating.leave(change.open_table(evening.table_id), person_id))
            else:
                change.go_home(evening.id, person_id)
        is_told = request.place.is_private and (evening.has_table or evening.is_waiting(person_id))
        return Answer(request.line("gone-home"), is_obvious=is_told)

    async def split(self, request: Request, intent: TakeOffer) -> Answer:
        """Give four who wait an evening of their own, with the asker as its host."""
        person, table = request.person, await self._table(intent.table)
        async with self._sequencer.change(request) as change:
            old = change.evening(table.evening_id)
            if not (old and old.place_in_line(person.id) and len(old.line) >= len(SEATS)):
                raise Refused(Refusal.OUTDATED)
            others = [each for each in old.line if each.id != person.id][: len(SEATS) - 1]
            for each in (person, *others):
                change.go_home(old.id, each.id)
            asker = replace(request, place=old.group or request.place)
            table = self.begin(change, old.format, asker, old.options, can_sit=True)
            for each in others:
                table = change.put(seating.offer_seat(table, each))
        return self.where_they_are(request, table)

    async def end(self, request: Request, intent: TakeOffer) -> Answer:
        """Ask the host or an admin whether to end an evening between games, or end it."""
        table = await self._table(intent.table)
        is_admin = await self._access.is_admin(request, table.group)
        async with self._sequencer.change(request) as change:
            if not (evening := change.evening(table.evening_id)) or evening.has_table:
                raise Refused(Refusal.TABLE_CLOSED)
            if not (is_admin or evening.host_id == request.person.id):
                raise Refused(Refusal.HOST_ONLY)
            if intent.offer is not Offer.END_EVENING:
                return request.showing(
                    table, questions.whether_to_end_the_evening(table, request.words)
                )
            change.put_evening(evenings.ended(evening))
        return Answer(request.line("evening-over"), outcome=request.chat_line("evening-over"))

    async def _table(self, table_id: int) -> Table:
        return self._state.tables.get(table_id) or await reads.kept_table(
            self._sequencer.database, table_id
        )

    async def _expect(self, asker: Asker, table_id: int | None) -> None:
        async with self._sequencer.change(asker if table_id else None) as change:
            change.edit_profile(asker.person.id, joining=table_id)

    async def _play_alone_again(self, request: Request, old: Table) -> Answer:
        format_ = replace(old.format, deals=Deals.SHUFFLED)
        async with self._sequencer.change(request) as change:
            if own := [
                t for t in self._state.tables_of(request.person.id) if t.format.is_like(format_)
            ]:
                return Answer(goes_to=ToTable(own[0], "table"))
            table = self.begin(change, format_, request.in_private, old.options, can_sit=True)
        return Answer(goes_to=ToTable(table))

    def _seat_or_queue(
        self, change: Change, evening: Evening, asker: Asker, options: NamedOptions
    ) -> Table:
        person = asker.person
        change.edit_profile(person.id, joining=None)
        if (table := self._state.tables.get(evening.table_id)) is None:
            return self._open_next_lobby(change, change.come(evening, person), asker, options)
        seat = table.seat_of(person.id)
        if seat is not None and table.seats[seat].is_held and not table.seats[seat].is_called:
            is_hosting = table.is_lobby and table.is_host(person.id)
            return change.put(seating.choose(table, person.id, options)) if is_hosting else table
        if seat is not None or table.free_seats:
            return self._seat(change, table, person)
        change.come(evening, person)
        return table

    def _open_next_lobby(
        self, change: Change, evening: Evening, asker: Asker, options: NamedOptions
    ) -> Table:
        """Whoever opens the lobby hosts it, unless it is their turn to sit out."""
        person, opener = asker.person, replace(asker, place=evening.group or Place(asker.person.id))
        table = self._new_table(
            change, evening.format, opener, options.over(evening.options), evening.id
        )
        table = replace(table, host=None, language=evening.language or table.language)
        is_next = any(each.id == person.id for each in evening.next_players)
        table = self._seat(change, table, person) if is_next else change.put(table)
        return self._with_callers(change, table)

    def _new_table(
        self,
        change: Change,
        format_: Format,
        asker: Asker,
        options: Options,
        evening_id: int | None,
    ) -> Table:
        place, format_ = asker.place, format_.with_slow_turns(self._slow_turn_seconds)
        self._access.require_allowed(place.chat_id)
        table = change.new_table(format_, place, asker.sender, options, evening_id)
        if place.is_private:
            return replace(
                table,
                language=self._state.language(place.chat_id) if format_.takes_guests else None,
            )
        if not format_.takes_guests:
            raise Refused(Refusal.OUTDATED)
        if not neighbours.has_room(change.tables_at(place), format_):
            raise Refused(Refusal.TOO_MANY_TABLES)
        return replace(table, format=format_.at(change.group(place.chat_id).pace))

    def _seat(self, change: Change, table: Table, person: Person) -> Table:
        table = change.put(seating.join(table, person))
        change.edit_profile(person.id, joining=None)
        if table.group:
            change.edit_profile(person.id, table_language=self._state.language(table.group.chat_id))
        return table

    def _with_callers(self, change: Change, lobby: Table) -> Table:
        """Have a group's new lobby mention those who asked for that with /callme."""
        if lobby.group and (group := change.group(lobby.group.chat_id)).callers:
            change.set_group(lobby.group.chat_id, replace(group, callers=()))
            change.put_evening(replace(change.evening_of(lobby), callers=group.callers))
        return lobby
