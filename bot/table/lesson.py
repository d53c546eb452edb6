"""The guided first round: its deal, and when each rule comes up."""

from enum import StrEnum

from bot.rules import HAND_SIZE, Card, Cards, View

# The learner holds the 2 of clubs, a bare queen worth passing, and few diamonds, so that the
# chance to discard comes early.
DEAL: tuple[Cards, ...] = tuple(
    frozenset(map(Card.parse, hand.split()))
    for hand in (
        "2C 6C 9C KC 4D JD 3H 7H QH AH 3S 8S QS",
        "3C 8C QC 2D 7D 9D KD 4H 9H JH 2S 6S 10S",
        "4C 7C AC 3D 8D 10D AD 2H 8H KH 4S 9S KS",
        "5C 10C JC 5D 6D QD 5H 6H 10H 5S 7S JS AS",
    )
)


class Topic(StrEnum):
    """The topics are in the order of the lesson, which tells each rule before it matters."""

    PASS = "pass"
    TRICK = "trick"
    QUEEN = "queen"  # she cannot fall before the second trick
    DISCARD = "discard"
    HEARTS = "hearts"
    MOON = "moon"
    SCORE = "score"


def topic(view: View) -> Topic | None:
    """Return a topic for each of the learner's first moves, which stays until they make it."""
    moves_made = bool(view.passed) + HAND_SIZE - len(view.hand)
    return list(Topic)[moves_made] if moves_made < len(Topic) else None
