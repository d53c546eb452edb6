"""Whom the bot has seen in each group, and not seen leave."""

from dataclasses import replace

from bot.service.changes.change import Change
from bot.service.changes.sequencer import Sequencer
from bot.service.events import MemberLeft, PersonForgotten
from bot.store import sightings as stored
from bot.table import Person, Place

_OPENING_SECONDS = 300  # that a page may take to load


class Sightings:
    def __init__(self, sequencer: Sequencer) -> None:
        self._sequencer, self._state = sequencer, sequencer.state
        self._database = sequencer.database
        # Those who only chat have asked nothing of the bot, so they are not stored.
        self._chatting: set[tuple[int, int]] = set()

    async def has_seen(self, chat_id: int, person_id: int) -> bool:
        return (chat_id, person_id) in self._chatting or await self._is_stored(chat_id, person_id)

    def chatted(self, place: Place, person: Person) -> None:
        if not (place.is_private or place.comments_on):
            self._chatting.add((place.chat_id, person.id))

    async def asked(self, place: Place, person: Person, chat_instance: str = "") -> None:
        """Note a tap or a command, unless it is under a channel's post, where anyone can write."""
        chat_id = place.chat_id
        if place.is_private or place.comments_on:
            return
        is_named = chat_instance in ("", self._state.group(chat_id).chat_instance)
        if not (is_named and await self._is_stored(chat_id, person.id)):
            async with self._sequencer.change() as change:
                change.records.append(stored.save(chat_id, person.id))
                if not is_named:
                    change.groups[chat_id] = replace(
                        change.group(chat_id), chat_instance=chat_instance
                    )

    async def opened_page(self, person: Person, chat_instance: str, opened_at: float) -> None:
        """Note that someone has just opened the page from a group, unless they have since left."""
        is_fresh = self._sequencer.now() - opened_at < _OPENING_SECONDS
        groups = self._state.groups if chat_instance and is_fresh else {}
        for chat_id in [id_ for id_ in groups if groups[id_].chat_instance == chat_instance]:
            left = await stored.left_at(self._database, chat_id, person.id)
            if all(at is not None and at < opened_at for at in left):
                async with self._sequencer.change(already_happened=True) as change:
                    change.records.append(stored.save(chat_id, person.id))

    async def found_outside(self, chat_id: int, person_id: int) -> None:
        """Note that Telegram has called them no member, in case it will not say so next time."""
        if await self.has_seen(chat_id, person_id):
            async with self._sequencer.change(already_happened=True) as change:
                self._leave(change, chat_id, person_id)

    async def follow(self, change: Change) -> None:
        for event in change.events:
            match event:
                case MemberLeft(chat_id, person_id):
                    self._leave(change, chat_id, person_id)
                case PersonForgotten(person_id):
                    self._chatting = {each for each in self._chatting if each[1] != person_id}
                    change.records.append(stored.forget(person_id))

    def _leave(self, change: Change, chat_id: int, person_id: int) -> None:
        self._chatting.discard((chat_id, person_id))
        change.records.append(stored.save_leaving(chat_id, person_id, change.now))

    async def _is_stored(self, chat_id: int, person_id: int) -> bool:
        return None in await stored.left_at(self._database, chat_id, person_id)
