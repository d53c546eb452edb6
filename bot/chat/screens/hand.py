"""The game as one player sees it, with their cards as buttons."""

import itertools
import math

from bot.chat.screens import actions, board
from bot.chat.screens.links import DeepLinks, to_group
from bot.chat.screens.screen import Button, Row, Screen, Style, keyboard, offer_button, quoted
from bot.rules import PASS_SIZE, Card, Suit, of_suit
from bot.table import Preference
from bot.view.offers import Offer
from bot.view.round import RoundView
from bot.view.table import TableView
from bot.words.cards import SUIT_SIGNS, face, suit_name

_MOST_IN_A_ROW = 5  # a sixth button would cut the labels on a narrow phone
_BLACK_SUITS = (Suit.SPADES, Suit.CLUBS)
_PLAYED = Button("—", actions.Blank())


def hand(view: TableView, round_: RoundView, links: DeepLinks) -> Screen:
    words, number = view.words, round_.decision.round
    if view.hand.is_put_aside:  # with no cards, since the other table's are in the same chat
        text = words.page(words("hand-put-aside", round=number))
        return Screen(text, keyboard([offer_button(words, Offer.RESUME, view.id)]))
    text = words.page(
        f"<b>{view.headline}</b>",  # it doubles as the notification
        view.hand.about_the_pass,
        *board.trick_lines(view, round_),
        None if view.offers else board.last_trick(view, round_),  # a small phone has room for one
        *board.scores(view, round_),
        _foot(view) or round_.progress,
    )
    # A chat is anchored at its foot, so buttons that come and go are above the cards.
    rows = keyboard(
        [offer_button(words, offer, view.id, number) for offer in view.offers],
        *_card_rows(view, round_),
        [_pass_button(view, number)] if view.hand.must_pass else [],
        _footer(view, round_, links),
    )
    return Screen(text, rows)


def _foot(view: TableView) -> str:
    """The lesson and talk go just above the cards, where text can grow without moving them."""
    if view.hand.lesson:
        return quoted(view.hand.lesson)
    words = view.words
    return "\n".join(
        words("talk", name=board.name_or_you(view, line.seat), text=words.foreign(line.text))
        for line in view.talk
    )


def _card_rows(view: TableView, round_: RoundView) -> list[Row]:
    """Lay out all thirteen cards that the player began with, so that no card moves."""
    public = round_.public
    tricks = (*public.tricks, public.trick) if public.trick else public.tricks
    played = {card for trick in tricks for seat, card in trick.plays if seat == view.own_seat}
    rows: list[Row] = []
    for suit in SUIT_SIGNS:
        cards = sorted(of_suit(view.hand.cards | played, suit))
        buttons = [_PLAYED if card in played else _card(view, round_, card) for card in cards]
        if played.issuperset(cards):
            # It keeps its height, unless it is at the top, where it can go without moving a card.
            spent = Button(
                view.words.label("button-suit-spent", suit=suit_name(view.words, suit)),
                actions.Blank(),
            )
            height = len(_in_rows(_named(view, suit, buttons))) if rows and cards else 0
            rows += [[spent]] * height
        else:
            rows += _in_rows(_named(view, suit, buttons))
    return rows


def _named(view: TableView, suit: Suit, cards: Row) -> Row:
    """Put a black suit's name before its cards, since the two outlines look much alike."""
    if suit not in _BLACK_SUITS or Preference.SUIT_PICTURES in view.preferences:
        return cards
    return [Button(view.words.plain(suit_name(view.words, suit)), actions.Blank()), *cards]


def _in_rows(buttons: Row) -> list[Row]:
    count = math.ceil(len(buttons) / _MOST_IN_A_ROW)
    bounds = [math.ceil(len(buttons) * row / count) for row in range(count + 1)]
    return [buttons[start:end] for start, end in itertools.pairwise(bounds)]


def _card(view: TableView, round_: RoundView, card: Card) -> Button:
    label, is_selected = face(card), card in view.hand.selected
    if round_.public.is_passing:
        select = actions.Select(view.id, round_.decision.round, card, on=not is_selected)
        if is_selected:
            return Button(f"✓{label}", select, Style.SELECTED)
        return Button(f"({label})" if card in view.hand.passed else label, select)
    playing = actions.PlayCard(view.id, *round_.decision, card)
    if card in view.hand.legal:
        return Button(f"{'☝️' if is_selected else '▸'}{label}", playing, Style.LEGAL)
    return Button(label, playing)


def _pass_button(view: TableView, number: int) -> Button:
    count = len(view.hand.selected)
    key = "button-pass" if count == PASS_SIZE else "button-pass-more"
    return Button(view.words.label(key, count=count), actions.ConfirmPass(view.id, number))


def _footer(view: TableView, round_: RoundView, links: DeepLinks) -> Row:
    words, number, row = view.words, round_.decision.round, []
    if view.hand.has_hints:
        row.append(Button(words.label("button-hint"), actions.Hint(view.id, *round_.decision)))
    # Until a trick is taken, it looks back at the round before.
    looked_at = number if round_.public.tricks else max(1, number - 1)
    row.append(Button(words.label("button-tricks"), actions.LookBack(view.id, looked_at)))
    if link := to_group(view.group):
        row.append(Button(words.label("button-to-group"), link))
    if app := links.app_from_hand(view.id):
        row.append(Button(words.label("button-app"), app))
    if view.format.is_lesson:
        row.append(Button(words.label("button-leave-lesson"), actions.Leave(view.id)))
    return row
