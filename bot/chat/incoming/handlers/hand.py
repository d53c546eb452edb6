"""Taps on a hand, and on any offer."""

from bot.chat.incoming.context import Alert, Answer, OpenUrl, Tap
from bot.chat.incoming.refusals import offer_another
from bot.chat.screens import actions
from bot.service.requests.games import Outcome
from bot.table import Table
from bot.view import coach, offers
from bot.view.offers import Offer


async def on_select(tap: Tap, action: actions.Select) -> Answer:
    games = tap.service.games
    outcome = await games.select(tap, action.table, action.round, action.card, on=action.on)
    return _toast(tap, outcome)


async def on_pass(tap: Tap, action: actions.ConfirmPass) -> Answer:
    outcome = await tap.service.games.confirm_pass(tap, action.table, action.round)
    return _toast(tap, outcome) or tap.toast("passed")


async def on_card(tap: Tap, action: actions.PlayCard) -> Answer:
    outcome = await tap.service.games.play(tap, action.table, action.decision, action.card)
    return tap.toast("tap-again") if outcome is Outcome.PICKED_UP else _toast(tap, outcome)


def _toast(tap: Tap, outcome: Outcome) -> Answer:
    return tap.toast("welcome-back") if outcome is Outcome.CAME_BACK else None


async def on_blank(tap: Tap, _: actions.Blank) -> Answer:
    return tap.toast("blank")


async def on_hint(tap: Tap, action: actions.Hint) -> Answer:
    view, advice = await tap.service.computers.hint(tap, action.table, action.decision)
    return Alert(coach.hint(tap.toast, view, advice))


async def on_offer(tap: Tap, action: actions.TakeOffer) -> Answer:
    table = await tap.service.take(tap, action.offer, action.table, action.round)
    if table.group and table.id != action.table:  # a try shows whether the bot may write there
        tap.dependencies.delivery.reopen(table.group.chat_id)
    if action.offer is Offer.UNDO_LEAVING and tap.message_id:  # a refused one stays, for later
        await tap.dependencies.delivery.reports.remove_tapped(table.id, tap.place, tap.message_id)
    return answer_or_send_for(tap, action.offer, table)


def answer_or_send_for(tap: Tap, offer: Offer, table: Table) -> Answer:
    """Someone who could not be seated is led to the bot, so that it may write to them."""
    person_id = tap.person.id
    is_expected = tap.state.profile(person_id).joining == table.id
    if table.place_in_line(person_id) or (is_expected and not table.free_seats):
        offer_another(table, tap)
    if is_expected and not table.holds_seat(person_id):
        return OpenUrl(tap.dependencies.links.join(table.id, table.key))
    return offers.answer(tap.toast, offer, table, person_id)
