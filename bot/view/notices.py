"""A table's announcements."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.table import SLOW, Decision, Presence, Table
from bot.view.choices import Choice, choice, offered
from bot.view.intents import CutShort, Offer, OpenBeside, Opening
from bot.view.past import round_lines
from bot.view.reader import Names, Reader
from bot.view.results import closing
from bot.words import Html, Words, names


class News(StrEnum):
    INVITED = "invited"
    SEATED_FROM_LINE = "seated-from-line"
    OUT_OF_LINE = "out-of-line"
    FULL = "full"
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
        return self in (News.WAITING, News.PAUSED, News.TOO_FEW, News.CLOSING_SOON)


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


def still_holds(status: Notice, before: Table, after: Table) -> bool:
    """Tell whether a status that was true before a change is true after it."""
    if status.event is not News.WAITING:
        is_same_pause = status.event is News.CLOSING_SOON or after.has_quorum == (
            status.event is News.PAUSED
        )
        return after.is_open and after.is_paused and is_same_pause
    is_same_wait = bool(after.awaited) and after.awaited <= before.awaited
    return is_same_wait and after.dealt_game.decision == status.decision


def notice_view(table: Table, reader: Reader, what: Notice) -> NoticeView | None:
    """Return None if the notice has stopped being true while it waited to be sent."""
    words = reader.words
    if what.event is News.CLOSED:
        ending = closing(table, words)
        return NoticeView([ending.title, *ending.notes, ending.onward])
    if what.event is News.ROUND_SENT:
        return _round_sent(table, words, what)
    if not table.is_open or (table.game and what.decision not in (None, table.game.decision)):
        return None
    match what.event:
        case News.INVITED:
            return None if table.game else _invitation(table, words)
        case News.FULL:
            opening = Opening.SLOW if table.format.is_like(SLOW) else Opening.FRIENDS
            another = choice(words, "another-table", OpenBeside(opening, **vars(table.options)))
            return NoticeView([words("another-table")], [another])
        case News.WAITING:
            return _waiting(table, words) if table.awaited else None
        case News.PAUSED | News.TOO_FEW | News.CLOSING_SOON:
            is_away = (seat := reader.seat_at(table)) is not None and table.seats[seat].is_away
            offer = offered(words, (Offer.COME_BACK if is_away else Offer.RESUME).at(table.id))
            return NoticeView([words(f"notice-{what.event}")], [offer]) if table.is_paused else None
        case News.RESUMED if table.is_paused:
            return None
        case _ if what.seat is not None:
            return _about_seat(table, reader, what, what.seat)
    return NoticeView([words(f"notice-{what.event}")])


def _round_sent(table: Table, words: Words, what: Notice) -> NoticeView:
    assert what.seat is not None
    assert what.decision is not None
    name, (number, trick) = Names(table, words).at(what.seat), what.decision
    lines = [
        words("notice-daily-sent" if table.day else "notice-round-sent", name=name),
        None if table.day else round_lines(words, table)[number - 1],
        words("notice-sent-at-trick", trick=trick) if trick else None,
        None if table.group else words("notice-forward-it"),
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
        case News.STOOD_IN if sitter.is_away:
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
        case News.YOU_LEFT if not is_own:  # the next in line has the seat already
            return NoticeView([words("left")])
    return None


def _invitation(table: Table, words: Words) -> NoticeView | None:
    join = offered(words, Offer.JOIN.at(table.id))
    if not table.group:
        [host] = names.distinct(words, [table.host.name if table.host else ""])
        return NoticeView([words("notice-rematch", name=host)], [join])
    called = {p.id: p.name for p in table.invited if not table.holds_seat(p.id)}
    mentions = map(names.mention, called, names.distinct(words, list(called.values())))
    line = words("notice-invited", names=words.listed(mentions))
    return NoticeView([line], [join]) if called else None
