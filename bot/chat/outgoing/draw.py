"""From a post to its screen."""

from bot.chat.outgoing.posts import Post, Subject
from bot.chat.screens import daily, endings, league, lobby, notices, results
from bot.chat.screens.board import board
from bot.chat.screens.hand import Hand
from bot.chat.screens.links import DeepLinks
from bot.chat.screens.scene import ChatScene, named
from bot.chat.screens.screen import Screen
from bot.service.changes.state import State
from bot.service.service import Service
from bot.table import Place, Table
from bot.words import words_in

_SCREENS = {
    Subject.OPTIONS: lobby.host_options,
    Subject.ROLL_CALL: lobby.roll_call,
    Subject.VOTE: endings.ballot,
}


async def draw(
    post: Post, table: Table | None, service: Service, links: DeepLinks
) -> Screen | None:
    """None if there is no longer anything to say."""
    place = post.place
    words = words_in(service.state.language(place.chat_id, about=table))
    if post.month:
        top = await service.league.top(place.chat_id, post.month)
        return league.champions(words, post.month, top.rows)
    if post.notice and post.notice.event is notices.News.SET_ASIDE:
        return notices.set_aside(words)
    if table is None:
        return None
    scene = ChatScene(table, words, links, reader=place.chat_id if place.is_private else None)
    if post.subject is Subject.RANKING:
        screen = await _ranking(scene, table, service, place.chat_id)
    else:
        screen = _screen(post, scene, table, service)
    if screen and needs_name(service.state, table, place):
        return named(screen, words, table, with_group=place.is_private)
    return screen


def needs_name(state: State, table: Table, place: Place) -> bool:
    """Where it could be taken for another table, or has been out of mind for hours."""
    return not table.format.is_live or any(t.id != table.id for t in state.tables_at(place))


def _screen(post: Post, scene: ChatScene, table: Table, service: Service) -> Screen | None:
    chat_id = post.place.chat_id
    match post.subject:
        case Subject.HAND if (seat := scene.viewer) is not None:
            return Hand(
                scene,
                table.dealt_game.round.view(seat),  # the only way from a hand to a screen
                table.seats[seat].selected,
                service.clocks.plays_itself(table, chat_id),
                service.talk.heard_by(table, chat_id),
            ).screen()
        case Subject.BOARD:
            return board(scene) if table.game else lobby.lobby(scene)
        case Subject.SHEET:
            return results.score_sheet(scene, post.round)
        case Subject.NOTICE if post.notice:
            is_outdated = table.game and post.notice.decision not in (None, table.game.decision)
            return None if is_outdated else notices.notice(scene, post.notice)
    return _SCREENS[post.subject](scene) if post.subject in _SCREENS else None


async def _ranking(scene: ChatScene, table: Table, service: Service, chat_id: int) -> Screen | None:
    if table.day is None:
        return results.ranking(scene, await service.league.aftermath(table))
    score = service.state.profile(chat_id).daily_score
    return score and daily.result(scene.words, score, await service.daily.par(score.day))
