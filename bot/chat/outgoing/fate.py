"""Whether a table's change has a message edited, sent anew, rung or withdrawn. It is all pure."""

from enum import Enum, auto
from typing import NamedTuple

from bot.chat.outgoing.news import has_resumed
from bot.chat.outgoing.posts import (
    Post,
    Subject,
    everywhere,
    live_posts,
    optional_posts,
    private_chats,
)
from bot.chat.outgoing.stale import Urgency
from bot.table import Evening, Presence, Table
from bot.table.waiting import game_in_hand
from bot.view.evening import may_end
from bot.view.notices import News, Notice, still_holds

_BOARD_STAYS_SECONDS = 30  # before it moves down, however soon it is buried
_MENU_IN_USE_SECONDS = 20  # for so long, no cards arrive under a finger that is aimed at the menu


class Act(Enum):
    LEAVE = auto()
    EDIT = auto()
    SEND = auto()  # at the foot of the chat, which is the only way to ring a phone
    WITHDRAW = auto()


class Fate(NamedTuple):
    act: Act
    urgency: Urgency = Urgency.ANSWER
    rings: bool = False


class Chat(NamedTuple):
    """`fate` needs these facts about a message's chat, which the `Table` does not hold."""

    now: float
    rings_at_once: bool = False  # its owner is rung as soon as their turn comes
    menu: Post | None = None


def fate(post: Post, before: Table | None, after: Table, chat: Chat, *, is_new: bool) -> Fate:
    """Decide what a table's step from `before` to `after` does to one of its messages."""
    if is_new or before is None:
        return Fate(Act.SEND, _first_urgency(post, after), _rings_first(post, before, after, chat))
    if not _belongs(post, before, after):
        return Fate(Act.WITHDRAW)
    # Picking a card up shows on no screen but the picker's.
    seats = zip(before.seats, after.seats, strict=True)
    is_selection = before.game is after.game and any(b.selected != a.selected for b, a in seats)
    if post.subject is Subject.HAND:
        return _of_hand(post, before, after, chat) or Fate(
            Act.LEAVE if is_selection else Act.EDIT,
            Urgency.OWN_MOVE
            if after.seat_of(post.place.chat_id) in before.awaited - after.awaited
            else Urgency.WATCHING,
        )
    if post.subject is Subject.BOARD and _is_joined_in_private(post, before, after):
        return Fate(Act.SEND, rings=True)
    if is_selection or post.subject is not Subject.BOARD or after.game is None:
        return Fate(Act.LEAVE if is_selection else Act.EDIT)
    was = before.game and before.game.decision
    if not was or was.round != after.game.decision.round or has_resumed(before, after):
        return Fate(Act.SEND)
    has_sunk = post.is_buried and chat.now - post.made_at >= _BOARD_STAYS_SECONDS
    return Fate(Act.SEND if has_sunk and was != after.game.decision else Act.EDIT, Urgency.BOARD)


def hands_to_bring_down(
    person_id: int, others: list[Table], now: float, *, covered_by: Table | None, is_freed: bool
) -> list[Table]:
    """Choose the hands that must move to the foot of a private chat, the lowest last.

    The hand that someone is playing moves when another table's message covers it. When they finish
    or leave a game (`is_freed`) and are playing no other, the hands that await their move come
    down.
    """
    in_hand = game_in_hand([covered_by, *others] if covered_by else others, person_id, now)
    if in_hand and in_hand.is_open:
        return [in_hand] if covered_by and in_hand is not covered_by else []
    timed = (table for table in reversed(others) if is_freed and table.format.timing.has_clocks)
    return [table for table in timed if table.seat_of(person_id) in table.awaited]


def _belongs(post: Post, before: Table, after: Table) -> bool:
    if post.notice:
        is_theirs = post.notice.event is News.YOU_LEFT or post.place in everywhere(after)
        return is_theirs and still_holds(post.notice, before, after)
    if (post.subject, post.place) not in (*live_posts(after), *optional_posts(after)):
        return False
    if post.subject is Subject.MENU and (seat := after.seat_of(post.place.chat_id)) is not None:
        return before.dealt_game.next_decision(seat) == after.dealt_game.next_decision(seat)
    return True


def _is_joined_in_private(post: Post, before: Table, after: Table) -> bool:
    """Tell whether a friend has taken a seat in a lobby whose host has no group to watch."""
    was, now = (sum(s.is_held and not s.is_offered for s in t.seats) for t in (before, after))
    return after.is_lobby and now > was and after.is_host(post.place.chat_id)


def _of_hand(post: Post, before: Table, after: Table, chat: Chat) -> Fate | None:
    """Return None if the step does not concern the hand's owner."""
    seat = after.held_seat(post.place.chat_id)
    was, now, is_turn = before.seats[seat], after.seats[seat], seat in after.awaited
    is_new_turn = is_turn and before.due_from(post.place.chat_id) != after.dealt_game.decision
    urgency = Urgency.TURN if is_turn else Urgency.ANSWER
    is_stood_in = was.is_here and now.is_away and now.presence is not Presence.ELSEWHERE
    is_left_waiting = now.is_here and after.is_paused > before.is_paused and not after.has_quorum
    is_in_menu = chat.menu is not None and chat.now - chat.menu.made_at < _MENU_IN_USE_SECONDS
    if has_resumed(before, after):  # in a live game, the notice of that has rung them
        return Fate(Act.SEND, urgency, is_turn and after.format.timing.rings_every_turn)
    if is_stood_in or is_left_waiting:
        return Fate(Act.SEND, urgency, rings=True)
    if is_new_turn and (chat.rings_at_once or post.is_buried) and not is_in_menu:
        return Fate(Act.SEND, urgency, chat.rings_at_once)
    is_concerned = is_new_turn or was != now or not (before.is_running and after.is_running)
    return Fate(Act.EDIT, urgency) if is_concerned else None


def _first_urgency(post: Post, table: Table) -> Urgency:
    is_newcomer = (
        not table.group and len(table.people) == 1 and not (table.game and table.game.sheets)
    )
    if is_newcomer and post.subject.is_live:
        return Urgency.WELCOME
    is_turn = post.subject.starts_a_clock and table.due_from(post.place.chat_id) is not None
    return Urgency.TURN if is_turn else Urgency.ANSWER


def _rings_first(post: Post, before: Table | None, after: Table, chat: Chat) -> bool:
    """Tell whether a post rings when it is first sent.

    A person's first hand of a game does. A later hand rings only if their turn would ring anyway.
    """
    if not after.format.timing.has_clocks:
        return False
    if post.notice:
        return _rings_for(post.notice, after, in_private=post.place.is_private)
    if post.subject is Subject.RANKING:
        return after.format.timing.rings_group or post.place.is_private
    if (seat := after.seat_of(post.place.chat_id)) is None:
        return after.is_lobby
    if (
        post.subject is Subject.HAND
        and before
        and before.game
        and post.place in private_chats(before)
    ):
        return seat in after.awaited and chat.rings_at_once
    if post.subject is Subject.BOARD and after.seats[seat].is_offered:
        return False  # the question about their seat rings them
    return after.seats[seat].is_here or post.subject in (Subject.ROLL_CALL, Subject.VOTE)


def _rings_for(notice: Notice, table: Table, *, in_private: bool) -> bool:
    """Tell whether a notice rings.

    It rings a group only if the members can act on it, and a person unless their hand will ring.
    """
    timing, event = table.format.timing, notice.event
    if in_private:
        is_quiet = event in (News.WAITING, News.VOTE_FAILED, News.LAST_ROUND)
        return not (is_quiet or (event is News.RESUMED and timing.rings_every_turn))
    if event is News.WAITING:  # once is enough for a table that stalls
        return timing.rings_group and not any(seat.is_away for seat in table.seats)
    return timing.rings_group and event in (News.TOO_FEW, News.CLOSING_SOON)


def fate_of_guest(person_id: int, before: Evening | None, after: Evening, *, is_shown: bool) -> Act:
    """Decide what an evening's step does to the screen of a guest who has no cards.

    Those who wait have that screen, as does a host who may end the evening. The others get it
    only when someone talks.
    """
    was, now = before and before.guest(person_id), after.guest(person_id)
    has_sat_down = was and now and now.is_seated > was.is_seated
    if not now or has_sat_down or after.is_playing(person_id):
        return Act.WITHDRAW if is_shown else Act.LEAVE
    if is_shown:
        return Act.EDIT
    return Act.SEND if after.is_waiting(person_id) or may_end(after, person_id) else Act.LEAVE
