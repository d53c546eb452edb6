"""Computer players: from one seat's view to a move."""

from bot.players.levels import Player, computer
from bot.table import Level

__all__ = ["Level", "Player", "computer"]
