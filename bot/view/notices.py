"""A table's announcements."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.table import Decision, Evening, Presence, Table
from bot.view.choices import Choice, offered
from bot.view.evening import who_is_next
from bot.view.intents import CutShort, Offer
from bot.view.past import round_lines
from bot.view.reader import Names, Reader
from bot.view.results import closing
from bot.words import Html, Words


class News(StrEnum):
    OUT_OF_LINE = "out-of-line"
    UNSEATED = "unseated"
    JOINED_LATE = "joined-late"
    WAITING = "waiting"
    STOOD_IN = "stood-in"
    LEFT = "left"
    YOU_LEFT = "you-left"
    PAUSED = "paused"
    TOO_FEW = "all-away"  # stored, so it keeps its value
    CLOSING_SOON = "closing-soon"
    SHORT_HANDED = "short-handed"
    RESUMED = "resumed"
    LAST_ROUND = "last-round"
    VOTE_FAILED = "vote-failed"
    ROUND_SENT = "round-sent"
    CLOSED = "closed"
    SET_ASIDE = "set-aside"

    @property
    def is_status(self) -> bool:
        """Tell whether it says how things stand, and not what has happened."""
        return self in (News.WAITING, News.PAUSED, News.TOO_FEW, News.CLOSING_SOON, News.YOU_LEFT)


@dataclass(frozen=True)
class Notice:
    """It names a seat and not a person, so that it holds nobody's data."""

    event: News
    seat: int | None = None
    decision: Decision | None = None
    has_new_host: bool = False


class NoticeView(NamedTuple):
    lines: Sequence[Html | None]
    choices: Sequence[Choice] = ()
    round_to_open: Decision | None = None
    key: str = ""  # of the invitation by which a reader with no group can sit down again


def still_holds(status: Notice, before: Table, after: Table) -> bool:
    """Tell whether a status that was true before a change is true after it."""
    if status.event is News.YOU_LEFT and status.seat is not None:  # it offers the seat back
        was, now = before.seats[status.seat], after.seats[status.seat]
        return after.is_open and not now.is_held and now.person == was.person
    if status.event is not News.WAITING:
        is_same_pause = status.event is News.CLOSING_SOON or after.has_quorum == (
            status.event is News.PAUSED
        )
        return after.is_open and after.is_paused and is_same_pause
    is_same_wait = bool(after.awaited) and after.awaited <= before.awaited
    return is_same_wait and after.dealt_game.decision == status.decision


def notice_view(
    table: Table, evening: Evening | None, reader: Reader, what: Notice
) -> NoticeView | None:
    """Return None if the notice has stopped being true while it waited to be sent."""
    words = reader.words
    if what.event is News.CLOSED:
        return _closed(table, evening, words)
    if what.event is News.OUT_OF_LINE:
        return NoticeView([words("notice-out-of-line")])
    if what.event is News.ROUND_SENT:
        return _round_sent(table, words, what)
    if not table.is_open or (table.game and what.decision not in (None, table.game.decision)):
        return None
    match what.event:
        case News.WAITING:
            return _waiting(table, words) if table.awaited else None
        case News.PAUSED | News.TOO_FEW | News.CLOSING_SOON:
            is_away = (seat := reader.seat_at(table)) is not None and table.seats[seat].is_away
            offer = offered(words, (Offer.COME_BACK if is_away else Offer.RESUME).at(table.id))
            return NoticeView([words(f"notice-{what.event}")], [offer]) if table.is_paused else None
        case News.UNSEATED:
            return _unseated(table, evening, words)
        case News.RESUMED if table.is_paused:
            return None
        case _ if what.seat is not None:
            return _about_seat(table, reader, what, what.seat)
    return NoticeView([words(f"notice-{what.event}")])


def _closed(table: Table, evening: Evening | None, words: Words) -> NoticeView:
    ending = closing(table, words)
    if evening and evening.table_id == table.id:
        lines = [ending.title, *ending.notes, *who_is_next(evening, words)]
        return NoticeView(lines, [offered(words, Offer.REMATCH.at(table.id))])
    return NoticeView([ending.title, *ending.notes, ending.onward])


def _unseated(table: Table, evening: Evening | None, words: Words) -> NoticeView:
    if evening and not table.group:
        return NoticeView([words("notice-unseated")], key=evening.key)
    return NoticeView([words("notice-unseated")], [offered(words, Offer.JOIN.at(table.id))])


def _round_sent(table: Table, words: Words, what: Notice) -> NoticeView:
    assert what.seat is not None
    assert what.decision is not None
    name, (number, trick) = Names(table, words).at(what.seat), what.decision
    lines = [
        words("notice-daily-sent" if table.day else "notice-round-sent", name=name),
        None if table.day else round_lines(words, table)[number - 1],
        words("notice-sent-at-trick", trick=trick) if trick else None,
        None if table.group or table.day else words("notice-forward-it"),
    ]
    return NoticeView(lines, round_to_open=what.decision)


def _waiting(table: Table, words: Words) -> NoticeView:
    awaited, named, decision = sorted(table.awaited), Names(table, words), table.dealt_game.decision
    choices = [
        Choice(
            words.label("button-cut-short", name=named.at(seat)),
            CutShort(table.id, *decision, seat),
        )
        for seat in awaited
        if table.seats[seat].person != table.host
    ]
    return NoticeView(
        [words("notice-waiting", names=words.listed(map(named.mention, awaited)))], choices
    )


def _about_seat(table: Table, reader: Reader, what: Notice, seat: int) -> NoticeView | None:
    words, named, sitter = reader.words, Names(table, reader.words), table.seats[seat]
    host = table.seat_of(table.host.id) if table.host else None
    hosting = None
    if what.has_new_host and host is not None:
        hosting = words("notice-host", name=named.at(host))
    is_own = sitter.person is not None and sitter.person.id == reader.person_id
    match what.event:
        case News.JOINED_LATE if sitter.is_held:
            is_late = table.is_rated and sitter.since.moves_before
            line = words("notice-joined-late", name=named.at(seat))
            return NoticeView([line, words("joining-late-counts") if is_late else None])
        case News.STOOD_IN if sitter.is_away and not table.is_paused:
            was_slow = sitter.presence in (Presence.TIMED_OUT, Presence.CUT_SHORT)
            key = f"notice-stood-in-{sitter.presence if was_slow else 'gone'}"
            return NoticeView([words(key, name=named.mention(seat)), hosting])
        case News.LEFT if not sitter.is_held:
            return NoticeView([words("notice-left", name=named.at(seat)), hosting])
        case News.LEFT if hosting:  # the next in line has the seat already
            return NoticeView([hosting])
        case News.YOU_LEFT if is_own and not sitter.is_held:
            cost = words("leaving-costs") if table.is_rated else None
            return NoticeView(
                [words("notice-you-left"), cost], [offered(words, Offer.UNDO_LEAVING.at(table.id))]
            )
    return None
