"""Keeps each person's results against the computers, and puts their whole record together."""

from bot.league.progress import GAMES_CHARTED, Progress, solo_result
from bot.service.changes.change import Change
from bot.service.changes.events import PersonForgotten
from bot.service.requests.access import Asker
from bot.store import Database, league
from bot.store import progress as stored
from bot.table import Person


class Records:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def progress(self, asker: Asker, of: Person) -> Progress:
        """A group sees only what was played in it, and a private chat only its owner's."""
        database, is_private = self._database, asker.place.is_private
        person_id, chat_id = (asker.person.id, None) if is_private else (of.id, asker.place.chat_id)
        return Progress(
            await league.record(database, person_id, chat_id),
            await stored.levels(database, person_id) if is_private else {},
            await stored.against_par(database, person_id) if is_private else None,
            await stored.latest(database, person_id, chat_id, GAMES_CHARTED),
        )

    async def follow(self, change: Change) -> None:
        for step in change.steps:
            if result := solo_result(step.after):
                change.records.append(stored.save(step.after, result))
        for event in change.events:
            if isinstance(event, PersonForgotten):
                change.records.append(stored.forget(event.person_id))
