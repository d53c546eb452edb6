"""Taps on a hand, and on a score sheet."""

from bot.chat.incoming.context import Alert, Answer, Tap
from bot.chat.screens import actions, results, toasts


async def on_select(tap: Tap, action: actions.Select) -> None:
    await tap.service.games.select(tap, action.table, action.round, action.card, on=action.on)


async def on_pass(tap: Tap, action: actions.ConfirmPass) -> Answer:
    await tap.service.games.confirm_pass(tap, action.table, action.round)
    return tap.toast("passed")


async def on_card(tap: Tap, action: actions.PlayCard) -> Answer:
    played = await tap.service.games.play(tap, action.table, action.decision, action.card)
    return None if played else tap.toast("tap-again")


async def on_blank(tap: Tap, _: actions.Blank) -> Answer:
    return tap.toast("blank")


async def on_hint(tap: Tap, action: actions.Hint) -> Answer:
    view, cards = await tap.service.computers.hint(tap, action.table, action.decision)
    return Alert(toasts.hint(tap.toast, view, cards))


async def on_coast(tap: Tap, action: actions.Coast) -> Answer:
    await tap.service.games.coast(tap, action.table, action.round)
    return tap.toast("coasting")


async def on_look_back(tap: Tap, action: actions.LookBack) -> None:
    table, log = await tap.service.games.look_back(tap, action.table, action.round)
    tap.reply(results.look_back(tap.scene(table), log.round))
