"""The cards and passes to choose from, as masks, and what the network thinks of each."""

import numpy as np

from bot.players.batch import Batch
from bot.players.habit import by_habit
from bot.players.masks import BITS, Masks, highest, mask, unmask
from bot.players.network import trained
from bot.players.sound import sound_cards
from bot.rules import PASS_SIZE, Cards, View

Liking = dict[int, float]  # the log of each option's chance, likeliest first

_PASSES_KEPT = 12  # of the 286


def liked(view: View, known: Batch) -> Liking:
    """Return the network's liking for each legal card, with equivalent cards counted as one.

    During the pass, rate instead the likeliest passes that begin with a sound card.
    """
    choices = known.choices()
    if view.is_passing:
        return _passes(known, choices & mask(sound_cards(view)))
    [policy] = trained().policy(known, choices)
    places = [place for place in np.argsort(-policy, kind="stable") if policy[place] > -np.inf]
    runs = known.alike(BITS[places])
    return {highest(int(run)): float(policy[p]) for run, p in zip(runs, places, strict=True)}


def worth_weighing(view: View, liking: Liking) -> list[int]:
    """Drop the options that are plain blunders, unless someone can still shoot the moon.

    What looks like a blunder may then be the way to shoot it or to stop it.
    """
    is_open = sum(map(bool, view.taken)) < 2
    allowed = mask(view.hand if is_open else sound_cards(view))
    return [option for option in liking if option & allowed]


def option_for(known: Batch, cards: Cards) -> int:
    """Of cards that are alike, the highest stands for them all."""
    option = mask(cards)
    return option if known.is_passing[0] else highest(int(known.alike(np.array([option]))[0]))


def habitual(known: Batch) -> Cards:
    """Return what a casual player would pass or play."""
    left = legal = known.legal()
    for _ in range(PASS_SIZE if known.is_passing[0] else 1):
        left = left ^ by_habit(known, left)
    return unmask(int((legal ^ left)[0]))


def _passes(known: Batch, first: Masks) -> Liking:
    """Find passes by a beam search. All the orders of picking three cards are one pass."""
    beam = {0: 0.0}
    for _ in range(PASS_SIZE):
        batch = known[np.zeros(len(beam), np.int64)]
        batch.move_each(np.array(list(beam)))
        policies = trained().policy(batch, first if 0 in beam else batch.choices())
        longer: dict[int, float] = {}
        for (cards, so_far), policy in zip(beam.items(), policies, strict=True):
            for place in np.flatnonzero(policy > -np.inf):
                more = cards | int(BITS[place])
                longer[more] = np.logaddexp(longer.get(more, -np.inf), so_far + policy[place])
        beam = dict(sorted(longer.items(), key=lambda each: -each[1])[:_PASSES_KEPT])
    return beam
