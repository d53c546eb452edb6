"""Cards as text."""

import re
from collections.abc import Iterable

from bot.rules import Card, Cards, Suit, of_suit
from bot.words.bundle import Html, Words

SUIT_SIGNS = {Suit.SPADES: "♠️", Suit.HEARTS: "♥️", Suit.CLUBS: "♣️", Suit.DIAMONDS: "♦️"}
_BLACK_SUIT = re.compile("([♠♣])[\ufe0e\ufe0f]?")
_OUTLINES = {"♠": "♤", "♣": "♧"}


def face(card: Card) -> str:
    return card.face + SUIT_SIGNS[card.suit]


def faces(cards: Iterable[Card]) -> Html:
    return Html(" ".join(map(face, sorted(cards))))


def by_suit(hand: Cards) -> Html:
    return Html(" ".join(filter(None, (faces(of_suit(hand, suit)) for suit in SUIT_SIGNS))))


def suit_name(words: Words, suit: Suit) -> Html:
    return words(f"suit-{suit.name.lower()}")


def in_outline(text: str) -> str:
    """Write the black suits as ♤ and ♧, which take the text's colour.

    Telegram's apps draw ♠ and ♣ as black pictures, which cannot be seen in a dark theme.
    """
    return _BLACK_SUIT.sub(lambda suit: _OUTLINES[suit[1]], text)
