"""Requests to open a table, to sit down at one, and to start it."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import NamedTuple

from bot.service.changes.change import Change, RefusedBy
from bot.service.changes.sequencer import Sequencer
from bot.service.requests.access import Access, Asker, require_key
from bot.store import reads
from bot.table import (
    Choice,
    Deals,
    Format,
    Options,
    Person,
    Place,
    Refusal,
    Refused,
    Table,
    endgame,
    neighbours,
    seating,
)


class Replacing(NamedTuple):
    table_id: int
    question: endgame.EndingQuestion


class Lobbies:
    """Someone who cannot be written to yet is not seated, but expected: see `arrive`."""

    def __init__(self, sequencer: Sequencer, access: Access, slow_turn_seconds: float) -> None:
        self._sequencer, self._state, self._access = sequencer, sequencer.state, access
        self._slow_turn_seconds = slow_turn_seconds

    async def open(
        self, asker: Asker, format_: Format, choice: Choice, replacing: Replacing | None = None
    ) -> Table:
        """Open a table. In a group, a host who cannot sit down yet still hosts."""
        place = asker.place
        is_open = self._own_invitation(asker, format_) is not None
        old = None if is_open else self._to_replace(asker, format_, replacing)
        if replacing:
            await self._access.require_member(asker, place)
        is_admin = old is not None and await self._access.is_admin(asker, old.group)
        can_sit = await self._access.can_sit(asker)
        async with self._sequencer.change(asker) as change:
            if own := self._own_invitation(asker, format_):
                return change.put(seating.choose(own, asker.person.id, choice))
            if old := self._to_replace(asker, format_, replacing):  # again, after those waits
                question = replacing.question if replacing else endgame.question_for(old, None)
                change.put(
                    endgame.give_way(old, asker.person.id, question, change.now, is_admin=is_admin)
                )
            options = choice.over(self._defaults(format_, place))
            table = self._new(change, format_, place, asker.sender, options)
            try:
                return self._seat_host(change, table, can_sit=can_sit)
            except RefusedBy:  # the host is seated elsewhere
                if not table.group:
                    raise
                return change.put(replace(table, host=None))  # for the first who sits down

    async def play_alone(self, asker: Asker, format_: Format, replacing: int | None) -> Table:
        """Open practice or the lesson, in place of the game of that id if one is in the way."""
        named = Replacing(replacing, endgame.EndingQuestion(None)) if replacing else None
        return await self.open(asker, format_, Choice(), named)

    async def open_beside(self, asker: Asker, format_: Format, choice: Choice) -> Table:
        """Open another table in the group, or sit in the lobby that is gathering there."""
        place = asker.place
        if place.is_private:
            raise Refused(Refusal.OUTDATED)
        await self._access.require_member(asker, place)
        options = choice.over(self._defaults(format_, place))

        async def another(change: Change) -> Table:
            return self._new(change, format_, place, asker.person, options)

        return await self._join_or_open(
            asker, lambda: neighbours.lobby_among(self._state.tables_at(place), format_), another
        )

    async def rematch(self, asker: Asker, table_id: int) -> Table:
        """Open a lobby like that table's, or join the one that someone else has opened."""
        old, person = await reads.kept_table(self._sequencer.database, table_id), asker.person
        await self._access.require_admitted(asker, old)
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
            asker, lambda: self._successor(old, format_, place), like_the_old
        )

    async def join(self, asker: Asker, table_id: int) -> Table:
        """Seat them, or at a full table put them in its line."""
        table = self._state.open_table(table_id)
        await self._access.require_admitted(asker, table)
        return await self._sit(asker, table)

    async def arrive(self, asker: Asker, invitation: tuple[int, str] | None) -> Table | None:
        """Seat them at the table whose id and key they bring, or else where they are expected.

        Return None if there is no seat to take. An expected seat gets only this one try.
        """
        person = asker.person
        try:
            table = self._state.tables.get(self._state.profile(person.id).joining or -1)
            if invitation:
                table = self._state.open_table(invitation[0])
                require_key(table.key, invitation[1])
            if table and not table.holds_seat(person.id):
                await self._access.require_member(asker, table.group)
                return await self._sit(asker, table)
        except Refused:
            await self._expect(asker, None)
            raise
        await self._expect(asker, None)
        return None

    def require_host(self, asker: Asker, table_id: int) -> None:
        seating.require_lobby_host(self._state.open_table(table_id), asker.person.id)

    async def choose(self, asker: Asker, table_id: int, choice: Choice) -> None:
        await self._sequencer.apply(asker, table_id, seating.choose, choice)

    async def unseat(self, asker: Asker, table_id: int, person_id: int) -> None:
        await self._sequencer.apply(asker, table_id, seating.free_seat, person_id)

    async def cancel(self, asker: Asker, table_id: int) -> None:
        await self._sequencer.apply(asker, table_id, seating.cancel)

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

    def _to_replace(self, asker: Asker, format_: Format, named: Replacing | None) -> Table | None:
        """Return the table that must close first, or refuse if the asker must be asked about it."""
        place, old = asker.place, self._in_the_way(asker, format_)
        # A lesson has nothing to lose, so it goes unasked.
        if old and (old.is_lobby or not (named or old.format.is_lesson)):
            raise RefusedBy(old, Refusal.TABLE_EXISTS)
        if named is None:
            return old
        table = self._state.open_table(named.table_id)
        if table is not old and table.group != place:
            raise Refused(Refusal.OUTDATED)
        return table

    def _defaults(self, format_: Format, place: Place) -> Options:
        return format_.own_options or self._state.group(place.chat_id).options

    def _successor(self, old: Table, format_: Format, place: Place) -> Table | None:
        if format_.is_solo:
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
        asker: Asker,
        find: Callable[[], Table | None],
        make: Callable[[Change], Awaitable[Table]],
    ) -> Table:
        """Of several people who ask at once, the first opens it and the others sit down."""
        can_sit = await self._access.can_sit(asker)
        async with self._sequencer.change(asker) as change:
            if not (table := find()):
                return self._seat_host(change, await make(change), can_sit=can_sit)
        return table if table.holds_seat(asker.person.id) else await self._sit(asker, table)

    def _new(
        self, change: Change, format_: Format, place: Place, host: Person | None, options: Options
    ) -> Table:
        self._access.require_allowed(place.chat_id)
        format_ = format_.with_slow_turns(self._slow_turn_seconds)
        table = change.new_table(format_, place, host, options)
        if place.is_private:
            language = None if format_.is_solo else self._state.language(place.chat_id)
            return replace(table, language=language)
        if format_.is_solo:
            raise Refused(Refusal.OUTDATED)
        if not neighbours.has_room(change.tables_at(place), format_):
            raise Refused(Refusal.TOO_MANY_TABLES)
        group = self._state.group(place.chat_id)
        change.set_group(place.chat_id, replace(group, callers=()))
        callers = tuple(person for person in group.callers if not host or person.id != host.id)
        return replace(table, format=format_.at(group.pace), invited=callers)

    async def _sit(self, asker: Asker, table: Table) -> Table:
        try:
            seating.join_or_wait(
                table, asker.person
            )  # so that nobody is expected only to be refused
            if not await self._access.can_sit(asker):
                await self._expect(asker, table.id)
                return table
            async with self._sequencer.change(asker) as change:
                return self._seat(change, change.open_table(table.id), asker.person)
        except Refused as refused:
            if refused.reason is Refusal.TABLE_FULL and table.group:
                raise RefusedBy(table, Refusal.TABLE_FULL) from None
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
