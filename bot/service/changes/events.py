"""What the service publishes."""

from dataclasses import dataclass

from bot.league import Month
from bot.service.requests.access import Asker
from bot.table import Person, Place, Table
from bot.table.waiting import Alarm


@dataclass(frozen=True)
class RequestHandled:
    """This change completes what that asker asked for, so it must not be asked again."""

    asker: Asker


@dataclass(frozen=True)
class TableChanged:
    """One step. A round's last card is one, and the next deal another."""

    before: Table | None
    after: Table


@dataclass(frozen=True)
class TableSetAside:
    """Its stored state cannot be read."""

    table_id: int
    group: Place | None


@dataclass(frozen=True)
class PersonAwaited:
    """Their turn has run long enough to ring them, or to mention all who are awaited."""

    table: Table
    person_id: int
    alarm: Alarm


@dataclass(frozen=True)
class ViewerLeft:
    """They no longer have that table in view."""

    table_id: int
    person_id: int


@dataclass(frozen=True)
class TalkChanged:
    table: Table


@dataclass(frozen=True)
class MonthEnded:
    """In the calendar of that group, which finished a game in it."""

    place: Place
    month: Month


@dataclass(frozen=True)
class MemberLeft:
    chat_id: int
    person_id: int


@dataclass(frozen=True)
class PersonHeard:
    person: Person


@dataclass(frozen=True)
class PersonForgotten:
    person_id: int


@dataclass(frozen=True)
class PreferencesChanged:
    """Of a person, or of a group."""

    chat_id: int


@dataclass(frozen=True)
class PlaceMoved:
    """A group has become a supergroup, or a topic has gone and left the group itself."""

    old: Place
    new: Place


@dataclass(frozen=True)
class Swept:
    """It comes every half minute, for whatever must expire."""


Event = (
    RequestHandled
    | TableChanged
    | TableSetAside
    | PersonAwaited
    | ViewerLeft
    | TalkChanged
    | MonthEnded
    | MemberLeft
    | PersonHeard
    | PersonForgotten
    | PreferencesChanged
    | PlaceMoved
    | Swept
)
