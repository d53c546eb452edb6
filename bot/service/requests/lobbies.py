"""Requests to open a table, to sit down at one, and to start it."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from bot.service.asker import Asker
from bot.service.changes.change import Change, RefusedBy
from bot.service.changes.sequencer import Sequencer
from bot.service.events import Announced
from bot.service.loop import Throttle
from bot.service.requests.access import Access, require_key
from bot.service.requests.request import Request
from bot.store import reads
from bot.table import (
    Deals,
    Format,
    Options,
    Person,
    Place,
    Refusal,
    Refused,
    Table,
    endgame,
    moves,
    neighbours,
    seating,
)
from bot.view import intents, questions
from bot.view.answers import Answer, InPrivate, ToTable
from bot.view.choices import Panel, offered
from bot.view.intents import Offer, TakeOffer
from bot.view.notices import News, Notice


class Lobbies:
    """Someone who cannot be written to yet is not seated, but expected: see `arrive`."""

    def __init__(self, sequencer: Sequencer, access: Access, slow_turn_seconds: float) -> None:
        self._sequencer, self._state, self._access = sequencer, sequencer.state, access
        self._slow_turn_seconds = slow_turn_seconds
        self._offers_of_another = Throttle(1)

    async def open(self, request: Request, intent: intents.Open) -> Answer:
        """Open a table, or ask about the one that is in its way."""
        format_, replacing = (
            intent.opening.table_format,
            intent if isinstance(intent, intents.Replace) else None,
        )
        if own := self._own_invitation(request, format_):
            table = await self._sequencer.apply(request, own.id, seating.choose, intent.options)
            return Answer(goes_to=ToTable(table, "table"))
        try:
            table = await self._open(request, intent, replacing)
        except RefusedBy as refused:
            if refused.reason is not Refusal.TABLE_EXISTS:
                raise
            if (old := refused.table).is_lobby:
                join = offered(request.words, Offer.JOIN.at(old.id))
                return Answer(reading=Panel(request.chat_line("refused-table-exists"), [[join]]))
            await self._access.require_known_admin(request)
            return request.showing(old, questions.whether_to_replace(old, request.reader, intent))
        return Answer(
            goes_to=ToTable(table), outcome=request.chat_line("replaced") if replacing else None
        )

    async def _open(
        self, asker: Asker, intent: intents.Open, replacing: intents.Replace | None
    ) -> Table:
        """In a group, a host who cannot sit down yet still hosts."""
        place, format_ = asker.place, intent.opening.table_format
        old = self._to_replace(asker, format_, replacing)
        if replacing:
            await self._access.require_member(asker, place)
        is_admin = old is not None and await self._access.is_admin(asker, old.group)
        can_sit = await self._access.can_sit(asker)
        async with self._sequencer.change(asker) as change:
            if old := self._to_replace(asker, format_, replacing):  # again, after those waits
                question = replacing.question if replacing else endgame.question_for(old, None)
                change.put(
                    endgame.give_way(old, asker.person.id, question, change.now, is_admin=is_admin)
                )
            options = intent.options.over(self._defaults(format_, place))
            table = self._new(change, format_, place, asker.sender, options)
            try:
                return self._seat_host(change, table, can_sit=can_sit)
            except RefusedBy:  # the host is seated elsewhere
                if not table.group:
                    raise
                return change.put(replace(table, host=None))  # for the first who sits down

    async def open_beside(self, request: Request, intent: intents.OpenBeside) -> Answer:
        place, format_ = request.place, intent.opening.table_format
        if place.is_private:
            raise Refused(Refusal.OUTDATED)
        await self._access.require_member(request, place)
        options = intent.options.over(self._defaults(format_, place))

        async def another(change: Change) -> Table:
            return self._new(change, format_, place, request.person, options)

        return await self._join_or_open(
            request, lambda: neighbours.lobby_among(self._state.tables_at(place), format_), another
        )

    async def rematch(self, request: Request, intent: TakeOffer) -> Answer:
        """Open a lobby like the closed table's, or join the one that someone else has opened."""
        table_id, person = intent.table, request.person
        old = await reads.kept_table(self._sequencer.database, table_id)
        await self._access.require_admitted(request, old)
        if old.is_open:
            raise Refused(Refusal.OUTDATED)
        place, format_ = old.group or Place(person.id), replace(old.format, deals=Deals.SHUFFLED)

        async def like_the_old(change: Change) -> Table:
            old = await change.kept_table(table_id)  # someone may have been forgotten meanwhile
            options = old.options if format_ == old.format else self._defaults(format_, place)
            table = self._new(change, format_, place, person, options)
            others = [p for p in old.people if old.holds_seat(p.id) and not p.is_forgotten]
            invited = tuple(
                {p.id: p for p in (*others, *table.invited) if p.id != person.id}.values()
            )
            language = old.language or table.language
            table = replace(table, rematch_of=old.id, invited=invited, language=language)
            return _with_onlookers_of(old, table, change)

        return await self._join_or_open(
            request, lambda: self._successor(old, format_, place), like_the_old
        )

    async def join(self, request: Request, intent: TakeOffer) -> Answer:
        """Seat the asker, or at a full table put them in its line."""
        table = self._state.open_table(intent.table)
        await self._access.require_admitted(request, table)
        return await self._where_they_are(request, await self._sit(request, table))

    async def arrive(self, request: Request, intent: intents.Arrive) -> Answer:
        """Seat someone who came by a link or from a lobby, find a player's game, or say hello."""
        if table := await self._take_expected_seat(request, intent.invited_to):
            if table.place_in_line(request.person.id):
                return await self._where_they_are(request, table)
            return Answer(
                goes_to=ToTable(table, "table" if table.is_lobby and table.group else None)
            )
        table = self._state.table_in_mind(request.person.id, self._sequencer.now())
        return Answer(goes_to=ToTable(table, "table") if table else intents.GoHome())

    async def show_options(self, request: Request, intent: TakeOffer) -> Answer:
        if request.place.is_private:
            await self._take_expected_seat(request, None)  # the host may only now be let in
        seating.require_lobby_host(table := self._state.open_table(intent.table), request.person.id)
        return Answer(
            goes_to=ToTable(table, "options") if request.place.is_private else InPrivate(intent)
        )

    async def choose(self, request: Request, intent: intents.Choose) -> Answer:
        await self._sequencer.apply(request, intent.table, seating.choose, intent.options)
        return Answer()

    async def unseat(self, request: Request, intent: intents.Unseat) -> Answer:
        await self._sequencer.apply(request, intent.table, seating.free_seat, intent.person)
        return Answer()

    async def start_or_cancel(self, request: Request, intent: TakeOffer) -> Answer:
        move = moves.start if intent.offer is Offer.START else seating.cancel
        await self._sequencer.apply(request, intent.table, move)
        return Answer()

    async def leave_line(self, request: Request, intent: TakeOffer) -> Answer:
        await self._sequencer.apply(request, intent.table, seating.leave_line)
        return Answer(request.line("left-line"))

    async def _take_expected_seat(self, asker: Asker, invited_to: int | None) -> Table | None:
        """Return None if there is no seat to take. An expected seat gets only one try."""
        person = asker.person
        try:
            table = self._state.tables.get(self._state.profile(person.id).joining or -1)
            if invited_to is not None:
                if not asker.key:
                    raise Refused(Refusal.NOT_INVITED)
                table = self._state.open_table(invited_to)
                require_key(table.key, asker.key)
            if table and not table.holds_seat(person.id):
                await self._access.require_member(asker, table.group)
                return await self._sit(asker, table)
        except Refused:
            await self._expect(asker, None)
            raise
        await self._expect(asker, None)
        return None

    async def _where_they_are(self, request: Request, table: Table) -> Answer:
        """Someone who could not be seated is led to the bot, so that it may write to them."""
        person_id, place = request.person.id, table.place_in_line(request.person.id)
        if not table.holds_seat(person_id) and not table.free_seats:
            await self._offer_another(table)
        if self._state.profile(person_id).joining == table.id and not table.holds_seat(person_id):
            return Answer(goes_to=InPrivate(intents.Arrive(table.id), table.key))
        text = request.line("in-line", place=place) if place else request.line("seated")
        return Answer(text, goes_to=ToTable(table))

    async def _offer_another(self, full: Table) -> None:
        """The offer goes to the group, since others may be left out too."""
        if full.group and self._offers_of_another.allows(full.id):
            async with self._sequencer.change() as change:
                change.events.append(Announced(full, Notice(News.FULL), full.group))

    def _own_invitation(self, asker: Asker, format_: Format) -> Table | None:
        """Find a lobby that they opened in private, whose link they may have sent to friends."""
        tables = self._state.tables_at(asker.place) if asker.place.is_private else []
        own = (table for table in tables if not table.group and table.is_host(asker.person.id))
        return neighbours.lobby_among(own, format_)

    def _in_the_way(self, asker: Asker, format_: Format) -> Table | None:
        """Find a game that they may have forgotten, or one that a full group must lose."""
        tables, sender = self._state.tables_at(asker.place), asker.sender
        spare = [table for table in tables if table.is_replaceable]
        own = [t for t in spare if t.format.is_like(format_) and sender and t.holds_seat(sender.id)]
        if asker.place.is_private:
            return next((t for t in own if not t.group and t.is_host(asker.place.chat_id)), None)
        if lobby := neighbours.lobby_among(tables, format_):
            return lobby
        return next(iter(own if neighbours.has_room(tables, format_) else own + spare), None)

    def _to_replace(
        self, asker: Asker, format_: Format, named: intents.Replace | None
    ) -> Table | None:
        """Return the table that must close first, or refuse if the asker must be asked about it."""
        place, old = asker.place, self._in_the_way(asker, format_)
        # A lesson has nothing to lose, so it goes unasked.
        if old and (old.is_lobby or not (named or old.format.is_lesson)):
            raise RefusedBy(old, Refusal.TABLE_EXISTS)
        if named is None:
            return old
        table = self._state.open_table(named.table)
        if table is not old and table.group != place:
            raise Refused(Refusal.OUTDATED)
        return table

    def _defaults(self, format_: Format, place: Place) -> Options:
        return format_.way.options or self._state.group(place.chat_id).options

    def _successor(self, old: Table, format_: Format, place: Place) -> Table | None:
        if not format_.takes_guests:
            return next(
                (t for t in self._state.tables_at(place) if t.format.is_like(format_)), None
            )
        places = [place] if old.group else [Place(person.id) for person in old.people]
        tables = [table for each in places for table in self._state.tables_at(each)]
        rematch = next((table for table in tables if table.rematch_of == old.id), None)
        # One of its players may have opened the next game with /newgame.
        theirs = (t for t in tables if old.group and t.host and old.has_sat(t.host.id))
        return rematch or neighbours.lobby_among((t for t in theirs if not t.rematch_of), format_)

    async def _join_or_open(
        self,
        request: Request,
        find: Callable[[], Table | None],
        make: Callable[[Change], Awaitable[Table]],
    ) -> Answer:
        """Of several people who ask at once, the first opens the table and the others sit down."""
        can_sit = await self._access.can_sit(request)
        async with self._sequencer.change(request) as change:
            found = find()
            table = found or self._seat_host(change, await make(change), can_sit=can_sit)
        if found and not found.holds_seat(request.person.id):
            table = await self._sit(request, found)
        return await self._where_they_are(request, table)

    def _new(
        self, change: Change, format_: Format, place: Place, host: Person | None, options: Options
    ) -> Table:
        self._access.require_allowed(place.chat_id)
        format_ = format_.with_slow_turns(self._slow_turn_seconds)
        table = change.new_table(format_, place, host, options)
        if place.is_private:
            language = self._state.language(place.chat_id) if format_.takes_guests else None
            return replace(table, language=language)
        if not format_.takes_guests:
            raise Refused(Refusal.OUTDATED)
        if not neighbours.has_room(change.tables_at(place), format_):
            raise Refused(Refusal.TOO_MANY_TABLES)
        group = self._state.group(place.chat_id)
        change.set_group(place.chat_id, replace(group, callers=()))
        callers = tuple(person for person in group.callers if not host or person.id != host.id)
        return replace(table, format=format_.at(group.pace), invited=callers)

    async def _sit(self, asker: Asker, table: Table) -> Table:
        try:
            # It is tried first, so that nobody is expected only to be refused.
            seating.join_or_wait(table, asker.person)
            if not await self._access.can_sit(asker):
                await self._expect(asker, table.id)
                return table
            async with self._sequencer.change(asker) as change:
                return self._seat(change, change.open_table(table.id), asker.person)
        except Refused as refused:
            if refused.reason is Refusal.TABLE_FULL and table.group:
                await self._offer_another(table)
                raise Refused(Refusal.LINE_FULL) from None
            raise

    async def _expect(self, asker: Asker, table_id: int | None) -> None:
        async with self._sequencer.change(asker) as change:
            change.edit_profile(asker.person.id, joining=table_id)

    def _seat_host(self, change: Change, table: Table, *, can_sit: bool) -> Table:
        if table.host and can_sit:
            return self._seat(change, table, table.host)
        if table.host:
            change.edit_profile(table.host.id, joining=table.id)
        return change.put(table)

    def _seat(self, change: Change, table: Table, person: Person) -> Table:
        table = change.put(seating.join_or_wait(table, person))
        change.edit_profile(person.id, joining=None)
        if table.group:
            change.edit_profile(person.id, table_language=self._state.language(table.group.chat_id))
        return table


def _with_onlookers_of(old: Table, rematch: Table, change: Change) -> Table:
    """Pass the old table's line on to its rematch, once, and let in whoever had its link."""
    change.put(replace(old, line=()))
    is_recent = change.now - old.changed_at < old.format.timing.lobby_seconds
    return replace(rematch, line=old.line if is_recent else (), key=old.key)
