"""From a change at a table to the messages that it calls for."""

from dataclasses import replace

from bot.service.postbag import Postbag
from bot.service.stale import Urgency
from bot.service.state import State
from bot.table import Ending, Place, Post, Subject, Table
from bot.table.news import news
from bot.table.posts import live_posts

# After this long, chatter has probably buried the board.
BOARD_SINKS_SECONDS = 30


def post_change(bag: Postbag, state: State, before: Table | None, after: Table) -> None:
    if before and _has_new_sheet(before, after):
        _post_results(bag, after)
    for notice, places in news(before, after):
        bag.announce(after.id, notice, places)
    if after.is_open and after.game and after.game.round.public.is_over:
        return  # the next deal follows in the same change

    wanted = live_posts(after)
    for post in bag.of_table(after.id):
        if not post.subject.is_live:
            continue
        if (post.subject, post.place) not in wanted:
            bag.withdraw(post)
            continue
        wanted.remove((post.subject, post.place))
        assert before is not None
        if post.subject is Subject.HAND:
            _refresh_hand(bag, state, post, before, after)
        elif not _is_only_selection(before, after):
            _refresh_shared(bag, post, before, after)
    for subject, place in wanted:
        _post_anew(bag, after, subject, place)


def _post_anew(bag: Postbag, table: Table, subject: Subject, place: Place) -> None:
    seat = table.seat_of(place.chat_id)
    rings = table.seats[seat].is_here if seat is not None else table.is_lobby
    post = bag.draft(table.id, subject, place, rings=rings or subject is Subject.VOTE)
    if not table.group and len(table.people) == 1 and not (table.game and table.game.sheets):
        bag.send(post, Urgency.WELCOME)
    else:
        is_turn = subject is Subject.HAND and seat in table.awaited
        bag.send(post, Urgency.TURN if is_turn else Urgency.ANSWER)


def _has_new_sheet(before: Table, after: Table) -> bool:
    return bool(before.game and after.game and len(after.game.sheets) > len(before.game.sheets))


def _post_results(bag: Postbag, table: Table) -> None:
    """Each hand turns into the score sheet; the group gets it as a new message."""
    number = len(table.dealt_game.sheets)
    sheets = [post for post in bag.of_table(table.id) if post.subject is Subject.HAND]
    if table.group:
        sheets.append(bag.draft(table.id, Subject.SHEET, table.group, rings=False))
    for post in sheets:
        bag.send(replace(post, subject=Subject.SHEET, round=number, made_at=bag.now))
    if table.ending is Ending.FINISHED:
        for post in sheets:
            bag.send(bag.draft(table.id, Subject.RANKING, post.place))


def _is_only_selection(before: Table, after: Table) -> bool:
    """Picking a card up shows on no screen but the picker's."""
    return any(
        b.selected != a.selected for b, a in zip(before.seats, after.seats, strict=True)
    ) and (before.game is after.game)


def _refresh_shared(bag: Postbag, post: Post, before: Table, after: Table) -> None:
    if post.subject is Subject.VOTE or after.game is None:
        bag.mark(post, Urgency.ANSWER)
        return
    was = before.game and before.game.decision
    is_new_round = not was or was.round != after.game.decision.round
    has_sunk = post.message_id is not None and bag.now - post.made_at >= BOARD_SINKS_SECONDS
    if is_new_round or (before.is_paused and not after.is_paused):
        bag.renew(post, Urgency.ANSWER, rings=False)
    elif has_sunk and was != after.game.decision:
        bag.renew(post, Urgency.BOARD, rings=False)
    else:
        bag.mark(post, Urgency.BOARD)


def _refresh_hand(bag: Postbag, state: State, post: Post, before: Table, after: Table) -> None:
    seat = after.held_seat(post.place.chat_id)
    was, now = before.seats[seat], after.seats[seat]
    is_turn = seat in after.awaited
    is_new_turn = is_turn and (
        seat not in before.awaited or before.dealt_game.decision != after.dealt_game.decision
    )
    urgency = Urgency.TURN if is_turn else Urgency.ANSWER
    if was.is_here and now.is_away:
        bag.renew(post, urgency, rings=True)
    elif before.is_paused and not after.is_paused:
        bag.renew(post, urgency, rings=False)
    elif is_new_turn and state.is_rung_at_once(post.place.chat_id):
        bag.renew(post, urgency, rings=True)
    elif is_new_turn or was != now or before.is_paused != after.is_paused:
        bag.mark(post, urgency)
    elif not _is_only_selection(before, after):
        has_moved = seat in before.awaited and not is_turn
        bag.mark(post, Urgency.OWN_MOVE if has_moved else Urgency.WATCHING)
