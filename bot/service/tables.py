"""What people ask of tables, where that takes more than one pure move."""

from dataclasses import replace

from bot.rules import Card, Round, shuffled_hands
from bot.service.change import Change
from bot.service.clocks import Clocks
from bot.service.ledger import Ledger
from bot.store import reads
from bot.table import (
    Choice,
    Decision,
    Ending,
    Habit,
    Kind,
    Level,
    Options,
    Person,
    Place,
    Refusal,
    Refused,
    Table,
    endgame,
    moves,
    seating,
)

TABLE_ID_BITS = 40
_KEY_BITS = 128


class NotAllowed(Exception):
    """This server opens no table in that chat."""

    def __init__(self, chat_id: int) -> None:
        super().__init__(chat_id)
        self.chat_id = chat_id


class Tables:
    def __init__(self, ledger: Ledger, clocks: Clocks, allowed_chats: frozenset[int]) -> None:
        self._ledger, self._state = ledger, ledger.state
        self._clocks, self._allowed_chats = clocks, allowed_chats

    def require_allowed(self, chat_id: int) -> None:
        known_as = {chat_id, self._state.group(chat_id).former_id}
        if self._allowed_chats and self._allowed_chats.isdisjoint(known_as):
            raise NotAllowed(chat_id)

    def in_the_way(self, kind: Kind, place: Place) -> Table | None:
        """The table that must close before one of this kind opens there."""
        if kind is Kind.GROUP:
            return self._state.table_at(place)
        theirs = self._state.tables_of(place.chat_id)
        if kind.is_solo:
            return next((table for table in theirs if table.kind.is_solo), None)
        hosted = (table for table in theirs if table.kind is kind and table.is_host(place.chat_id))
        return next((table for table in hosted if table.is_paused), None)

    async def open(
        self,
        kind: Kind,
        place: Place,
        host: Person | None,
        choice: Choice,
        *,
        can_sit: bool = True,
        replacing: int | None = None,
        is_admin: bool = False,
    ) -> Table:
        """Open a table. In a group, a host who cannot sit down yet still hosts."""
        self.require_allowed(place.chat_id)
        async with self._ledger.change() as change:
            old = self.in_the_way(kind, place)
            if old and host and old.id == replacing:
                change.put(endgame.give_way(old, host.id, change.now, is_admin=is_admin))
            elif old:
                raise Refused(Refusal.TABLE_EXISTS)
            table = self._new(change, kind, place, host, choice.over(self._defaults(kind, place)))
            return self._seat_host(change, table, can_sit=can_sit)

    async def rematch(self, old: Table, person: Person, *, can_sit: bool) -> Table:
        """Open a lobby like `old`, or find the one that someone else has opened."""
        if old.ending is not Ending.FINISHED:
            raise Refused(Refusal.OUTDATED)
        place = old.group or Place(person.id)
        async with self._ledger.change() as change:
            if current := self._successor(old, place):
                return current
            self.require_allowed(place.chat_id)
            kind = Kind.PRACTICE if old.kind.is_solo else old.kind
            table = self._new(change, kind, place, person, old.options)
            others = [p for p in old.people if old.holds_seat(p.id) and p.id != person.id]
            invited = {p.id: p for p in (*others, *table.invited)}
            table = replace(table, rematch_of=old.id, invited=tuple(invited.values()))
            return self._seat_host(change, table, can_sit=can_sit)

    async def join(self, table_id: int, person: Person) -> Table:
        async with self._ledger.change() as change:
            return self._seat(change, self._state.open_table(table_id), person)

    async def expect(self, table_id: int | None, person_id: int) -> None:
        """Remember that someone asked for a seat before they had opened the bot, or forget it."""
        async with self._ledger.change() as change:
            change.set_profile(person_id, replace(change.profile(person_id), joining=table_id))

    async def start(self, table_id: int, person_id: int) -> Table:
        hands = shuffled_hands(self._ledger.rng)
        return await self._ledger.apply(table_id, moves.start, person_id, hands)

    async def resume(self, table_id: int, person_id: int) -> Table:
        async with self._ledger.change() as change:
            table = self._state.open_table(table_id)
            elsewhere = {
                person.id
                for person in table.people
                if any(person.id in other.engaged for other in self._state.tables_of(person.id))
            }
            return change.put(seating.resume(table, person_id, elsewhere))

    async def select(
        self, table_id: int, person_id: int, number: int, card: Card, *, on: bool
    ) -> None:
        await self._ledger.apply(table_id, moves.select, person_id, number, card, on=on)
        self._clocks.tapped(table_id, person_id)

    async def play(self, table_id: int, person_id: int, decision: Decision, card: Card) -> bool:
        """False if the card now waits for its second tap."""

        def tap(table: Table) -> Table:
            twice = self._state.has_habit(person_id, Habit.CONFIRM_CARDS)
            table = moves.play(table, person_id, decision, card, twice=twice)
            self._clocks.tapped(table_id, person_id)
            return table

        table = await self._ledger.apply(table_id, tap)
        return card not in table.seats[table.held_seat(person_id)].selected

    async def finished_round(self, table: Table, number: int) -> Round:
        if number > len(table.dealt_game.sheets):
            raise Refused(Refusal.ROUND_NOT_OVER)
        round_ = await reads.finished_round(self._ledger.database, table.id, number)
        if round_ is None:
            raise Refused(Refusal.EXPIRED)
        return round_

    def _defaults(self, kind: Kind, place: Place) -> Options:
        if kind.is_solo:
            return Options(level=Level.EASY if kind is Kind.LESSON else Level.NORMAL, hints=True)
        return self._state.group(place.chat_id).options

    def _successor(self, old: Table, place: Place) -> Table | None:
        if old.kind is not Kind.INVITE:
            return self.in_the_way(old.kind, place)
        tables = (t for person in old.people for t in self._state.tables_of(person.id))
        return next((table for table in tables if table.rematch_of == old.id), None)

    def _new(
        self, change: Change, kind: Kind, place: Place, host: Person | None, options: Options
    ) -> Table:
        rng = self._ledger.rng
        id_, key = rng.getrandbits(TABLE_ID_BITS), f"{rng.getrandbits(_KEY_BITS):032x}"
        if kind is not Kind.GROUP:
            return Table(id_, kind, None, key, options, host)
        group = self._state.group(place.chat_id)
        change.set_group(place.chat_id, replace(group, callers=()))
        callers = tuple(person for person in group.callers if not host or person.id != host.id)
        return Table(id_, kind, place, key, options, host, invited=callers)

    def _seat_host(self, change: Change, table: Table, *, can_sit: bool) -> Table:
        if table.host and can_sit:
            try:
                return self._seat(change, table, table.host)
            except Refused:
                if not table.group:
                    raise
        elif table.host:
            change.set_profile(
                table.host.id, replace(change.profile(table.host.id), joining=table.id)
            )
        return change.put(table)

    def _seat(self, change: Change, table: Table, person: Person) -> Table:
        table = change.put(seating.join(table, person))
        followed = table.group.chat_id if table.group else (table.host or person).id
        language = self._state.language(followed)
        profile = replace(change.profile(person.id), joining=None, table_language=language)
        change.set_profile(person.id, profile)
        return table
