"""An opponent to measure the levels by."""

from bot.players.bits import CARD, mask, unmask
from bot.players.position import Position
from bot.players.tactics.passing import highest_pass
from bot.players.tactics.styles import duck_and_dump
from bot.rules import Card, Cards, Standings, View


class DuckAndDump:
    """Passes its highest cards, and then only ducks and dumps."""

    def choose_pass(self, view: View, standings: Standings | None = None) -> Cards:
        return unmask(highest_pass(mask(view.hand)))

    def choose_card(self, view: View, standings: Standings | None = None) -> Card:
        position = Position.seen_from(view)
        return CARD[duck_and_dump(position, position.legal())]
