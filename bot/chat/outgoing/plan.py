"""From what the service publishes to the messages that it calls for."""

from dataclasses import replace
from functools import partial

from bot.chat.outgoing.news import has_resumed, news, rings
from bot.chat.outgoing.posts import (
    NO_TABLE,
    Post,
    Subject,
    audience,
    everywhere,
    live_posts,
    may_stay,
    private_chats,
)
from bot.chat.outgoing.staged import StagedPosts
from bot.chat.outgoing.stale import Urgency
from bot.service.changes import events
from bot.service.changes.state import State
from bot.service.service import Service
from bot.service.timers.clocks import Clocks
from bot.table import Place, Presence, Table
from bot.table.waiting import Alarm
from bot.view.notices import News, Notice

_BOARD_STAYS_SECONDS = 30  # before it moves down, however soon it is buried
_MENU_IN_USE_SECONDS = 20  # for so long, no cards arrive under a finger that is aimed at it
_OWED_FOR_SECONDS = 7 * 24 * 3600  # in a chat that will not take it; then it is given up


def follow(posts: StagedPosts, event: events.Event, service: Service) -> None:
    match event:
        case events.TableChanged(before, after):
            _table_changed(posts, service.clocks, before, after)
            _update_other_tables(posts, service.state, before, after)
        case events.PersonAwaited():
            _remind(posts, event)
        case events.TalkChanged(table, person_id):
            _show_talk(posts, table, Place(person_id))
        case events.ViewerLeft():
            _catch_up_chat(posts, service.state, event)
        case events.RoundSent(table, seat, at):
            _announce(
                posts, table, Notice(News.ROUND_SENT, seat, at), [_senders_place(table, seat)]
            )
        case events.MonthEnded(place, month):
            posts.send(replace(posts.draft(NO_TABLE, Subject.CHAMPION, place), month=month))
        case events.PreferencesChanged(chat_id):
            tables = service.state.tables_of(chat_id) + service.state.tables_in(chat_id)
            _redraw(posts, [Place(chat_id)], tables)
        case events.Swept() if not service.settings.is_quiet_at(posts.now):
            _ring_what_was_put_off(posts, service.state)
            _clear_up(posts, event)
        case _:
            _clear_up(posts, event)


def _clear_up(posts: StagedPosts, event: events.Event) -> None:
    match event:
        case events.PlaceMoved(old, new):
            _move(posts, old, new)
        case events.TableSetAside(table_id, group):
            _set_aside(posts, table_id, group)
        case events.PersonForgotten(person_id):
            posts.drop_all(lambda post: post.place.chat_id == person_id)
        case events.Swept():
            too_old = posts.now - _OWED_FOR_SECONDS
            posts.drop_all(lambda post: post.made_at < too_old and not post.subject.is_live)


def _remind(posts: StagedPosts, awaited: events.PersonAwaited) -> None:
    table = awaited.table
    if awaited.alarm is Alarm.RING:
        posts.bring_down(table, Subject.HAND, Place(awaited.person_id), rings=True)
    else:
        notice = Notice(News.WAITING, decision=table.dealt_game.decision)
        _announce(posts, table, notice, audience(table))


def _ring_what_was_put_off(posts: StagedPosts, state: State) -> None:
    """Once quiet hours are over, ring each hand that came in them and still needs its player."""
    sent = (post for post in posts.committed.by_id.values() if post.message_id)
    for post in [post for post in sent if post.rings and post.subject is Subject.HAND]:
        table = state.tables[post.table_id]
        seat = table.held_seat(post.place.chat_id)
        if seat in table.awaited or table.seats[seat].is_away:
            posts.bring_down(table, Subject.HAND, post.place, rings=True)
            _keep_live_hand_lowest(posts, state, table, post.place)
        else:
            posts.save(replace(post, rings=False))


def _show_talk(posts: StagedPosts, table: Table, speaker: Place) -> None:
    """A line that was typed in the chat has pushed its writer's hand up, so that comes down."""
    _redraw(posts, private_chats(table), [table])
    if (hand := posts.find(table.id, Subject.HAND, speaker)) and hand.is_buried:
        posts.bring_down(table, Subject.HAND, speaker)


def _catch_up_chat(posts: StagedPosts, state: State, left: events.ViewerLeft) -> None:
    """The chat catches up in silence, but for a ring that is still called for."""
    table_id, person_id, table = left.table_id, left.person_id, state.tables.get(left.table_id)
    is_due = table and table.due_from(person_id)
    # Someone who began on a page has no hand in a chat that they have only now opened.
    if table and left.is_in_chat and not posts.find(table_id, Subject.HAND, Place(person_id)):
        posts.bring_down(table, Subject.HAND, Place(person_id))
    for post in posts.of_table(table_id):
        if post.place == Place(person_id) and not (is_due and post.subject.starts_a_clock):
            posts.save(replace(post, rings=False))
    posts.released.add(person_id)
    if posts.find(table_id, Subject.RANKING, Place(person_id)):  # it would bury them
        _uncover_turns(posts, state.tables_of(person_id), Place(person_id))


def _announce(posts: StagedPosts, table: Table, notice: Notice, places: list[Place]) -> None:
    posts.announce(table.id, notice, places, partial(rings, notice, table))


def _senders_place(table: Table, seat: int) -> Place:
    """Return the table's group, or else the sender's own chat, from which they can forward it."""
    sender = table.seats[seat].person
    assert sender is not None
    return table.group or Place(sender.id)


def _redraw(posts: StagedPosts, chats: list[Place], tables: list[Table]) -> None:
    for table in tables:
        for post in posts.of_table(table.id):
            if Place(post.place.chat_id) in chats:
                posts.mark(post, Urgency.ANSWER)


def _move(posts: StagedPosts, old: Place, new: Place) -> None:
    """Move what is owed to the new place, and leave behind what is on screen in another chat."""
    for post in posts.committed.by_id.values():
        if post.place != old:
            continue
        if not post.message_id and not post.subject.is_live:
            posts.send(replace(post, place=new))
        elif old.chat_id != new.chat_id:
            posts.drop(post)


def _set_aside(posts: StagedPosts, table_id: int, group: Place | None) -> None:
    own = posts.of_table(table_id)
    places = {post.place for post in own if post.subject.is_live} | ({group} if group else set())
    for post in own:
        posts.withdraw(post)
    posts.announce(table_id, Notice(News.SET_ASIDE), list(places), lambda _: True)


def _table_changed(posts: StagedPosts, clocks: Clocks, before: Table | None, after: Table) -> None:
    if before and _has_new_sheet(before, after):
        _post_sheets(posts, after)
    for place in everywhere(after) if after.has_ranking else ():
        is_heard = after.format.timing.rings_group or place.is_private
        posts.send(posts.draft(after.id, Subject.RANKING, place, rings=is_heard))
    for notice, places in news(before, after):
        _announce(posts, after, notice, places)
    is_between_rounds = after.is_open and after.game and after.game.round.public.is_over
    if not is_between_rounds:  # or else the next deal follows in the same change
        _keep_up(posts, clocks, before, after)


def _update_other_tables(
    posts: StagedPosts, state: State, before: Table | None, after: Table
) -> None:
    """Give the other tables' messages names, or take those off, and keep the right hand lowest."""
    if after.group and (before is None or not after.is_open):
        _redraw(posts, [Place(after.group.chat_id)], state.tables_at(after.group))
    was_at = private_chats(before) if before else []
    is_at = private_chats(after) if after.is_open else []
    if was_at == is_at and after.format.engages:  # as after nearly every card
        return
    for place in {*was_at, *is_at}:
        others = [table for table in state.tables_at(place) if table.id != after.id]
        if (place in was_at) != (place in is_at):
            _redraw(posts, [place], others)
        if before and before.game and place not in is_at:  # that game is over for them
            _uncover_turns(posts, others, place)
        _keep_live_hand_lowest(posts, state, after, place)


def _uncover_turns(posts: StagedPosts, tables: list[Table], place: Place) -> None:
    """Bring down the turns that wait in a chat, unless its owner is in another live game."""
    if not any(table.game and place.chat_id in table.engaged for table in tables):
        for table in reversed(tables):
            if table.seat_of(place.chat_id) in table.awaited:
                posts.bring_down(table, Subject.HAND, place)


def _keep_live_hand_lowest(posts: StagedPosts, state: State, table: Table, place: Place) -> None:
    """Keep a slow game's new message from under the finger of someone in a live game."""
    if not table.format.engages and posts.sends_anew(table.id, place):
        for live in state.tables_at(place):
            if place.chat_id in live.engaged:
                posts.bring_down(live, Subject.HAND, place)


def _keep_up(posts: StagedPosts, clocks: Clocks, before: Table | None, after: Table) -> None:
    wanted = live_posts(after)
    for post in posts.of_table(after.id):
        if not post.subject.is_live:
            continue
        assert before is not None
        if (post.subject, post.place) in wanted:
            wanted.remove((post.subject, post.place))
        elif not may_stay(post, before, after):
            posts.withdraw(post)
            continue
        if post.subject is Subject.HAND:
            _refresh_hand(posts, clocks, post, before, after)
        elif not _is_only_selection(before, after):
            _refresh_shared(posts, post, before, after)
    for subject, place in wanted:
        _post_anew(
            posts, after, subject, place, rings=_rings_anew(clocks, before, after, subject, place)
        )


def _rings_anew(
    clocks: Clocks, before: Table | None, after: Table, subject: Subject, place: Place
) -> bool:
    """A person's first hand of a game rings, and a later one only as any turn of theirs would."""
    if (seat := after.seat_of(place.chat_id)) is None:
        return after.is_lobby
    if subject is Subject.HAND and before and before.game and place in private_chats(before):
        return seat in after.awaited and clocks.rings_at_once(after, place.chat_id)
    return after.seats[seat].is_here or subject in (Subject.ROLL_CALL, Subject.VOTE)


def _post_anew(
    posts: StagedPosts, table: Table, subject: Subject, place: Place, *, rings: bool
) -> None:
    post = posts.draft(table.id, subject, place, rings=rings)
    if not table.group and len(table.people) == 1 and not (table.game and table.game.sheets):
        posts.send(post, Urgency.WELCOME)
    else:
        is_turn = subject.starts_a_clock and table.due_from(place.chat_id) is not None
        posts.send(post, Urgency.TURN if is_turn else Urgency.ANSWER)


def _has_new_sheet(before: Table, after: Table) -> bool:
    return bool(before.game and after.game and len(after.game.sheets) > len(before.game.sheets))


def _post_sheets(posts: StagedPosts, table: Table) -> None:
    """Each hand turns into the score sheet; the group gets it as a new message."""
    number = len(table.dealt_game.sheets)
    sheets = [post for post in posts.of_table(table.id) if post.subject is Subject.HAND]
    if table.group:
        sheets.append(posts.draft(table.id, Subject.SHEET, table.group, rings=False))
    for post in sheets:
        posts.send(replace(post, subject=Subject.SHEET, round=number, made_at=posts.now))


def _is_only_selection(before: Table, after: Table) -> bool:
    """Picking a card up shows on no screen but the picker's."""
    return any(
        b.selected != a.selected for b, a in zip(before.seats, after.seats, strict=True)
    ) and (before.game is after.game)


def _refresh_shared(posts: StagedPosts, post: Post, before: Table, after: Table) -> None:
    if post.subject is not Subject.BOARD or after.game is None:
        posts.mark(post, Urgency.ANSWER)
        return
    was = before.game and before.game.decision
    is_new_round = not was or was.round != after.game.decision.round
    has_sunk = post.is_buried and posts.now - post.made_at >= _BOARD_STAYS_SECONDS
    if is_new_round or has_resumed(before, after):
        posts.renew(post, Urgency.ANSWER, rings=False)
    elif has_sunk and was != after.game.decision:
        posts.renew(post, Urgency.BOARD, rings=False)
    else:
        posts.mark(post, Urgency.BOARD)


def _refresh_hand(
    posts: StagedPosts, clocks: Clocks, post: Post, before: Table, after: Table
) -> None:
    seat = after.held_seat(post.place.chat_id)
    was, now = before.seats[seat], after.seats[seat]
    is_turn = seat in after.awaited
    is_new_turn = is_turn and (
        seat not in before.awaited or before.dealt_game.decision != after.dealt_game.decision
    )
    urgency = Urgency.TURN if is_turn else Urgency.ANSWER
    is_stood_in = was.is_here and now.is_away and now.presence is not Presence.ELSEWHERE
    is_left_waiting = now.is_here and after.is_paused > before.is_paused and not after.has_quorum
    rings_for_turn = is_new_turn and clocks.rings_at_once(after, post.place.chat_id)
    menu = posts.find(after.id, Subject.MENU, post.place)
    is_in_menu = menu is not None and posts.now - menu.made_at < _MENU_IN_USE_SECONDS
    if has_resumed(before, after):  # in a live game, its notice has rung them
        posts.renew(post, urgency, rings=is_turn and after.format.timing.rings_every_turn)
    elif is_stood_in or is_left_waiting:
        posts.renew(post, urgency, rings=True)
    elif is_new_turn and (rings_for_turn or post.is_buried) and not is_in_menu:
        posts.renew(post, urgency, rings=rings_for_turn)
    elif is_new_turn or was != now or not (before.is_running and after.is_running):
        posts.mark(post, urgency)
    elif not _is_only_selection(before, after):
        has_moved = seat in before.awaited and not is_turn
        posts.mark(post, Urgency.OWN_MOVE if has_moved else Urgency.WATCHING)
