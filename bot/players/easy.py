"""The easy level: a beginner's habits."""

from dataclasses import dataclass
from random import Random

from bot.rules import PASS_SIZE, Card, Cards, Standings, Suit, Trick, View, of_suit


@dataclass(frozen=True)
class Easy:
    """Fears high cards and plays low ones. It counts nothing, and never sees a moon coming."""

    rng: Random

    def choose_pass(self, view: View, standings: Standings | None = None) -> Cards:
        return frozenset(sorted(view.hand, key=_height)[-PASS_SIZE:])

    def choose_card(self, view: View, standings: Standings | None = None) -> Card:
        assert view.trick is not None
        legal = view.legal_cards
        if view.trick.suit_led is None:
            return self._lead(legal)
        if of_suit(legal, view.trick.suit_led):
            return _follow(legal, view.trick)
        return max(legal, key=lambda card: (view.scoring.value_of(card), _height(card)))

    def _lead(self, legal: Cards) -> Card:
        """The lowest card of any suit."""
        choices = _without_the_queen(legal)
        suit = self.rng.choice(sorted({card.suit for card in choices}))
        return min(of_suit(choices, suit))


def _follow(legal: Cards, trick: Trick) -> Card:
    queen = Card.QUEEN_OF_SPADES
    if trick.suit_led is Suit.SPADES and queen in legal and queen < trick.winning_card:
        return queen
    return min(_without_the_queen(legal))


def _without_the_queen(legal: Cards) -> Cards:
    return legal - {Card.QUEEN_OF_SPADES} or legal


def _height(card: Card) -> tuple[int, Suit]:
    return card.rank, card.suit
