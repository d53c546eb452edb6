"""What every computer player can do."""

from typing import Protocol

from bot.rules import Card, Cards, Standings, View


class Player(Protocol):
    """It knows only what it is shown, so one player may serve any seat of any round."""

    def choose_pass(self, view: View, standings: Standings | None = None) -> Cards:
        """Three cards of the hand."""

    def choose_card(self, view: View, standings: Standings | None = None) -> Card:
        """A legal card. It must be the seat's turn."""
