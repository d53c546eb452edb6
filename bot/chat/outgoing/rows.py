"""How posts are stored."""

import logging
from dataclasses import replace

from bot.chat.outgoing.posts import Post, Subject
from bot.chat.screens.notices import Notice
from bot.league import Month
from bot.store import Database, Statement
from bot.store.codec import Codec
from bot.table import Place

log = logging.getLogger(__name__)

_NOTICE = Codec(Notice)


async def posts(database: Database) -> list[Post]:
    found = []
    for *row, comments_on, is_buried, month in await database.rows(
        "SELECT * FROM posts ORDER BY id"
    ):
        id_, table_id, chat_id, topic, subject, made_at, message_id, rings, round_, notice = row
        try:
            place = Place(chat_id, topic, comments_on)
            post = Post(id_, table_id, place, Subject(subject), made_at, message_id, bool(rings))
            notice = notice and _NOTICE.decode(notice)
            post = replace(post, round=round_, notice=notice, is_buried=bool(is_buried))
            found.append(replace(post, month=month and Month.parse(month)))
        except ValueError:
            log.warning("table %s: skipped a message that cannot be read", table_id)
    return found


def save_post(post_id: int, post: Post | None) -> Statement:
    if post is None:
        return "DELETE FROM posts WHERE id = ?", (post_id,)
    notice = _NOTICE.encode(post.notice) if post.notice else None
    month = post.month.period if post.month else None
    where = (post.table_id, post.place.chat_id, post.place.topic)
    what = (post.subject, post.made_at, post.message_id, post.rings, post.round, notice)
    row = (post_id, *where, *what, post.place.comments_on, post.is_buried, month)
    return "REPLACE INTO posts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row


async def is_sheet(database: Database, table_id: int, message_id: int) -> bool:
    query = "SELECT 1 FROM sheets WHERE table_id = ? AND message_id = ?"
    return bool(await database.rows(query, table_id, message_id))


def keep_sheet(table_id: int, message_id: int) -> Statement:
    """That message was a hand, and now shows a score sheet."""
    return "REPLACE INTO sheets SELECT id, ? FROM tables WHERE id = ?", (message_id, table_id)
