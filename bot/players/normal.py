"""The normal level: a casual player's habits, which the network overrules when they cost much."""

from bot.players.batch import Batch
from bot.players.masks import unmask
from bot.players.options import habitual, liked, option_for, to_pass, worth_weighing
from bot.players.sound import seat_near_moon
from bot.rules import Card, Cards, Standings, View

# How much less the network may like a habit, in the log of its chance, before it is dropped. This
# sets the level's strength, which the arena measures.
_FORCE_OF_HABIT = 10


class Normal:
    """It draws no lots and watches no clock, so a position always gets the same reply."""

    def choose_pass(self, view: View, standings: Standings | None = None) -> Cards:
        return _choose(to_pass(view))

    def choose_card(self, view: View, standings: Standings | None = None) -> Card:
        has_choice = len(view.legal_cards) > 1 and not view.is_settled
        return max(_choose(view) if has_choice else view.legal_cards)


def _choose(view: View) -> Cards:
    known = Batch.seen_from(view)
    liking = liked(view, known)
    is_alarmed = seat_near_moon(view) is not None  # then even a casual player takes care
    habit = 0 if is_alarmed else option_for(known, habitual(known))

    def appeal(option: int) -> float:
        by_habit = (option & habit).bit_count() / option.bit_count()
        return liking[option] + _FORCE_OF_HABIT * by_habit

    return unmask(max(worth_weighing(view, liking), key=appeal))
