"""The three levels."""

from random import Random
from typing import Protocol

from bot.players.easy import Easy
from bot.players.hard import Hard
from bot.players.normal import Normal
from bot.rules import Card, Cards, Standings, View
from bot.table import Level


class Player(Protocol):
    """It knows only what it is shown, so one player may serve any seat of any round."""

    def choose_pass(self, view: View, standings: Standings | None = None) -> Cards:
        """Three cards of the hand."""

    def choose_card(self, view: View, standings: Standings | None = None) -> Card:
        """A legal card. It must be the seat's turn."""


def computer(
    level: Level | str, seed: int | None = None, seconds: float = 0.5, playouts: int | None = None
) -> Player:
    """A player that thinks for at most `seconds` a move, or else for that many `playouts`."""
    match Level(level):
        case Level.EASY:
            return Easy(Random(seed))
        case Level.NORMAL:
            return Normal()
        case Level.HARD:
            return Hard.seeded(seed, seconds, playouts)
