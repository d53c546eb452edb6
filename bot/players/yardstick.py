"""An opponent to measure the levels by."""

from bot.players.batch import Batch
from bot.players.options import habitual, to_pass
from bot.rules import Card, Cards, Standings, View


class DuckAndDump:
    """Passes its highest cards, and then only ducks and dumps."""

    def choose_pass(self, view: View, standings: Standings | None = None) -> Cards:
        return habitual(Batch.seen_from(to_pass(view)))

    def choose_card(self, view: View, standings: Standings | None = None) -> Card:
        [card] = habitual(Batch.seen_from(view))
        return card
