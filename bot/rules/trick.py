"""One card from each seat."""

from dataclasses import dataclass

from bot.rules.cards import SEATS, Card, Suit


@dataclass(frozen=True, slots=True)
class Trick:
    leader: int
    cards: tuple[Card, ...] = ()

    @property
    def order(self) -> tuple[int, ...]:
        """List all four seats in the order in which they play."""
        return tuple((self.leader + step) % len(SEATS) for step in SEATS)

    @property
    def plays(self) -> tuple[tuple[int, Card], ...]:
        """List each card down so far, after the seat that played it."""
        return tuple(zip(self.order, self.cards, strict=False))

    @property
    def suit_led(self) -> Suit | None:
        return self.cards[0].suit if self.cards else None

    @property
    def is_complete(self) -> bool:
        return len(self.cards) == len(SEATS)

    @property
    def winning_card(self) -> Card:
        """Return the highest card of the suit led so far. The trick must have been led."""
        return max(card for card in self.cards if card.suit is self.suit_led)

    @property
    def winner(self) -> int:
        return (self.leader + self.cards.index(self.winning_card)) % len(SEATS)
