"""The stored record of updates, by which none is lost and none acts twice.

An event's key is recorded in the commit of its move. The event itself is stored only if it is still
waiting when Telegram is about to be told to drop it, and only until it is handled.
"""

import contextlib
import itertools
import logging
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field, TypeAdapter

from bot.chat.incoming.events import Event
from bot.service.events import Commit, RequestHandled, Swept
from bot.service.service import Service
from bot.store import Database, StoreError
from bot.store import chat as stored

log = logging.getLogger(__name__)

KEYS_KEPT = 10_000  # Telegram repeats only what it has not seen confirmed, which is far fewer

_EVENT: TypeAdapter[Event] = TypeAdapter(Annotated[Event, Field(discriminator="kind")])


@dataclass(slots=True)
class _Entry:
    number: int
    event: Event | None  # None once it is handled


class Inbox:
    def __init__(self, service: Service, database: Database) -> None:
        self._database, self._commit = database, service.subscribe(self._follow)
        self._entries: dict[str, _Entry] = {}  # by key, the oldest first
        self._unsaved: dict[str, _Entry] = {}
        self._numbers = itertools.count(1)
        self.handled_before_start: set[str] = set()

    async def load(self) -> dict[str, Event]:
        """Return the events that the last run left unhandled, in order and by key."""
        rows = await stored.updates(self._database)
        self._entries = {key: _Entry(number, _decoded(text)) for number, key, text in rows}
        self._numbers = itertools.count(rows[-1][0] + 1 if rows else 1)
        self.handled_before_start = {key for key, e in self._entries.items() if not e.event}
        return {key: entry.event for key, entry in self._entries.items() if entry.event}

    def add(self, key: str, event: Event) -> bool:
        """Note an event, and return False if it has come before."""
        if key in self._entries:
            return False
        self._entries[key] = self._unsaved[key] = _Entry(next(self._numbers), event)
        return True

    def mark_handled(self, key: str) -> None:
        """Record the event as handled in the next commit, unless its own commit did."""
        if (entry := self._entries[key]).event:
            entry.event, self._unsaved[key] = None, entry

    async def save(self, keys: Iterable[str | None]) -> None:
        with contextlib.suppress(StoreError):  # the sequencer has logged it, and `is_safe` shows it
            if not self._unsaved.keys().isdisjoint(keys):
                async with self._commit() as change:
                    self._write(change, {key: entry.event for key, entry in self._unsaved.items()})

    def is_safe(self, key: str) -> bool:
        """Tell whether the update is handled or stored, so that Telegram may drop it."""
        return key not in self._unsaved or self._unsaved[key].event is None

    async def _follow(self, change: Commit) -> None:
        # Record refused taps no later than the next move. Otherwise a restart could replay such a
        # tap after that move had made it legal.
        refused = [key for key, entry in self._unsaved.items() if entry.event is None]
        askers = (event.asker for event in change.events if isinstance(event, RequestHandled))
        carried_out = [each.receipt for each in askers if each.receipt]
        self._write(change, dict.fromkeys(refused + carried_out))
        if Swept() in change.events:
            self._forget_old_keys(change)

    def _write(self, change: Commit, events: dict[str, Event | None]) -> None:
        def saved() -> None:
            for key, event in events.items():
                if event is None:
                    self._entries[key].event = None
                if self._entries[key].event is event:  # or else it was handled during the commit
                    self._unsaved.pop(key, None)

        for key, event in events.items():
            text = _EVENT.dump_json(event).decode() if event else None
            change.records.append(stored.save_update(self._entries[key].number, key, text))
        change.once_committed.append(saved)

    def _forget_old_keys(self, change: Commit) -> None:
        for key in list(itertools.islice(self._entries, max(0, len(self._entries) - KEYS_KEPT))):
            if not (self._entries[key].event or key in self._unsaved):
                change.records.append(stored.delete_update(self._entries.pop(key).number))


def _decoded(text: bytes | None) -> Event | None:
    try:
        return _EVENT.validate_json(text) if text else None
    except ValueError:
        log.warning("skipped a stored update that cannot be read")
        return None
