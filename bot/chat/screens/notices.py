"""A table's announcements, and its vote."""

from dataclasses import dataclass
from enum import StrEnum

from bot.chat.screens import actions
from bot.chat.screens.scene import Scene, mention
from bot.chat.screens.screen import Button, Row, Screen, Style, keyboard
from bot.table import Decision, Ending, Presence, Vote
from bot.table.endgame import votes_needed
from bot.words import Html, Words, names


class News(StrEnum):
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

    event: News
    seat: int | None = None
    decision: Decision | None = None


def notice(scene: Scene, what: Notice) -> Screen | None:
    """None if it has stopped being true while it waited to be sent."""
    words, table = scene.words, scene.table
    if what.event is News.CLOSED:
        stage = "lobby" if table.ending is Ending.IDLE and not scene.is_dealt else "table"
        return Screen(words.page(words(f"closed-{stage}-{table.ending}")))
    if not table.is_open:
        return None
    if what.seat is not None:
        return _about_seat(scene, what, what.seat)
    if what.event is News.INVITED:
        return None if scene.is_dealt else _invitation(scene)
    if what.event is News.RESUMED and table.is_paused:
        return None
    row = []
    if what.event in (News.PAUSED, News.ALL_AWAY):
        if not table.is_paused:
            return None
        row.append(Button(words.label("button-resume"), actions.Resume(table.id)))
    return Screen(words.page(words(f"notice-{what.event}")), keyboard(row))


def set_aside(words: Words) -> Screen:
    return Screen(words.page(words("notice-set-aside")))


def _about_seat(scene: Scene, what: Notice, seat: int) -> Screen | None:
    words, table = scene.words, scene.table
    if what.decision:
        if seat not in scene.awaited:
            return None
        cut = Button(
            words.label("button-cut-short"), actions.CutShort(table.id, *what.decision, seat)
        )
        cards = Button(words.label("button-my-cards"), scene.links.private_chat)
        person = table.seats[seat].person
        is_host = person is not None and table.is_host(person.id)
        return Screen(
            words.page(words("notice-waiting", name=scene.mention(seat))),
            keyboard([cards] if table.group else [], [] if is_host else [cut]),
        )
    if what.event is News.STOOD_IN:
        if not table.seats[seat].is_away:
            return None
        if table.seats[seat].presence is Presence.TIMED_OUT:
            return Screen(words.page(words("notice-stood-in-timed-out", name=scene.mention(seat))))
        line = words("notice-stood-in-gone", name=scene.mention(seat))
    else:
        line = words(f"notice-{what.event}", name=scene.name(seat))
    host = table.seat_of(table.host.id) if table.host else None
    if host is None or host == seat or what.event is News.JOINED_LATE:
        return Screen(words.page(line))
    return Screen(words.page(line, words("notice-host", name=scene.name(host))))


def _invitation(scene: Scene) -> Screen | None:
    words, table = scene.words, scene.table
    join = keyboard([Button(words.label("button-join"), actions.Join(table.id))])
    if not table.group:
        [host] = names.distinct(words, [table.host.name if table.host else ""])
        return Screen(words.page(words("notice-rematch", name=host)), join)
    called = [person for person in table.invited if not table.holds_seat(person.id)]
    shown = names.distinct(words, [person.name for person in called])
    mentions = words.listed(map(mention, called, shown))
    return Screen(words.page(words("notice-invited", names=mentions)), join) if called else None


def vote(scene: Scene) -> Screen:
    words, table = scene.words, scene.table
    cast: list[Html] = [
        words(f"vote-{sitter.vote}", name=scene.name(seat))
        for seat, sitter in enumerate(table.seats)
        if sitter.vote
    ]
    text = words.page(words("vote-title", needed=votes_needed(table)), *cast)
    return Screen(text, keyboard(*ending_rows(scene, actions.CastVote)))


def ending_rows(scene: Scene, action: type[actions.CastVote]) -> list[Row]:
    def button(vote: Vote) -> Button:
        style = Style.DANGER if vote is Vote.END else None
        return Button(scene.words.label(f"button-{vote}"), action(scene.table.id, vote), style)

    can_be_last = scene.is_dealt and not scene.is_last_round
    return [[button(vote)] for vote in Vote if can_be_last or vote is not Vote.LAST_ROUND]
