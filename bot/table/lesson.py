"""The guided first round: its deal, and when each rule comes up."""

from enum import StrEnum

from bot.rules import Card, Cards, View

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

_MOON_COMES_UP_AT_TRICK = 8


class Topic(StrEnum):
    PASS = "pass"
    TWO_OF_CLUBS = "two-of-clubs"
    FOLLOW = "follow"
    HEARTS = "hearts"
    QUEEN = "queen"
    SCORE = "score"
    MOON = "moon"


def next_topic(view: View, taught: frozenset[Topic]) -> Topic | None:
    """The first rule that has come up and has not been explained."""
    come_up = {
        Topic.PASS: view.is_passing,
        Topic.TWO_OF_CLUBS: not view.is_passing,
        Topic.FOLLOW: bool(view.tricks),
        Topic.HEARTS: view.hearts_broken
        or bool(view.tricks and view.tricks[-1].winner == view.seat),
        Topic.QUEEN: Card.QUEEN_OF_SPADES in view.played | view.legal_cards,
        Topic.SCORE: any(view.taken),
        Topic.MOON: len(view.tricks) >= _MOON_COMES_UP_AT_TRICK,
    }
    return next((topic for topic in Topic if come_up[topic] and topic not in taught), None)
