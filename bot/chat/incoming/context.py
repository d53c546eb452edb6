"""What a handler is given: who did what, where, and the means to answer."""

from collections.abc import Callable
from dataclasses import dataclass, field

from bot.chat.api import Api
from bot.chat.incoming.lines import TypedLines
from bot.chat.outgoing.delivery import Delivery
from bot.chat.outgoing.draw import named
from bot.chat.outgoing.posts import Subject
from bot.chat.outgoing.queue import Reply
from bot.chat.screens import menus
from bot.chat.screens.links import DeepLinks
from bot.chat.screens.screen import Button, Screen
from bot.service.changes.state import State
from bot.service.loop import Throttle
from bot.service.requests.access import Asker
from bot.service.service import Service
from bot.table import Person, Place, Refusal, Refused, Table
from bot.view.reader import Reader
from bot.words import Html, Words, words_in


@dataclass(frozen=True)
class Dependencies:
    service: Service
    api: Api
    delivery: Delivery
    links: DeepLinks
    lines: TypedLines = field(default_factory=TypedLines)
    another_table_throttle: Throttle = field(default_factory=lambda: Throttle(1))


@dataclass(frozen=True)
class OpenUrl:
    """This answer to a tap opens the bot's private chat."""

    url: str


@dataclass(frozen=True)
class Alert:
    """This answer to a tap stays on screen until it is dismissed."""

    text: Html


Answer = Html | OpenUrl | Alert | None


class WhichTable(Refused):
    def __init__(self, tables: list[Table]) -> None:
        super().__init__(Refusal.WHICH_TABLE)
        self.tables = tables


@dataclass(frozen=True)
class Context(Asker):
    dependencies: Dependencies
    update: str | None  # its key in the inbox, if it is one that is stored

    @property
    def service(self) -> Service:
        return self.dependencies.service

    @property
    def state(self) -> State:
        return self.dependencies.service.state

    @property
    def words(self) -> Words:
        return words_in(self.state.language(self.place.chat_id))

    @property
    def reader(self) -> Reader:
        """Return the sender as a reader, in this chat's language."""
        return Reader(self.words, self.sender.id if self.sender else None)

    def reply(self, screen: Screen) -> None:
        self.dependencies.delivery.reply(Reply(self.place, screen))

    def reply_in_private(self, draw: Callable[[Words], Screen]) -> None:
        """Send the sender a screen in private, in their own language."""
        words = words_in(self.state.language(self.person.id))
        self.dependencies.delivery.reply(Reply(Place(self.person.id), draw(words)))

    def say(self, line: Html, *buttons: Button) -> None:
        self.reply(menus.line(self.words, line, *buttons))

    def about(self, table: Table, screen: Screen) -> Screen:
        """Put the table's name on the screen, if this chat needs it."""
        return named(screen, self.words, table, self.place, self.state)

    async def offer(self, screen: Screen) -> None:
        """Send buttons that need rights, unless an anonymous admin's taps would be refused."""
        api, chat_id = self.dependencies.api, self.place.chat_id
        if self.is_anonymous_admin and not await api.knows_anonymous_admins(chat_id):
            raise Refused(Refusal.HIDDEN_ADMIN)
        self.reply(screen)

    async def wait_for_room(self) -> None:
        await self.dependencies.delivery.wait_for_room(self.person.id)

    async def show(self, table_id: int, *subjects: Subject) -> None:
        await self.dependencies.delivery.reports.show(table_id, self.place, *subjects)


@dataclass(frozen=True)
class Command(Context):
    name: str
    argument: str
    table_id: int | None = None  # of the message that it replies to, or as the sender picked
    addressee: Person | None = None  # whose message it replies to

    def table(self, fits: Callable[[Table], bool] = lambda _: True) -> Table:
        """Choose the table that is replied to, or the sender's own, or the only one here."""
        if not (tables := self.state.tables_at(self.place)):
            raise Refused(Refusal.NO_GAME if self.place.is_private else Refusal.NO_TABLE)
        own_id = self.sender.id if self.sender else self.place.chat_id
        preferences: list[Callable[[Table], bool]] = [
            lambda table: table.id == self.table_id,
            lambda table: table.holds_seat(own_id),
            lambda table: table.holds_seat(own_id) or bool(table.place_in_line(own_id)),
            lambda table: table.is_host(own_id) or table.holds_seat(own_id),
            fits,
            lambda table: own_id in table.engaged,
        ]
        for is_preferred in preferences:
            tables = list(filter(is_preferred, tables)) or tables
        if len(tables) > 1:
            raise WhichTable(tables)
        return tables[0]


@dataclass(frozen=True)
class Tap(Context):
    message_id: int | None  # None if that message has no such button

    @property
    def toast(self) -> Words:
        """Only the tapper sees a toast, so it is in their own language if they chose one."""
        own = self.state.profile(self.person.id).language
        return words_in(own) if own else self.words

    def edit(self, screen: Screen) -> None:
        """Redraw the menu that was tapped."""
        self.dependencies.delivery.reply(Reply(self.place, screen, self.message_id))
