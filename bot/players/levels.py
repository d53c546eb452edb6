"""The three levels."""

from random import Random

from bot.players.easy import Easy
from bot.players.hard import Hard
from bot.players.normal import Normal
from bot.players.player import Player
from bot.table import Level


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
