"""What a change to a table is worth announcing, and to whom."""

from collections.abc import Iterator

from bot.chat.outgoing.posts import Post, audience, everywhere, private_chats
from bot.table import Ending, Place, Table
from bot.table.votes import is_voting
from bot.view.notices import News, Notice

Notices = Iterator[tuple[Notice, list[Place]]]


def rings_in_quiet_hours(post: Post, table: Table | None) -> bool:
    """Tell whether a post may ring in quiet hours.

    Only a live game's posts may, and not those about closing the table for being idle.
    """
    is_closing = post.notice is not None and post.notice.event is News.CLOSING_SOON
    if table is None or is_closing or table.ending is Ending.IDLE:
        return False
    return not table.format.timing.lasts_days


def news(before: Table | None, after: Table) -> Notices:
    if before and not after.is_open:
        yield from _closing(after)
    elif before:
        yield from _seat_news(before, after)
        yield from _game_news(before, after)


def _closing(after: Table) -> Notices:
    if after.ending is Ending.UNSEEN:
        yield Notice(News.CLOSED), private_chats(after)
    elif not (after.has_ranking or _closes_quietly(after)):
        yield Notice(News.CLOSED), everywhere(after)


def _closes_quietly(table: Table) -> bool:
    """A game may expire at midnight, and a puzzle or a second try just makes way for the next."""
    makes_way = table.position is not None and table.ending is Ending.REPLACED
    return makes_way or table.ending in (Ending.EXPIRED, Ending.ANSWERED)


def _seat_news(before: Table, after: Table) -> Notices:
    is_new = before.host != after.host
    for number, (was, now) in enumerate(zip(before.seats, after.seats, strict=True)):
        # The person in the seat gets no notice, since their own hand shows the change.
        others = [p for p in audience(after) if not now.person or p != Place(now.person.id)]
        if before.game is None:
            if was.person and not now.person:
                yield Notice(News.UNSEATED), [Place(was.person.id)]
        elif now.is_held and not was.is_held:
            yield Notice(News.JOINED_LATE, number), audience(after)
        elif was.person and was.is_held and not now.is_held:
            yield Notice(News.LEFT, number, has_new_host=is_new), others
            yield Notice(News.YOU_LEFT, number), [Place(was.person.id)]
        elif was.is_here and now.is_away:
            yield Notice(News.STOOD_IN, number, has_new_host=is_new), others


def _game_news(before: Table, after: Table) -> Notices:
    if after.is_warned > before.is_warned:
        yield Notice(News.CLOSING_SOON), everywhere(after)
    if after.is_paused > before.is_paused:
        yield Notice(News.PAUSED if after.has_quorum else News.TOO_FEW), audience(after)
    if after.is_short_handed > before.is_short_handed:
        yield Notice(News.SHORT_HANDED), everywhere(after)
    elif has_resumed(before, after):
        yield Notice(News.RESUMED), everywhere(after)
    if before.game and after.game and after.game.is_last_round > before.game.is_last_round:
        yield Notice(News.LAST_ROUND), everywhere(after) if is_voting(before) else audience(after)
    elif is_voting(before) and not is_voting(after) and before.is_lobby == after.is_lobby:
        yield Notice(News.VOTE_FAILED), everywhere(after)


def has_resumed(before: Table, after: Table) -> bool:
    return before.game is not None and after.is_running > before.is_running
