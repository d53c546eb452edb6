"""From a post to its screen."""

from bot.table import Event, Post, Subject, Table
from bot.ui import notices, results
from bot.ui.board import board
from bot.ui.hand import Hand
from bot.ui.links import Links
from bot.ui.lobby import lobby
from bot.ui.scene import Scene
from bot.ui.screen import Screen
from bot.ui.words import Words


def draw(post: Post, table: Table | None, words: Words, links: Links) -> Screen | None:
    """None if there is no longer anything to say."""
    if post.notice and post.notice.event is Event.SET_ASIDE:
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
