"""What a handler is given: who did what, where, and the means to answer."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.chat.api import Api
from bot.chat.outgoing.delivery import Delivery
from bot.chat.outgoing.posts import Subject
from bot.chat.outgoing.queue import Reply
from bot.chat.screens import menus
from bot.chat.screens.links import DeepLinks
from bot.chat.screens.scene import Scene
from bot.chat.screens.screen import Button, Screen
from bot.service.access import Asker
from bot.service.service import Service
from bot.service.state import State
from bot.table import Place, Refusal, Refused, Table
from bot.words import Html, Words, words_in


@dataclass(frozen=True)
class Dependencies:
    """What every handler shares."""

    service: Service
    api: Api
    delivery: Delivery
    links: DeepLinks


@dataclass(frozen=True)
class OpenUrl:
    """A tap's answer that opens the bot."""

    url: str


@dataclass(frozen=True)
class Alert:
    """A toast that stays until it is dismissed."""

    text: Html


Answer = Html | OpenUrl | Alert | None


@dataclass(frozen=True)
class Context(Asker):
    dependencies: Dependencies

    @property
    def service(self) -> Service:
        return self.dependencies.service

    @property
    def state(self) -> State:
        return self.dependencies.service.state

    @property
    def words(self) -> Words:
        """In the chat's language."""
        return words_in(self.state.language(self.place.chat_id))

    @property
    def table(self) -> Table:
        """The table that a command here would mean."""
        if self.place.is_private:
            if tables := self.state.tables_of(self.person.id):
                return tables[0]
            raise Refused(Refusal.NO_GAME)
        if not (tables := self.state.tables_at(self.place)):
            raise Refused(Refusal.NO_TABLE)
        own = (table for table in tables if self.sender and table.holds_seat(self.sender.id))
        return next(own, tables[0])

    def scene(self, table: Table) -> Scene:
        reader = self.sender.id if self.sender else None
        return Scene(table, self.words, self.dependencies.links, reader)

    def reply(self, screen: Screen) -> None:
        self.dependencies.delivery.reply(Reply(self.place, screen))

    def reply_in_private(self, draw: Callable[[Words], Screen]) -> None:
        """To the sender, in their own language."""
        words = words_in(self.state.language(self.person.id))
        self.dependencies.delivery.reply(Reply(Place(self.person.id), draw(words)))

    def say(self, line: Html, *buttons: Button) -> None:
        self.reply(menus.line(self.words, line, *buttons))

    async def offer(self, screen: Screen) -> None:
        """Buttons that take rights. An anonymous admin is spared any that would refuse them."""
        api, chat_id = self.dependencies.api, self.place.chat_id
        if self.is_anonymous_admin and not await api.knows_anonymous_admins(chat_id):
            raise Refused(Refusal.HIDDEN_ADMIN)
        self.reply(screen)

    async def show(self, table_id: int, *subjects: Subject) -> None:
        await self.dependencies.delivery.reports.show(table_id, self.place, *subjects)


@dataclass(frozen=True)
class Command(Context):
    name: str
    argument: str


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
