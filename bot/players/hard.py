"""The hard level: the network, with a search on top."""

from dataclasses import dataclass
from itertools import islice
from random import Random

import numpy as np

from bot.players.masks import mask, unmask
from bot.players.options import Liking, liked, worth_weighing
from bot.players.search.budget import Budget
from bot.players.search.forecast import Forecaster
from bot.players.search.stakes import Stakes
from bot.players.sound import sound_cards
from bot.rules import Card, Cards, Standings, View

_OPTIONS_SEARCHED = 4
TRICKS_AHEAD = 2  # after the one in play

# These are fractions of a round's total points, 26 or 40. The `settings` benchmark tries other
# depths and weights.
_WEIGHT_OF_LIKING = 0.004
_HEAD_START = 0.1
_HANDICAP_OF_A_BLUNDER = 0.05  # what looks like one has to be clearly better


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
        return self._choose(view, standings)

    def choose_card(self, view: View, standings: Standings | None = None) -> Card:
        has_choice = len(view.legal_cards) > 1 and not view.is_settled
        return max(self._choose(view, standings) if has_choice else view.legal_cards)

    def _choose(self, view: View, standings: Standings | None) -> Cards:
        budget = Budget(self.seconds, self.playouts)
        forecaster = Forecaster.of(view, standings, self.rng)
        contenders = _contenders(view, liked(view, forecaster.known), forecaster.stakes)
        options = list(contenders)
        results = forecaster.try_out(options, TRICKS_AHEAD, budget) if len(options) > 1 else None
        if results is None:
            return unmask(options[0])
        merits = results.worth.mean(axis=1) + _leanings(view, contenders, results.worlds)
        return unmask(options[merits.argmax()])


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


def _leanings(view: View, contenders: Liking, worlds: int) -> list[float]:
    """Return the points added to each option for the network's liking, less any for a blunder."""
    weight, sound = weight_of_liking(worlds), mask(sound_cards(view))
    return [
        view.scoring.total
        * (weight * log_chance - (0 if option & sound else _HANDICAP_OF_A_BLUNDER))
        for option, log_chance in contenders.items()
    ]
