"""What the service publishes."""

from dataclasses import dataclass

from bot.league.calendar import Month
from bot.service.requests.access import Asker
from bot.table import Decision, Person, Place, Table
from bot.table.waiting import Alarm


class Event:
    """Subscribers hear of each event before its change is committed."""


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
    is_in_chat: bool  # or else they have only hidden or lost their page


@dataclass(frozen=True)
class TalkChanged(Event):
    table: Table
    speaker_id: int


@dataclass(frozen=True)
class RoundSent(Event):
    """The player in that seat wants others to see a finished round, from that trick."""

    table: Table
    seat: int
    at: Decision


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
