"""The game as the group sees it, in a few lines that are short enough not to wrap on a phone."""

from bot.chat.screens.buttons import Button, button
from bot.chat.screens.links import DeepLinks
from bot.chat.screens.screen import Screen, keyboard
from bot.chat.screens.tricks import trick_cards
from bot.rules import SEATS
from bot.view.round import RoundView
from bot.view.table import TableView
from bot.words import Html
from bot.words.cards import face

_MOST_LINES = 7


def board(view: TableView, round_: RoundView, links: DeepLinks, *, has_heading: bool) -> Screen:
    words, public = view.words, round_.public
    status = view.headline
    # A list of names would wrap, so the seats' own lines show whom the table waits for.
    if round_.unanswered:
        status = words("board-roll-call")
    elif public.is_passing and round_.is_running:
        status = words(f"board-pass-{public.direction.name.lower()}")
    order = public.trick.order if public.trick else SEATS
    lines = [Html(f"<b>{status}</b>"), *(_seat(view, round_, seat) for seat in order)]
    if public.tricks:
        cards = words.in_a_row(trick_cards(public.tricks[-1]), "card-after-card")
        lines.append(words("board-last-trick", cards=cards))
    if view.line:
        lines.append(words("board-line", name=view.next_in_line, others=len(view.line) - 1))
    lines.append(words("settled") if public.is_settled else round_.brief_progress)
    mine = Button(words.label("button-my-cards"), links.private_chat)
    app = links.app_from_group(view.id, view.key)
    # A chat is anchored at its foot, so buttons that come and go are put above the fixed ones,
    # which then never move.
    rows = keyboard(
        *([button(offer)] for offer in view.offers),
        [mine, Button(words.label("button-app"), app)] if app else [mine],
    )
    return Screen(words.page(*lines[: _MOST_LINES - has_heading]), rows)


def _seat(view: TableView, round_: RoundView, number: int) -> Html:
    """Give the seat's card in this trick, its name, its total, and what it has taken since."""
    words, seat, trick = view.words, view.seats[number], round_.public.trick
    if trick and (card := dict(trick.plays).get(number)):
        sign = words("board-winning" if number == trick.winner else "board-played", card=face(card))
    elif number in round_.unanswered or (seat.is_due and not (trick or round_.unanswered)):
        sign = words("board-choosing")
    else:
        sign = words("board-on-turn" if seat.is_due and round_.is_running else "board-waiting")
    name = words("board-stood-in", name=seat.short_name) if seat.mark else seat.short_name
    points = 0 if number in round_.out else seat.points
    key = "board-seat-without-total" if points and not seat.total else "board-seat"
    return words(key, sign=sign, name=name, total=seat.total, points=points)
