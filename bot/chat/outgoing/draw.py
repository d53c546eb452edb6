"""Chooses the screen that a post stands for."""

from bot.chat.outgoing.posts import Post, Subject
from bot.chat.screens import results
from bot.chat.screens.board import board
from bot.chat.screens.hand import guest, hand, verdict
from bot.chat.screens.links import DeepLinks
from bot.chat.screens.lobby import lobby
from bot.chat.screens.screen import Screen, panel_screen
from bot.service.service import Service
from bot.table import Table
from bot.view.notices import News, notice_view
from bot.view.reader import heading
from bot.view.results import summary
from bot.view.table import TableView


async def draw(
    post: Post, table: Table | None, service: Service, links: DeepLinks, *, with_talk: bool
) -> Screen | None:
    """Return None if there is no longer anything to say."""
    reader = service.view.reader(post.place.chat_id, about=table)
    words = reader.words
    if post.month:
        champions = await service.view.champions(post.place.chat_id, post.month)
        return champions and panel_screen(words, champions)
    if post.notice and post.notice.event is News.SET_ASIDE:
        return Screen(words.page(words("notice-set-aside")))
    if post.subject is Subject.SUMMARY:
        summed_up = await service.view.summary(post.table_id, post.place.chat_id)
        return summed_up and results.evening_summary(summed_up, links)
    if table is None:
        return None
    view, here = await service.view.table(table, reader), service.view.tables_at(post.place)
    named = heading(words, table, here, in_private=post.place.is_private)
    if post.notice:
        told = notice_view(table, service.view.evening(table.evening_id), reader, post.notice)
        screen = results.notice(view, told, post.notice, links) if told else None
    elif post.subject is Subject.SHEET:
        screen = results.score_sheet(view, summary(table, reader, post.round))
    elif post.subject is Subject.BOARD and view.round:
        screen = board(view, view.round, links, has_heading=bool(named))
    else:
        screen = _screen(post.subject, view if with_talk else view._replace(talk=()), links)
    return screen and screen.under(named)


def _screen(subject: Subject, view: TableView, links: DeepLinks) -> Screen | None:
    match subject:
        case Subject.HAND if view.round and view.own_seat is not None:
            return hand(view, view.round, links)
        case Subject.VERDICT if view.round:
            return verdict(view, view.round)
        case Subject.BOARD if view.lobby:
            return lobby(view, view.lobby, links)
        case Subject.RANKING if view.ending:
            return results.ranking(view, view.ending, links)
        case Subject.GUEST if view.guest:
            return guest(view, view.guest, links)
    panel = {
        Subject.MENU: view.round and view.menu,
        Subject.OPTIONS: view.lobby and view.lobby.options,
        Subject.ROLL_CALL: view.roll_call,
        Subject.VOTE: view.ballot,
    }.get(subject)
    return panel_screen(view.words, panel) if panel else None
