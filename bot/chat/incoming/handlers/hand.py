"""Taps on hands, score sheets and any offer."""

from bot.chat.incoming.context import Alert, Answer, Context, OpenUrl, Tap
from bot.chat.incoming.refusals import offer_another
from bot.chat.screens import actions
from bot.chat.screens.look_back import look_back_screen, review_screen
from bot.players.coach.review import Review
from bot.service.requests.games import Outcome
from bot.table import Table
from bot.view import coach, offers
from bot.view.offers import Offer
from bot.view.results import look_back_view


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


async def on_look_back(tap: Tap, action: actions.LookBack) -> Answer:
    if tap.place.is_private:
        await look_back(tap, action.table, action.round)
        return None
    table, _ = await tap.service.games.look_back(tap, action.table, action.round)
    return OpenUrl(tap.dependencies.links.look_back(table.id, action.round, table.key))


async def look_back(context: Context, table_id: int, number: int, key: str | None = None) -> None:
    table, replay = await context.service.games.look_back(context, table_id, number, key)
    look = look_back_view(table, context.reader, replay)
    context.reply(context.about(table, look_back_screen(context.words, look)))


async def on_review(tap: Tap, action: actions.Review) -> Answer:
    def tell(table: Table, review: Review | None) -> None:
        tap.reply_in_private(
            lambda words: tap.about(table, review_screen(words, action.round, review))
        )

    await tap.service.reviews.ask(tap, action.table, action.round, "chat", tell)
    return tap.toast("app-reviewing")
