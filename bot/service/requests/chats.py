"""What a front end learns of people and groups, whichever tables they are at."""

import contextlib
from collections.abc import Callable
from dataclasses import replace

from bot.service.asker import Asker
from bot.service.changes.change import Change
from bot.service.changes.sequencer import Sequencer
from bot.service.events import MemberLeft, PersonHeard, PlaceMoved
from bot.service.records.sightings import Sightings
from bot.service.requests.viewers import Viewers
from bot.store import writes
from bot.table import Ending, Group, Person, Place, Presence, presence, seating
from bot.view.answers import InPrivate
from bot.view.intents import Arrive


class Chats:
    def __init__(self, sequencer: Sequencer, viewers: Viewers, sightings: Sightings) -> None:
        self._sequencer, self._state = sequencer, sequencer.state
        self._viewers, self._sightings = viewers, sightings
        self._link_to: Callable[[InPrivate], str] | None = None

    def links_are_made_by(self, link_to: Callable[[InPrivate], str]) -> None:
        self._link_to = link_to

    def invitation(self, table_id: int, key: str) -> str | None:
        """Return None until the bot has learnt its own name from Telegram."""
        return self._link_to(InPrivate(Arrive(table_id), key)) if self._link_to else None

    async def used_chat(self, asker: Asker, chat_instance: str, *, has_topics: bool) -> None:
        """Note what a tap or a command shows in passing, whatever it asks for."""
        place = asker.place
        if asker.has_typed:
            await self._sequencer.caught_up()  # with the group's move to a new id, say
        if asker.sender:
            await self.heard_from(asker.sender, in_private=place.is_private)
            await self._sightings.asked(place, asker.sender, chat_instance)
        await self._viewers.look_away(place.chat_id)  # in private, they have left their page
        for table in () if has_topics else self._state.tables_in(place.chat_id):
            if table.group and table.group.topic:
                await self.topic_gone(table.group)

    async def heard_from(self, person: Person, *, in_private: bool) -> None:
        """Note that someone is about, what they are called, and whether their chat is open."""
        self._sequencer.attendance.heard(person.id)
        tables = self._state.tables_of(person.id)
        seats = [table.seats[table.held_seat(person.id)] for table in tables]
        is_known = all(s.person == person and (s.is_reachable or not in_private) for s in seats)
        if is_known and seats:
            return  # the usual case takes no lock
        turn = contextlib.nullcontext() if seats else self._sequencer.behind_games
        async with turn, self._sequencer.change() as change:
            change.events.append(PersonHeard(person))
            for table in self._state.tables_of(person.id):
                renamed = seating.rename(table, person)
                change.put(presence.reach_again(renamed, person.id) if in_private else renamed)

    async def cannot_reach(self, person_id: int) -> None:
        """Have the computer stand in for someone who has blocked the bot or deleted their account.

        Someone who is on a page keeps playing, since they may never have opened the bot's chat.
        """
        async with self._sequencer.change() as change:
            for table in self._state.tables_of(person_id):
                if table.format.timing.has_clocks and not self._viewers.is_on_a_page(
                    table.id, person_id
                ):
                    change.put(presence.step_away(table, person_id, Presence.UNREACHABLE))
            for evening in self._state.evenings_of(person_id):
                if not self._viewers.is_on_a_page(evening.table_id, person_id):
                    change.go_home(evening.id, person_id)

    async def left_group(self, chat_id: int, person_id: int) -> None:
        async with self._sequencer.change() as change:
            for table in self._state.tables_in(chat_id):
                seat = table.seat_of(person_id)
                is_here = seat is not None and table.seats[seat].is_here
                if is_here or (table.is_lobby and table.is_host(person_id)):
                    change.put(presence.step_away(table, person_id, Presence.LEFT_GROUP))
            for evening in self._state.evenings_of(person_id):
                if evening.group and evening.group.chat_id == chat_id:
                    change.go_home(evening.id, person_id)
            change.set_group(chat_id, self._state.group(chat_id).without_caller(person_id))
            change.events.append(MemberLeft(chat_id, person_id))

    async def cannot_write_in(self, chat_id: int, only: Place | None = None) -> None:
        """Close the lobbies of a group or topic that the bot cannot write in. Games go on."""
        async with self._sequencer.change() as change:
            for table in self._state.tables_in(chat_id):
                if table.is_lobby and only in (None, table.group):
                    change.put(table.closed(Ending.UNSEEN))

    async def move_group(self, old_id: int, new_id: int) -> None:
        """Follow a group that has become a supergroup. Telegram says so up to three times."""
        async with self._sequencer.change() as change:
            if self._state.group(new_id).former_id != old_id:
                change.set_group(new_id, replace(self._state.group(old_id), former_id=old_id))
            # The rest runs on every report of the move, since a late command may have opened
            # something under the old id.
            change.set_group(old_id, Group())
            change.records += writes.move_group(old_id, new_id)
            self._move(change, Place(old_id), Place(new_id))

    async def topic_gone(self, place: Place) -> None:
        async with self._sequencer.change() as change:
            self._move(change, place, Place(place.chat_id))

    def _move(self, change: Change, old: Place, new: Place) -> None:
        change.events.append(PlaceMoved(old, new))
        for table in self._state.tables_at(old):
            title = table.group.title if table.group else ""
            change.put(replace(table, group=replace(new, title=title)))
        for evening in self._state.evenings.values():
            if evening.group and evening.group == old and not evening.has_table:
                change.put_evening(replace(evening, group=replace(new, title=evening.group.title)))
