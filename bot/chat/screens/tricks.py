"""A trick that has been taken, as a hand, a score sheet and a look back write it."""

from collections.abc import Iterable

from bot.chat.screens.screen import quoted
from bot.rules import Trick
from bot.view.table import TableView
from bot.words import Html
from bot.words.cards import face


def name_or_you(view: TableView, seat: int) -> Html:
    return view.words("you") if seat == view.own_seat else view.seats[seat].name


def taken_trick(view: TableView, heading: str, trick: Trick) -> str:
    """The cards run in the reader's direction, from the one that was led."""
    words, points = view.words, view.options.scoring.points(trick.cards)
    run = words.in_a_row(trick_cards(trick), "card-after-card")
    return quoted(
        words(heading, name=name_or_you(view, trick.winner), points=points),
        words("trick-run", leader=name_or_you(view, trick.leader), cards=run),
    )


def trick_cards(trick: Trick) -> Iterable[Html]:
    for card in trick.cards:
        yield Html(f"<b><u>{face(card)}</u></b>" if card is trick.winning_card else face(card))
