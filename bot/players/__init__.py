"""Computer players and the coach: from one seat's view to a move."""

from bot.players.coach.hint import Advice, advise
from bot.players.levels import Player, computer
from bot.table import Level
from bot.table.position import Principle

__all__ = ["Advice", "Level", "Player", "Principle", "advise", "computer"]
