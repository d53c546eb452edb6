"""A second opinion on the coach's reasons, from guesses and a count of its own.

Each choice is played out in its own deals, and what was taken is counted with `bot.rules`.
"""

from math import hypot, sqrt
from statistics import fmean, pstdev

import numpy as np

from bot.players.batch import Batch
from bot.players.coach.outcomes import FAIR_CHANCE, Event
from bot.players.coach.why import Close, Difference, MoonTry
from bot.players.masks import BITS, count, mask, unmask
from bot.players.network import trained
from bot.players.search.dealer import Dealer
from bot.players.search.stakes import Stakes
from bot.rules import PENALTY_CARDS, Card

CLOSE_POINTS = 1.5  # choices that are further apart are not close
STANDARD_ERRORS = 2
MOST_ERROR = {Event.HEARTS: 1.5}  # of a figure that a player is told
MOST_ERROR_OF_A_CHANCE, MOST_ERROR_OF_A_COST = 0.2, 4


def played_out(view, standings, cards, worlds, rng):
    """Return what befell the seat in each world, by event, and its points under "points"."""
    batch = Dealer(Batch.seen_from(view), trained()).deal(worlds, rng)
    batch.move_each(np.full(worlds, mask(cards)))
    takers = None
    while batch.live.any():
        if takers is None and not (batch.is_passing[0] or batch.down[0]):
            takers = batch.winner
        moves = batch.choices()
        if len(rows := np.flatnonzero(count(moves) > 1)):
            moves[rows] = BITS[trained().policy(batch[rows], moves[rows]).argmax(axis=1)]
        batch.move(moves)
    stakes = Stakes(view, standings)
    ends = [
        _counted(view, stakes, [unmask(pile) for pile in piles], taker)
        for piles, taker in zip(batch.taken.tolist(), takers, strict=True)
    ]
    return {name: [end[name] for end in ends] for name in ends[0]}


def _counted(view, stakes, piles, taker):
    scoring, shooters = view.scoring, [pile == PENALTY_CARDS for pile in piles]
    scores = [
        (not shot) * scoring.total if any(shooters) else scoring.points(pile)
        for pile, shot in zip(piles, shooters, strict=True)
    ]
    own = piles[view.seat]
    return {
        "points": scores[view.seat],
        Event.QUEEN: Card.QUEEN_OF_SPADES in own,
        Event.ACE: Card.ACE_OF_HEARTS in own,
        Event.HEARTS: sum(scoring.value_of(card) == 1 for card in own),
        Event.OWN_MOON: shooters[view.seat],
        Event.RIVAL_MOON: any(shooters) and not shooters[view.seat],
        Event.LOST_GAME: 1 - float(stakes.chances(np.array([scores], np.float32))[0]),
        Event.LEAD: int(taker) == view.seat,
    }


def contradiction(view, standings, cards, why, worlds=500, seed=0):
    """Say how fresh guesses contradict the reason, or return None if they bear it out."""
    rng = np.random.default_rng([seed, 77])
    this = played_out(view, standings, cards, worlds, rng)
    if isinstance(why, MoonTry):
        return _against_a_moon(why, this)
    other = why.other if view.is_passing else frozenset({min(why.other)})
    that = played_out(view, standings, other, worlds, rng)
    if isinstance(why, Close):
        gap, error = _gap(this["points"], that["points"])
        return "not close" if abs(gap) - STANDARD_ERRORS * error > CLOSE_POINTS else None
    assert isinstance(why, Difference)
    if _gap(this[why.event], that[why.event])[0] <= 0:
        return "the other way round"
    errors = (fmean(this[why.event]) - why.better, fmean(that[why.event]) - why.worse)
    if max(map(abs, errors)) > MOST_ERROR.get(why.event, MOST_ERROR_OF_A_CHANCE):
        return "a wrong figure"
    return None


def _against_a_moon(why, ends):
    moons = ends[Event.OWN_MOON]
    failures = [points for points, shot in zip(ends["points"], moons, strict=True) if not shot]
    if abs(fmean(moons) - why.chance) > MOST_ERROR_OF_A_CHANCE or fmean(moons) < FAIR_CHANCE - 0.1:
        return "a wrong chance of the moon"
    if why.chance < 0.95 and failures and abs(fmean(failures) - why.cost) > MOST_ERROR_OF_A_COST:
        return "a wrong cost of failure"
    return None


def _gap(these, those):
    """Return by how much the second mean is the greater, and the standard error of that."""
    errors = (pstdev(map(float, values)) / sqrt(len(values)) for values in (these, those))
    return fmean(those) - fmean(these), hypot(*errors)
