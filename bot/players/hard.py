"""The hard level: search."""

from dataclasses import dataclass
from functools import partial
from random import Random

from bot.players.bits import CARD, mask, unmask
from bot.players.normal import Normal
from bot.players.position import Position
from bot.players.search.dealer import Dealer
from bot.players.search.options import card_options, pass_options
from bot.players.search.race import Budget, is_contested, race
from bot.players.search.stakes import Stakes
from bot.players.search.worlds import PassWorld, PlayWorld
from bot.rules import Card, Cards, Standings, View

_SECONDS_TO_SET_UP = 0.002  # with less, a search could not get going in time


@dataclass(frozen=True)
class Hard:
    """Plays each option out in many guesses at the hidden hands, and takes the best."""

    rng: Random
    seconds: float
    playouts: int | None

    def choose_pass(self, view: View, standings: Standings | None = None) -> Cards:
        budget = Budget(self.seconds, self.playouts)
        if not budget.has_room(_SECONDS_TO_SET_UP):
            return Normal().choose_pass(view)
        position = Position.seen_from(view)
        options = pass_options(mask(view.hand), position.costly)
        imagine = partial(PassWorld.imagine, view, position, self.rng)
        stakes = Stakes(view.seat, view.scoring, standings)
        return unmask(race(options, imagine, stakes, budget).cards)

    def choose_card(self, view: View, standings: Standings | None = None) -> Card:
        budget = Budget(self.seconds, self.playouts)
        if view.is_settled or not budget.has_room(_SECONDS_TO_SET_UP):
            return Normal().choose_card(view)
        position = Position.seen_from(view)
        stakes = Stakes(view.seat, view.scoring, standings)
        options = card_options(position, stakes.game_may_end)
        if not is_contested(options):
            return CARD[options[0].cards]
        imagine = partial(PlayWorld.imagine, position, Dealer(view, position), self.rng)
        return CARD[race(options, imagine, stakes, budget).cards]
