"""What an onlooker, and what one seat, may know of a round."""

from dataclasses import dataclass
from enum import Enum
from functools import cached_property

from bot.rules.cards import HAND_SIZE, SEATS, Card, Cards, Suit, of_suit
from bot.rules.illegal import Breach
from bot.rules.scoring import HEARTS, PENALTY_CARDS, Scoring
from bot.rules.trick import Trick

PASS_SIZE = 3


class Direction(Enum):
    """A direction's value is how many seats along the order of play a pass goes."""

    RIGHT = 1
    LEFT = 3
    ACROSS = 2
    HOLD = 0

    @classmethod
    def of_round(cls, number: int) -> "Direction":
        return _CYCLE[(number - 1) % len(_CYCLE)]

    def receiver(self, giver: int) -> int:
        return (giver + self.value) % len(SEATS)

    def giver(self, receiver: int) -> int:
        return (receiver - self.value) % len(SEATS)


_CYCLE = tuple(Direction)


@dataclass(frozen=True)
class PublicView:
    """Anyone may see this much of a round. It holds no hand."""

    number: int
    scoring: Scoring
    choosing: frozenset[int]  # seats that have yet to confirm their pass
    tricks: tuple[Trick, ...]  # the complete ones
    trick: Trick | None  # the one being played; None while passing and at the end

    @property
    def direction(self) -> Direction:
        return Direction.of_round(self.number)

    @property
    def is_passing(self) -> bool:
        return bool(self.choosing)

    @property
    def is_over(self) -> bool:
        return len(self.tricks) == HAND_SIZE

    @property
    def turn(self) -> int | None:
        return self.trick.order[len(self.trick.cards)] if self.trick else None

    @property
    def tricks_so_far(self) -> tuple[Trick, ...]:
        """Return the complete tricks, and then the one being played."""
        return (*self.tricks, self.trick) if self.trick else self.tricks

    @cached_property
    def played(self) -> Cards:
        return frozenset(card for trick in self.tricks_so_far for card in trick.cards)

    @property
    def hearts_broken(self) -> bool:
        return not HEARTS.isdisjoint(self.played)

    @cached_property
    def taken(self) -> tuple[Cards, ...]:
        piles: list[Cards] = [frozenset() for _ in SEATS]
        for trick in self.tricks:
            if penalties := PENALTY_CARDS.intersection(trick.cards):
                piles[trick.winner] |= penalties
        return tuple(piles)

    def taker(self, penalty_card: Card) -> int | None:
        return next((seat for seat in SEATS if penalty_card in self.taken[seat]), None)

    @cached_property
    def points(self) -> tuple[int, ...]:
        """Return what each seat has taken so far, before any moon."""
        return tuple(self.scoring.points(pile) for pile in self.taken)

    @property
    def is_settled(self) -> bool:
        """Tell whether every penalty card has been taken, so that the score cannot change."""
        return sum(map(len, self.taken)) == len(PENALTY_CARDS)

    @property
    def shooter(self) -> int | None:
        return next((seat for seat in SEATS if self.taken[seat] == PENALTY_CARDS), None)

    @property
    def scores(self) -> tuple[int, ...] | None:
        if not self.is_over:
            return None
        if self.shooter is None:
            return self.points
        return tuple(0 if seat == self.shooter else self.scoring.total for seat in SEATS)


@dataclass(frozen=True)
class View(PublicView):
    """One seat sees this much of a round."""

    seat: int
    hand: Cards
    passed: Cards
    received: Cards  # empty until the cards have moved

    @cached_property
    def legal_cards(self) -> Cards:
        held = self.hand if self.turn == self.seat else ()
        return frozenset(card for card in held if self.breach(card) is None)

    def breach(self, card: Card) -> Breach | None:
        """Return the rule that playing `card` now would break."""
        if self.trick is None:
            return Breach.STILL_PASSING if self.is_passing else Breach.ROUND_IS_OVER
        if self.turn != self.seat:
            return Breach.NOT_YOUR_TURN
        if card not in self.hand:
            return Breach.NOT_HELD
        if self.trick.suit_led is None:
            return self._breach_in_leading(card)
        return self._breach_in_following(card, self.trick.suit_led)

    def _breach_in_leading(self, card: Card) -> Breach | None:
        if not self.tricks and card is not Card.TWO_OF_CLUBS:
            return Breach.OPEN_WITH_TWO_OF_CLUBS
        if card in HEARTS and not self.hearts_broken and not self.hand <= HEARTS:
            return Breach.HEARTS_NOT_BROKEN
        return None

    def _breach_in_following(self, card: Card, suit_led: Suit) -> Breach | None:
        if card.suit is not suit_led and of_suit(self.hand, suit_led):
            return Breach.FOLLOW_SUIT
        if not self.tricks and card in PENALTY_CARDS and not self.hand <= PENALTY_CARDS:
            return Breach.NO_POINTS_ON_FIRST_TRICK
        return None
