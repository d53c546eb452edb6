"""A second opinion on the coach: play-outs to the last trick, counted with `bot.rules`."""

from functools import cache

import numpy as np

from bot.players.batch import Batch
from bot.players.masks import BITS, count, unmask
from bot.players.network import trained
from bot.players.options import option_for
from bot.players.search.dealer import Dealer
from bot.rules import PENALTY_CARDS

_pile = cache(unmask)


def points_after(view, choices, worlds, seed):
    """Return the seat's mean score after each choice. All are played in the same guessed deals."""
    known = Batch.seen_from(view)
    option_of = {cards: option_for(known, cards) for cards in choices}
    means = {each: _mean(view, known, each, worlds, seed) for each in set(option_of.values())}
    return {cards: means[option] for cards, option in option_of.items()}


def _mean(view, known, option, worlds, seed):
    batch = Dealer(known, trained()).deal(worlds, np.random.default_rng([seed, 77]))
    batch.move_each(np.full(worlds, option))
    while not batch.is_settled.all():
        moves = batch.choices()
        if len(rows := np.flatnonzero(count(moves) > 1)):
            moves[rows] = BITS[trained().policy(batch[rows], moves[rows]).argmax(axis=1)]
        batch.move(moves)
    return sum(_score(view, [*map(_pile, piles)]) for piles in batch.taken.tolist()) / worlds


def _score(view, piles):
    if PENALTY_CARDS in piles:
        return 0 if piles[view.seat] == PENALTY_CARDS else view.scoring.total
    return view.scoring.points(piles[view.seat])


def each_card(view):
    return [frozenset({card}) for card in view.legal_cards]
