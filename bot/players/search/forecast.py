"""Plays options on in the same imagined worlds, so that luck cancels between them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.players.batch import Batch
from bot.players.masks import BITS, Floats, Masks, count
from bot.players.network import Network, trained
from bot.players.search.budget import Budget
from bot.players.search.dealer import Dealer
from bot.players.search.stakes import Stakes
from bot.rules import HAND_SIZE, Standings, View

TO_THE_END = HAND_SIZE


class Results(NamedTuple):
    """Each array holds the results of the seat on turn, by option and world."""

    worth: Floats  # see `Stakes`
    points: Floats  # that it scores in the round
    own_moon: Floats  # a chance, like the next
    rival_moon: Floats

    @property
    def worlds(self) -> int:
        return self.worth.shape[1]


@dataclass(frozen=True)
class Forecaster:
    """A forecaster is made from a view, so it cannot peek."""

    known: Batch
    stakes: Stakes
    network: Network
    rng: np.random.Generator

    @classmethod
    def of(
        cls, view: View, standings: Standings | None, seed: int | np.random.Generator | None
    ) -> "Forecaster":
        return cls(
            Batch.seen_from(view), Stakes(view, standings), trained(), np.random.default_rng(seed)
        )

    def try_out(self, options: Sequence[int], tricks: int, budget: Budget) -> Results | None:
        """Play each card or pass on, and let the critic judge after so many more `tricks`.

        Where time is short it judges sooner. Return None if the budget allows no world.
        """
        # If this round can end the game, play it to the end: the winner depends on exact scores,
        # and the critic gives only means.
        tricks, judged = TO_THE_END if self.stakes.game_may_end else tricks, []
        for batch in self._guesses(options, budget):
            for _ in range(tricks):
                if batch.is_settled.all() or not budget.next_trick():
                    break
                self._play_trick(batch, budget)
            if _is_between_tricks(batch):
                judged.append(self._judge(batch))
        return Results(*_by_option(judged, len(options))) if judged else None

    def _guesses(self, options: Sequence[int], budget: Budget) -> Iterator[Batch]:
        """Yield batches of each option in the same worlds, played to the start of a new trick."""
        dealer = Dealer(self.known, self.network)
        while worlds := budget.next_worlds(len(options)):
            batch = dealer.deal(worlds, self.rng)[np.tile(np.arange(worlds), len(options))]
            batch.move_each(np.repeat(options, worlds))
            self._finish_trick(batch, budget)
            if _is_between_tricks(batch):
                yield batch

    def _play_trick(self, batch: Batch, budget: Budget) -> None:
        batch.move(self._likeliest(batch))
        self._finish_trick(batch, budget)

    def _finish_trick(self, batch: Batch, budget: Budget) -> None:
        """Finish the pass or the trick, unless time runs out."""
        while not (_is_between_tricks(batch) or budget.is_overdue):
            batch.move(self._likeliest(batch))

    def _likeliest(self, batch: Batch) -> Masks:
        cards = batch.choices()
        if len(rows := np.flatnonzero(count(cards) > 1)):
            cards[rows] = BITS[self.network.policy(batch[rows], cards[rows]).argmax(axis=1)]
        return cards

    def _judge(self, batch: Batch) -> Results:
        seat = self.known.turn[0]
        outcome = self.network.outcome(batch)
        scores = outcome[..., 0] * int(batch.total[0])
        moons = outcome[..., 1] * batch.may_shoot()
        worth = self.stakes.worth(scores, self.stakes.chances(scores))
        return Results(worth, scores[:, seat], moons[:, seat], moons.sum(axis=1) - moons[:, seat])


def _is_between_tricks(batch: Batch) -> bool:
    return not (batch.is_passing[0] or batch.down[0])


def _by_option(batches: Sequence[tuple[NDArray[Any], ...]], options: int) -> list[NDArray[Any]]:
    """Join the batches' arrays, whose rows run through the worlds once for each option."""
    return [
        np.concatenate([rows.reshape(options, -1, *rows.shape[1:]) for rows in arrays], axis=1)
        for arrays in zip(*batches, strict=True)
    ]
