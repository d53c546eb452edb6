"""The cards and passes to choose from, as masks, and what the network thinks of each."""

from dataclasses import replace

import numpy as np

from bot.players.batch import Batch
from bot.players.habit import by_habit
from bot.players.masks import BITS, Masks, highest, mask, unmask
from bot.players.network import Network
from bot.rules import PASS_SIZE, Cards, View

_PASSES_KEPT = 12  # of the 286


def liked(known: Batch, network: Network, allowed: Cards) -> dict[int, float]:
    """The log of each option's chance, likeliest first. A pass begins with an `allowed` card."""
    choices = known.choices()
    if known.is_passing[0]:
        return _passes(known, network, choices & mask(allowed))
    [policy] = network.policy(known, choices)
    places = [place for place in np.argsort(-policy, kind="stable") if policy[place] > -np.inf]
    runs = known.alike(BITS[places]) & mask(allowed)
    return {highest(int(run)): float(policy[p]) for run, p in zip(runs, places, strict=True) if run}


def option_for(known: Batch, cards: Cards) -> int:
    """Of cards that are alike, the highest stands for them all."""
    option = mask(cards)
    return option if known.is_passing[0] else highest(int(known.alike(np.array([option]))[0]))


def habitual(known: Batch) -> Cards:
    """What a casual player would pass or play."""
    left = legal = known.legal()
    for _ in range(PASS_SIZE if known.is_passing[0] else 1):
        left = left ^ by_habit(known, left)
    return unmask(int((legal ^ left)[0]))


def to_pass(view: View) -> View:
    """A caller may ask for a pass in a round that has none. It gets one as in the first round."""
    if view.is_passing:
        return view
    return replace(view, number=1, choosing=frozenset({view.seat}), trick=None)


def _passes(known: Batch, network: Network, first: Masks) -> dict[int, float]:
    """A beam search. The orders in which three cards may be picked are one pass."""
    beam = {0: 0.0}
    for _ in range(PASS_SIZE):
        batch = known[np.zeros(len(beam), np.int64)]
        batch.move_each(np.array(list(beam)))
        policies = network.policy(batch, first if 0 in beam else batch.choices())
        longer: dict[int, float] = {}
        for (cards, so_far), policy in zip(beam.items(), policies, strict=True):
            for place in np.flatnonzero(policy > -np.inf):
                more = cards | int(BITS[place])
                longer[more] = np.logaddexp(longer.get(more, -np.inf), so_far + policy[place])
        beam = dict(sorted(longer.items(), key=lambda each: -each[1])[:_PASSES_KEPT])
    return beam
