"""Taps on a hand, and on a score sheet."""

from bot.chat.visit import Alert, Answer, Tap
from bot.table import Refusal, Refused, moves
from bot.ui import actions, results, toasts


async def on_select(tap: Tap, action: actions.Select) -> None:
    tables = tap.service.tables
    await tables.select(action.table, tap.person.id, action.round, action.card, on=action.on)


async def on_pass(tap: Tap, action: actions.ConfirmPass) -> Answer:
    await tap.service.apply(action.table, moves.confirm_pass, tap.person.id, action.round)
    return tap.toast("passed")


async def on_card(tap: Tap, action: actions.PlayCard) -> Answer:
    played = await tap.service.tables.play(
        action.table, tap.person.id, action.decision, action.card
    )
    return None if played else tap.toast("tap-again")


async def on_blank(tap: Tap, _: actions.Blank) -> Answer:
    return tap.toast("blank")


async def on_hint(tap: Tap, action: actions.Hint) -> Answer:
    view, cards = await tap.service.computers.hint(action.table, tap.person.id, action.decision)
    return Alert(toasts.hint(tap.toast, view, cards))


async def on_coast(tap: Tap, action: actions.Coast) -> Answer:
    await tap.service.apply(action.table, moves.coast, tap.person.id, action.round)
    return tap.toast("coasting")


async def on_look_back(tap: Tap, action: actions.LookBack) -> None:
    table = await tap.service.ledger.recall(action.table)
    is_its_group = table.group is not None and table.group.chat_id == tap.place.chat_id
    if not is_its_group and table.seat_of(tap.place.chat_id) is None:
        raise Refused(Refusal.NOT_SEATED)
    round_ = await tap.service.tables.finished_round(table, action.round)
    tap.reply(results.look_back(tap.scene(table), round_))
