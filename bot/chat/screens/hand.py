"""The game as one player sees it, with their cards as buttons."""

import itertools
import math

from bot.chat.screens import board
from bot.chat.screens.buttons import Button, Row, Style, button
from bot.chat.screens.links import DeepLinks, to_group
from bot.chat.screens.screen import Screen, keyboard, quoted
from bot.rules import Card, Suit, of_suit
from bot.table import Preference
from bot.view.evening import GuestView, Said
from bot.view.intents import Offer, PlayCard, Select
from bot.view.round import RoundView
from bot.view.table import TableView
from bot.words import names
from bot.words.cards import SUIT_SIGNS, face, suit_name

_MOST_IN_A_ROW = 5  # a sixth button would cut the labels on a narrow phone
_MOST_TALK = 60  # characters; past that, the latest line is shown alone
_LINES_WITHOUT_CARDS = 5  # of talk
_CHARACTERS_IN_A_LINE = 35
_BLACK_SUITS = (Suit.SPADES, Suit.CLUBS)
_PLAYED = Button("—", None)


def hand(view: TableView, round_: RoundView, links: DeepLinks) -> Screen:
    words = view.words
    foot, (taken, totals) = _foot(view), board.scores(view, round_)
    text = words.page(
        f"<b>{view.headline}</b>",  # it doubles as the notification
        view.hand.about_the_pass,
        *board.trick_lines(view, round_),
        None if view.offers else board.last_trick(view, round_),  # a small phone has room for one
        taken,
        # The lesson or the talk replaces the totals and the onlookers, since a taller message would
        # push the headline out of sight.
        *(() if foot else (totals, view.onlookers)),
        round_.progress if len(words.plain(foot)) <= _CHARACTERS_IN_A_LINE else None,
        foot or None,
    )
    # A chat is anchored at its foot, so buttons that come and go are put above the cards, which
    # then never move.
    rows = keyboard(
        [button(offer) for offer in view.offers],
        *_card_rows(view, round_),
        [button(view.hand.passing)] if view.hand.passing else [],
        _footer(view, round_, links),
    )
    return Screen(text, rows)


def guest(view: TableView, told: GuestView, links: DeepLinks) -> Screen:
    """Lay out the screen of someone who is part of the evening, but has no cards."""
    words, app, group = view.words, links.app_from_hand(view.id), to_group(view.group)
    text = words.page(
        told.status, *(_said(view, line) for line in view.talk[-_LINES_WITHOUT_CARDS:])
    )
    ways = [Button(words.label("button-to-group"), group)] if group else []
    ways += [Button(words.label("button-app"), app)] if app else []
    again = [each for each in view.offers if each.intent.kind is Offer.REMATCH]
    return Screen(text, keyboard(*([button(each)] for each in (*told.choices, *again)), ways))


def _foot(view: TableView) -> str:
    """Write what goes just above the cards: the lesson, or the table's talk."""
    lines = view.talk[-2:]
    if view.hand.lesson:
        return quoted(view.hand.lesson)
    if sum(names.length(line.text) for line in lines) > _MOST_TALK:
        lines = lines[-1:]
    return "\n".join(_said(view, line) for line in lines)


def _said(view: TableView, line: Said) -> str:
    words = view.words
    return words(
        "talk", name=words("you") if line.is_own else line.name, text=words.foreign(line.text)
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
        own = _in_rows(_named(view, suit, buttons)) if cards else []
        if played.issuperset(cards):  # its rows keep their height, so that those above stay put
            spent = view.words.label("button-suit-spent", suit=suit_name(view.words, suit))
            own = [[Button(spent, None)] for _ in own if rows]
        rows += [[_PLAYED] if set(row) == {_PLAYED} else row for row in own]
    return rows


def _named(view: TableView, suit: Suit, cards: Row) -> Row:
    """Put a black suit's name before its cards, since the two outlines look much alike."""
    if suit not in _BLACK_SUITS or Preference.SUIT_PICTURES in view.preferences:
        return cards
    return [Button(view.words.plain(suit_name(view.words, suit)), None), *cards]


def _in_rows(buttons: Row) -> list[Row]:
    count = math.ceil(len(buttons) / _MOST_IN_A_ROW)
    bounds = [math.ceil(len(buttons) * row / count) for row in range(count + 1)]
    return [buttons[start:end] for start, end in itertools.pairwise(bounds)]


def _card(view: TableView, round_: RoundView, card: Card) -> Button:
    label, is_selected = face(card), card in view.hand.selected
    if round_.public.is_passing:
        select = Select(view.id, round_.decision.round, card, on=not is_selected)
        if is_selected:
            return Button(f"✓{label}", select, Style.SELECTED)
        return Button(f"({label})" if card in view.hand.passed else label, select)
    playing = PlayCard(view.id, *round_.decision, card)
    if card in view.hand.legal:
        return Button(f"{'☝️' if is_selected else '▸'}{label}", playing, Style.LEGAL)
    return Button(label, playing)


def _footer(view: TableView, round_: RoundView, links: DeepLinks) -> Row:
    """The labels get shorter as there are more of them, so that they stay in one row."""
    words, app, hint = view.words, links.app_from_hand(view.id), view.hand.hint
    row = (
        [Button(words.label("button-hint-short") if app else hint.label, hint.intent)]
        if hint
        else []
    )
    tricks = words.label("button-tricks-short") if app or hint else round_.tricks.label
    row.append(Button(tricks, round_.tricks.intent))
    row += (
        [Button(words.label("button-app-shortest" if hint else "button-app-short"), app)]
        if app
        else []
    )
    return [*row, Button(words.label("button-menu"), Offer.MENU.at(view.id))]
