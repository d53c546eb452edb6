"""An asker as the service sees them: the words that they read, and the table that they mean."""

from dataclasses import dataclass, replace

from bot.service.asker import Asker
from bot.service.changes.state import State
from bot.table import Place, Refusal, Refused, Table
from bot.table.waiting import game_in_hand
from bot.view.answers import Answer
from bot.view.choices import Panel
from bot.view.intents import Intent, Leave, Offer
from bot.view.past import LookBack
from bot.view.reader import Reader, heading
from bot.words import Words, words_in


@dataclass(frozen=True, kw_only=True)
class Request(Asker):
    state: State

    @property
    def words(self) -> Words:
        """Return the words of the chat in which they ask."""
        return words_in(self.state.language(self.place.chat_id, self.about))

    @property
    def own_words(self) -> Words:
        """Return the words for a brief answer.

        Only the tapper sees the answer to a tap, so it is in their own language if they have one.
        """
        own = None if self.has_typed else self.state.profile(self.person.id).language
        return words_in(own) if own else self.words

    @property
    def reader(self) -> Reader:
        if self.sender is None:
            return Reader(self.words)
        return Reader(self.words, self.sender.id, self.state.profile(self.sender.id).preferences)

    @property
    def in_private(self) -> "Request":
        return replace(self, place=Place(self.person.id))

    def line(self, key: str, /, **values: str | int) -> str:
        return self.own_words.page(self.own_words(key, **values))

    def chat_line(self, key: str, /, **values: str | int) -> str:
        return self.words.page(self.words(key, **values))

    def showing(self, table: Table, reading: Panel | LookBack | None) -> Answer:
        """Answer with a panel or a round, headed by the table's name if the chat needs it."""
        if not (self.place.is_private or self.is_in_group_of(table)):
            raise Refused(Refusal.OUTDATED)  # it is no business of this group
        here = self.state.tables_at(self.place)
        return Answer(
            reading=reading,
            table_id=table.id,
            heading=heading(self.words, table, here, in_private=self.place.is_private),
        )

    def evening_in_sight(self) -> int:
        """Return the id of the evening whose table has the lowest message in the asker's chat."""
        evenings = sorted(self.state.evenings_of(self.person.id), key=lambda each: -each.changed_at)
        theirs = {each.table_id: each.id for each in evenings}
        theirs |= {table.id: table.evening_id for table in self.state.tables_of(self.person.id)}
        return next(theirs[id_] for id_ in (*self.in_sight, *theirs) if id_ in theirs)

    def tables_meant(self, intent: Intent, now: float) -> list[int]:
        """List the tables that a command could mean. A reply means only the table replied to."""
        if self.about:
            return [self.about.id]
        own_id = self.sender.id if self.sender else self.place.chat_id
        is_private = self.place.is_private
        tables = self.state.tables_at(self.place)
        if (
            intent.kind is Offer.SHOW
            and is_private
            and (in_hand := game_in_hand(tables, own_id, now))
        ):
            return [in_hand.id]
        if intent.kind in (Offer.PAUSE, Offer.RESUME):
            tables = [
                table for table in tables if table.format.timing.has_clocks and table.game
            ] or tables
        own = [table.id for table in tables if table.holds_seat(own_id) or table.is_host(own_id)]
        for evening in self.state.evenings_of(own_id):
            is_meant = {
                Leave: True,
                Offer.SHOW: evening.has_table,
                Offer.ASK_TO_END: not evening.has_table and evening.host_id == own_id,
            }.get(intent.kind)
            if (
                is_meant
                and (is_private or evening.group == self.place)
                and evening.table_id not in own
            ):
                own.append(evening.table_id)
        if not (own or tables):
            raise Refused(Refusal.NO_GAME if is_private else Refusal.NO_TABLE)
        return own or [table.id for table in tables]
