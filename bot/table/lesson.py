"""The guided first round: its deal, and when each rule comes up."""

from enum import StrEnum

from bot.rules import PENALTY_CARDS, Card, Cards, Round, Suit, View, of_suit
from bot.table.position import move_at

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


_PILE_THAT_HINTS_AT_A_MOON = 4
_TRICKS_LEFT_FOR_THE_MOON, _TRICKS_LEFT_FOR_THE_SCORE = 5, 4


class Topic(StrEnum):
    """Where several topics apply to a move, the lesson tells the first that it has yet to tell."""

    PASS = "pass"
    TRICK = "trick"
    DISCARD = "discard"
    QUEEN = "queen"
    TAKING = "taking"
    HEARTS = "hearts"
    SCORE = "score"
    MOON = "moon"


def topic(round_: Round, seat: int) -> Topic | None:
    """Return the rule that applies for the first time to the move that the learner must make."""
    view = round_.view(seat)
    if view.is_passing or not view.legal_cards:
        return Topic.PASS if seat in view.choosing else None
    earlier = [move_at(round_, seat, trick)[0] for trick in range(1, len(view.tricks) + 1)]
    told: list[Topic | None] = []
    for each in (*earlier, view):
        told.append(next((topic for topic in _applying(each) if topic not in told), None))
    return told[-1]


def _applying(view: View) -> list[Topic]:
    """The moon is told near the end, if the cards have not brought it up by then."""
    assert view.trick is not None
    led, tricks_left = view.trick.suit_led, len(view.hand)
    piles = [pile for pile in view.taken if pile]
    may_not_lead_a_heart = led is None and bool(view.tricks and view.hand - view.legal_cards)
    applies = {
        Topic.TRICK: True,
        Topic.DISCARD: led is not None and not of_suit(view.hand, led),
        Topic.QUEEN: led is Suit.SPADES and view.taker(Card.QUEEN_OF_SPADES) is None,
        Topic.TAKING: bool(view.tricks)
        and (led is None or not PENALTY_CARDS.isdisjoint(view.played)),
        Topic.HEARTS: may_not_lead_a_heart or view.hearts_broken,
        Topic.SCORE: tricks_left <= _TRICKS_LEFT_FOR_THE_SCORE,
        Topic.MOON: tricks_left <= _TRICKS_LEFT_FOR_THE_MOON
        or (len(piles) == 1 and len(piles[0]) >= _PILE_THAT_HINTS_AT_A_MOON),
    }
    return [each for each in Topic if applies.get(each)]
