"""Forgets a person: when they ask, and again if a restore has brought them back."""

import logging
from dataclasses import asdict
from pathlib import Path

from bot.service.asker import Asker
from bot.service.changes.change import Change
from bot.service.changes.sequencer import Sequencer
from bot.service.events import PersonForgotten
from bot.service.requests.request import Request
from bot.store import StoreError, forgotten, reads, writes
from bot.table import Person, Profile, Refusal, Refused, seating
from bot.view import intents
from bot.view.answers import Answer
from bot.view.settings import whether_to_forget

log = logging.getLogger(__name__)


class Forgetting:
    def __init__(self, sequencer: Sequencer, backups_folder: Path) -> None:
        self._sequencer, self._state = sequencer, sequencer.state
        self._database, self._folder = sequencer.database, backups_folder

    async def forget(self, request: Request, intent: intents.Forget) -> Answer:
        if not request.place.is_private:
            raise Refused(Refusal.OUTDATED)
        if intent.is_sure is None:
            return Answer(reading=whether_to_forget(request.words))
        # It is worded now, since their choice of language is about to go too.
        outcome = request.chat_line("forgotten" if intent.is_sure else "not-forgotten")
        if intent.is_sure:
            now = round(1000 * self._sequencer.now())
            entry = forgotten.Forgetting(forgotten.hash_of(request.person.id), now)
            await self._forget(request.person.id, [entry], request)
            self._list_among_the_backups({entry})
        return Answer(outcome=outcome)

    async def catch_up(self) -> None:
        """Forget whoever asked for it after this database was copied."""
        done = await forgotten.carried_out(self._database)
        self._list_among_the_backups(done)
        if not (due := forgotten.listed_in(self._folder) - done):
            return
        people = await forgotten.people(self._database)
        for group in self._state.groups.values():
            people |= {p.id for p in group.callers} | {n.person_id for n in group.namesakes}
        for evening in self._state.evenings.values():
            people |= {person.id for person in (*evening.people, *evening.callers)}
        hashes = {entry.hash for entry in due}
        for person_id in sorted(id_ for id_ in people if forgotten.hash_of(id_) in hashes):
            await self._forget(person_id, [])
        async with self._sequencer.change() as change:
            change.records += map(forgotten.save, due)

    async def _forget(
        self, person_id: int, entries: list[forgotten.Forgetting], asker: Asker | None = None
    ) -> None:
        anonymous = Person.anonymous(self._sequencer.rng)
        # Each closed table has a commit of its own, so that a long record holds up nobody's move.
        for table_id in await reads.tables_naming(self._database, person_id):
            async with self._sequencer.change() as change:
                if table_id not in self._state.tables:
                    await _forget_at(change, table_id, person_id, anonymous)
        async with self._sequencer.change(asker) as change:
            # The tables are listed again, since they may have taken a seat meanwhile.
            for table_id in await reads.tables_naming(self._database, person_id):
                await _forget_at(change, table_id, person_id, anonymous)
            for evening_id in self._state.evenings | change.evenings:
                change.go_home(evening_id, person_id)
            for chat_id, group in (self._state.groups | change.groups).items():
                if group.callers or group.namesakes:
                    change.set_group(chat_id, group.without(person_id))
            change.edit_profile(person_id, **asdict(Profile()))
            change.events.append(PersonForgotten(person_id, anonymous))
            change.records += map(forgotten.save, entries)
        await self._database.empty_journal()

    def _list_among_the_backups(self, entries: set[forgotten.Forgetting]) -> None:
        try:
            forgotten.list_in(self._folder, entries)
        except StoreError as error:
            log.error("a /forget is not yet listed among the backups; a restart does it: %s", error)


async def _forget_at(change: Change, table_id: int, person_id: int, anonymous: Person) -> None:
    try:
        table = await change.kept_table(table_id)
    except Refused:  # it was set aside, and cannot be edited
        change.records.append(writes.delete_table(table_id))
        return
    if table.is_open and (table.holds_seat(person_id) or table.is_host(person_id)):
        table = change.put(seating.leave(table, person_id))
    if table.group and table.has_sat(person_id):
        [anonymous] = change.numbered(table.group.chat_id, [anonymous])
    change.put(seating.forget(table, person_id, anonymous))
