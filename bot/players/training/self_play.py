"""Plays a batch of rounds, and works out how well each of the learner's moves turned out."""

from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from bot.players.batch import Batch
from bot.players.habit import by_habit
from bot.players.masks import BITS, Flags, Floats, Ints, Masks, any_of, by_place, count
from bot.players.network import Network, draw, outcome_so_far
from bot.rules import HAND_SIZE, SEATS

_LAMBDA = 0.88  # for each move of the learner's, at any seat of the round

_MIXED_TABLES = 0.35  # at the rest, the learner has all four seats
_SEATS_AT_A_MIXED_TABLE = (0.4, 0.4, 0.2)  # by `Kind`
_SLIPS_OF_A_CASUAL_PLAYER = 0.15

# This share of passes is hidden from the seats in training. A search does not know what the others
# passed, so the network must learn to play without knowing.
_FORGOTTEN_PASSES = 0.1


class Kind(IntEnum):
    LEARNER = 0
    EARLIER_SELF = 1
    CASUAL = 2


@dataclass(frozen=True)
class Experience:
    """There is a row for each move in which the learner had a choice."""

    positions: Batch
    players: Flags
    places: Ints  # of the card that it chose
    log_chances: Floats  # with which it did
    advantages: Floats  # how much better that went than the critic expected, in standard units
    outcomes: Floats  # to come, as `Layers.outcome` should give them


class _Step(NamedTuple):
    rows: Ints
    positions: Batch
    places: Ints
    log_chances: Floats
    expected: Floats


def deal(size: int, rng: np.random.Generator) -> Batch:
    """Deal rounds of every direction, on both tables."""
    decks = rng.permuted(np.tile(BITS, (size, 1)), axis=1)
    hands = decks.reshape(size, len(SEATS), HAND_SIZE).sum(axis=2)
    return Batch.dealt(hands, rng.integers(len(SEATS), size=size), rng.integers(2, size=size))


def play(learner: Network, earlier: Network, size: int, rng: np.random.Generator) -> Experience:
    batch, kinds = deal(size, rng), _seat_players(size, rng)
    players = kinds[..., None] == [Kind.EARLIER_SELF, Kind.CASUAL]
    steps = []
    while not batch.is_settled.all():
        cards, kind = batch.choices(), kinds[batch.on_turn]
        has_choice = count(cards) > 1
        if len(rows := np.flatnonzero(has_choice & (kind == Kind.LEARNER))):
            positions = batch[rows]
            policy = learner.policy(positions, cards[rows])
            cards[rows] = draw(policy, rng)
            chosen = by_place(cards[rows])
            expected = learner.outcome(positions, players[rows])
            steps.append(_Step(rows, positions, chosen.argmax(axis=1), policy[chosen], expected))
        if len(rows := np.flatnonzero(has_choice & (kind == Kind.EARLIER_SELF))):
            cards[rows] = draw(earlier.policy(batch[rows], cards[rows]), rng)
        if len(rows := np.flatnonzero(has_choice & (kind == Kind.CASUAL))):
            cards[rows] = _casual(batch[rows], cards[rows], rng)
        _move(batch, cards, rng)
    return _look_back(steps, outcome_so_far(batch), players)


def _seat_players(size: int, rng: np.random.Generator) -> Ints:
    kinds = rng.choice(len(Kind), (size, len(SEATS)), p=_SEATS_AT_A_MIXED_TABLE)
    return np.where(rng.random((size, 1)) < _MIXED_TABLES, kinds, Kind.LEARNER)


def _casual(batch: Batch, choices: Masks, rng: np.random.Generator) -> Masks:
    slips = rng.random(len(batch)) < _SLIPS_OF_A_CASUAL_PLAYER
    return np.where(slips, any_of(choices, rng), by_habit(batch, choices))


def _move(batch: Batch, choices: Masks, rng: np.random.Generator) -> None:
    """Play a random card among those equivalent to the choice, so that the pick signals nothing."""
    was_passing = batch.is_passing[0]
    batch.move(any_of(batch.alike(choices), rng))
    if was_passing and not batch.is_passing[0]:
        batch.passed *= rng.random(batch.passed.shape) >= _FORGOTTEN_PASSES


def _look_back(steps: list[_Step], ends: Floats, players: Flags) -> Experience:
    """Work out the returns by TD(λ), from the end of each round to its first move."""
    returns = []
    for step in reversed(steps):
        returns.append(ends[step.rows])
        ends[step.rows] = _LAMBDA * ends[step.rows] + (1 - _LAMBDA) * step.expected
    reached = np.concatenate(returns[::-1])
    positions = Batch.joined([step.positions for step in steps])
    expected = np.concatenate([step.expected for step in steps])
    surprise = (reached - expected)[positions.from_turn][..., 0]
    advantages = surprise[:, 1:].mean(axis=1) - surprise[:, 0]
    to_come = (reached - outcome_so_far(positions))[positions.from_turn]
    return Experience(
        positions=positions,
        players=players[np.concatenate([step.rows for step in steps])],
        places=np.concatenate([step.places for step in steps]),
        log_chances=np.concatenate([step.log_chances for step in steps]),
        advantages=(advantages - advantages.mean()) / advantages.std(),
        outcomes=to_come.swapaxes(1, 2).reshape(len(positions), -1),
    )
