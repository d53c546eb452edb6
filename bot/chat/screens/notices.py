"""A table's announcements."""

from dataclasses import dataclass
from enum import StrEnum

from bot.chat.screens import actions
from bot.chat.screens.scene import ChatScene, mention, new_game_command
from bot.chat.screens.screen import Button, Screen, keyboard
from bot.table import Decision, Ending, Presence
from bot.words import Words, names, outcomes


class News(StrEnum):
    INVITED = "invited"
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
    CLOSED = "closed"
    SET_ASIDE = "set-aside"


@dataclass(frozen=True)
class Notice:
    """It names a seat and not a person, so that it holds nobody's data."""

    event: News
    seat: int | None = None
    decision: Decision | None = None
    has_new_host: bool = False


def notice(scene: ChatScene, what: Notice) -> Screen | None:
    """None if it has stopped being true while it waited to be sent."""
    words, table = scene.words, scene.table
    if what.event is News.CLOSED:
        return _closed(scene)
    if not table.is_open:
        return None
    match what.event:
        case News.INVITED:
            return None if scene.is_dealt else _invitation(scene)
        case News.WAITING:
            return _waiting(scene, what.decision) if scene.awaited and what.decision else None
        case News.PAUSED | News.TOO_FEW | News.CLOSING_SOON:
            resume = Button(words.label("button-resume"), actions.Resume(table.id))
            text = words.page(words(f"notice-{what.event}"))
            return Screen(text, keyboard([resume])) if table.is_paused else None
        case News.RESUMED if table.is_paused:
            return None
        case _ if what.seat is not None:
            return _about_seat(scene, what, what.seat)
    return Screen(words.page(words(f"notice-{what.event}")))


def set_aside(words: Words) -> Screen:
    return Screen(words.page(words("notice-set-aside")))


def _closed(scene: ChatScene) -> Screen:
    words, table = scene.words, scene.table
    if table.ending in (Ending.REPLACED, Ending.UNSEEN):
        return Screen(words.page(*outcomes.closing(scene)))
    onward = words("closed-onward", command=new_game_command(table))
    return Screen(words.page(*outcomes.closing(scene), onward))


def _waiting(scene: ChatScene, decision: Decision) -> Screen:
    words, table, awaited = scene.words, scene.table, sorted(scene.awaited)
    cuts = [
        Button(
            words.label("button-cut-short", name=scene.name(seat)),
            actions.CutShort(table.id, *decision, seat),
        )
        for seat in awaited
        if table.seats[seat].person != table.host
    ]
    cards = Button(words.label("button-my-cards"), scene.links.private_chat)
    return Screen(
        words.page(words("notice-waiting", names=words.listed(map(scene.mention, awaited)))),
        keyboard(*([cut] for cut in cuts), [cards] if table.group else []),
    )


def _about_seat(scene: ChatScene, what: Notice, seat: int) -> Screen | None:
    words, table, sitter = scene.words, scene.table, scene.table.seats[seat]
    host = table.seat_of(table.host.id) if table.host else None
    hosting = None
    if what.has_new_host and host is not None:
        hosting = words("notice-host", name=scene.name(host))
    match what.event:
        case News.JOINED_LATE if sitter.is_held:
            is_late = table.is_rated and sitter.since.moves_before
            line = words("notice-joined-late", name=scene.name(seat))
            return Screen(words.page(line, words("joining-late-counts") if is_late else None))
        case News.STOOD_IN if sitter.is_away:
            was_slow = sitter.presence in (Presence.TIMED_OUT, Presence.CUT_SHORT)
            key = f"notice-stood-in-{sitter.presence if was_slow else 'gone'}"
            return Screen(words.page(words(key, name=scene.mention(seat)), hosting))
        case News.LEFT if not sitter.is_held:
            return Screen(words.page(words("notice-left", name=scene.name(seat)), hosting))
        case News.YOU_LEFT if not sitter.is_held and seat == scene.viewer:
            undo = Button(words.label("button-undo-leaving"), actions.ComeBack(table.id))
            cost = words("leaving-costs") if table.is_rated else None
            return Screen(words.page(words("notice-you-left"), cost), keyboard([undo]))
    return None


def _invitation(scene: ChatScene) -> Screen | None:
    words, table = scene.words, scene.table
    join = keyboard([Button(words.label("button-join"), actions.Join(table.id))])
    if not table.group:
        [host] = names.distinct(words, [table.host.name if table.host else ""])
        return Screen(words.page(words("notice-rematch", name=host)), join)
    called = [person for person in table.invited if not table.holds_seat(person.id)]
    shown = names.distinct(words, [person.name for person in called])
    mentions = words.listed(map(mention, called, shown))
    return Screen(words.page(words("notice-invited", names=mentions)), join) if called else None
