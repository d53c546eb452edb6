"""From a post to its screen."""

from bot.chat.outgoing.posts import Post, Subject
from bot.chat.screens import endings, lobby, notices, results
from bot.chat.screens.board import board
from bot.chat.screens.hand import Hand
from bot.chat.screens.links import DeepLinks
from bot.chat.screens.scene import Scene
from bot.chat.screens.screen import Screen
from bot.service.service import Service
from bot.table import Table
from bot.words import words_in

_SCREENS = {
    Subject.OPTIONS: lobby.host_options,
    Subject.ROLL_CALL: lobby.roll_call,
    Subject.VOTE: endings.ballot,
    Subject.RANKING: results.ranking,
}


def draw(post: Post, table: Table | None, service: Service, links: DeepLinks) -> Screen | None:
    """None if there is no longer anything to say."""
    chat_id = post.place.chat_id
    words = words_in(service.state.language(chat_id, about=table))
    if post.notice and post.notice.event is notices.News.SET_ASIDE:
        return notices.set_aside(words)
    if table is None:
        return None
    scene = Scene(table, words, links, reader=chat_id if post.place.is_private else None)
    match post.subject:
        case Subject.HAND if (seat := scene.viewer) is not None:
            view = table.dealt_game.round.view(seat)  # the only way from a hand to a screen
            plays_itself = service.clocks.plays_itself(table, chat_id)
            return Hand(scene, view, table.seats[seat].selected, plays_itself).screen()
        case Subject.BOARD:
            return board(scene) if table.game else lobby.lobby(scene)
        case Subject.SHEET:
            return results.score_sheet(scene, post.round)
        case Subject.NOTICE if post.notice:
            is_outdated = table.game and post.notice.decision not in (None, table.game.decision)
            return None if is_outdated else notices.notice(scene, post.notice)
    return _SCREENS[post.subject](scene) if post.subject in _SCREENS else None
