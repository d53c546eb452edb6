"""From a post to its screen."""

from bot.chat.outgoing.posts import Post, Subject
from bot.chat.screens import notices, results
from bot.chat.screens.board import board
from bot.chat.screens.hand import Hand
from bot.chat.screens.links import DeepLinks
from bot.chat.screens.lobby import lobby
from bot.chat.screens.scene import Scene
from bot.chat.screens.screen import Screen
from bot.table import Table
from bot.words import Words


def draw(post: Post, table: Table | None, words: Words, links: DeepLinks) -> Screen | None:
    """None if there is no longer anything to say."""
    if post.notice and post.notice.event is notices.News.SET_ASIDE:
        return notices.set_aside(words)
    if table is None:
        return None
    seat = table.seat_of(post.place.chat_id)
    scene = Scene(table, words, links, viewer=seat)
    match post.subject:
        case Subject.HAND if seat is not None:  # the only way from a hand to a screen
            view = table.dealt_game.round.view(seat)
            return Hand(scene, view, table.seats[seat].selected).screen()
        case Subject.BOARD:
            return board(scene) if table.game else lobby(scene)
        case Subject.VOTE:
            return notices.vote(scene)
        case Subject.SHEET:
            return results.score_sheet(scene, post.round)
        case Subject.RANKING:
            return results.ranking(scene)
        case Subject.NOTICE if post.notice:
            is_outdated = table.game and post.notice.decision not in (None, table.game.decision)
            return None if is_outdated else notices.notice(scene, post.notice)
    return None
