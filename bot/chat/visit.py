"""What a handler is given: who did what, where, and the means to answer."""

from dataclasses import dataclass

from bot.chat.api import Api
from bot.chat.delivery import Delivery
from bot.chat.lane import Reply
from bot.service.service import Service
from bot.service.state import State
from bot.table import Person, Place, Refusal, Refused, Table
from bot.ui import menus
from bot.ui.links import Links
from bot.ui.scene import Scene
from bot.ui.screen import Button, Screen
from bot.ui.words import Html, Words, words_in


@dataclass(frozen=True)
class Desk:
    """What every visit shares."""

    service: Service
    api: Api
    delivery: Delivery
    links: Links


@dataclass(frozen=True)
class Link:
    """A tap's answer that opens the bot."""

    url: str


@dataclass(frozen=True)
class Alert:
    """A toast that stays until it is dismissed."""

    text: Html


Answer = Html | Link | Alert | None


@dataclass(frozen=True)
class Visit:
    desk: Desk
    place: Place
    sender: Person | None  # None for an anonymous admin or a channel
    is_anonymous_admin: bool

    @property
    def service(self) -> Service:
        return self.desk.service

    @property
    def state(self) -> State:
        return self.desk.service.state

    @property
    def person(self) -> Person:
        if self.sender is None:
            raise Refused(Refusal.ANONYMOUS)
        return self.sender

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
        return Scene(table, self.words, self.desk.links)

    def reply(self, screen: Screen) -> None:
        self.desk.delivery.reply(Reply(self.place, screen))

    def say(self, line: Html, *buttons: Button) -> None:
        self.reply(menus.line(self.words, line, *buttons))

    async def can_be_written_to(self) -> bool:
        if self.sender is None:
            return False
        return self.place.is_private or await self.desk.api.can_write_to(self.sender.id)

    async def require_known_when_tapping(self) -> None:
        """Offer an anonymous admin no button that would then refuse them."""
        api, chat_id = self.desk.api, self.place.chat_id
        if self.is_anonymous_admin and not await api.knows_anonymous_admins(chat_id):
            raise Refused(Refusal.HIDDEN_ADMIN)

    async def is_admin_of(self, group: Place | None) -> bool:
        if group is None or self.sender is None:
            return self.is_anonymous_admin
        return await self.desk.api.is_admin(group.chat_id, self.sender.id)


@dataclass(frozen=True)
class Command(Visit):
    name: str
    argument: str


@dataclass(frozen=True)
class Tap(Visit):
    message_id: int | None  # None if that message has no such button

    @property
    def toast(self) -> Words:
        """Only the tapper sees a toast, so it is in their own language if they chose one."""
        own = self.state.profile(self.person.id).language
        return words_in(own) if own else self.words

    def edit(self, screen: Screen) -> None:
        """Redraw the menu that was tapped."""
        self.desk.delivery.reply(Reply(self.place, screen, self.message_id))
