"""How a casual player plays: pass high, lead low, duck as high as it can, and dump the worst."""

import numpy as np

from bot.players.batch import Batch
from bot.players.masks import BITS, CARDS, HEARTS, QUEEN, Masks, by_place, count, or_else, suit_of
from bot.rules import SEATS

# This numbers the cards from 1 upward, by rank and then by suit.
_HEIGHT = 1 + np.argsort(np.argsort([card.rank for card in CARDS], kind="stable"))


def by_habit(batch: Batch, cards: Masks) -> Masks:
    """Choose one of `cards` in each row, counting nothing and ignoring the moon."""
    led = suit_of(batch.best)
    queen, others = cards & QUEEN, or_else(cards & ~QUEEN, cards)
    ducks = cards & led & (batch.best - 1)
    is_last = count(batch.down) == len(SEATS) - 1
    return np.select(
        [batch.is_passing, led == 0, cards & led == 0, ducks != 0, is_last],
        [
            or_else(queen, _highest(cards)),
            _lowest(others),
            or_else(queen, _highest(or_else(cards & HEARTS, cards))),
            or_else(ducks & QUEEN, _highest(ducks)),
            _highest(others),
        ],
        default=_lowest(others),
    )


def _highest(cards: Masks) -> Masks:
    return cards & BITS[(by_place(cards) * _HEIGHT).argmax(axis=1)]


def _lowest(cards: Masks) -> Masks:
    return cards & BITS[(by_place(cards) / _HEIGHT).argmax(axis=1)]
