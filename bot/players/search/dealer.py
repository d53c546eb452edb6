"""Deals the hidden hands, in keeping with what one seat knows and what the network suspects."""

import numpy as np
from numpy.typing import NDArray

from bot.players.batch import Batch, Shown
from bot.players.masks import BITS, by_place, count
from bot.players.network import Network
from bot.rules import HAND_SIZE

_LEAST_CHANCE = 0.02  # people do what the network never would
_RULED_OUT = 1e-12  # not 0, so that even a view that no deal can explain gets an answer


class Dealer:
    """A deal is as likely as the product of its cards' chances in the hands that they go to.

    Dealing card by card would be biased, and could run into a dead end among the voids. So it
    first sums the weight of all the ways to go on from each point, and deals by those sums.
    """

    def __init__(self, known: Batch, network: Network) -> None:
        self._known = known
        seat, *others = known.from_turn[1][0]
        self._others = np.array(others)
        unseen = by_place(known.live[0] ^ known.hands[0, seat])
        self._cards = BITS[unseen]
        self._room = HAND_SIZE - count(known.shown[0, others, Shown.PLAYED])

        is_receiver = self._others == (seat + known.direction[0]) % len(known.hands[0])
        ruled_out = known.shown[0, others, Shown.VOIDS] | known.passed[0, seat] * ~is_receiver
        # Before the pass nothing has been shown, and the network is not taught to guess.
        chances = 1 if known.is_passing[0] else network.holders(known)[0] + _LEAST_CHANCE
        self._weights = np.where(by_place(ruled_out), _RULED_OUT, chances).T[unseen].astype(float)
        self._ways = _ways(self._weights)

    def deal(self, worlds: int, rng: np.random.Generator) -> Batch:
        """Make that many rows of the known position, each with all four hands."""
        first, second = np.full(worlds, self._room[0] + 1), np.full(worlds, self._room[1] + 1)
        draws = rng.random((len(self._cards), worlds))
        holders = np.empty(draws.shape, np.int64)
        for card in reversed(range(len(self._cards))):
            weights, before = self._weights[card], self._ways[card]
            mark = draws[card] * self._ways[card + 1][first, second]
            to_first = weights[0] * before[first - 1, second]
            to_either = to_first + weights[1] * before[first, second - 1]
            holders[card] = (mark >= to_first).astype(int) + (mark >= to_either)
            first -= holders[card] == 0
            second -= holders[card] == 1
        batch = self._known[np.zeros(worlds, np.int64)]
        for index, seat in enumerate(self._others):
            batch.hands[:, seat] = self._cards @ (holders == index)
        return batch


def _ways(weights: NDArray[np.float64]) -> NDArray[np.float64]:
    """Hold at [n, a + 1, b + 1] the weight of dealing n cards, a to one hand and b to the next."""
    ways = np.zeros((len(weights) + 1, HAND_SIZE + 2, HAND_SIZE + 2))
    ways[0, 1, 1] = 1
    for dealt, (first, second, third) in enumerate(weights):
        before = ways[dealt]
        ways[dealt + 1, 1:, 1:] = (
            first * before[:-1, 1:] + second * before[1:, :-1] + third * before[1:, 1:]
        )
    return ways
