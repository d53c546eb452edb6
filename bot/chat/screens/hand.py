"""The game as one player sees it, with their cards as buttons."""

import itertools
import math

from bot.chat.screens.buttons import Button, Row, Style, Tap, button
from bot.chat.screens.links import DeepLinks, to_group
from bot.chat.screens.screen import Screen, keyboard, quoted
from bot.chat.screens.tricks import name_or_you, taken_trick
from bot.rules import Card, PublicView, Suit, of_suit
from bot.view.evening import GuestView, Said
from bot.view.intents import Offer, PlayCard, Select
from bot.view.round import RoundView
from bot.view.table import TableView
from bot.words import Html, names
from bot.words.cards import by_suit, face

_MOST_IN_A_ROW = 5  # a sixth button would cut the labels on a narrow phone
_MOST_TALK = 60  # characters; past that, the latest line is shown alone
_LINES_WITHOUT_CARDS = 5  # of talk
_CHARACTERS_IN_A_LINE = 35
# The two outlines look much alike, so spades are always on top and clubs at the foot.
_ROWS = (Suit.SPADES, Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS)
_BLANK = Button("\N{BRAILLE PATTERN BLANK}", Tap.BLANK)  # Telegram takes no empty label
_CARDS_THAT_OUTLAST_A_DOUBLE_TAP = 2


def hand(view: TableView, round_: RoundView, links: DeepLinks) -> Screen:
    words, foot = view.words, _foot(view)
    taken, totals = _scores(view, round_)
    text = words.page(
        f"<b>{view.headline}</b>",  # it doubles as the notification
        view.hand.deadline,
        view.hand.about_the_pass,
        *_trick(view, round_),
        _last_trick(view, round_),
        taken,
        # The lesson or the talk replaces the totals, since a taller message would push the
        # headline out of sight.
        None if foot else totals,
        round_.progress if len(words.plain(foot)) <= _CHARACTERS_IN_A_LINE else None,
        foot or None,
    )
    due = ([button(each)] for each in (*view.offers, view.hand.passing) if each)
    return Screen(text, keyboard(*_card_rows(view, round_), *due, _actions(view, round_, links)))


def verdict(view: TableView, round_: RoundView) -> Screen:
    """Lay out a puzzle that has been answered, with the cards that the verdict speaks of."""
    words, down = view.words, _trick(view, round_)
    text = words.page(
        f"<b>{view.headline}</b>",
        view.hand.lesson,
        "",
        *down,
        None if down else _last_trick(view, round_),
        words("review-hand", cards=by_suit(view.hand.cards)),
    )
    return Screen(text, keyboard([button(offer) for offer in view.offers]))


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


def _trick(view: TableView, round_: RoundView) -> list[Html]:
    """Give each card that is down a line, and then say what the trick would cost."""
    if not (trick := round_.public.trick):
        return []
    words, stake = view.words, round_.public.scoring.points(trick.cards)
    lines = [
        words(
            "trick-winning" if seat == trick.winner else "trick-played",
            name=name_or_you(view, seat),
            card=face(card),
        )
        for seat, card in trick.plays
    ]
    return [*lines, words("trick-stake", points=stake)] if stake else lines


def _last_trick(view: TableView, round_: RoundView) -> str | None:
    tricks = round_.public.tricks
    return taken_trick(view, "last-trick", tricks[-1]) if tricks else None


def _scores(view: TableView, round_: RoundView) -> tuple[Html | None, Html | None]:
    """Name those who have taken points in this round, and then give the totals, lowest first."""
    words, seats = view.words, [(number, view.seats[number]) for number in view.tie_order]
    taken = [
        words(
            "score-with-queen" if seat.has_queen else "score",
            name=name_or_you(view, number),
            points=seat.points,
        )
        for number, seat in seats
        if seat.points
    ]
    totals = [
        words(
            "score-out" if number in round_.out else "score",
            name=name_or_you(view, number),
            points=seat.total,
        )
        for number, seat in sorted(seats, key=lambda each: each[1].total)
    ]
    has_totals = any(seat.total for seat in view.seats)
    return (
        words("scores-round", scores=words.in_a_row(taken)) if taken else None,
        words("scores-total", scores=words.in_a_row(totals)) if has_totals else None,
    )


def _card_rows(view: TableView, round_: RoundView) -> list[Row]:
    blanks, rows = _just_played(round_.public, view.own_seat), []
    for suit in _ROWS:
        if cards := sorted(of_suit(view.hand.cards | blanks, suit)):
            rows += _in_rows(
                [_BLANK if card in blanks else _card(view, round_, card) for card in cards]
            )
    return rows


def _just_played(public: PublicView, own_seat: int | None) -> set[Card]:
    """Return the player's cards that leave a blank, so that a second tap lands on no other card.

    The blanks close once the others have played a few cards in a row, which takes long enough.
    """
    cards, by_others = set(), 0
    for seat, card in reversed([play for trick in public.tricks_so_far for play in trick.plays]):
        by_others = 0 if seat == own_seat else by_others + 1
        if by_others == _CARDS_THAT_OUTLAST_A_DOUBLE_TAP:
            break
        cards |= {card} if seat == own_seat else set()
    return cards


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


def _actions(view: TableView, round_: RoundView, links: DeepLinks) -> Row:
    """The labels get shorter as there are more of them, so that they stay in one row."""
    words, app, hint = view.words, links.app_from_hand(view.id), view.hand.hint
    looks_back = not round_.public.is_passing
    length = "-shortest" if app and hint and looks_back else "-short" if app or hint else ""
    tricks = "cards-gone" if round_.shows_cards_gone else "tricks"
    row = [Button(words.label(f"button-hint{length}"), hint.intent)] if hint else []
    row += (
        [Button(words.label(f"button-{tricks}{length}"), round_.tricks.intent)]
        if looks_back
        else []
    )
    row += [Button(words.label("button-app-short"), app)] if app else []
    return [*row, Button(words.label("button-menu"), Offer.MENU.at(view.id))]
