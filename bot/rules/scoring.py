"""What cards cost."""

from collections.abc import Iterable
from enum import StrEnum

from bot.rules.cards import DECK, Card, Cards, Suit, of_suit

HEARTS: Cards = of_suit(DECK, Suit.HEARTS)
PENALTY_CARDS: Cards = HEARTS | {Card.QUEEN_OF_SPADES}


class Scoring(StrEnum):
    CLASSIC = "classic"
    LOCAL = "local"

    def value_of(self, card: Card) -> int:
        return _VALUES[self].get(card, 0)

    def points(self, cards: Iterable[Card]) -> int:
        return sum(self.value_of(card) for card in cards)

    @property
    def total(self) -> int:
        """Return what all fourteen penalty cards cost, as a moon does each of the others."""
        return sum(_VALUES[self].values())


_ONE_EACH = dict.fromkeys(HEARTS, 1)
_VALUES = {
    Scoring.CLASSIC: _ONE_EACH | {Card.QUEEN_OF_SPADES: 13},
    Scoring.LOCAL: _ONE_EACH | {Card.QUEEN_OF_SPADES: 17, Card.ACE_OF_HEARTS: 11},
}
