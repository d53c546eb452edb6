"""Computer players: from one seat's view to a move, and to its reason."""

from bot.players.levels import Player, computer
from bot.players.reasons import Reason, explain_card, explain_pass
from bot.table import Level

__all__ = ["Level", "Player", "Reason", "computer", "explain_card", "explain_pass"]
