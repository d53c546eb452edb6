"""Cards as the bits of an int, which is what makes play-outs fast enough.

Within a suit a higher card is a higher bit. So `card - 1` masks the cards below one, and `-card`
masks that card and those above it.
"""

from collections.abc import Iterable, Iterator

from bot.rules import HAND_SIZE, Card, Cards

_CARDS = tuple(sorted(Card))
BIT = {card: 1 << index for index, card in enumerate(_CARDS)}
CARD = {bit: card for card, bit in BIT.items()}

DECK = sum(CARD)
SUITS = CLUBS, DIAMONDS, HEARTS, SPADES = tuple(
    ((1 << HAND_SIZE) - 1) << (HAND_SIZE * index) for index in range(4)
)
SUIT_OF = {bit: suit for suit in SUITS for bit in CARD if bit & suit}
RANK_OF = {bit: card.rank for card, bit in BIT.items()}

TWO_OF_CLUBS = BIT[Card.TWO_OF_CLUBS]
ACE_OF_HEARTS = BIT[Card.ACE_OF_HEARTS]
QUEEN = BIT[Card.QUEEN_OF_SPADES]
HIGH_SPADES = BIT[Card.KING_OF_SPADES] | BIT[Card.ACE_OF_SPADES]
LOW_SPADES = SPADES & (QUEEN - 1)
PENALTIES = HEARTS | QUEEN


def mask(cards: Iterable[Card]) -> int:
    return sum(BIT[card] for card in cards)


def unmask(cards: int) -> Cards:
    return frozenset(CARD[card] for card in each(cards))


def each(cards: int) -> Iterator[int]:
    """One card at a time, from the lowest bit."""
    while cards:
        card = cards & -cards
        yield card
        cards ^= card


def lowest(cards: int) -> int:
    return cards & -cards


def highest(cards: int) -> int:
    """The highest bit, or 0 if there is none."""
    return 1 << cards.bit_length() >> 1


def above(card: int) -> int:
    """The higher cards of its suit."""
    return SUIT_OF[card] & -(card << 1)


def below(card: int) -> int:
    """The lower cards of its suit."""
    return SUIT_OF[card] & (card - 1)


def ranks(first: int, last: int = 14) -> int:
    """Those ranks, in every suit."""
    return sum(card for card, rank in RANK_OF.items() if first <= rank <= last)


def lowest_ranked(cards: int) -> int:
    """The lowest card, whatever its suit."""
    best = 0
    for suit in SUITS:
        card = lowest(cards & suit)
        if card and (not best or RANK_OF[card] < RANK_OF[best]):
            best = card
    return best


def highest_ranked(cards: int) -> int:
    """The highest card, whatever its suit."""
    best = 0
    for suit in SUITS:
        card = highest(cards & suit)
        if card and (not best or RANK_OF[card] >= RANK_OF[best]):
            best = card
    return best
