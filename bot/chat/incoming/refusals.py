"""From whatever stopped a handler to the words for it."""

import logging

from bot.chat.incoming.context import Command, Context, WhichTable
from bot.chat.outgoing.queue import Reply
from bot.chat.screens import menus
from bot.chat.screens.scene import ChatScene
from bot.rules import IllegalMove
from bot.service.changes.change import SeatedElsewhere
from bot.service.requests.access import NotAllowed
from bot.service.requests.lobbies import TableFull
from bot.store import StoreError
from bot.table import Refused, Table
from bot.words import Html, Words, reasons, words_in
from bot.words.typed import BadWord

log = logging.getLogger(__name__)


def explain(
    error: Exception, context: Context, words: Words, about: Table | None = None
) -> Html | None:
    """None if a message of its own has said it all."""
    match error:
        case SeatedElsewhere():
            return _offer_to_leave(error.table, context, words)
        case TableFull():
            return _offer_another(error.table, context, words)
        case WhichTable() if isinstance(context, Command):
            in_private = context.place.is_private
            context.reply(
                menus.which_table(words, context.name, error.tables, in_private=in_private)
            )
            return None
        case Refused() | IllegalMove():
            game = about.game if about else None
            return reasons.refusal(words, error, game.round.public if game else None)
        case BadWord():
            return reasons.bad_word(
                words, error, context.name if isinstance(context, Command) else ""
            )
        case NotAllowed():
            return words("not-allowed", id=str(error.chat_id))
        case StoreError():
            return words("cannot-save")
    log.error("a handler failed", exc_info=error)
    return words("went-wrong")


def _offer_another(full: Table, context: Context, words: Words) -> Html:
    """In its group, since others may be left out too."""
    if full.group and context.dependencies.offers.allows(full.id):
        offer = menus.another_table(words_in(context.state.language(full.group.chat_id)), full)
        context.dependencies.delivery.reply(Reply(full.group, offer))
    return words("table-full-in-group")


def _offer_to_leave(table: Table, context: Context, words: Words) -> Html | None:
    """Who plays at that table is none of this group's business, so a group's line names nobody."""

    def scene(words: Words) -> ChatScene:
        return ChatScene(table, words, context.dependencies.links, context.person.id)

    context.reply_in_private(lambda own: menus.seated_elsewhere(scene(own)))
    if not isinstance(context, Command):
        return words("leave-it-in-private", table=menus.other_table(scene(words)))
    return None if context.place.is_private else words("refused-seated-elsewhere")
