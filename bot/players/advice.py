"""The numbers behind a choice."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.players.masks import unmask
from bot.players.search.forecast import Results
from bot.rules import Cards


class Prospect(NamedTuple):
    """This is what a card or a pass led to, on average over the guesses at the hidden hands."""

    cards: Cards
    points: float  # the seat's score for the round
    takes_trick: float
    own_moon: float
    rival_moon: float
    wins_game: float  # 0 unless this round can end it


class Advice(NamedTuple):
    cards: Cards
    prospects: tuple[Prospect, ...] = ()  # theirs, then the next best; none without a search


def prospects_of(options: Sequence[int], results: Results) -> list[Prospect]:
    return [
        Prospect(
            cards=unmask(option),
            points=float(results.points[index].mean()),
            takes_trick=float(results.takes_trick[index].mean()),
            own_moon=float(results.own_moon[index].mean()),
            rival_moon=float(results.rival_moon[index].mean()),
            wins_game=float(results.wins_game[index].mean()),
        )
        for index, option in enumerate(options)
    ]
