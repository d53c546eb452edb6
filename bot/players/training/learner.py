"""Improves the weights from experience, by PPO."""

from collections import defaultdict
from collections.abc import Iterable
from math import sqrt
from statistics import fmean
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from pytorch_optimizer import SOAP
from torch import Tensor
from torch.nn.functional import cross_entropy, mse_loss

from bot.players import features
from bot.players.layers import Layers, Reading, shapes
from bot.players.masks import BITS, Ints, by_place
from bot.players.network import Network
from bot.players.training.self_play import Experience, deal
from bot.rules import SEATS

_MOVES_A_STEP = 4096
_CLIP = 0.2
_LEARNING_RATE = 2.5e-3  # at the start. It falls to nothing.
_ENTROPY_BONUS = (0.07, 0.008)  # at the start and at the end

# The player also learns to guess the hidden hands and the outcome, which teaches it what matters.
_WEIGHT_OF_HOLDERS = 1.0
_WEIGHT_OF_OUTCOME = 16

# Moves of one round are much alike, so the critic and the guessing of hidden hands learn from only
# one move in this many.
_CRITIC_STRIDE = 2
_HOLDERS_STRIDE = 4

_NOT_A_CHOICE = -1e4  # a logit. Infinity would make the entropy's gradient undefined.
_NO_HOLDER = -1


class Learner:
    def __init__(self, rng: np.random.Generator) -> None:
        torch.set_num_threads(1)  # the other core plays, and sums stay in one order
        torch.set_flush_denormal(True)  # an idle unit's averages shrink to where that is slow
        self._weights = _untrained(rng)
        self._layers = Layers(self._weights, torch.relu_)
        self._optimizer = SOAP(
            self._weights.values(), betas=(0.9, 0.99), weight_decay=0.05, precondition_frequency=20
        )

    def network(self) -> Network:
        return Network({name: w.detach().numpy().copy() for name, w in self._weights.items()})

    def state(self) -> dict[str, Any]:
        return {"weights": self._weights, "optimizer": self._optimizer.state_dict()}

    def restore(self, state: dict[str, Any]) -> None:
        for name, weight in self._weights.items():
            weight.detach().copy_(state["weights"][name].detach())
        self._optimizer.load_state_dict(state["optimizer"])

    def learn(
        self, experience: Experience, progress: float, rng: np.random.Generator
    ) -> dict[str, float]:
        """Make one pass, `progress` of the way through the training, and return the mean losses."""
        self._optimizer.param_groups[0]["lr"] = _LEARNING_RATE * (1 - progress)
        bonus = float(np.interp(progress, (0, 1), _ENTROPY_BONUS))
        moves = rng.permutation(len(experience.positions))
        history = defaultdict(list)
        for rows in np.array_split(moves, max(1, round(len(moves) / _MOVES_A_STEP))):
            losses = self._player_losses(experience, rows)
            losses["critic"] = self._critic_loss(experience, rows[::_CRITIC_STRIDE])
            total = (
                losses["policy"]
                - bonus * losses["entropy"]
                + _WEIGHT_OF_HOLDERS * losses["holders"]
                + _WEIGHT_OF_OUTCOME * (losses["outcome"] + losses["critic"])
            )
            self._optimizer.zero_grad()
            torch.autograd.backward(total)
            self._optimizer.step()
            for name, loss in losses.items():
                history[name].append(loss.item())
        return {name: fmean(values) for name, values in history.items()}

    def _player_losses(self, experience: Experience, rows: Ints) -> dict[str, Tensor]:
        batch = experience.positions[rows]
        seen = self._layers.read("player", *_tensors(features.as_seen(batch)))
        of_rows, places, facts = _tensors(features.candidates(batch, batch.choices()))
        logits = torch.full((len(rows), len(BITS)), _NOT_A_CHOICE)
        logits[of_rows, places] = self._layers.logits(seen, of_rows, places, facts)
        policy = logits.log_softmax(dim=1)

        chosen, before, advantages, outcomes = _tensors(
            [
                experience.places[rows],
                experience.log_chances[rows],
                experience.advantages[rows],
                experience.outcomes[rows],
            ]
        )
        ratio = (policy[torch.arange(len(rows)), chosen] - before).exp()
        gain = torch.minimum(ratio * advantages, ratio.clamp(1 - _CLIP, 1 + _CLIP) * advantages)
        of_choices = policy[of_rows, places]
        return {
            "policy": -gain.mean(),
            "entropy": -(of_choices.exp() * of_choices).sum() / len(rows),
            "holders": self._holders_loss(experience, rows, seen),
            "outcome": mse_loss(self._layers.outcome("player", seen), outcomes),
        }

    def _holders_loss(self, experience: Experience, rows: Ints, seen: Reading) -> Tensor:
        batch = experience.positions[rows[::_HOLDERS_STRIDE]]
        held = by_place(batch.hands[batch.from_turn][:, 1:])
        is_known = held.any(axis=1) & ~batch.is_passing[:, None]
        holders = torch.from_numpy(np.where(is_known, held.argmax(axis=1), _NO_HOLDER))
        logits = self._layers.holders(Reading(*(part[::_HOLDERS_STRIDE] for part in seen)))
        return cross_entropy(logits, holders, ignore_index=_NO_HOLDER)

    def _critic_loss(self, experience: Experience, rows: Ints) -> Tensor:
        position = features.laid_open(experience.positions[rows], experience.players[rows])
        expected = self._layers.outcome("critic", self._layers.read("critic", *_tensors(position)))
        return mse_loss(expected, torch.from_numpy(experience.outcomes[rows]))


def _untrained(rng: np.random.Generator) -> dict[str, Tensor]:
    """The last layers start near zero, so that the first play is random and expects nothing."""
    batch = deal(len(SEATS), rng)
    seen = features.as_seen(batch)
    laid_open = features.laid_open(batch)
    sizes = shapes(
        (seen.suits.shape[-1], seen.table.shape[-1]),
        features.candidates(batch, batch.hands[:, 0]).facts.shape[-1],
        (laid_open.suits.shape[-1], laid_open.table.shape[-1]),
    )
    weights = {}
    for name, (inputs, outputs) in sizes.items():
        scale = 0.05 if name.endswith(("logit", "holders", "outcome")) else 1
        start = rng.normal(0, scale / sqrt(inputs), (inputs, outputs))
        weights[name] = torch.tensor(start, dtype=torch.float32, requires_grad=True)
    return weights


def _tensors(arrays: Iterable[NDArray[Any]]) -> list[Tensor]:
    return [torch.from_numpy(array) for array in arrays]
