"""Goes over someone's moves of a round. It is given only their views, so it has no hindsight."""

from collections.abc import Iterator, Sequence
from math import sqrt
from typing import NamedTuple

import numpy as np

from bot.players.advice import Prospect, prospects_of
from bot.players.hard import Hard
from bot.players.masks import Floats, mask
from bot.players.network import trained
from bot.players.options import habitual, option_for
from bot.players.search.budget import Budget
from bot.players.search.forecast import TO_THE_END, Forecaster
from bot.rules import Cards, Standings, View

MOST_MISTAKES = 3
PLAYOUTS = 768  # for each comparison

_LEAST_POINTS = 1
_STANDARD_ERRORS = 3  # a round has a dozen moves, and so as many chances of a false alarm
_GOOD_MOVES_TRIED = 3


class Verdict(NamedTuple):
    """A verdict compares two options in one position, of which the player chose one."""

    view: View
    better: Prospect
    worse: Prospect
    points: float  # that the better one saves them


class Review(NamedTuple):
    mistakes: tuple[Verdict, ...]  # the costliest first
    good_move: Verdict | None


class _Claim(NamedTuple):
    """This claims that one option was better than another, and has yet to be borne out."""

    view: View
    judge: Forecaster
    better: Cards
    worse: Cards


def review(
    moves: Sequence[tuple[View, Cards]], standings: Standings, seed: int, playouts: int = PLAYOUTS
) -> Review:
    """`hard` proposes what to compare, and fresh worlds, played to the end, must bear it out."""
    rng = np.random.default_rng(seed)
    hard = Hard(rng, seconds=0, playouts=playouts // 2)
    faults: list[_Claim] = []
    merits: list[tuple[tuple[bool, float], _Claim]] = []
    for view, cards in moves:
        if not (prospects := hard.advise(view, standings).prospects):
            continue
        best, *others = prospects
        judge = Forecaster.of(view, standings, trained(), rng)
        if option_for(judge.known, cards) != mask(best.cards):
            faults.append(_Claim(view, judge, best.cards, cards))
            continue
        # It is most to their credit to have resisted a habit, and then a costly second choice.
        habit = option_for(judge.known, habitual(judge.known))
        for other in others:
            is_habit, saved = mask(other.cards) == habit, other.points - best.points
            if saved >= _LEAST_POINTS and (is_habit or other is others[0]):
                merits.append(((is_habit, saved), _Claim(view, judge, cards, other.cards)))
    merits.sort(key=lambda merit: merit[0], reverse=True)
    mistakes = sorted(_borne_out(faults, playouts), key=lambda verdict: -verdict.points)
    good_moves = _borne_out([claim for _, claim in merits[:_GOOD_MOVES_TRIED]], playouts)
    return Review(tuple(mistakes[:MOST_MISTAKES]), next(good_moves, None))


def _borne_out(claims: Sequence[_Claim], playouts: int) -> Iterator[Verdict]:
    """Keep the claims that clearly hold, for the player's own score and against the others."""
    for view, judge, better, worse in claims:
        options = [mask(better), mask(worse)]
        results = judge.try_out(options, TO_THE_END, Budget(playouts=playouts))
        assert results is not None
        saved, gained = results.points[1] - results.points[0], results.worth[0] - results.worth[1]
        points = float(saved.mean())
        if points >= _LEAST_POINTS and _is_clear(saved) and _is_clear(gained):
            first, second = prospects_of(options, results)
            yield Verdict(view, first, second, points)


def _is_clear(gains: Floats) -> bool:
    return bool(gains.mean() > _STANDARD_ERRORS * gains.std() / sqrt(len(gains)))
