"""An update, reduced to what the bot acts on.

These wait in the database until they are handled, so they hold nobody's chatter, and a field may
be added only with a default.
"""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

from bot.table import Person, Place


@dataclass(frozen=True)
class Tapped:
    query_id: str
    person: Person
    place: Place
    is_forum: bool
    message_id: int | None
    data: str | None  # None if no button of ours could have had it
    is_offered: bool  # the message has a button of that kind
    live_table: int | None  # the table whose hand, lobby, board or vote the message shows
    chat_instance: str = ""
    kind: Literal["tap"] = "tap"


@dataclass(frozen=True)
class Replied:
    message_id: int
    table: int | None = None  # that its buttons name
    author: Person | None = None


@dataclass(frozen=True)
class Typed:
    sender: Person | None  # None for an anonymous admin or a channel
    is_anonymous_admin: bool
    place: Place
    is_forum: bool
    command: str | None  # None for anything that is not one of ours
    argument: str
    thread: int | None = None  # of a reply to a reply, which may be deep in a post's comments
    replied: Replied | None = None
    kind: Literal["command"] = "command"


@dataclass(frozen=True)
class Said:
    """A message that is no command is not an `Event`, so it is never stored."""

    place: Place
    sender: Person | None = None
    text: str = field(default="", repr=False)  # only in private
    replied: Replied | None = None
    message_id: int = 0


class Happening(StrEnum):
    GROUP_MOVED = "group-moved"  # `other_id` is its new id
    MEMBER_LEFT = "member-left"  # `other_id` is the person
    BOT_BLOCKED = "bot-blocked"
    BOT_ADDED = "bot-added"
    BOT_REMOVED = "bot-removed"
    BOT_MUTED = "bot-muted"
    BOT_MAY_WRITE = "bot-may-write"


@dataclass(frozen=True)
class ChatChanged:
    what: Happening
    chat_id: int
    other_id: int = 0
    kind: Literal["chat"] = "chat"


Event = Tapped | Typed | ChatChanged


def sender_of(event: Event) -> int:
    """Events with the same sender are handled in order."""
    match event:
        case Tapped():
            return event.person.id
        case Typed():
            return event.sender.id if event.sender else event.place.chat_id
        case ChatChanged(Happening.MEMBER_LEFT):
            return event.other_id
        case ChatChanged(Happening.GROUP_MOVED):
            return 0  # it waits behind nobody, since what follows it depends on it
    return event.chat_id
