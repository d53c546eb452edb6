"""Leaving, coming back, pausing and ending."""

from bot.chat.visit import Answer, Command, Tap, Visit
from bot.table import Refusal, Refused, Subject, Table, Vote, endgame, seating
from bot.ui import actions, menus


async def leave(command: Command) -> None:
    table = await _leave(command, command.table.id)
    if table.is_lobby and not command.place.is_private:  # it may be far up the chat by now
        await command.service.outbox.show(table.id, command.place)


async def on_leave(tap: Tap, action: actions.Leave) -> Answer:
    await _leave(tap, action.table)
    return tap.toast("left")


async def _leave(visit: Visit, table_id: int) -> Table:
    table = await visit.service.apply(table_id, seating.leave, visit.person.id)
    if visit.place.is_private and not table.is_lobby:  # a lobby tells them itself
        visit.say(visit.words("left"))
    return table


async def on_come_back(tap: Tap, action: actions.ComeBack) -> Answer:
    await tap.service.apply(action.table, seating.come_back, tap.person.id)
    return tap.toast("welcome-back")


async def on_cut_short(tap: Tap, action: actions.CutShort) -> None:
    await tap.service.clocks.cut_short(action.table, tap.person.id, action.seat, action.decision)


async def pause(command: Command) -> None:
    table = await command.service.apply(command.table.id, seating.pause, command.person.id)
    if command.place not in table.audience or table.kind.is_solo:
        await command.service.outbox.show(table.id, command.place)


async def resume(command: Command) -> None:
    theirs = command.state.tables_of(command.person.id) if command.place.is_private else []
    table = next((table for table in theirs if table.is_paused), None) or command.table
    await command.service.tables.resume(table.id, command.person.id)


async def on_resume(tap: Tap, action: actions.Resume) -> None:
    await tap.service.tables.resume(action.table, tap.person.id)


async def on_show(tap: Tap, action: actions.Show) -> None:
    await tap.service.outbox.show(action.table, tap.place)


async def end_game(command: Command) -> None:
    table, sender = command.table, command.sender
    if (sender and table.is_host(sender.id)) or await command.is_admin_of(table.group):
        await command.require_known_when_tapping()
        command.reply(menus.confirm_end(command.scene(table)))
        return
    after = await command.service.apply(table.id, endgame.decide, command.person.id, Vote.END)
    if endgame.is_voting(table) and endgame.is_voting(after):
        await command.service.outbox.show(table.id, command.place, Subject.VOTE)
    elif after.is_open and not endgame.is_voting(after) and command.place not in after.audience:
        command.say(command.words("voted"))


async def on_vote(tap: Tap, action: actions.CastVote) -> Answer:
    if not endgame.is_voting(tap.state.open_table(action.table)):
        raise Refused(Refusal.OUTDATED)
    await _decide(tap, action, is_admin=await _has_last_word(tap, action))
    return tap.toast("voted")


async def on_confirm_end(tap: Tap, action: actions.ConfirmEnd) -> Answer:
    if not await _has_last_word(tap, action):
        raise Refused(Refusal.HOST_ONLY)
    if action.vote is not Vote.PLAY_ON:
        await _decide(tap, action, is_admin=True)
    outcome = "end-now" if action.vote is Vote.END else f"end-{action.vote}"
    tap.edit(menus.line(tap.words, tap.words(outcome)))
    return tap.toast(outcome)


async def _has_last_word(tap: Tap, action: actions.CastVote) -> bool:
    table = tap.state.open_table(action.table)
    return table.is_host(tap.person.id) or await tap.is_admin_of(table.group)


async def _decide(tap: Tap, action: actions.CastVote, *, is_admin: bool) -> None:
    await tap.service.apply(
        action.table, endgame.decide, tap.person.id, action.vote, is_admin=is_admin
    )
