"""What happens to people and groups, whichever tables they are at."""

from collections.abc import Callable
from dataclasses import replace

from bot.service.change import Change
from bot.service.ledger import Ledger
from bot.store import league, writes
from bot.table import (
    Ending,
    Group,
    Habit,
    Language,
    Person,
    Place,
    Presence,
    Refusal,
    Refused,
    Subject,
    Table,
    seating,
)
from bot.table.preferences import MOST_CALLERS


class Chats:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger, self._state = ledger, ledger.state

    async def heard_from(self, person: Person, *, in_private: bool) -> None:
        """Keep their name fresh, and note that a private chat is open again."""
        tables = self._state.tables_of(person.id)
        seats = [table.seats[table.held_seat(person.id)] for table in tables]
        is_known = all(s.person == person and (s.is_reachable or not in_private) for s in seats)
        if is_known and seats:
            return  # the usual case takes no lock
        async with self._ledger.change(is_partial=True) as change:
            change.records += await league.rename(self._ledger.database.rows, person)
            for table in self._state.tables_of(person.id):
                renamed = seating.rename(table, person)
                change.put(seating.reach_again(renamed, person.id) if in_private else renamed)

    async def lose_person(self, person_id: int) -> None:
        """They have blocked the bot, or deleted their account."""
        async with self._ledger.change() as change:
            for table in self._state.tables_of(person_id):
                change.put(seating.step_away(table, person_id, Presence.UNREACHABLE))

    async def left_group(self, chat_id: int, person_id: int) -> None:
        async with self._ledger.change() as change:
            for table in self._state.tables_in(chat_id):
                seat = table.seat_of(person_id)
                is_here = seat is not None and table.seats[seat].is_here
                if is_here or (table.is_lobby and table.is_host(person_id)):
                    change.put(seating.step_away(table, person_id, Presence.LEFT_GROUP))
            change.set_group(chat_id, self._state.group(chat_id).without_caller(person_id))

    async def lose_group(self, chat_id: int) -> None:
        """The bot was removed or muted. Games go on in private."""
        async with self._ledger.change() as change:
            _close_lobbies(change, self._state.tables_in(chat_id))

    async def close_lobbies_at(self, place: Place) -> None:
        async with self._ledger.change() as change:
            _close_lobbies(change, self._state.tables_at(place))

    async def move_group(self, old_id: int, new_id: int) -> None:
        """It has become a supergroup. Telegram says so up to three times."""
        async with self._ledger.change() as change:
            if self._state.group(new_id).former_id != old_id:
                change.set_group(new_id, replace(self._state.group(old_id), former_id=old_id))
            # A command from before the move may have been handled after it, so all this repeats.
            change.set_group(old_id, Group())
            change.records += writes.move_group(old_id, new_id)
            self._move_posts(change, old_id, Place(new_id))
            for table in list(self._state.tables.values()):
                if table.group and table.group.chat_id == old_id:
                    change.put(replace(table, group=Place(new_id)))

    async def leave_topics(self, chat_id: int, only: int | None = None) -> None:
        """The group's topics, or only that one, are gone. Their tables move to the group itself."""

        def is_gone(place: Place | None) -> bool:
            return bool(
                place and place.chat_id == chat_id and place.topic and only in (None, place.topic)
            )

        if only is None and not any(is_gone(t.group) for t in self._state.tables_in(chat_id)):
            return  # the usual case takes no lock
        async with self._ledger.change(is_partial=True) as change:
            for post in self._state.posts.values():
                if is_gone(post.place) and not post.subject.is_live:
                    change.posts.send(replace(post, place=Place(chat_id)))
            for table in list(self._state.tables.values()):
                if is_gone(table.group):
                    change.put(replace(table, group=Place(chat_id)))

    async def set_language(self, chat_id: int, language: Language) -> None:
        async with self._ledger.change() as change:
            if Place(chat_id).is_private:
                change.set_profile(chat_id, replace(change.profile(chat_id), language=language))
                return
            change.set_group(chat_id, replace(self._state.group(chat_id), language=language))
            for table in self._state.tables_in(chat_id):
                for person in (p for p in table.people if table.holds_seat(p.id)):
                    profile = change.profile(person.id)
                    change.set_profile(person.id, replace(profile, table_language=language))

    async def set_habit(self, person_id: int, habit: Habit, *, on: bool) -> None:
        async with self._ledger.change() as change:
            profile = change.profile(person_id)
            habits = profile.habits | {habit} if on else profile.habits - {habit}
            change.set_profile(person_id, replace(profile, habits=habits))

    async def edit_group(self, chat_id: int, edit: Callable[[Group], Group]) -> None:
        async with self._ledger.change() as change:
            change.set_group(chat_id, edit(self._state.group(chat_id)))

    async def call_next_time(self, chat_id: int, person: Person) -> None:
        def with_caller(group: Group) -> Group:
            others = group.without_caller(person.id).callers
            if len(others) >= MOST_CALLERS:
                raise Refused(Refusal.TOO_MANY_CALLS)
            return replace(group, callers=(*others, person))

        await self.edit_group(chat_id, with_caller)

    def _move_posts(self, change: Change, old_id: int, place: Place) -> None:
        """What is owed follows the group. What was on screen is left behind with the old chat."""
        for post in self._state.posts.values():
            if post.place.chat_id != old_id:
                continue
            if post.subject.is_live or post.subject is Subject.LITTER:
                change.posts.drop(post)
            else:
                change.posts.send(replace(post, place=place, message_id=None))


def _close_lobbies(change: Change, tables: list[Table]) -> None:
    """Nobody can start a lobby that cannot be shown."""
    for table in tables:
        if table.is_lobby:
            change.put(table.closed(Ending.UNSEEN))
