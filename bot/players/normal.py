"""The normal level: rules of thumb, and no search."""

from bot.players.bits import CARD, mask, unmask
from bot.players.position import NOBODY, Position
from bot.players.tactics.moon import shoot
from bot.players.tactics.passing import careful_passes
from bot.players.tactics.sound import sound_cards
from bot.players.tactics.styles import can_run, watchful
from bot.rules import Card, Cards, Standings, View


class Normal:
    """Counts cards and voids, guards against a moon, and takes one that falls into its lap."""

    def choose_pass(self, view: View, standings: Standings | None = None) -> Cards:
        _, cards = careful_passes(mask(view.hand), Position.seen_from(view).costly)[0]
        return unmask(cards)

    def choose_card(self, view: View, standings: Standings | None = None) -> Card:
        position = Position.seen_from(view)
        if _is_shooting(position):
            return CARD[shoot(position, position.legal())]
        return CARD[sound_card(position)]


def sound_card(position: Position) -> int:
    """The watchful card, or if that is a blunder, the best of those that are not."""
    sound = sound_cards(position)
    card = watchful(position.with_hands(position.hands), position.legal())
    return card if card & sound else watchful(position.with_hands(position.hands), sound)


def _is_shooting(position: Position) -> bool:
    is_open = position.taker == position.turn or (position.taker == NOBODY and not position.led)
    return is_open and can_run(position)
