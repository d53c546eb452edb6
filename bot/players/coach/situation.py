"""The questions about a card that the principles' tests ask."""

from dataclasses import dataclass
from functools import cached_property

from bot.players.sound import HIGH_SPADES, QUEEN, unseen_cards
from bot.rules import PENALTY_CARDS, SEATS, Card, Cards, Trick, View, of_suit


@dataclass(frozen=True)
class Situation:
    view: View

    @cached_property
    def unseen(self) -> Cards:
        return unseen_cards(self.view)

    @property
    def trick(self) -> Trick:
        return self.view.trick or Trick(self.view.seat)

    @property
    def is_leading(self) -> bool:
        return not (self.view.is_passing or self.trick.cards)

    @property
    def is_last(self) -> bool:
        return len(self.trick.cards) == len(SEATS) - 1

    @property
    def has_points(self) -> bool:
        """Tell whether a penalty card lies in the trick."""
        return not PENALTY_CARDS.isdisjoint(self.trick.cards)

    def own(self, card: Card) -> Cards:
        """Return the hand's cards of the card's suit."""
        return of_suit(self.view.hand, card.suit)

    def above(self, card: Card) -> int:
        """Count the others' cards that could beat the card."""
        return sum(other > card for other in of_suit(self.unseen, card.suit))

    def under(self, card: Card) -> int:
        """Count the others' cards that the card would beat."""
        return sum(other < card for other in of_suit(self.unseen, card.suit))

    def chance_of_losing(self, card: Card) -> float:
        """Return the share of the others' cards of its suit that could beat the card."""
        return self.above(card) / max(1, self.above(card) + self.under(card))

    def is_high(self, card: Card) -> bool:
        return self.under(card) > self.above(card)

    def is_costly(self, card: Card) -> bool:
        return self.view.scoring.value_of(card) > 1

    def is_highest(self, card: Card) -> bool:
        """Tell whether it is the hand's highest of its suit, leaving out a costly card."""
        return card is max((c for c in self.own(card) if not self.is_costly(c)), default=None)

    def is_thrown(self, card: Card) -> bool:
        """Tell whether the card is passed, or is played off suit."""
        return self.view.is_passing or self.trick.suit_led not in (None, card.suit)

    def loses(self, card: Card) -> bool:
        """Tell whether the card is sure not to take the trick."""
        return self.is_thrown(card) or (not self.is_leading and card < self.trick.winning_card)

    def wins(self, card: Card) -> bool:
        """Tell whether the card is sure to take the trick."""
        return not self.loses(card) and (self.is_last or not self.above(card))

    def risks_the_queen(self, card: Card) -> bool:
        may_fall = QUEEN in self.trick.cards or (QUEEN in self.unseen and not self.is_last)
        return not self.loses(card) and card in HIGH_SPADES and may_fall
