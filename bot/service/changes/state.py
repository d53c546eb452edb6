"""The committed state of every open table, kept in memory so that reading takes no lock."""

from collections import OrderedDict, defaultdict
from collections.abc import Callable, Sequence

from bot.language import Language
from bot.store import Database, reads
from bot.table import Evening, Group, Place, Preference, Profile, Refusal, Refused, Table
from bot.table.waiting import SILENT_AFTER_SECONDS, game_in_hand
from bot.view.reader import Reader
from bot.words import words_in

_Entry = tuple[defaultdict[int, set[int]], int]  # an index, and a key in it
_NEW_PROFILE, _NEW_GROUP = Profile(), Group()


class State:
    """Only `Sequencer` changes the state, and only after a commit."""

    def __init__(self, default_language: Language) -> None:
        self.tables: dict[int, Table] = {}
        self.evenings: dict[int, Evening] = {}
        self.profiles: dict[int, Profile] = {}
        self.groups: dict[int, Group] = {}
        self._default_language = default_language
        self._tables_in: defaultdict[int, set[int]] = defaultdict(set)
        self._tables_of: defaultdict[int, set[int]] = defaultdict(set)
        self._evenings_of: defaultdict[int, set[int]] = defaultdict(set)

    async def load(self, database: Database) -> list[reads.Unreadable]:
        self.profiles, self.groups = await reads.profiles(database), await reads.groups(database)
        for evening in (await reads.open_evenings(database)).values():
            self.set_evening(evening)
        tables = await reads.open_tables(database)
        for table in tables:
            if isinstance(table, Table):
                self.set_table(table)
        return [table for table in tables if isinstance(table, reads.Unreadable)]

    def open_table(self, table_id: int) -> Table:
        if table_id not in self.tables:
            raise Refused(Refusal.TABLE_CLOSED)
        return self.tables[table_id]

    def tables_at(self, place: Place) -> list[Table]:
        """List the open tables of a group or topic, or of a person."""
        if place.is_private:
            return self.tables_of(place.chat_id)
        return [table for table in self.tables_in(place.chat_id) if table.group == place]

    def tables_in(self, chat_id: int) -> list[Table]:
        """List the open tables of a group, in all its topics."""
        return [self.tables[id_] for id_ in sorted(self._tables_in.get(chat_id, ()))]

    def tables_of(self, person_id: int) -> list[Table]:
        """List the open tables where a person holds a seat, starting with the likeliest meant."""
        tables = (self.tables[id_] for id_ in self._tables_of.get(person_id, ()))
        return sorted(
            tables, key=lambda t: (person_id not in t.engaged, t.is_paused, -t.changed_at, t.id)
        )

    def evenings_of(self, person_id: int) -> list[Evening]:
        return [self.evenings[id_] for id_ in sorted(self._evenings_of.get(person_id, ()))]

    def is_guest_at(self, table: Table, person_id: int) -> bool:
        """Tell whether the person is at the table's evening, with a seat or without."""
        evening = self.evenings.get(table.evening_id)
        return bool(evening and evening.guest(person_id))

    def table_in_mind(self, person_id: int, now: float) -> Table | None:
        """Return the game that a person is playing, or else their first table with friends."""
        tables = self.tables_of(person_id)
        return game_in_hand(tables, person_id, now) or next(
            (t for t in tables if t.format.takes_guests), None
        )

    def profile(self, person_id: int) -> Profile:
        return self.profiles.get(person_id, _NEW_PROFILE)

    def prefers(self, person_id: int, preference: Preference) -> bool:
        return preference in self.profile(person_id).preferences

    def group(self, chat_id: int) -> Group:
        return self.groups.get(chat_id, _NEW_GROUP)

    def language(self, chat_id: int, about: Table | Evening | None = None) -> Language:
        """Return the language in which to write to a chat.

        A guest who has no language gets the host's, but only for as long as that table lasts.
        """
        if not Place(chat_id).is_private:
            return self.group(chat_id).language or self._default_language
        profile = self.profile(chat_id)
        if profile.language:
            return profile.language
        tables: list[Table | Evening] = (
            [about] if about else [*self.tables_of(chat_id), *self.evenings_of(chat_id)]
        )
        if tables and tables[0].group:
            return self.language(tables[0].group.chat_id)
        lent = (table.language for table in tables if table.language)
        return profile.table_language or next(lent, self._default_language)

    def reader(self, chat_id: int, about: Table | Evening | None = None) -> Reader:
        words = words_in(self.language(chat_id, about))
        if not Place(chat_id).is_private:
            return Reader(words)
        profile = self.profile(chat_id)
        return Reader(words, chat_id, profile.preferences)

    def set_table(self, table: Table) -> None:
        before = self.tables.pop(table.id, None)
        _move_entries(
            table.id,
            self._entries(before) if before else [],
            self._entries(table) if table.is_open else [],
        )
        if table.is_open:
            self.tables[table.id] = table

    def set_evening(self, evening: Evening) -> None:
        before = self.evenings.pop(evening.id, None)
        old, new = (
            [(self._evenings_of, p.id) for p in each.people] if each else []
            for each in (before, evening)
        )
        _move_entries(evening.id, old, new)
        if evening.is_open:
            self.evenings[evening.id] = evening

    def _entries(self, table: Table) -> list[_Entry]:
        seated = [(self._tables_of, s.person.id) for s in table.seats if s.person and s.is_held]
        return [*seated, (self._tables_in, table.group.chat_id)] if table.group else [*seated]


def _move_entries(id_: int, old: Sequence[_Entry], new: Sequence[_Entry]) -> None:
    for index, key in old:
        index[key].discard(id_)
        if not index[key]:
            del index[key]
    for index, key in new:
        index[key].add(id_)


class Attendance:
    """This records when each person was last heard from. The bot's start counts for everyone."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now, self._started_at = now, now()
        self._heard_at: OrderedDict[int, float] = OrderedDict()  # the least recent first

    def heard(self, person_id: int) -> None:
        self._heard_at[person_id] = self._now()
        self._heard_at.move_to_end(person_id)
        while self.is_silent(oldest := next(iter(self._heard_at))):
            del self._heard_at[oldest]

    def is_silent(self, person_id: int) -> bool:
        return self._now() - self._heard_at.get(person_id, self._started_at) >= SILENT_AFTER_SECONDS
