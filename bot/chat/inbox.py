"""The stored record of updates, by which none is lost and none acts twice.

The commit that carries out an event also records its key. An event is itself stored only if it is
still waiting when Telegram is about to be told to drop it, and only until it is handled.
"""

import asyncio
import contextlib
import itertools
import logging
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field, TypeAdapter

from bot.chat.events import Event
from bot.service.change import Asker, Change
from bot.service.ledger import Ledger
from bot.store import StoreError, updates

log = logging.getLogger(__name__)

_EVENT: TypeAdapter[Event] = TypeAdapter(Annotated[Event, Field(discriminator="kind")])


@dataclass(slots=True)
class _Entry:
    number: int
    event: Event | None  # None once it is handled


class Inbox:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._entries: dict[str, _Entry] = {}  # by key, the oldest first
        self._unsaved: dict[str, _Entry] = {}
        self._handling: dict[Asker, str] = {}
        self._numbers = itertools.count(1)
        self.handled_before_start: set[str] = set()
        ledger.subscribers.append(self._write_with)

    async def load(self) -> dict[str, Event]:
        """The events that the last run left unhandled, in order and by key."""
        rows = await self._ledger.database.rows(updates.ALL)
        self._entries = {key: _Entry(number, _decoded(text)) for number, key, text in rows}
        self._numbers = itertools.count(rows[-1][0] + 1 if rows else 1)
        self.handled_before_start = {key for key, e in self._entries.items() if not e.event}
        return {key: entry.event for key, entry in self._entries.items() if entry.event}

    def add(self, key: str, event: Event) -> bool:
        """False if it has come before."""
        if key in self._entries:
            return False
        self._entries[key] = self._unsaved[key] = _Entry(next(self._numbers), event)
        if len(self._entries) > 2 * updates.KEYS_KEPT:
            self._forget_old_keys()
        return True

    @contextlib.contextmanager
    def handling(self, key: str) -> Iterator[None]:
        """The event is handled by this task's next commit, or else when the block ends well."""
        task, entry = asyncio.current_task(), self._entries[key]
        self._handling[task] = key
        try:
            yield
        finally:
            del self._handling[task]
        if entry.event:
            entry.event, self._unsaved[key] = None, entry

    async def save(self, keys: Iterable[str | None]) -> None:
        with contextlib.suppress(StoreError):  # the ledger has logged it, and `is_safe` shows it
            if not self._unsaved.keys().isdisjoint(keys):
                await self._ledger.flush()

    def is_safe(self, key: str) -> bool:
        """It is handled or stored, so Telegram may drop it."""
        return key not in self._unsaved or self._unsaved[key].event is None

    def _write_with(self, change: Change) -> None:
        # A refusal is recorded before any later move, which might make the same tap legal.
        events = {
            key: entry.event
            for key, entry in self._unsaved.items()
            if change.is_empty or entry.event is None
        }
        carried_out = [self._handling[task] for task in change.askers if task in self._handling]
        events |= dict.fromkeys(carried_out)
        entries = {key: self._entries[key] for key in events}

        def saved() -> None:
            for key in carried_out:
                entries[key].event = None
            for key, event in events.items():
                if entries[key].event is event:  # or else it was handled during the commit
                    self._unsaved.pop(key, None)

        for key, event in events.items():
            text = _EVENT.dump_json(event).decode() if event else None
            change.records.append(updates.save(entries[key].number, key, text))
        change.once_committed.append(saved)

    def _forget_old_keys(self) -> None:
        busy = set(self._handling.values())
        for key in list(self._entries)[: -updates.KEYS_KEPT]:
            if not self._entries[key].event and key not in busy:
                del self._entries[key]
                self._unsaved.pop(key, None)


def _decoded(text: bytes | None) -> Event | None:
    try:
        return _EVENT.validate_json(text) if text else None
    except ValueError:
        log.warning("skipped a stored update that cannot be read")
        return None
