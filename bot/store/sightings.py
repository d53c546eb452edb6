"""Whom the bot has seen in each group, for when Telegram will not say who is a member."""

from bot.store.database import Database, Statement


async def left_at(database: Database, chat_id: int, person_id: int) -> list[float | None]:
    """Return [] if the person was never seen in the group, or else [the time when they left].

    That time is None if they have not left since they were seen.
    """
    query = "SELECT left_at FROM sightings WHERE chat_id = ? AND person_id = ?"
    return [at for (at,) in await database.rows(query, chat_id, person_id)]


async def groups_of(database: Database, person_id: int) -> list[int]:
    """List the groups in which someone has been seen, and not seen to leave."""
    query = "SELECT chat_id FROM sightings WHERE person_id = ? AND left_at IS NULL LIMIT 20"
    return [chat_id for (chat_id,) in await database.rows(query, person_id)]


def save(chat_id: int, person_id: int) -> Statement:
    return "REPLACE INTO sightings VALUES (?, ?, NULL)", (chat_id, person_id)


def save_leaving(chat_id: int, person_id: int, now: float) -> Statement:
    query = "UPDATE sightings SET left_at = ? WHERE chat_id = ? AND person_id = ?"
    return query, (now, chat_id, person_id)


def forget_all() -> Statement:
    """A backup does not know who has left a group since it was written."""
    return "DELETE FROM sightings", ()


def forget(person_id: int) -> Statement:
    return "DELETE FROM sightings WHERE person_id = ?", (person_id,)
