"""The committed state of every live table, kept in memory so that reading takes no lock."""

from collections import defaultdict
from collections.abc import Iterable

from bot.table import Group, Habit, Language, Place, Post, Profile, Refusal, Refused, Table

_NEW_PROFILE, _NEW_GROUP = Profile(), Group()


class State:
    """Only `Ledger` changes tables, posts, profiles and groups, and only after a commit."""

    def __init__(self, default_language: Language) -> None:
        self.tables: dict[int, Table] = {}  # the open ones, and those that still owe a message
        self.posts: dict[int, Post] = {}
        self.profiles: dict[int, Profile] = {}
        self.groups: dict[int, Group] = {}
        self.drowsy: set[int] = set()  # people who needed ringing; a restart forgives them
        self._default_language = default_language
        self._tables_in: defaultdict[int, set[int]] = defaultdict(set)
        self._tables_of: defaultdict[int, set[int]] = defaultdict(set)
        self._posts_of: defaultdict[int, set[int]] = defaultdict(set)

    def open_table(self, table_id: int) -> Table:
        table = self.tables.get(table_id)
        if table is None or not table.is_open:
            raise Refused(Refusal.TABLE_CLOSED)
        return table

    def table_at(self, place: Place) -> Table | None:
        return next(iter(self.tables_at(place)), None)

    def tables_at(self, place: Place) -> list[Table]:
        """A group or topic opens one table, but others can move in. A game in play comes first."""
        tables = (table for table in self.tables_in(place.chat_id) if table.group == place)
        return sorted(tables, key=lambda table: not table.is_running)

    def tables_in(self, chat_id: int) -> list[Table]:
        """The open tables of a group, in all its topics."""
        return [self.tables[id_] for id_ in sorted(self._tables_in.get(chat_id, ()))]

    def tables_of(self, person_id: int) -> list[Table]:
        """The open tables where a person holds a seat, the one that they would mean first."""
        tables = (self.tables[id_] for id_ in self._tables_of.get(person_id, ()))
        return sorted(
            tables, key=lambda t: (person_id not in t.engaged, t.is_paused, -t.changed_at)
        )

    def posts_of(self, table_id: int) -> list[Post]:
        return [self.posts[id_] for id_ in sorted(self._posts_of.get(table_id, ()))]

    def profile(self, person_id: int) -> Profile:
        return self.profiles.get(person_id, _NEW_PROFILE)

    def has_habit(self, person_id: int, habit: Habit) -> bool:
        return habit in self.profile(person_id).habits

    def is_rung_at_once(self, person_id: int) -> bool:
        return person_id in self.drowsy or self.has_habit(person_id, Habit.RING_EVERY_TURN)

    def group(self, chat_id: int) -> Group:
        return self.groups.get(chat_id, _NEW_GROUP)

    def language(self, chat_id: int) -> Language:
        if not Place(chat_id).is_private:
            return self.group(chat_id).language or self._default_language
        profile = self.profile(chat_id)
        if profile.language:
            return profile.language
        tables = self.tables_of(chat_id)
        if tables and tables[0].group:
            return self.language(tables[0].group.chat_id)
        return profile.table_language or self._default_language

    def set_table(self, table: Table) -> None:
        if before := self.tables.get(table.id):
            self._unindex(before)
        self.tables[table.id] = table
        if table.is_open and table.group:
            self._tables_in[table.group.chat_id].add(table.id)
        for person_id in _seated(table):
            self._tables_of[person_id].add(table.id)

    def set_post(self, post_id: int, post: Post | None) -> None:
        if before := self.posts.pop(post_id, None):
            _discard(self._posts_of, before.table_id, post_id)
        if post:
            self.posts[post_id] = post
            self._posts_of[post.table_id].add(post_id)

    def release(self, table_ids: Iterable[int]) -> None:
        """Let go of those that are closed and owe nothing."""
        for table_id in table_ids:
            table = self.tables.get(table_id)
            if table and not table.is_open and table_id not in self._posts_of:
                del self.tables[table_id]

    def _unindex(self, table: Table) -> None:
        if table.is_open and table.group:
            _discard(self._tables_in, table.group.chat_id, table.id)
        for person_id in _seated(table):
            _discard(self._tables_of, person_id, table.id)


def _seated(table: Table) -> list[int]:
    return [s.person.id for s in table.seats if s.person and s.is_held and table.is_open]


def _discard(index: dict[int, set[int]], key: int, member: int) -> None:
    index[key].discard(member)
    if not index[key]:
        del index[key]
