"""Plays options on in the same imagined worlds, so that luck cancels between them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from bot.players.batch import Batch
from bot.players.masks import BITS, Floats, Masks, count
from bot.players.network import Network
from bot.players.search.budget import Budget
from bot.players.search.dealer import Dealer
from bot.players.search.stakes import Stakes
from bot.rules import HAND_SIZE, Standings, View

TO_THE_END = HAND_SIZE


class Results(NamedTuple):
    """Each array holds the results of the seat on turn, by option and world."""

    worth: Floats  # see `Stakes`
    wins_game: Floats
    points: Floats  # that it scores in the round
    takes_trick: Floats
    own_moon: Floats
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
        cls, view: View, standings: Standings | None, network: Network, rng: np.random.Generator
    ) -> "Forecaster":
        return cls(Batch.seen_from(view), Stakes(view, standings), network, rng)

    def try_out(self, options: Sequence[int], tricks: int, budget: Budget) -> Results | None:
        """Play each card or pass on, and let the critic judge after so many more `tricks`.

        Where time is short it judges sooner. Return None if the budget allows no world.
        """
        dealer, batches = Dealer(self.known, self.network), []
        # Who wins a game turns on exact scores, so the critic's means are only a last resort.
        tricks = TO_THE_END if self.stakes.game_may_end else tricks
        while worlds := budget.next_worlds(len(options)):
            batch = dealer.deal(worlds, self.rng)[np.tile(np.arange(worlds), len(options))]
            if (results := self._play(batch, np.repeat(options, worlds), tricks, budget)) is None:
                break
            batches.append(np.reshape(results, (len(results), len(options), worlds)))
        return Results(*np.concatenate(batches, axis=2)) if batches else None

    def _play(self, batch: Batch, cards: Masks, tricks: int, budget: Budget) -> Results | None:
        seat = self.known.turn[0]
        batch.move_each(cards)
        takers = []
        while not budget.is_overdue:
            if not (batch.is_passing[0] or batch.down[0]):
                takers.append(batch.winner)
                if len(takers) > tricks or batch.is_settled.all() or not budget.next_trick():
                    return self._judge(batch, (takers[0] == seat).astype(np.float32))
            batch.move(self._likeliest(batch))
        return None

    def _likeliest(self, batch: Batch) -> Masks:
        cards = batch.choices()
        if len(rows := np.flatnonzero(count(cards) > 1)):
            cards[rows] = BITS[self.network.policy(batch[rows], cards[rows]).argmax(axis=1)]
        return cards

    def _judge(self, batch: Batch, takes_trick: Floats) -> Results:
        seat = self.known.turn[0]
        outcome = self.network.outcome(batch)
        scores = outcome[..., 0] * int(batch.total[0])
        moons = outcome[..., 1] * batch.may_shoot()
        chances = self.stakes.chances(scores)
        return Results(
            worth=self.stakes.worth(scores, chances),
            wins_game=chances,
            points=scores[:, seat],
            takes_trick=takes_trick,
            own_moon=moons[:, seat],
            rival_moon=moons.sum(axis=1) - moons[:, seat],
        )
