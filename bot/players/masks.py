"""Sets of cards as the bits of an integer, so that NumPy handles thousands at once.

Each suit has sixteen bits, and a higher card has a higher bit. So `card - 1` covers the cards below
one, and a sum never carries from one suit into the next. A card's place is its index in `CARDS`.
"""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from bot import rules
from bot.rules import HAND_SIZE, Card, Cards, Suit

Masks = NDArray[np.int64]
Ints = NDArray[np.int64]
Flags = NDArray[np.bool]
Floats = NDArray[np.float32]

_SHIFTS = 16 * np.arange(len(Suit))
WHOLE_SUIT = (1 << HAND_SIZE) - 1

CARDS = tuple(sorted(Card))
BITS: Masks = (1 << (_SHIFTS[:, None] + np.arange(HAND_SIZE))).ravel()
BIT = dict(zip(CARDS, BITS.tolist(), strict=True))


def mask(cards: Iterable[Card]) -> int:
    return sum(BIT[card] for card in cards)


def unmask(cards: int) -> Cards:
    return frozenset(card for card, bit in BIT.items() if bit & cards)


DECK = mask(rules.DECK)
HEARTS = mask(rules.HEARTS)
PENALTIES = mask(rules.PENALTY_CARDS)
QUEEN = BIT[Card.QUEEN_OF_SPADES]
HIGH_SPADES = BIT[Card.KING_OF_SPADES] | BIT[Card.ACE_OF_SPADES]
ACE_OF_HEARTS = BIT[Card.ACE_OF_HEARTS]
TWO_OF_CLUBS = BIT[Card.TWO_OF_CLUBS]


def count(cards: Masks) -> Ints:
    return np.bitwise_count(cards).astype(np.int64)


def lowest(cards: Masks) -> Masks:
    return cards & -cards


def highest(cards: int) -> int:
    return 1 << cards.bit_length() >> 1


def suit_of(card: Masks) -> Masks:
    """Return all thirteen cards of a card's suit, or none for an empty mask."""
    return (WHOLE_SUIT << (count(card - 1) & ~15)) * (card != 0)


def by_suit(cards: Masks) -> Masks:
    """Add a last axis for the four suits, each moved down to the lowest bits."""
    return (cards[..., None] >> _SHIFTS) & WHOLE_SUIT


def by_place(cards: Masks) -> Flags:
    """Add a last axis that says which of the 52 cards are in the set."""
    return (cards[..., None] & BITS) != 0


def or_else(cards: Masks, fallback: Masks) -> Masks:
    return np.where(cards != 0, cards, fallback)


def any_of(cards: Masks, rng: np.random.Generator) -> Masks:
    """Pick one card of each set, at random."""
    draws = by_place(cards) * (1 + rng.random((len(cards), len(BITS)), np.float32))
    return BITS[draws.argmax(axis=1)] & cards
