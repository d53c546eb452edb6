"""A round in a form that is quick to copy and to play on."""

from dataclasses import dataclass

from bot.players.bits import (
    ACE_OF_HEARTS,
    BIT,
    DECK,
    HEARTS,
    PENALTIES,
    QUEEN,
    SUIT_OF,
    TWO_OF_CLUBS,
    mask,
)
from bot.rules import SEATS, Card, Scoring, View

NOBODY = -1
SEVERAL = -2

_EXTRA_POINTS = {  # what Q♠ and A♥ cost beyond the one point of any penalty card
    scoring: (scoring.value_of(Card.QUEEN_OF_SPADES) - 1, scoring.value_of(Card.ACE_OF_HEARTS) - 1)
    for scoring in Scoring
}


@dataclass(slots=True)
class Position:
    """The mutable twin of `Round`. It checks nothing, and its cards are bit masks."""

    scoring: Scoring
    costly: int  # the cards worth more than a point
    hands: list[int]
    taken: list[int]  # each seat's penalty cards
    voids: list[int]  # the suits that each seat has failed to follow
    turn: int
    live: int = DECK  # the cards not yet played
    tricks: int = 0  # complete ones
    taker: int = NOBODY  # the seat with every point so far, or SEVERAL
    shooter: int = NOBODY  # the seat that is playing for the moon
    behind: int = 3  # seats that play to this trick after the one on turn
    down: int = 0  # the cards of this trick
    led: int = 0  # its suit, once led
    best: int = 0  # its winning card so far
    winner: int = NOBODY  # and who played that

    @classmethod
    def opening(cls, scoring: Scoring, leader: int) -> "Position":
        """Before the first card, with empty hands."""
        costly = QUEEN | (ACE_OF_HEARTS if scoring.value_of(Card.ACE_OF_HEARTS) > 1 else 0)
        return cls(scoring, costly, [0] * 4, [0] * 4, [0] * 4, leader)

    @classmethod
    def seen_from(cls, view: View) -> "Position":
        """What that seat knows: the other three hands are left empty."""
        tricks = (*view.tricks, view.trick) if view.trick else view.tricks
        position = cls.opening(view.scoring, tricks[0].leader if tricks else NOBODY)
        for trick in tricks:
            for card in trick.cards:
                position.play(BIT[card])
        position.hands = [mask(view.hand) if seat == view.seat else 0 for seat in SEATS]
        return position

    def with_hands(self, hands: list[int]) -> "Position":
        """A copy that shares nothing with this one, nor with `hands`."""
        return Position(
            self.scoring,
            self.costly,
            hands[:],
            self.taken[:],
            self.voids[:],
            self.turn,
            self.live,
            self.tricks,
            self.taker,
            self.shooter,
            self.behind,
            self.down,
            self.led,
            self.best,
            self.winner,
        )

    def legal(self) -> int:
        hand = self.hands[self.turn]
        if self.led:
            return hand & self.led or (hand if self.tricks else hand & ~PENALTIES or hand)
        if not self.tricks:
            return TWO_OF_CLUBS
        return (hand & ~HEARTS or hand) if self.live & HEARTS == HEARTS else hand

    def play(self, card: int) -> None:
        seat = self.turn
        self.hands[seat] ^= card
        self.live ^= card
        self.down |= card
        if not self.led:
            self.led, self.best, self.winner = SUIT_OF[card], card, seat
        elif not card & self.led:
            self.voids[seat] |= self.led
        elif card > self.best:
            self.best, self.winner = card, seat
        if self.behind:
            self.behind -= 1
            self.turn = (seat + 1) % 4
            return
        self.turn = winner = self.winner
        if penalties := self.down & PENALTIES:
            self.taken[winner] |= penalties
            self.taker = winner if self.taker in (NOBODY, winner) else SEVERAL
            if self.shooter != winner:
                self.shooter = NOBODY
        self.tricks += 1
        self.behind = 3
        self.down = self.led = self.best = 0

    def unseen(self) -> int:
        """The cards in the hands of the three seats that are not on turn."""
        return self.live ^ self.hands[self.turn]

    def voids_behind(self) -> int:
        """The suits in which a seat that plays later to this trick has shown a void."""
        voids, turn, behind = self.voids, self.turn, self.behind
        if behind == 3:
            return voids[turn - 3] | voids[turn - 2] | voids[turn - 1]
        if behind == 2:
            return voids[turn - 3] | voids[turn - 2]
        return voids[turn - 3] if behind else 0

    def scores(self) -> tuple[int, ...]:
        """What each seat scores, the moon applied, once every penalty card is taken."""
        queen, ace = _EXTRA_POINTS[self.scoring]
        points = [
            pile.bit_count() + (pile & QUEEN and queen) + (pile & ACE_OF_HEARTS and ace)
            for pile in self.taken
        ]
        if self.taker == SEVERAL:
            return tuple(points)
        return tuple(0 if seat == self.taker else points[self.taker] for seat in SEATS)
