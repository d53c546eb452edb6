"""Deals the hidden hands in keeping with what one seat knows."""

from collections.abc import Sequence
from itertools import product
from random import Random

from bot.players.bits import each, mask
from bot.players.position import Position
from bot.players.search.clues import doubts
from bot.rules import SEATS, View

# Not 0, so that even a view that no deal can explain gets an answer.
_AGAINST_A_VOID = 1e-18
_LEAST_WEIGHT = 1e-3  # of a card that is merely doubted

# The room left in three hands, as the digits of one number.
_FIRST, _SECOND, _THIRD = 256, 16, 1


class Dealer:
    """Each deal is as likely as the product of its cards' weights in the hands that they go to.

    Dealing card by card would be biased, and could run into a dead end among the voids. So it
    first sums the weight of all the ways to go on from each point, and deals by those sums.
    """

    def __init__(self, view: View, position: Position) -> None:
        assert view.trick is not None
        self._known = position.hands[:]
        unseen = position.unseen()
        passed = mask(view.passed) & unseen
        self._known[view.direction.receiver(view.seat)] |= passed
        self._cards = list(each(unseen ^ passed))
        self._seats = [seat for seat in SEATS if seat != view.seat]
        has_played = dict(view.trick.plays)
        room = [
            len(view.hand) - (seat in has_played) - self._known[seat].bit_count()
            for seat in self._seats
        ]
        self._room = room[0] * _FIRST + room[1] * _SECOND + room[2] * _THIRD
        self._cuts = _cuts(room, self._weights(view, position))

    def deal(self, rng: Random) -> list[int]:
        """All four hands."""
        room, cuts, random = self._room, self._cuts, rng.random
        first = second = third = 0
        for card in reversed(self._cards):
            to_first, to_second = cuts[room]
            draw = random()
            if draw < to_first:
                first |= card
                room -= _FIRST
            elif draw < to_second:
                second |= card
                room -= _SECOND
            else:
                third |= card
                room -= _THIRD
        hands = self._known[:]
        for seat, cards in zip(self._seats, (first, second, third), strict=True):
            hands[seat] |= cards
        return hands

    def _weights(self, view: View, position: Position) -> list[list[float]]:
        """For each card, its weight in each of the three hands."""
        hidden = sum(self._cards)
        odds = {(seat, card): 1.0 for seat in SEATS for card in self._cards}
        for (seat, clue), cards in doubts(view).items():
            for card in each(cards & hidden):
                odds[seat, card] = max(odds[seat, card] * clue.value, _LEAST_WEIGHT)
        weights = [
            [_AGAINST_A_VOID if position.voids[s] & card else odds[s, card] for s in self._seats]
            for card in self._cards
        ]
        return [[weight / max(three) for weight in three] for three in weights]


def _cuts(
    room: Sequence[int], weights: Sequence[Sequence[float]]
) -> dict[int, tuple[float, float]]:
    """By the room left: the chance that the next card goes to hand one, and to one or two."""
    ways, cuts = {0: 1.0}, {}
    for a, b, c in product(*(range(size + 1) for size in room)):
        if key := a * _FIRST + b * _SECOND + c * _THIRD:
            weight = weights[a + b + c - 1]
            one = weight[0] * ways[key - _FIRST] if a else 0.0
            two = one + weight[1] * ways[key - _SECOND] if b else one
            total = two + weight[2] * ways[key - _THIRD] if c else two
            ways[key] = total
            cuts[key] = (one / total, two / total) if total else (float(a > 0), float(b > 0))
    return cuts
