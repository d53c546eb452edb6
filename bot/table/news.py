"""What a change to a table is worth announcing, and to whom."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from bot.table.endgame import is_voting
from bot.table.game import Decision
from bot.table.table import Ending, Place, Table


class Event(StrEnum):
    INVITED = "invited"
    UNSEATED = "unseated"
    JOINED_LATE = "joined-late"
    WAITING = "waiting"
    STOOD_IN = "stood-in"
    LEFT = "left"
    PAUSED = "paused"
    ALL_AWAY = "all-away"
    RESUMED = "resumed"
    LAST_ROUND = "last-round"
    VOTE_FAILED = "vote-failed"
    CLOSED = "closed"
    SET_ASIDE = "set-aside"


@dataclass(frozen=True)
class Notice:
    """It names a seat and not a person, so that it holds nobody's data."""

    event: Event
    seat: int | None = None
    decision: Decision | None = None


News = Iterator[tuple[Notice, list[Place]]]


def news(before: Table | None, after: Table) -> News:
    if before is None:
        if after.invited:
            places = [after.group] if after.group else [Place(p.id) for p in after.invited]
            yield Notice(Event.INVITED), places
    elif not after.is_open:
        yield from _closing(after)
    else:
        yield from _seat_news(before, after)
        yield from _game_news(before, after)


def _closing(after: Table) -> News:
    if after.ending is Ending.UNSEEN:
        yield Notice(Event.CLOSED), after.private_chats
    elif after.ending is not Ending.FINISHED:
        yield Notice(Event.CLOSED), after.everywhere


def _seat_news(before: Table, after: Table) -> News:
    for number, (was, now) in enumerate(zip(before.seats, after.seats, strict=True)):
        # The person's own hand tells them.
        others = [p for p in after.audience if not now.person or p != Place(now.person.id)]
        if before.game is None:
            if was.person and not now.person:
                yield Notice(Event.UNSEATED), [Place(was.person.id)]
        elif now.is_held and not was.is_held:
            yield Notice(Event.JOINED_LATE, number), others
        elif was.is_held and not now.is_held:
            yield Notice(Event.LEFT, number), others
        elif was.is_here and now.is_away:
            yield Notice(Event.STOOD_IN, number), others


def _game_news(before: Table, after: Table) -> News:
    if after.is_paused and not before.is_paused and not after.kind.is_solo:
        yield Notice(Event.ALL_AWAY if after.is_unattended else Event.PAUSED), after.audience
    if before.is_paused and not after.is_paused and not after.kind.is_solo:
        yield Notice(Event.RESUMED), after.everywhere
    if before.game and after.game and after.game.is_last_round > before.game.is_last_round:
        yield Notice(Event.LAST_ROUND), after.audience
    elif is_voting(before) and not is_voting(after):
        yield Notice(Event.VOTE_FAILED), after.audience
