"""The rules of Bidel, as immutable values. They know seats 0 to 3, not people."""

from bot.rules.cards import DECK, HAND_SIZE, SEATS, Card, Cards, Suit, of_suit, shuffled_hands
from bot.rules.illegal import Breach, IllegalMove
from bot.rules.round import Round
from bot.rules.scoring import HEARTS, PENALTY_CARDS, Scoring
from bot.rules.standings import DEFAULT_TARGET, MOST_EXTRA_ROUNDS, TARGETS, Standings
from bot.rules.trick import Trick
from bot.rules.view import PASS_SIZE, Direction, PublicView, View

__all__ = [
    "DECK",
    "DEFAULT_TARGET",
    "HAND_SIZE",
    "HEARTS",
    "MOST_EXTRA_ROUNDS",
    "PASS_SIZE",
    "PENALTY_CARDS",
    "SEATS",
    "TARGETS",
    "Breach",
    "Card",
    "Cards",
    "Direction",
    "IllegalMove",
    "PublicView",
    "Round",
    "Scoring",
    "Standings",
    "Suit",
    "Trick",
    "View",
    "of_suit",
    "shuffled_hands",
]
