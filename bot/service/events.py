"""What the service publishes."""

from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field

from bot.league.calendar import Month
from bot.service.asker import Asker
from bot.store import Statement
from bot.table import Evening, Person, Place, Profile, Table
from bot.table.waiting import Alarm
from bot.view.notices import Notice


class Event:
    """Subscribers hear of each event before its change is committed."""


@dataclass(kw_only=True)
class Commit:
    """Subscribers read the `events`, and may add to the `records` and to `once_committed`."""

    now: float
    events: list[Event] = field(default_factory=list)
    records: list[Statement] = field(default_factory=list)
    once_committed: list[Callable[[], None]] = field(default_factory=list)
    tables: dict[int, Table] = field(default_factory=dict)
    profiles: dict[int, Profile] = field(default_factory=dict)


Subscriber = Callable[[Commit], Awaitable[None]]
Committing = Callable[..., AbstractAsyncContextManager[Commit]]


@dataclass(frozen=True)
class RequestHandled(Event):
    """This change completes what that asker asked for, so it must not be asked again."""

    asker: Asker
    table_id: int | None = None  # where a move was made, since moves may share a change


@dataclass(frozen=True)
class TableChanged(Event):
    """A table has taken one step. A round's last card is one, and the next deal another."""

    before: Table | None
    after: Table


@dataclass(frozen=True)
class EveningChanged(Event):
    before: Evening | None
    after: Evening


@dataclass(frozen=True)
class TableCorrected(Event):
    """A closed table has been written again, as when one of its people is forgotten."""

    table: Table


@dataclass(frozen=True)
class TableSetAside(Event):
    """A table's stored state cannot be read."""

    table_id: int
    group: Place | None


@dataclass(frozen=True)
class PersonAwaited(Event):
    """A turn has run long enough to ring its player, or to mention all who are awaited."""

    table: Table
    person_id: int
    alarm: Alarm


@dataclass(frozen=True)
class ViewerLeft(Event):
    table_id: int
    person_id: int


@dataclass(frozen=True)
class TalkChanged(Event):
    evening: Evening
    speaker_id: int


@dataclass(frozen=True)
class Announced(Event):
    table: Table
    notice: Notice
    place: Place


@dataclass(frozen=True)
class MonthEnded(Event):
    """A month has ended in the calendar of a group that finished a game in it."""

    place: Place
    month: Month


@dataclass(frozen=True)
class MemberLeft(Event):
    chat_id: int
    person_id: int


@dataclass(frozen=True)
class PersonHeard(Event):
    person: Person


@dataclass(frozen=True)
class PersonForgotten(Event):
    person_id: int
    anonymous: Person  # who now stands in their games and results


@dataclass(frozen=True)
class PreferencesChanged(Event):
    chat_id: int


@dataclass(frozen=True)
class PlaceMoved(Event):
    """A group has become a supergroup, or a topic has gone and left the group itself."""

    old: Place
    new: Place


@dataclass(frozen=True)
class Swept(Event):
    """This event comes every half minute, for whatever must expire."""
