"""From whatever stopped a handler to the words for it."""

from bot.chat.incoming.context import Command, Context, WhichTable
from bot.chat.incoming.typed import BadWord
from bot.chat.outgoing.queue import Reply
from bot.chat.screens import menus
from bot.service.changes.change import RefusedBy
from bot.table import Refusal, Table
from bot.view import refusals
from bot.view.reader import Reader
from bot.words import Html, Words, names, words_in


def explain(
    error: Exception, context: Context, words: Words, about: Table | None = None
) -> Html | None:
    """Return the words for an error, or None if a message of its own has said it all."""
    match error:
        case RefusedBy(reason=Refusal.SEATED_ELSEWHERE):
            return _offer_to_leave(error.table, context, words)
        case RefusedBy(reason=Refusal.TABLE_FULL):
            offer_another(error.table, context)
            return words("table-full-in-group")
        case WhichTable() if isinstance(context, Command):
            in_private = context.place.is_private
            context.reply(
                menus.which_table(words, context.name, error.tables, in_private=in_private)
            )
            return None
        case BadWord() if isinstance(context, Command):
            key = "bad-target" if error.word.isdecimal() else "bad-word"
            key = "second-word" if error.is_second_of_its_kind else key
            word = words.foreign(names.tidy(error.word) or "…")
            return words(key, word=word, example=f"/{context.name} local 200")
    return refusals.explain(error, words, about)


def offer_another(full: Table, context: Context) -> None:
    """Offer another table in the group itself, since others may be left out too."""
    if full.group and context.dependencies.another_table_throttle.allows(full.id):
        offer = menus.another_table(words_in(context.state.language(full.group.chat_id)), full)
        context.dependencies.delivery.reply(Reply(full.group, offer))


def _offer_to_leave(table: Table, context: Context, words: Words) -> Html | None:
    """Who plays at that table is none of this group's business, so a group's line names nobody."""
    person_id = context.person.id
    context.reply_in_private(lambda own: menus.seated_elsewhere(table, Reader(own, person_id)))
    if not isinstance(context, Command):
        return words(
            "leave-it-in-private", table=refusals.other_table(table, Reader(words, person_id))
        )
    return None if context.place.is_private else words("refused-seated-elsewhere")
