"""Who asks, and what they may do beyond what a seat or hosting gives them."""

import asyncio
import hmac
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Protocol

from bot.service.changes.state import State
from bot.table import Person, Place, Refusal, Refused, Table
from bot.table.refusal import NotAllowed


@dataclass(frozen=True)
class Asker:
    """A front end vouches for who asks, and in which chat."""

    sender: Person | None  # None for an anonymous admin or a channel
    place: Place
    is_anonymous_admin: bool
    key: str = field(default="", kw_only=True)  # from the link by which they came, if it had one

    @property
    def person(self) -> Person:
        if self.sender is None:
            raise Refused(Refusal.ANONYMOUS)
        return self.sender

    def is_in_group_of(self, table: Table) -> bool:
        return table.group is not None and table.group.chat_id == self.place.chat_id


class Directory(Protocol):
    """Only Telegram can answer these questions about people."""

    async def can_write_to(self, person_id: int) -> bool: ...

    async def is_admin(self, chat_id: int, person_id: int) -> bool: ...

    async def is_member(self, chat_id: int, person_id: int) -> bool | None:
        """Return None if Telegram does not say."""


def require_key(table: Table, key: str) -> None:
    """Refuse any key but the secret in this table's links."""
    if not hmac.compare_digest(table.key, key):
        raise Refused(Refusal.NOT_INVITED)


class Access:
    directory: Directory  # given when the service starts running

    def __init__(self, state: State, allowed_chats: frozenset[int]) -> None:
        self._state, self._allowed_chats = state, allowed_chats
        self._asking = asyncio.Semaphore(8)  # so that a crowd's questions leave room for toasts

    def require_allowed(self, chat_id: int) -> None:
        if not self._is_allowed(chat_id):
            raise NotAllowed(chat_id)

    def _is_allowed(self, chat_id: int) -> bool:
        known_as = {chat_id, self._state.group(chat_id).former_id}
        return not (self._allowed_chats and self._allowed_chats.isdisjoint(known_as))

    async def require_guest(self, person_id: int, groups: Iterable[int]) -> None:
        """Refuse someone who is not allowed, unless they are still in an allowed group of these."""
        if self._is_allowed(person_id):
            return
        for chat_id in filter(self._is_allowed, groups):
            if not await self.is_outsider(chat_id, person_id):
                return
        raise NotAllowed(person_id)

    async def is_outsider(self, chat_id: int, person_id: int) -> bool:
        return await self._is_member(chat_id, person_id) is False

    async def _is_member(self, chat_id: int, person_id: int) -> bool | None:
        async with self._asking:
            return await self.directory.is_member(chat_id, person_id)

    async def can_sit(self, asker: Asker) -> bool:
        """Nobody is seated whose cards could not reach them."""
        if asker.sender is None:
            return False
        return asker.place.is_private or await self.directory.can_write_to(asker.sender.id)

    async def is_admin(self, asker: Asker, group: Place | None) -> bool:
        if group is None:
            return False
        if asker.sender is None:
            return asker.is_anonymous_admin and asker.place.chat_id == group.chat_id
        return await self.directory.is_admin(group.chat_id, asker.sender.id)

    async def is_host_or_admin(
        self, asker: Asker, group: Place | None, tables: list[Table]
    ) -> bool:
        is_host = any(asker.sender and table.is_host(asker.sender.id) for table in tables)
        return is_host or await self.is_admin(asker, group)

    async def require_member(self, asker: Asker, group: Place | None) -> None:
        """Refuse someone whom Telegram knows to be outside the group.

        Anyone may play under a channel's post, if that is where they ask from.
        """
        if group is None or group.is_private:
            return
        is_commenter = group.comments_on and asker.place.chat_id == group.chat_id
        if not is_commenter and await self.is_outsider(group.chat_id, asker.person.id):
            raise Refused(Refusal.NOT_A_MEMBER)

    async def require_admitted(self, asker: Asker, table: Table) -> None:
        """Refuse anyone who could not take a seat by the table's link.

        A table's number can be guessed, so it admits only a known member of the table's group.
        """
        person_id = asker.person.id
        is_vouched_for = (
            asker.is_in_group_of(table)
            or table.has_sat(person_id)
            or table.expects(person_id)
            or (not table.format.is_solo and hmac.compare_digest(table.key, asker.key))
        )
        if is_vouched_for:
            if not (table.group and table.group.comments_on):  # where anyone may play
                await self.require_member(asker, table.group)
        elif not (table.group and await self._is_member(table.group.chat_id, person_id)):
            raise Refused(Refusal.NOT_INVITED)
