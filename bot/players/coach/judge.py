"""The one judgement of a position, which hints, reviews and puzzles all read."""

from collections.abc import Sequence
from itertools import islice
from math import inf, sqrt
from typing import NamedTuple

import numpy as np

from bot.players.hard import TRICKS_AHEAD, weight_of_liking
from bot.players.masks import Floats, unmask
from bot.players.options import habitual, liked, option_for
from bot.players.search.budget import FEWEST_WORLDS, Budget
from bot.players.search.forecast import TO_THE_END, Forecaster, Results
from bot.players.sound import seat_near_moon
from bot.rules import Cards, View

_PASSES_JUDGED = 6  # of the network's favourites
# This is a log. With it, a choice that the network never makes is still judged by its results.
_LEAST_LIKING = -6
_PILE_WORTH_PLAYING_OUT = 3  # penalty cards
_BEYOND_DOUBT = 3  # standard errors


class Outlook(NamedTuple):
    """This is what one choice leads to. Without time to search, only its cost is known."""

    alike: Cards  # the cards of the choice, and of any that cannot lead to another score
    cost: float  # in points, beside the best choice
    error: float = inf  # the standard error of that cost
    points: float = 0  # the player's own score for the round
    own_moon: float = 0  # a chance, like the next
    rival_moon: float = 0

    @property
    def is_measured(self) -> bool:
        return self.error < inf


# The cheapest choice comes first. Cards that are alike have the same outlook.
Judgement = dict[Cards, Outlook]


def judge(
    view: View,
    forecaster: Forecaster,
    budget: Budget,
    *,
    also: Sequence[Cards] = (),
    only: Sequence[Cards] = (),
    tricks: int = TRICKS_AHEAD,
) -> Judgement:
    """Give a cost to every legal card or to the likeliest passes, and to the choices in `also`.

    With `only`, it judges just those choices. The critic takes over after so many more `tricks`.

    The cost weighs equally the player's own points and their standing against the others, which
    differ only over a moon. Once the round can end the game, it weighs the chance of winning.
    """
    liking = liked(view, forecaster.known)
    if view.is_passing:
        usual = [*map(unmask, islice(liking, _PASSES_JUDGED)), habitual(forecaster.known)]
    else:
        usual = [frozenset({card}) for card in sorted(view.legal_cards, reverse=True)]
    option_of = {cards: option_for(forecaster.known, cards) for cards in only or [*usual, *also]}
    options = list(dict.fromkeys(option_of.values()))
    # The critic puts a moon's chance too low, so a round in which one is under way is played out.
    is_moon_near = seat_near_moon(view, _PILE_WORTH_PLAYING_OUT) is not None
    results = None
    if is_moon_near or len(options) > 1:
        results = forecaster.try_out(options, TO_THE_END if is_moon_near else tricks, budget)
    weight = view.scoring.total * weight_of_liking(results.worlds if results else FEWEST_WORLDS)
    merits = weight * np.array([max(liking.get(each, -inf), _LEAST_LIKING) for each in options])
    figures = (
        (merits.max() - merits,) if results is None else _measured(forecaster, results, merits)
    )
    outlooks = {
        option: Outlook(
            frozenset().union(*(c for c in option_of if option_of[c] == option)), *map(float, row)
        )
        for option, row in zip(options, zip(*figures, strict=True), strict=True)
    }
    judged = ((cards, outlooks[option]) for cards, option in option_of.items())
    return dict(sorted(judged, key=lambda each: each[1].cost))


def _measured(forecaster: Forecaster, results: Results, merits: Floats) -> tuple[Floats, ...]:
    """Return each figure of an `Outlook`, by option."""
    is_for_the_game = forecaster.stakes.game_may_end
    worth = results.worth if is_for_the_game else (results.worth - results.points) / 2
    by_world = merits[:, None] + worth
    costs = by_world[by_world.mean(axis=1).argmax()] - by_world
    means = (each.mean(axis=1) for each in (results.points, results.own_moon, results.rival_moon))
    return costs.mean(axis=1), costs.std(axis=1) / sqrt(results.worlds), *means


def is_clear(outlook: Outlook) -> bool:
    """Tell whether a choice is worse than the best beyond doubt."""
    return outlook.cost > _BEYOND_DOUBT * outlook.error
