"""The statements that a commit is made of."""

from bot.store import codec
from bot.store.database import Statement
from bot.store.reads import EXPIRED_TABLES
from bot.table import Evening, Game, Group, Profile, Table


def save_table(table: Table, before: Table | None) -> list[Statement]:
    state, statements = codec.TABLE.encode(table), list[Statement]()
    if before and (before.group, before.ending) == (table.group, table.ending):
        # Updating only `state` spares SQLite from rewriting the indexes.
        statements.append(("UPDATE tables SET state = ? WHERE id = ?", (state, table.id)))
    else:
        chat_id, topic = (table.group.chat_id, table.group.topic) if table.group else (None, None)
        query = (
            "INSERT INTO tables VALUES (?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET"
            " chat_id = excluded.chat_id, topic = excluded.topic,"
            " closed_at = excluded.closed_at, state = excluded.state"
        )
        closed_at = None if table.is_open else table.changed_at
        statements.append((query, (table.id, chat_id, topic, closed_at, state)))
    known, named = _named_by(before) if before else set(), _named_by(table)
    for person_id in named - known:
        statements.append(("INSERT INTO mentions VALUES (?, ?)", (person_id, table.id)))
    for person_id in known - named:
        query = "DELETE FROM mentions WHERE person_id = ? AND table_id = ?"
        statements.append((query, (person_id, table.id)))
    was_listed, listed = _chats_listing(before) if before else set(), _chats_listing(table)
    for chat_id in listed - was_listed:
        query = "INSERT OR IGNORE INTO listed_games VALUES (?, ?, ?)"
        statements.append((query, (chat_id, table.changed_at, table.id)))
    for chat_id in was_listed - listed:
        query = "DELETE FROM listed_games WHERE table_id = ? AND chat_id = ?"
        statements.append((query, (table.id, chat_id)))
    return statements


def _chats_listing(table: Table) -> set[int]:
    """Return the chats whose finished games it is among: its group's, and each player's own."""
    if table.is_second_try or not (table.has_ranking and table.dealt_game.sheets):
        return set()
    people = {person.id for person in table.people if not person.is_forgotten}
    return people | {table.group.chat_id} if table.group else people


def _named_by(table: Table) -> set[int]:
    """Return the people whose data the snapshot holds."""
    people = (*table.people, table.host)
    return {person.id for person in people if person and not person.is_forgotten}


def set_table_aside(table_id: int, now: float) -> Statement:
    """Close a table, and leave its state for the operator to look at."""
    return "UPDATE tables SET closed_at = ? WHERE id = ?", (now, table_id)


def delete_table(table_id: int) -> Statement:
    return "DELETE FROM tables WHERE id = ?", (table_id,)


def delete_expired_tables(cutoff: float, at_most: int) -> Statement:
    return f"DELETE FROM tables WHERE id IN ({EXPIRED_TABLES})", (cutoff, at_most)


def save_evening(evening: Evening) -> Statement:
    closed_at = None if evening.is_open else evening.changed_at
    return "REPLACE INTO evenings VALUES (?, ?, ?)", (
        evening.id,
        closed_at,
        codec.EVENING.encode(evening),
    )


def delete_expired_evenings(cutoff: float) -> Statement:
    return "DELETE FROM evenings WHERE closed_at < ?", (cutoff,)


def log_round(table_id: int, game: Game) -> Statement:
    log = (codec.ROUND.encode(game.round), game.movers.letters)
    return "INSERT INTO rounds VALUES (?, ?, ?, ?)", (table_id, game.round.number, *log)


def save_profile(person_id: int, profile: Profile) -> Statement:
    if profile == Profile():
        return "DELETE FROM profiles WHERE person_id = ?", (person_id,)
    return "REPLACE INTO profiles VALUES (?, ?)", (person_id, codec.PROFILE.encode(profile))


def save_group(chat_id: int, group: Group) -> Statement:
    if group == Group():
        return "DELETE FROM groups WHERE chat_id = ?", (chat_id,)
    return "REPLACE INTO groups VALUES (?, ?)", (chat_id, codec.GROUP.encode(group))


def move_group(old_id: int, new_id: int) -> list[Statement]:
    kept_in = (
        "tables",
        "listed_games",
        "results",
        "standings",
        "open_months",
        "told_months",
        "members",
        "sightings",
    )
    query = "UPDATE OR REPLACE {} SET chat_id = ? WHERE chat_id = ?"
    return [(query.format(name), (new_id, old_id)) for name in kept_in]
