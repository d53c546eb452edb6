"""The trained weights, run with NumPy."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from bot.players import features
from bot.players.batch import Batch
from bot.players.layers import Layers
from bot.players.masks import BITS, Flags, Floats, Masks
from bot.rules import SEATS

WEIGHTS = Path(__file__).with_name("weights.npz")


class Network:
    def __init__(self, weights: Mapping[str, Floats]) -> None:
        self._layers = Layers(weights, _relu)

    @classmethod
    def load(cls, path: Path) -> "Network":
        with np.load(path, allow_pickle=False) as stored:
            return cls({name: stored[name].astype(np.float32) for name in stored})

    def save(self, path: Path) -> None:
        weights = self._layers.weights
        halved = {name: weight.astype(np.float16) for name, weight in weights.items()}
        np.savez_compressed(path, allow_pickle=False, **halved)

    def policy(self, batch: Batch, choices: Masks) -> Floats:
        """Return the log of the chance of picking each card of `choices`, by row and place."""
        seen = self._layers.read("player", *features.as_seen(batch))
        cards = features.candidates(batch, choices)
        logits = np.full((len(batch), len(BITS)), -np.inf, np.float32)
        logits[cards.rows, cards.places] = self._layers.logits(seen, *cards)
        return _log_softmax(logits)

    def holders(self, batch: Batch) -> Floats:
        """Return the chance that a seat holds an unseen card, by row, other seat and place."""
        seen = self._layers.read("player", *features.as_seen(batch))
        return np.exp(_log_softmax(self._layers.holders(seen)))

    def outcome(self, batch: Batch, players: Flags | None = None) -> Floats:
        """Return what the critic expects of `outcome_so_far` once the round is over."""
        reading = self._layers.read("critic", *features.laid_open(batch, players))
        to_come = self._layers.outcome("critic", reading).reshape(len(batch), -1, len(SEATS))
        expected = outcome_so_far(batch)
        expected[batch.from_turn] += to_come.swapaxes(1, 2) * ~batch.is_settled[:, None, None]
        return expected


@cache
def trained() -> Network:
    return Network.load(WEIGHTS)


def use_one_core() -> None:
    """Keep NumPy to one thread here, since more would gain little and spin on the other cores."""
    threadpool_limits(1)


def outcome_so_far(batch: Batch) -> Floats:
    """Return each seat's score as a share of the total, and whether it has shot the moon."""
    shares = batch.scores() / batch.total[:, None]
    return np.stack([shares, batch.moons()], axis=-1, dtype=np.float32)


def draw(policy: Floats, rng: np.random.Generator) -> Masks:
    """Draw one card a row, by the policy's chances."""
    running = np.exp(policy).cumsum(axis=1)
    marks = (1 - rng.random((len(policy), 1), np.float32)) * running[:, -1:]
    return BITS[(running >= marks).argmax(axis=1)]


def _relu(values: Floats) -> Floats:
    return np.maximum(values, 0, out=values)


def _log_softmax(logits: Floats) -> Floats:
    shifted = logits - logits.max(axis=1, keepdims=True)
    return shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True))
