"""Many rounds that are played side by side, for training and for search."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from enum import IntEnum

import numpy as np

from bot.players.masks import (
    ACE_OF_HEARTS,
    BIT,
    DECK,
    HEARTS,
    PENALTIES,
    QUEEN,
    TWO_OF_CLUBS,
    Flags,
    Ints,
    Masks,
    count,
    lowest,
    mask,
    or_else,
    suit_of,
)
from bot.rules import PASS_SIZE, SEATS, Card, Scoring, View

_SEATS = np.array(SEATS)
_SCORINGS = (Scoring.CLASSIC, Scoring.LOCAL)  # by `Batch.is_local`
_QUEEN_EXTRA = np.array([scoring.value_of(Card.QUEEN_OF_SPADES) - 1 for scoring in _SCORINGS])
_ACE_EXTRA = np.array([scoring.value_of(Card.ACE_OF_HEARTS) - 1 for scoring in _SCORINGS])
_TOTALS = np.array([scoring.total for scoring in _SCORINGS])


class Shown(IntEnum):
    """For each seat, everyone can tell these sets of cards from how it has played."""

    PLAYED = 0
    LED = 1
    DISCARDED = 2
    VOIDS = 3
    SKIPPED = 4  # cards that a careful player would have played instead, had it held them


@dataclass(slots=True)
class Batch:
    """This is a mutable `Round` with a row for each of many rounds. It checks nothing.

    A move is one card, so a pass is three moves, and the seats pass one after another. To be played
    on, all rows must have made as many moves.
    """

    is_local: Ints
    direction: Ints  # of the pass, in seats
    is_passing: Flags
    turn: Ints
    hands: Masks  # by seat, like the next three
    passed: Masks
    taken: Masks  # penalty cards
    shown: Masks  # and by `Shown`
    live: Masks  # the cards not yet played
    down: Masks  # the cards of this trick
    best: Masks  # its winning card so far
    winner: Ints  # and who played that, or who took the last trick

    @classmethod
    def dealt(cls, hands: Masks, direction: Ints, is_local: Ints) -> "Batch":
        """Set the rounds up before the pass, with seat 0 to begin."""
        size = len(hands)
        return cls(
            is_local=is_local,
            direction=direction,
            is_passing=np.ones(size, bool),
            turn=np.zeros(size, np.int64),
            hands=hands,
            passed=np.zeros_like(hands),
            taken=np.zeros_like(hands),
            shown=np.zeros((*hands.shape, len(Shown)), np.int64),
            live=np.full(size, DECK),
            down=np.zeros(size, np.int64),
            best=np.zeros(size, np.int64),
            winner=np.zeros(size, np.int64),
        )

    @classmethod
    def seen_from(cls, view: View) -> "Batch":
        """Make one row of what the seat on turn knows, with the other three hands left empty."""
        hands = np.array([[mask(view.hand) if seat == view.seat else 0 for seat in SEATS]])
        batch = cls.dealt(
            hands, np.array([view.direction.value]), np.array([_SCORINGS.index(view.scoring)])
        )
        batch.turn[0] = view.seat
        if view.trick is None:
            return batch
        batch.is_passing[0] = False
        batch.passed[0, view.seat] = mask(view.passed)
        batch.passed[0, view.direction.giver(view.seat)] = mask(view.received)
        batch.taken[0] = [mask(pile) for pile in view.taken]
        batch.live[0] ^= mask(view.played)
        batch.down[0] = mask(view.trick.cards)
        batch.best[0] = BIT[view.trick.winning_card] if view.trick.cards else 0
        batch.winner[0] = view.trick.winner if view.trick.cards else view.seat
        seats, cards, bests = _plays(view)
        np.bitwise_or.at(batch.shown[0], seats, _shown_by(cards, bests))
        return batch

    @classmethod
    def joined(cls, batches: Sequence["Batch"]) -> "Batch":
        names = [field.name for field in fields(cls)]
        return cls(*(np.concatenate([getattr(one, name) for one in batches]) for name in names))

    def __len__(self) -> int:
        return len(self.turn)

    def __getitem__(self, rows: Ints) -> "Batch":
        """Copy those rows, which may repeat."""
        return Batch(*(getattr(self, field.name)[rows] for field in fields(self)))

    @property
    def on_turn(self) -> tuple[Ints, Ints]:
        """Index the seat on turn, in any array that is kept by seat."""
        return np.arange(len(self)), self.turn

    @property
    def from_turn(self) -> tuple[Ints, Ints]:
        """Index all four seats, in the order of play from the one on turn."""
        return np.arange(len(self))[:, None], (self.turn[:, None] + _SEATS) % len(SEATS)

    @property
    def received(self) -> Masks:
        givers = (_SEATS - self.direction[:, None]) % len(SEATS)
        return np.take_along_axis(self.passed, givers, axis=1)

    @property
    def costly(self) -> Masks:
        """Return the cards that are worth more than a point."""
        return QUEEN | ACE_OF_HEARTS * self.is_local

    @property
    def total(self) -> Ints:
        return _TOTALS[self.is_local]

    @property
    def is_settled(self) -> Flags:
        return np.equal((self.live | self.down) & PENALTIES, 0)

    def points(self, cards: Masks) -> Ints:
        """Count the points in each set of cards. `cards` holds several sets for each row."""
        is_local = self.is_local[:, None]
        queen = _QUEEN_EXTRA[is_local] * np.not_equal(cards & QUEEN, 0)
        ace = _ACE_EXTRA[is_local] * np.not_equal(cards & ACE_OF_HEARTS, 0)
        return count(cards & PENALTIES) + queen + ace

    def may_shoot(self) -> Flags:
        """Tell for each seat whether nobody else has taken a penalty card."""
        return self.taken == np.bitwise_or.reduce(self.taken, axis=1, keepdims=True)

    def moons(self) -> Flags:
        return np.equal(self.taken, PENALTIES)

    def scores(self) -> Ints:
        """Return each seat's score, with the moon applied."""
        moons = self.moons()
        is_shot = moons.any(axis=1, keepdims=True)
        return np.where(is_shot, ~moons * self.total[:, None], self.points(self.taken))

    def legal(self) -> Masks:
        """Return the legal cards. While other rows pass, a row with no pass has no legal card."""
        hand = self.hands[self.on_turn]
        is_first_trick = (self.live | self.down) == DECK
        is_broken = self.live & HEARTS != HEARTS
        leads = np.where(is_broken, hand, or_else(hand & ~HEARTS, hand))
        leads = np.where(is_first_trick, TWO_OF_CLUBS, leads)
        discards = np.where(is_first_trick, or_else(hand & ~PENALTIES, hand), hand)
        plays = np.where(self.best, or_else(hand & suit_of(self.best), discards), leads)
        return np.where(self.is_passing, hand * (self.direction != 0), plays)

    def choices(self) -> Masks:
        """Return the legal cards, keeping only the lowest of each run of equivalent cards."""
        legal = self.legal()
        cheap, gone = self._cheap_and_gone()
        has_like_below = ((cheap << 1) + gone) & cheap
        return np.where(self.is_settled, lowest(legal), legal & ~has_like_below)

    def alike(self, choice: Masks) -> Masks:
        """Return the choice together with the cards in the hand that are equivalent to it.

        They cost the same points, and no card that is still in play ranks between them.
        """
        cheap, gone = self._cheap_and_gone()
        run = cheap | gone
        return choice | (((run + choice) ^ run) & cheap)

    def move(self, card: Masks) -> None:
        self.hands[self.on_turn] ^= card
        if self.is_passing[0]:
            self._pass(card)
        else:
            self._play(card)

    def move_each(self, cards: Masks) -> None:
        """Move the cards one after another, as for a pass. Every row must have as many."""
        while cards.any():
            self.move(lowest(cards))
            cards = cards ^ lowest(cards)

    def _cheap_and_gone(self) -> tuple[Masks, Masks]:
        """Return the hand's cards worth at most a point, and the cards that are out of play.

        Adding a card's bit to their union carries through them, up to the next card that matters.
        """
        cheap = np.where(self.is_passing, 0, self.hands[self.on_turn] & ~self.costly)
        return cheap, DECK & ~self.live & ~self.best

    def _pass(self, card: Masks) -> None:
        self.passed[self.on_turn] |= card
        picks = count(self.passed).sum(axis=1).max()
        if picks % PASS_SIZE == 0:
            self.turn = (self.turn + 1) % len(SEATS)
        if picks in (0, PASS_SIZE * len(SEATS)):
            self.hands |= self.received
            self.is_passing[:] = False
            self.turn = self.winner = (self.hands & TWO_OF_CLUBS).argmax(axis=1)

    def _play(self, card: Masks) -> None:
        self.shown[self.on_turn] |= _shown_by(card, self.best)
        self.live ^= card
        self.down |= card
        wins = wins_so_far(card, self.best)
        self.best = np.where(wins, card, self.best)
        self.winner = np.where(wins, self.turn, self.winner)
        self.turn = (self.turn + 1) % len(SEATS)
        if count(self.down[0]) == len(SEATS):
            self.turn = self.winner
            self.taken[self.on_turn] |= self.down & PENALTIES
            self.down[:] = self.best[:] = 0


def wins_so_far(card: Masks, best: Masks) -> Flags:
    return np.equal(best, 0) | ((card & suit_of(best)) > best)


def _shown_by(card: Masks, best: Masks) -> Masks:
    """Return each set of `Shown`, for a card that is played when `best` is winning."""
    suit, led = suit_of(card), suit_of(best)
    is_lead, is_discard = best == 0, (best != 0) & (suit != led)
    skipped = np.select(
        [is_lead, is_discard, card > best], [card - 1, -card, best - 1], default=best - card
    )
    return np.stack(
        [card, card * is_lead, card * is_discard, led * is_discard, skipped & suit], axis=1
    )


def _plays(view: View) -> tuple[Ints, Masks, Masks]:
    """List who played each card so far, the card, and the one that was winning before it."""
    plays = []
    for trick in view.tricks_so_far:
        best = 0
        for seat, card in trick.plays:
            plays.append((seat, BIT[card], best))
            if card.suit is trick.cards[0].suit:
                best = max(best, BIT[card])
    seats, cards, bests = np.array(plays, np.int64).reshape(-1, 3).T
    return seats, cards, bests
