"""Chooses the screen that a post stands for."""

from dataclasses import replace

from bot.chat.outgoing.posts import Post, Subject
from bot.chat.screens import league, lobby, questions, results
from bot.chat.screens.board import board
from bot.chat.screens.hand import hand, menu
from bot.chat.screens.links import DeepLinks
from bot.chat.screens.screen import Screen
from bot.service.changes.state import State
from bot.service.service import Service
from bot.table import Place, Table
from bot.view.notices import News, notice_view
from bot.view.reader import table_name
from bot.view.results import summary
from bot.view.table import TableView
from bot.words import Words


async def draw(
    post: Post, table: Table | None, service: Service, links: DeepLinks, *, with_talk: bool
) -> Screen | None:
    """Return None if there is no longer anything to say."""
    reader = service.state.reader(post.place.chat_id, about=table)
    words = reader.words
    if post.month:
        top = await service.league.top(post.place.chat_id, post.month)
        return league.champions(words, post.month, top.rows)
    if post.notice and post.notice.event is News.SET_ASIDE:
        return Screen(words.page(words("notice-set-aside")))
    if table is None:
        return None
    view = await service.view(table, reader)
    if post.notice:
        told = notice_view(table, reader, post.notice)
        screen = questions.notice(view, told, post.notice, links) if told else None
    elif post.subject is Subject.SHEET:
        screen = results.score_sheet(view, summary(table, words, post.round), post.round)
    else:
        screen = _screen(post.subject, view if with_talk else view._replace(talk=()), links)
    return screen and named(screen, words, table, post.place, service.state)


def named(screen: Screen, words: Words, table: Table, place: Place, state: State) -> Screen:
    """Put the table's name on top, if it could be taken for another or be long out of mind."""
    others = [other for other in state.tables_at(place) if other.id != table.id]
    if others or table.format.timing.lasts_days:
        name = words.page(table_name(words, table, others, with_group=place.is_private))
        return replace(screen, html=f"{name}\n{screen.html}")
    return screen


def _screen(subject: Subject, view: TableView, links: DeepLinks) -> Screen | None:
    match subject:
        case Subject.HAND if view.round and view.own_seat is not None:
            return hand(view, view.round, links)
        case Subject.MENU if view.round:
            return menu(view, view.round)
        case Subject.BOARD if view.round:
            return board(view, view.round, links)
        case Subject.BOARD if view.lobby:
            return lobby.lobby(view, view.lobby, links)
        case Subject.OPTIONS if view.lobby:
            return lobby.host_options(view, view.lobby)
        case Subject.ROLL_CALL if view.roll_call:
            return questions.roll_call(view)
        case Subject.VOTE if view.ballot:
            return questions.ballot(view.words, view.ballot)
        case Subject.RANKING if view.ending:
            return results.ranking(view, view.ending)
    return None
