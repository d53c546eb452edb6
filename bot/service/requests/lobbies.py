"""Requests to open a table, and a host's requests in its lobby."""

from dataclasses import replace

from bot.service.asker import Asker
from bot.service.changes.change import RefusedBy
from bot.service.changes.sequencer import Sequencer
from bot.service.requests.access import Access
from bot.service.requests.evenings import Evenings
from bot.service.requests.request import Request
from bot.table import (
    PRACTICE,
    Evening,
    Format,
    Options,
    Place,
    Refusal,
    Refused,
    Table,
    endgame,
    moves,
    neighbours,
    seating,
)
from bot.table.evening import Stage
from bot.view import intents, questions
from bot.view.answers import Answer, InPrivate, ToTable
from bot.view.choices import Panel, offered
from bot.view.intents import Offer, TakeOffer
from bot.view.settings import practice_options


class Lobbies:
    def __init__(self, sequencer: Sequencer, access: Access, evenings: Evenings) -> None:
        self._sequencer, self._state, self._access = sequencer, sequencer.state, access
        self._evenings = evenings

    async def open(self, request: Request, intent: intents.Open) -> Answer:
        """Open a table, go on with the asker's evening, or ask about a game in the way."""
        replacing = intent if isinstance(intent, intents.Replace) else None
        if not replacing and (own := self._own_evening(request, intent.opening.table_format)):
            return await self._evenings.go_on(request, own, intent.options)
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
            try:
                return self._evenings.begin(change, format_, asker, options, can_sit=can_sit)
            except RefusedBy:
                if place.is_private:
                    raise
                # The asker is in another game, so whoever sits down first hosts this one.
                return self._evenings.begin(change, format_, replace(asker, sender=None), options)

    async def open_beside(self, request: Request, intent: intents.OpenBeside) -> Answer:
        """Of several people who ask at once, the first opens the table and the others sit down."""
        place, format_ = request.place, intent.opening.table_format
        if place.is_private:
            raise Refused(Refusal.OUTDATED)
        await self._access.require_member(request, place)
        options = intent.options.over(self._defaults(format_, place))
        can_sit = await self._access.can_sit(request)
        async with self._sequencer.change(request) as change:
            lobby = neighbours.lobby_among(self._state.tables_at(place), format_)
            table = lobby or self._evenings.begin(
                change, format_, request, options, can_sit=can_sit
            )
        if lobby and not lobby.holds_seat(request.person.id):
            return await self._evenings.let_in(request, lobby)
        return self._evenings.where_they_are(request, table)

    async def choose_practice(self, request: Request, intent: intents.ChoosePractice) -> Answer:
        options = intent.options.over(self._defaults(PRACTICE, request.place))
        return Answer(reading=practice_options(request.words, options), replaces=True)

    async def show_options(self, request: Request, intent: TakeOffer) -> Answer:
        if request.place.is_private:
            await self._evenings.take_expected_seat(request)  # the host may only now be let in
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

    def _own_evening(self, asker: Asker, format_: Format) -> Evening | None:
        """Find the asker's evening of that kind in this chat, unless its game is under way."""
        group = None if asker.place.is_private else asker.place
        theirs = self._state.evenings_of(asker.sender.id) if asker.sender else []
        alike = (each for each in theirs if each.group == group and each.format.is_like(format_))
        return next((each for each in alike if each.stage is not Stage.GAME), None)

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
