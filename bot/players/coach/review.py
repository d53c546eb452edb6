"""Goes over someone's moves of a round. It is given only their views, so it has no hindsight."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from bot.players.coach.hint import advisable_first
from bot.players.coach.outcomes import is_advisable, play_out
from bot.players.coach.why import BEYOND_DOUBT, Close, Why, is_clear, why_better
from bot.players.hard import Hard
from bot.players.masks import mask
from bot.players.network import trained
from bot.players.options import option_for
from bot.players.search.budget import Budget
from bot.players.search.forecast import Forecaster
from bot.rules import Cards, Standings, View

MOST_MISTAKES = 3
PLAYOUTS = 768  # for each comparison

_LEAST_POINTS = 1
_GOOD_MOVES_TRIED = 3


class Verdict(NamedTuple):
    """A verdict compares two options in one position, of which the player chose one."""

    view: View
    better: Cards
    worse: Cards
    points: float  # that the better one saves them
    why: Why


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
    moves: Sequence[tuple[View, Cards]],
    standings: Standings,
    seed: int,
    playouts: int = PLAYOUTS,
    *,
    may_shoot: bool = True,
) -> Review:
    """`hard` proposes what to compare, and fresh worlds, played to the end, must bear it out."""
    rng = np.random.default_rng(seed)
    hard = Hard(rng, seconds=0, playouts=playouts // 2)
    faults: list[_Claim] = []
    merits: list[tuple[tuple[bool, float], _Claim]] = []
    for view, cards in moves:
        best, *others = advisable_first(hard.rank(view, standings), may_shoot=may_shoot)
        if not others:
            continue
        judge = Forecaster.of(view, standings, trained(), rng)
        if option_for(judge.known, cards) != mask(best.cards):
            faults.append(_Claim(view, judge, best.cards, cards))
            continue
        # A good move earns most praise for avoiding a costly habit, and next for avoiding a costly
        # second-best choice.
        for other in others:
            saved = other.points - best.points
            if saved >= _LEAST_POINTS and (other.is_habit or other is others[0]):
                merits.append(((other.is_habit, saved), _Claim(view, judge, cards, other.cards)))
    merits.sort(key=lambda merit: merit[0], reverse=True)
    mistakes = sorted(_borne_out(faults, playouts, may_shoot), key=lambda verdict: -verdict.points)
    good_moves = _borne_out([claim for _, claim in merits[:_GOOD_MOVES_TRIED]], playouts, may_shoot)
    return Review(tuple(mistakes[:MOST_MISTAKES]), next(good_moves, None))


def _borne_out(claims: Sequence[_Claim], playouts: int, may_shoot: bool) -> Iterator[Verdict]:
    """Keep the claims that clearly hold, for the player's own score and against the others."""
    for view, judge, *choices in claims:
        better, worse = play_out(view, judge, choices, Budget(playouts=playouts))
        saved, gained = worse.points - better.points, better.worth - worse.worth
        holds = is_clear(saved, BEYOND_DOUBT) and is_clear(gained, BEYOND_DOUBT)
        is_sound = is_advisable(better.moon_chance, worse.moon_chance, may_shoot=may_shoot)
        if holds and is_sound and (points := float(saved.mean())) >= _LEAST_POINTS:
            why = why_better(view, better, worse, may_shoot=may_shoot)
            if not isinstance(why, Close):  # a gain that is spread so thinly teaches nothing
                yield Verdict(view, better.cards, worse.cards, points, why)
