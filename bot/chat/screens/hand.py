"""The game as one player sees it, with their cards as buttons."""

import itertools
import math

from bot.chat.screens import actions, board
from bot.chat.screens.links import DeepLinks, to_group
from bot.chat.screens.screen import Button, Row, Screen, Style, keyboard, offer_button, quoted
from bot.rules import PASS_SIZE, Card, Suit, of_suit
from bot.table import Preference
from bot.table.preferences import alternatives
from bot.view.offers import Offer
from bot.view.round import RoundView
from bot.view.table import TableView
from bot.words import names
from bot.words.cards import SUIT_SIGNS, face, suit_name

_MOST_IN_A_ROW = 5  # a sixth button would cut the labels on a narrow phone
_MOST_TALK = 60  # characters; past that, the latest line is shown alone
_CHARACTERS_IN_A_LINE = 35
_BLACK_SUITS = (Suit.SPADES, Suit.CLUBS)
_PLAYED = Button("—", actions.Blank())


def hand(view: TableView, round_: RoundView, links: DeepLinks) -> Screen:
    words, number = view.words, round_.decision.round
    if view.hand.is_put_aside:  # with no cards, since the other table's are in the same chat
        text = words.page(words("hand-put-aside", round=number))
        return Screen(text, keyboard([offer_button(words, Offer.RESUME, view.id)]))
    foot, (taken, totals) = _foot(view), board.scores(view, round_)
    text = words.page(
        f"<b>{view.headline}</b>",  # it doubles as the notification
        view.hand.about_the_pass,
        *board.trick_lines(view, round_),
        None if view.offers else board.last_trick(view, round_),  # a small phone has room for one
        taken,
        # The foot takes their place, since a taller message would push the headline out of sight.
        *(() if foot else (totals, view.onlookers)),
        round_.progress if len(words.plain(foot)) <= _CHARACTERS_IN_A_LINE else None,
        foot or None,
    )
    # A chat is anchored at its foot, so buttons that come and go are above the cards.
    rows = keyboard(
        [offer_button(words, offer, view.id, number) for offer in view.offers],
        _suggested(view),
        *_card_rows(view, round_),
        [_pass_button(view, number)] if view.hand.must_pass else [],
        _footer(view, round_, links),
    )
    return Screen(text, rows)


def menu(view: TableView, round_: RoundView) -> Screen:
    words, link = view.words, to_group(view.group)
    offers = [offer_button(words, each, view.id, round_.decision.round) for each in view.menu]
    going = [Button(words.label("button-leave"), actions.AskToLeave(view.id))]
    if view.way_to_end:
        going.append(Button(words.label(f"button-{view.way_to_end}"), actions.AskToEnd(view.id)))
    back = [Button(words.label("button-back-to-cards"), actions.Show(view.id))]
    rows = keyboard(
        going,
        *([offer] for offer in reversed(offers)),
        [
            Button(words.label("button-rules"), actions.ReadRules(None)),
            Button(words.label("button-settings"), actions.ShowSettings()),
        ],
        [Button(words.label("button-to-group"), link), *back] if link else back,
    )
    return Screen(words.page(words("menu-title")), rows)


def _foot(view: TableView) -> str:
    """Write what goes just above the cards: the lesson, a suggestion, or the table's talk."""
    words, lines = view.words, view.talk[-2:]
    if view.hand.lesson:
        return quoted(view.hand.lesson)
    if view.hand.suggestion:
        return quoted(words(f"suggestion-{view.hand.suggestion}"))
    if sum(names.length(line.text) for line in lines) > _MOST_TALK:
        lines = lines[-1:]
    return "\n".join(
        words("talk", name=board.name_or_you(view, line.seat), text=words.foreign(line.text))
        for line in lines
    )


def _suggested(view: TableView) -> Row:
    choices = alternatives(view.hand.suggestion) if view.hand.suggestion else frozenset()
    return [
        Button(
            view.words.label(f"button-suggested-{preference}"),
            actions.SetPreference(preference, on=True, is_on_hand=True),
        )
        for preference in sorted(choices)
    ]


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
            own = [[Button(spent, actions.Blank())] for _ in own if rows]
        rows += [[_PLAYED] if set(row) == {_PLAYED} else row for row in own]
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
    words, number = view.words, round_.decision.round
    app, has_hints = links.app_from_hand(view.id), view.hand.has_hints
    size = "-short" if app or has_hints else ""  # it stays one row, for the sake of a small phone
    # Until a trick is taken, it looks back at the round before.
    looked_at = number if round_.public.tricks else max(1, number - 1)
    hint = Button(
        words.label("button-hint-short" if app else "button-hint"),
        actions.Hint(view.id, *round_.decision),
    )
    return [
        *([hint] if has_hints else []),
        Button(words.label(f"button-tricks{size}"), actions.LookBack(view.id, looked_at)),
        *(
            [Button(words.label("button-app-shortest" if has_hints else "button-app-short"), app)]
            if app
            else []
        ),
        Button(words.label("button-menu"), actions.ShowMenu(view.id)),
    ]
