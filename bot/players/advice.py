"""The numbers behind a choice, and what they say that it is for."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from bot.players.masks import unmask
from bot.players.search.forecast import Results
from bot.rules import Cards

# Chances, and differences between them, that are worth a player's attention.
_FAIR_CHANCE = 0.25
_CLEAR_DIFFERENCE = 0.08


class Prospect(NamedTuple):
    """What a card or a pass led to, on average over the worlds."""

    cards: Cards
    points: float  # the seat's score for the round
    takes_trick: float
    own_moon: float
    rival_moon: float
    wins_game: float  # 0 unless this round can end it


def prospects_of(options: Sequence[int], results: Results) -> list[Prospect]:
    columns = [getattr(results, name).mean(axis=1).tolist() for name in Prospect._fields[1:]]
    return [Prospect(unmask(option), *row) for option, *row in zip(options, *columns, strict=True)]


class Aim(StrEnum):
    SHOOT_MOON = "shoot-moon"
    STOP_MOON = "stop-moon"
    WIN_GAME = "win-game"
    SAVE_POINTS = "save-points"


class Advice(NamedTuple):
    cards: Cards
    prospects: tuple[Prospect, ...] = ()  # theirs, then the next best; none without a search

    def aim(self) -> tuple[Aim, Prospect | None]:
        """What sets the choice apart, and the best option that shows it by contrast."""
        best, *others = self.prospects
        gains_moon = any(best.own_moon - other.own_moon >= _CLEAR_DIFFERENCE for other in others)
        if gains_moon or best.own_moon >= _FAIR_CHANCE:
            return Aim.SHOOT_MOON, None
        for other in others:
            if other.rival_moon - best.rival_moon >= _CLEAR_DIFFERENCE:
                return Aim.STOP_MOON, other
        for other in others:
            if best.wins_game - other.wins_game >= _CLEAR_DIFFERENCE:
                return Aim.WIN_GAME, other
        costlier = (other for other in others if other.points - best.points >= 1)
        return Aim.SAVE_POINTS, next(costlier, None)
