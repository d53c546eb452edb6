"""An asker as the service sees them: the words that they read, and the table that they mean."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.service.asker import Asker
from bot.service.changes.state import State
from bot.table import Place, Refusal, Refused, Table
from bot.table.waiting import game_in_hand
from bot.view.answers import Answer
from bot.view.choices import Panel
from bot.view.intents import Intent, Offer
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
        """Return the words for a brief answer, which after a tap only the tapper sees."""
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
        """Answer with something about a table, under its name if this chat needs that."""
        if not (self.place.is_private or self.is_in_group_of(table)):
            raise Refused(Refusal.OUTDATED)  # it is no business of this group
        here = self.state.tables_at(self.place)
        return Answer(
            reading=reading,
            heading=heading(self.words, table, here, in_private=self.place.is_private),
        )

    def tables_meant(self, intent: Intent, now: float) -> list[Table]:
        """Narrow this chat's tables down to the one replied to, or else the asker's own."""
        if not (tables := self.state.tables_at(self.place)):
            raise Refused(Refusal.NO_GAME if self.place.is_private else Refusal.NO_TABLE)
        own_id = self.sender.id if self.sender else self.place.chat_id
        in_hand = game_in_hand(tables, own_id, now)
        preferences: list[Callable[[Table], bool]] = [
            lambda table: self.about is not None and table.id == self.about.id,
            lambda table: table.holds_seat(own_id),
            lambda table: table.holds_seat(own_id) or bool(table.place_in_line(own_id)),
            lambda table: table.is_host(own_id) or table.holds_seat(own_id),
            lambda table: (
                intent.kind is Offer.PAUSE and table.is_running and table.format.timing.has_clocks
            ),
            lambda table: intent.kind is Offer.RESUME and table.is_paused,
            lambda table: own_id in table.engaged or table is in_hand,
        ]
        for is_preferred in preferences:
            tables = list(filter(is_preferred, tables)) or tables
        return tables
