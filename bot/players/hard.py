"""The hard level: the network, with a search on top."""

from dataclasses import dataclass
from math import inf

import numpy as np

from bot.players.advice import Advice, prospects_of
from bot.players.masks import mask, unmask
from bot.players.network import trained
from bot.players.options import habitual, liked, option_for, to_pass
from bot.players.search.budget import Budget
from bot.players.search.forecast import Forecaster
from bot.players.sound import sound_cards, worth_weighing
from bot.rules import Card, Cards, Standings, View

_OPTIONS_SEARCHED = 4
_TRICKS_AHEAD = 2  # after the one in play

# These are in the table's totals. The network's own liking counts beside the search: always a
# little, since the critic errs too, and more while the worlds are few.
_WEIGHT_OF_LIKING = 0.004
_HEAD_START = 0.1
_HANDICAP_OF_A_BLUNDER = 0.05  # what looks like one has to be clearly better


@dataclass(frozen=True)
class Hard:
    """Plays the network's favourites on in many guesses at the hidden hands, and takes the best."""

    rng: np.random.Generator
    seconds: float
    playouts: int | None

    def choose_pass(self, view: View, standings: Standings | None = None) -> Cards:
        return self._weigh(to_pass(view), standings, explains=False).cards

    def choose_card(self, view: View, standings: Standings | None = None) -> Card:
        [card] = self._weigh(view, standings, explains=False).cards
        return card

    def advise(self, view: View, standings: Standings | None = None) -> Advice:
        """Its choice, with the numbers for that and for what else a player might think of."""
        return self._weigh(view, standings, explains=True)

    def _weigh(self, view: View, standings: Standings | None, *, explains: bool) -> Advice:
        if len(view.legal_cards) == 1 or view.is_settled:
            return Advice(frozenset({max(view.legal_cards)}))
        budget = Budget(self.seconds, self.playouts)
        forecaster = Forecaster.of(view, standings, trained(), self.rng)
        liking = _contenders(view, forecaster)
        options = list(liking)
        if explains:
            options = list(dict.fromkeys([*options, *_for_contrast(view, forecaster)]))
        is_wanted = explains or len(options) > 1
        results = forecaster.try_out(options, _TRICKS_AHEAD, budget) if is_wanted else None
        if results is None:
            return Advice(unmask(options[0]))
        weight, sound = _WEIGHT_OF_LIKING + _HEAD_START / results.worlds, mask(sound_cards(view))
        leanings = [
            weight * liking.get(option, -inf) - (0 if option & sound else _HANDICAP_OF_A_BLUNDER)
            for option in options
        ]
        merits = results.worth.mean(axis=1) + np.array(leanings) * view.scoring.total
        prospects = prospects_of(options, results)
        ranked = tuple(prospects[index] for index in np.argsort(-merits, kind="stable"))
        return Advice(ranked[0].cards, ranked)


def _contenders(view: View, forecaster: Forecaster) -> dict[int, float]:
    """The first is what it plays if there is no time to search."""
    favourites = list(liked(forecaster.known, trained(), worth_weighing(view)).items())
    if forecaster.stakes.game_may_end and not view.is_passing:
        # To win the game it may have to do what the network, which knows only points, never would.
        return dict(favourites) | liked(forecaster.known, trained(), view.hand)
    return dict(favourites[:_OPTIONS_SEARCHED])


def _for_contrast(view: View, forecaster: Forecaster) -> list[int]:
    known = forecaster.known
    runners_up = [] if view.is_passing else list(liked(known, trained(), view.hand))[:2]
    return [option_for(known, habitual(known)), *runners_up]
