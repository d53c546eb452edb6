"""Table talk from a private chat, which goes only to the table that it is meant for."""

from bot.chat.incoming.context import Answer, Context, Tap
from bot.chat.incoming.events import Said
from bot.chat.screens import actions, menus
from bot.table import Preference


async def talk(context: Context, said: Said, replied_table: int | None) -> None:
    """Pass a line to the table that it replies to or that they last touched, or else ask.

    Someone who has no table to talk to is greeted.
    """
    service, lines, person_id = context.service, context.dependencies.lines, context.person.id
    if said.replied:
        table_id = replied_table or lines.table_of(person_id, said.replied.message_id)
    else:
        table_id = table.id if (table := service.talk.table_meant(person_id)) else None
    if table_id is not None:
        await _send(context, table_id, said.message_id, said.text)
    elif tables := service.talk.listeners(person_id):
        lines.hold(person_id, said.message_id, said.text)
        context.reply(menus.where_to_say(context.words, said.message_id, tables))
    elif game := next((t for t in context.state.tables_of(person_id) if t.is_running), None):
        hello = menus.line(context.words, context.words("hello-in-a-game"))
        context.reply(menus.with_way_back(context.words, hello, game))
    else:
        context.reply(menus.welcome(context.words, context.dependencies.links))


async def on_say_at(tap: Tap, action: actions.SayAt) -> Answer:
    text = tap.dependencies.lines.take(tap.person.id, action.message)
    if text is None or not tap.place.is_private:
        return tap.toast("talk-gone")
    await _send(tap, action.table, action.message, text)
    tap.edit(menus.line(tap.words, tap.words("talk-sent")))
    return None


async def _send(context: Context, table_id: int, message_id: int, text: str) -> None:
    await context.service.talk.say(context, table_id, text)
    context.dependencies.lines.sent(context.person.id, message_id, table_id)
    if context.state.prefers(
        context.person.id, Preference.MUTE_TALK
    ):  # so their hand won't show it
        context.say(context.words("talk-sent-muted"))
