"""The messages that a table keeps up, or owes."""

import logging
from collections import defaultdict
from dataclasses import dataclass
from enum import StrEnum

from bot.league.calendar import Month
from bot.store import Database, Statement
from bot.store import chat as stored
from bot.store.codec import Codec
from bot.table import Place, Table
from bot.table.votes import is_voting
from bot.view.notices import Notice

log = logging.getLogger(__name__)

_NOTICE = Codec(Notice)


class Subject(StrEnum):
    BOARD = "board"  # the lobby, and then the game
    HAND = "hand"
    VOTE = "vote"
    ROLL_CALL = "roll-call"
    OPTIONS = "options"  # the host's, in the lobby
    MENU = "menu"  # of a hand
    GUEST = "guest"  # of an evening, for someone who is part of it but has no cards
    SUMMARY = "summary"  # of an evening
    STATUS = "status"  # a notice that is taken down once it is no longer true
    SHEET = "sheet"
    VERDICT = "verdict"  # on the answer to a puzzle
    RANKING = "ranking"
    NOTICE = "notice"
    CHAMPION = "champion"  # of a month, and so of no table
    TO_DELETE = "to-delete"  # superseded

    @property
    def is_live(self) -> bool:
        """Tell whether the post is redrawn as the table changes, and not dealt with once."""
        return self in _LIVE

    @property
    def starts_a_clock(self) -> bool:
        return self in (Subject.HAND, Subject.ROLL_CALL)


_LIVE = {
    Subject.BOARD,
    Subject.HAND,
    Subject.VOTE,
    Subject.ROLL_CALL,
    Subject.OPTIONS,
    Subject.MENU,
    Subject.GUEST,
    Subject.STATUS,
}
NO_TABLE = -1


@dataclass(frozen=True, slots=True)
class Post:
    """A post is one message. Those with no `message_id` yet are sent in the order of their ids."""

    id: int
    table_id: int  # or the id of its evening
    place: Place
    subject: Subject
    made_at: float
    message_id: int | None = None
    rings: bool = True  # once it is sent, this means that quiet hours have put its ring off
    round: int = 0  # of a score sheet
    notice: Notice | None = None
    is_buried: bool = False  # a later message is known to be below it
    month: Month | None = None  # of a champion

    def is_message(self, place: Place, message_id: int) -> bool:
        return (self.place.chat_id, self.message_id) == (place.chat_id, message_id)


async def load_posts(database: Database) -> list[Post]:
    posts = []
    for row in await stored.posts(database):
        try:
            posts.append(_from_row(row))
        except ValueError:
            log.warning("table %s: skipped a message that cannot be read", row.table_id)
    return posts


def _from_row(row: stored.PostRow) -> Post:
    place = Place(row.chat_id, row.topic, row.comments_on)
    notice = _NOTICE.decode(row.notice) if row.notice else None
    month = Month.parse(row.month) if row.month else None
    what = (Subject(row.subject), row.made_at, row.message_id, bool(row.rings), row.round, notice)
    return Post(row.id, row.table_id, place, *what, bool(row.is_buried), month)


def save_post(post: Post) -> Statement:
    notice = _NOTICE.encode(post.notice) if post.notice else None
    month = post.month.period if post.month else None
    where = (post.table_id, post.place.chat_id, post.place.topic)
    what = (post.subject, post.made_at, post.message_id, post.rings, post.round, notice)
    row = (post.id, *where, *what, post.place.comments_on, post.is_buried, month)
    return stored.save_post(stored.PostRow(*row))


class Posts:
    def __init__(self, posts: list[Post]) -> None:
        self.by_id: dict[int, Post] = {}
        self._by_table: defaultdict[int, dict[int, Post]] = defaultdict(dict)
        for post in posts:
            self.set(post.id, post)

    def of_table(self, table_id: int) -> list[Post]:
        return list(self._by_table.get(table_id, {}).values())

    def set(self, post_id: int, post: Post | None) -> None:
        if post:
            self.by_id[post_id] = self._by_table[post.table_id][post_id] = post
        elif before := self.by_id.pop(post_id, None):
            del self._by_table[before.table_id][post_id]
            if not self._by_table[before.table_id]:
                del self._by_table[before.table_id]


def private_chats(table: Table) -> list[Place]:
    """List the chats of the table's people who can be written to."""
    return [Place(seat.person.id) for seat in table.seats if seat.person and seat.is_reachable]


def audience(table: Table) -> list[Place]:
    """List where the table speaks to all, which is its group or else each private chat."""
    return [table.group] if table.group else private_chats(table)


def everywhere(table: Table) -> list[Place]:
    return [table.group, *private_chats(table)] if table.group else private_chats(table)


def live_posts(table: Table) -> list[tuple[Subject, Place]]:
    """List what should be on screen, and where."""
    if not table.is_open:
        return []
    wanted = []
    if table.group or table.is_lobby:
        wanted += [(Subject.BOARD, place) for place in audience(table)]
    if table.game:
        wanted += [(Subject.HAND, place) for place in private_chats(table)]
    if is_voting(table):
        wanted += [(Subject.VOTE, place) for place in everywhere(table)]
    called = (seat.person for seat in table.seats if seat.is_called)
    return wanted + [(Subject.ROLL_CALL, Place(person.id)) for person in called if person]


def optional_posts(table: Table) -> list[tuple[Subject, Place]]:
    """List what is put on screen only when it is asked for, and kept up from then on."""
    if table.is_lobby:
        return [(Subject.OPTIONS, Place(table.host.id))] if table.host else []
    return [(Subject.MENU, place) for place in private_chats(table) if table.is_open]
