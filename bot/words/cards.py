"""Cards as text."""

from collections.abc import Iterable

from bot.rules import Card, Cards, Suit, of_suit
from bot.words.bundle import Html, Words

SUIT_SIGNS = {Suit.SPADES: "♠️", Suit.HEARTS: "♥️", Suit.CLUBS: "♣️", Suit.DIAMONDS: "♦️"}


def face(card: Card) -> str:
    return card.face + SUIT_SIGNS[card.suit]


def faces(cards: Iterable[Card]) -> Html:
    return Html(" ".join(map(face, sorted(cards))))


def by_suit(hand: Cards) -> Html:
    return Html(" ".join(filter(None, (faces(of_suit(hand, suit)) for suit in SUIT_SIGNS))))


def suit_name(words: Words, suit: Suit) -> Html:
    return words(f"suit-{suit.name.lower()}")
