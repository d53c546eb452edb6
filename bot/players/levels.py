"""The three levels."""

from enum import StrEnum
from random import Random

from bot.players.easy import Easy
from bot.players.player import Player
from bot.players.yardstick import DuckAndDump


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


def computer(
    level: Level | str, seed: int | None = None, seconds: float = 0.5, playouts: int | None = None
) -> Player:
    """A player that thinks for at most `seconds` a move, or else for that many `playouts`."""
    if Level(level) is Level.EASY:
        return Easy(Random(seed))
    return DuckAndDump()
