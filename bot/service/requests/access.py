"""Who asks, and what they may do beyond what a seat or hosting gives them."""

import asyncio
import hmac
from collections.abc import Iterable
from typing import Protocol

from bot.service.asker import Asker, Directory
from bot.service.changes.state import State
from bot.table import Place, Refusal, Refused, Table
from bot.table.refusal import NotAllowed


class Sightings(Protocol):
    async def has_seen(self, chat_id: int, person_id: int) -> bool: ...

    async def found_outside(self, chat_id: int, person_id: int) -> None: ...


def is_key(secret: str, key: str) -> bool:
    return bool(secret) and hmac.compare_digest(secret, key)


class Access:
    directory: Directory  # given when the service starts running

    def __init__(self, state: State, sightings: Sightings, allowed_chats: frozenset[int]) -> None:
        self._state, self._sightings, self._allowed_chats = state, sightings, allowed_chats
        self._asking = asyncio.Semaphore(8)  # so that a crowd's questions leave room for toasts

    def require_allowed(self, chat_id: int) -> None:
        if not self._is_allowed(chat_id):
            raise NotAllowed(chat_id)

    def _is_allowed(self, chat_id: int) -> bool:
        known_as = {chat_id, self._state.group(chat_id).former_id}
        return not (self._allowed_chats and self._allowed_chats.isdisjoint(known_as))

    async def require_guest(self, person_id: int, groups: Iterable[int]) -> None:
        """Refuse someone unless they are allowed, or still belong to an allowed one of `groups`."""
        if self._is_allowed(person_id):
            return
        for chat_id in filter(self._is_allowed, groups):
            if not await self.is_outsider(chat_id, person_id):
                return
        raise NotAllowed(person_id)

    async def is_outsider(self, chat_id: int, person_id: int) -> bool:
        return await self._why_not_a_member(chat_id, person_id) is not None

    async def _why_not_a_member(self, chat_id: int, person_id: int) -> Refusal | None:
        """Go by Telegram's word, or if it will not say, by whom the bot has seen in the group."""
        async with self._asking:
            is_member = await self.directory.is_member(chat_id, person_id)
        if is_member is None:
            return None if await self._sightings.has_seen(chat_id, person_id) else Refusal.NOT_SEEN
        if not is_member:
            await self._sightings.found_outside(chat_id, person_id)
        return None if is_member else Refusal.NOT_A_MEMBER

    async def can_sit(self, asker: Asker, *, must_wait: bool = False) -> bool:
        """Nobody is seated whose cards could not reach them, and nobody waits who cannot be rung.

        Someone who asks in private is on a page or in the bot's chat, and either shows cards.
        """
        if asker.sender is None:
            return False
        return (asker.place.is_private and not must_wait) or await self.directory.can_write_to(
            asker.sender.id
        )

    async def is_admin(self, asker: Asker, group: Place | None) -> bool:
        if group is None:
            return False
        if asker.sender is None:
            return asker.is_anonymous_admin and asker.place.chat_id == group.chat_id
        return await self.directory.is_admin(group.chat_id, asker.sender.id)

    async def require_known_admin(self, asker: Asker) -> None:
        """Offer an anonymous admin no choices if Telegram would not name them when they tap."""
        chat_id = asker.place.chat_id
        if asker.is_anonymous_admin and not await self.directory.knows_anonymous_admins(chat_id):
            raise Refused(Refusal.HIDDEN_ADMIN)

    async def is_host_or_admin(
        self, asker: Asker, group: Place | None, tables: list[Table]
    ) -> bool:
        is_host = any(asker.sender and table.is_host(asker.sender.id) for table in tables)
        return is_host or await self.is_admin(asker, group)

    async def require_member(self, asker: Asker, group: Place | None) -> None:
        """Refuse an outsider. Anyone may play under a channel's post, if they ask from there."""
        if group is None or group.is_private:
            return
        is_commenter = group.comments_on and asker.place.chat_id == group.chat_id
        if not is_commenter and (
            why := await self._why_not_a_member(group.chat_id, asker.person.id)
        ):
            raise Refused(why)

    async def require_admitted(
        self, asker: Asker, table: Table, *, to_rounds: bool = False
    ) -> None:
        """Refuse anyone who could not take a seat by the table's invitation.

        A table's number can be guessed, so it admits only a member of the table's group. The key in
        a link to a round is accepted only if `to_rounds` is set.
        """
        person_id = asker.person.id
        group = table.group
        evening = self._state.evenings.get(table.evening_id)
        is_vouched_for = (
            asker.is_in_group_of(table)
            or table.has_sat(person_id)
            or (evening and (evening.guest(person_id) or is_key(evening.key, asker.key)))
            or (to_rounds and is_key(table.round_key, asker.key))
        )
        if not is_vouched_for:
            if group is None or await self.is_outsider(group.chat_id, person_id):
                raise Refused(Refusal.NOT_THEIR_ROUND if to_rounds else Refusal.NOT_INVITED)
        elif not (group and group.comments_on):  # where anyone may play
            await self.require_member(asker, group)
