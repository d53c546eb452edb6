"""What the chat keeps: its owed messages, the updates that it has seen, and its flood waits."""

from typing import NamedTuple

from bot.store.database import Database, Statement


class PostRow(NamedTuple):
    id: int
    table_id: int
    chat_id: int
    topic: int | None
    subject: str
    made_at: float
    message_id: int | None
    rings: bool
    round: int
    notice: str | None
    comments_on: int | None
    is_buried: bool
    month: str | None


async def posts(database: Database) -> list[PostRow]:
    return [PostRow(*row) for row in await database.rows("SELECT * FROM posts ORDER BY id")]


def save_post(row: PostRow) -> Statement:
    return "REPLACE INTO posts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row


def delete_post(post_id: int) -> Statement:
    return "DELETE FROM posts WHERE id = ?", (post_id,)


async def is_sheet(database: Database, table_id: int, message_id: int) -> bool:
    query = "SELECT 1 FROM sheets WHERE table_id = ? AND message_id = ?"
    return bool(await database.rows(query, table_id, message_id))


def save_sheet(table_id: int, message_id: int) -> Statement:
    """Record that a message which was a hand now shows a score sheet."""
    return "REPLACE INTO sheets SELECT id, ? FROM tables WHERE id = ?", (message_id, table_id)


async def updates(database: Database) -> list[tuple[int, str, bytes | None]]:
    """List each update's number and key, in order, with its event if that is still unhandled."""
    query = "SELECT number, key, CAST(event AS BLOB) FROM updates ORDER BY number"
    return await database.rows(query)


def save_update(number: int, key: str, event: str | None) -> Statement:
    return "REPLACE INTO updates VALUES (?, ?, ?)", (number, key, event)


def drop_unhandled_updates() -> Statement:
    """Drop the updates that a restored backup lists as unhandled.

    They were handled after the backup was written, and their senders have moved on.
    """
    return "UPDATE updates SET event = NULL", ()


def delete_update(number: int) -> Statement:
    return "DELETE FROM updates WHERE number = ?", (number,)


async def flood_waits(database: Database) -> dict[int, float]:
    return dict(await database.rows("SELECT chat_id, until FROM flood_waits"))


def save_flood_wait(chat_id: int, until: float) -> Statement:
    return "REPLACE INTO flood_waits VALUES (?, ?)", (chat_id, until)


def delete_flood_wait(chat_id: int) -> Statement:
    return "DELETE FROM flood_waits WHERE chat_id = ?", (chat_id,)
