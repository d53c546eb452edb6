"""The networks' arithmetic. It runs on NumPy's arrays in play, and on PyTorch's in training."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from bot.rules import HAND_SIZE, SEATS, Suit

Array: TypeAlias = Any  # the two libraries' arrays share their operators, but no type

_SUIT_WIDTH = 64
_TRUNK_WIDTH = 224
_CARD_WIDTH = 64
_OTHERS = len(SEATS) - 1
_OUTCOMES = 2 * len(SEATS)


class Reading(NamedTuple):
    suits: Array
    whole: Array


@dataclass(frozen=True)
class Layers:
    """There are two networks of one build: `player` reads a view, and `critic` all four hands.

    No layer has a bias, since the features' one-of-four flags serve as one.
    """

    weights: Mapping[str, Array]
    relu: Callable[[Array], Array]

    def read(self, network: str, suits: Array, table: Array) -> Reading:
        """One layer reads each suit in the same way, and two more read them together."""
        suits = self.relu(self._by_suit(f"{network}.suit", suits, table))
        together = self._times(f"{network}.suits", suits.reshape(len(table), -1))
        whole = self.relu(together + self._times(f"{network}.table", table))
        return Reading(suits, whole + self.relu(self._times(f"{network}.deep", whole)))

    def logits(self, seen: Reading, rows: Array, places: Array, facts: Array) -> Array:
        """Return how much the player likes each candidate. All cards share these layers."""
        context = self._by_suit("player.context", *seen).reshape(-1, _CARD_WIDTH)
        own_suit = context[rows * len(Suit) + places // HAND_SIZE]
        card = self.relu(own_suit + self._times("player.facts", facts))
        return self._times("player.logit", self.relu(self._times("player.card", card)))[:, 0]

    def holders(self, seen: Reading) -> Array:
        """Return the logit that a seat holds a card, by row, other seat and place."""
        suits = self.relu(self._by_suit("player.guess", *seen))
        logits = self._times("player.holders", suits).reshape(-1, len(Suit), _OTHERS, HAND_SIZE)
        return logits.swapaxes(1, 2).reshape(len(logits), _OTHERS, -1)

    def outcome(self, network: str, reading: Reading) -> Array:
        """Predict each seat's share of the points to come, and then its chance of a moon."""
        return self._times(f"{network}.outcome", reading.whole)

    def _by_suit(self, name: str, suits: Array, whole: Array) -> Array:
        return self._times(name, suits) + self._times(f"{name}.whole", whole)[:, None]

    def _times(self, name: str, inputs: Array) -> Array:
        rows = inputs.reshape(-1, inputs.shape[-1])
        return (rows @ self.weights[name]).reshape(*inputs.shape[:-1], -1)


def shapes(
    seen: tuple[int, int], facts: int, laid_open: tuple[int, int]
) -> dict[str, tuple[int, int]]:
    """Give each weight's shape, from how many features a suit, the table and a card have."""
    return {
        **_trunk_shapes("player", *seen),
        **_trunk_shapes("critic", *laid_open),
        "player.context": (_SUIT_WIDTH, _CARD_WIDTH),
        "player.context.whole": (_TRUNK_WIDTH, _CARD_WIDTH),
        "player.facts": (facts, _CARD_WIDTH),
        "player.card": (_CARD_WIDTH, _CARD_WIDTH),
        "player.logit": (_CARD_WIDTH, 1),
        "player.guess": (_SUIT_WIDTH, _SUIT_WIDTH),
        "player.guess.whole": (_TRUNK_WIDTH, _SUIT_WIDTH),
        "player.holders": (_SUIT_WIDTH, _OTHERS * HAND_SIZE),
    }


def _trunk_shapes(network: str, suit: int, table: int) -> dict[str, tuple[int, int]]:
    return {
        f"{network}.suit": (suit, _SUIT_WIDTH),
        f"{network}.suit.whole": (table, _SUIT_WIDTH),
        f"{network}.suits": (len(Suit) * _SUIT_WIDTH, _TRUNK_WIDTH),
        f"{network}.table": (table, _TRUNK_WIDTH),
        f"{network}.deep": (_TRUNK_WIDTH, _TRUNK_WIDTH),
        f"{network}.outcome": (_TRUNK_WIDTH, _OUTCOMES),
    }
