"""The hard level: the network, with a search on top."""

from dataclasses import dataclass
from itertools import islice
from math import inf
from random import Random
from typing import NamedTuple

import numpy as np

from bot.players.batch import Batch
from bot.players.masks import mask, unmask
from bot.players.network import trained
from bot.players.options import Liking, habitual, liked, option_for, worth_weighing
from bot.players.search.budget import Budget
from bot.players.search.forecast import Forecaster
from bot.players.search.stakes import Stakes
from bot.players.sound import sound_cards
from bot.rules import Card, Cards, Standings, View

_OPTIONS_SEARCHED = 4
_TRICKS_AHEAD = 2  # after the one in play

# These are fractions of a round's total points, 26 or 40. The `settings` benchmark tries other
# depths and weights.
_WEIGHT_OF_LIKING = 0.004
_HEAD_START = 0.1
_HANDICAP_OF_A_BLUNDER = 0.05  # what looks like one has to be clearly better


class Prospect(NamedTuple):
    """This is what a card or a pass led to on average, or else zeros if it was not searched."""

    cards: Cards
    points: float = 0  # the seat's score for the round
    own_moon: float = 0
    is_habit: bool = False  # a casual player would choose it
    is_plausible: bool = True  # or else it is there only to be compared with


@dataclass(frozen=True)
class Hard:
    """This level plays the network's favourites on in many guesses, and takes the best."""

    rng: np.random.Generator
    seconds: float
    playouts: int | None

    @classmethod
    def seeded(cls, seed: int | None, seconds: float, playouts: int | None = None) -> "Hard":
        return cls(np.random.default_rng(Random(seed).getrandbits(64)), seconds, playouts)

    def choose_pass(self, view: View, standings: Standings | None = None) -> Cards:
        return self._weigh(view, standings, explains=False)[0].cards

    def choose_card(self, view: View, standings: Standings | None = None) -> Card:
        [card] = self._weigh(view, standings, explains=False)[0].cards
        return card

    def rank(self, view: View, standings: Standings | None = None) -> list[Prospect]:
        """List its choice first, and then what else a player might think of."""
        return self._weigh(view, standings, explains=True)

    def _weigh(self, view: View, standings: Standings | None, *, explains: bool) -> list[Prospect]:
        if len(view.legal_cards) == 1 or view.is_settled:
            return [Prospect(frozenset({max(view.legal_cards)}))]
        budget = Budget(self.seconds, self.playouts)
        forecaster = Forecaster.of(view, standings, trained(), self.rng)
        liking = liked(view, forecaster.known)
        contenders = _contenders(view, liking, forecaster.stakes)
        contrast = _for_contrast(view, liking, forecaster.known) if explains else []
        options = list(dict.fromkeys([*contenders, *contrast]))
        results = forecaster.try_out(options, _TRICKS_AHEAD, budget) if len(options) > 1 else None
        if results is None:
            return [Prospect(unmask(option)) for option in options]
        leanings = _leanings(view, contenders, results.worlds)
        merits = results.worth.mean(axis=1) + [leanings.get(option, -inf) for option in options]
        return [
            Prospect(
                unmask(options[index]),
                float(results.points[index].mean()),
                float(results.own_moon[index].mean()),
                is_habit=options[index] in contrast[:1],
                is_plausible=options[index] in (*contenders, *contrast[:1]),
            )
            for index in np.argsort(-merits, kind="stable")
        ]


def weight_of_liking(worlds: int) -> float:
    """Return how much the network's preference counts beside the search's result.

    It counts because the search errs too, and it counts for more when there are few `worlds`.
    """
    return _WEIGHT_OF_LIKING + _HEAD_START / worlds


def _contenders(view: View, liking: Liking, stakes: Stakes) -> Liking:
    """Choose the options to search. The first is played if there is no time for that."""
    favourites = {option: liking[option] for option in worth_weighing(view, liking)}
    if stakes.game_may_end and not view.is_passing:
        # To win the game it may have to do what the network, which knows only points, never would.
        return favourites | liking
    return dict(islice(favourites.items(), _OPTIONS_SEARCHED))


def _for_contrast(view: View, liking: Liking, known: Batch) -> list[int]:
    """List the habit, and then choices that are unlike the network's favourite."""
    favourite, *others = liking
    unlike = [mask(habitual(known, apart_from=favourite))] if view.is_passing else others[-1:]
    return [option_for(known, habitual(known)), *unlike, *others[:1]]


def _leanings(view: View, contenders: Liking, worlds: int) -> dict[int, float]:
    """Return the points added to each option for the network's liking, less any for a blunder."""
    weight, sound = weight_of_liking(worlds), mask(sound_cards(view))
    return {
        option: view.scoring.total
        * (weight * log_chance - (0 if option & sound else _HANDICAP_OF_A_BLUNDER))
        for option, log_chance in contenders.items()
    }
