"""Who asks for something, and what only their front end can find out about people."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Protocol

from bot.table import Person, Place, Refusal, Refused, Table


@dataclass(frozen=True)
class Asker:
    """A front end vouches for who asks, and in which chat."""

    sender: Person | None  # None for an anonymous admin or a channel
    place: Place
    _: KW_ONLY
    is_anonymous_admin: bool = False
    has_typed: bool = False  # the whole chat reads the answer to a command, but not to a tap
    key: str = ""  # from the link by which they came, if it had one
    about: Table | None = None  # the table that their page shows, or that they reply to
    in_sight: Sequence[int] = ()  # the tables that have messages in their chat, the lowest first
    addressee: Person | None = None  # whose message they reply to
    receipt: str | None = None  # by which the front end knows the request in `RequestHandled`

    @property
    def person(self) -> Person:
        if self.sender is None:
            raise Refused(Refusal.ANONYMOUS)
        return self.sender

    def is_in_group_of(self, table: Table) -> bool:
        return table.group is not None and table.group.chat_id == self.place.chat_id


class Directory(Protocol):
    async def can_write_to(self, person_id: int) -> bool: ...

    async def is_admin(self, chat_id: int, person_id: int) -> bool: ...

    async def knows_anonymous_admins(self, chat_id: int) -> bool: ...

    async def is_member(self, chat_id: int, person_id: int) -> bool | None:
        """Return None if Telegram does not say."""
