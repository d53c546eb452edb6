"""Opening a table, and sitting down at one."""

from dataclasses import replace
from functools import partial

from bot.chat.incoming.context import Answer, Command, Context, OpenUrl, Tap
from bot.chat.incoming.handlers import daily
from bot.chat.incoming.handlers.game import answering
from bot.chat.incoming.handlers.hand import answer_or_send_for
from bot.chat.incoming.handlers.past import look_back
from bot.chat.incoming.refusals import offer_another
from bot.chat.incoming.typed import asks_for_slow, read_choice
from bot.chat.outgoing.posts import Subject
from bot.chat.screens import actions, links, menus, questions
from bot.chat.screens.actions import Opening
from bot.service.changes.change import RefusedBy
from bot.service.requests.lobbies import Replacing
from bot.table import Choice, Refusal, Refused
from bot.table.endgame import EndingQuestion
from bot.view.offers import Offer


async def newgame(command: Command) -> None:
    opening = Opening.INVITE if command.place.is_private else Opening.GROUP
    opening = Opening.SLOW if asks_for_slow(command.argument) else opening
    await _open(command, opening, read_choice(command.argument, may_be_slow=True))


async def practice(command: Command) -> None:
    await _open(command, Opening.PRACTICE, read_choice(command.argument))


async def learn(command: Command) -> None:
    await _open(command, Opening.LESSON, Choice())


async def on_play_alone(tap: Tap, action: actions.PlayAlone) -> None:
    await _open(tap, Opening.LESSON if action.is_lesson else Opening.PRACTICE, Choice())


async def _open(context: Context, opening: Opening, choice: Choice) -> None:
    if opening.table_format.is_solo:
        await context.wait_for_room()
    known = [table.id for table in context.state.tables_at(context.place)]
    try:
        table = await context.service.lobbies.open(context, opening.table_format, choice)
        if table.id in known:  # their own lobby again, which may be far up the chat
            await context.show(table.id)
    except RefusedBy as refused:
        if refused.reason is not Refusal.TABLE_EXISTS:
            raise
        if (old := refused.table).is_lobby:
            context.reply(menus.gathering(context.words, old))
        else:
            question = questions.resume_or_replace(old, context.reader, opening, choice)
            await context.offer(context.about(old, question))


async def on_open_beside(tap: Tap, action: actions.OpenBeside) -> Answer:
    table = await tap.service.lobbies.open_beside(tap, action.opening.table_format, action.choice)
    return answer_or_send_for(tap, Offer.JOIN, table)


async def on_replace(tap: Tap, action: actions.Replace) -> None:
    opening, choice = action.opening, action.choice
    ask = partial(questions.resume_or_replace, opening=opening, choice=choice)
    with answering(tap, action.table, ask):
        replacing = Replacing(action.table, EndingQuestion(action.round, action.cost))
        await tap.service.lobbies.open(tap, opening.table_format, choice, replacing)
    tap.edit(menus.line(tap.words, tap.words("replaced")))


async def start(command: Command) -> None:
    match link := links.read(command.argument):
        case links.ToLookBack():
            await look_back(command, *link)
        case links.ToOptions(table_id):
            await command.service.lobbies.arrive(command, None)  # a host may only now be let in
            await _show_options(command, table_id)
        case None if command.argument == links.DAILY:
            await daily.play(command)
        case None if command.argument.startswith("join"):
            raise Refused(Refusal.NOT_INVITED)
        case _:
            await _arrive(command, link)


async def _arrive(command: Command, invitation: links.Invitation | None) -> None:
    """Seat someone who came by a link or from a lobby, find a player's game, or say hello."""
    if table := await command.service.lobbies.arrive(command, invitation):
        if place := table.place_in_line(command.person.id):
            command.say(command.words("in-line", place=place))
            offer_another(table, command)
        elif table.is_lobby and table.group:
            command.reply(menus.seated_in_a_group(command.words, table))
    elif theirs := [
        t
        for t in command.state.tables_at(command.place)
        if not (t.format.company.gives_way and t.is_paused)
    ]:
        await show_table(replace(command, table_id=theirs[0].id))
    else:
        command.reply(menus.welcome(command.words, command.dependencies.links))


async def show_table(command: Command) -> None:
    table = command.table()
    if command.place.is_private and table.is_lobby and table.group:
        command.reply(menus.seated_in_a_group(command.words, table))
    else:
        await command.show(table.id)


async def on_options(tap: Tap, action: actions.ShowOptions) -> Answer:
    if tap.place.is_private:
        await _show_options(tap, action.table)
        return None
    tap.service.lobbies.require_host(tap, action.table)
    return OpenUrl(tap.dependencies.links.options(action.table))


async def _show_options(context: Context, table_id: int) -> None:
    context.service.lobbies.require_host(context, table_id)
    await context.show(table_id, Subject.OPTIONS)


async def on_empty_seat(tap: Tap, _: actions.EmptySeat) -> Answer:
    return tap.toast("empty-seat")


async def on_choose(tap: Tap, action: actions.Choose) -> None:
    await tap.service.lobbies.choose(tap, action.table, action.choice)


async def on_unseat(tap: Tap, action: actions.Unseat) -> None:
    await tap.service.lobbies.unseat(tap, action.table, action.person)


async def on_cancel(tap: Tap, action: actions.Cancel) -> None:
    await tap.service.lobbies.cancel(tap, action.table)
