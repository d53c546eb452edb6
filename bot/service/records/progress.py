"""Keeps each person's results against the computers, and puts their whole record together."""

from bot.league.progress import GAMES_CHARTED, Progress, solo_result
from bot.service.asker import Asker
from bot.service.changes.change import Change
from bot.service.changes.sequencer import Sequencer
from bot.service.events import PersonForgotten
from bot.service.requests.request import Request
from bot.store import league, mistakes
from bot.store import progress as stored
from bot.table import Person
from bot.table.format import DAY
from bot.view import intents
from bot.view import league as panels
from bot.view.answers import Answer
from bot.view.record import record_view

_MISTAKES_COUNT_FOR = 30 * DAY


class Records:
    def __init__(self, sequencer: Sequencer) -> None:
        self._sequencer, self._database = sequencer, sequencer.database

    async def show_stats(self, request: Request, _: intents.ShowStats) -> Answer:
        words, chat_id, in_group = (
            request.words,
            request.place.chat_id,
            not request.place.is_private,
        )
        person, versus = (request.addressee if in_group else None) or request.person, None
        people = (
            [request.sender, person]
            if request.sender and request.sender.id != person.id
            else [person]
        )
        if in_group:
            people = await self._sequencer.numbered(chat_id, people)
        if len(people) > 1:
            games = await league.head_to_head(self._database, chat_id, people[0].id, person.id)
            versus = panels.head_to_head(words, people, games)
        record = record_view(words, await self.progress(request, person))
        return Answer(reading=panels.stats(words, people[-1], record, versus, in_group=in_group))

    async def progress(self, asker: Asker, of: Person) -> Progress:
        """A group sees only what was played in it, and a private chat only its owner's."""
        database, is_private = self._database, asker.place.is_private
        person_id, chat_id = (asker.person.id, None) if is_private else (of.id, asker.place.chat_id)
        lately = self._sequencer.now() - _MISTAKES_COUNT_FOR
        return Progress(
            await league.record(database, person_id, chat_id),
            await stored.levels(database, person_id) if is_private else {},
            await stored.against_par(database, person_id) if is_private else None,
            await stored.latest(database, person_id, chat_id, GAMES_CHARTED),
            await mistakes.costliest(database, person_id, lately) if is_private else None,
        )

    async def follow(self, change: Change) -> None:
        for step in change.steps:
            if result := solo_result(step.after):
                change.records.append(stored.save(step.after, result))
        for event in change.events:
            if isinstance(event, PersonForgotten):
                change.records.append(stored.forget(event.person_id))
