"""Positions that other programs got wrong, and then each one's kind, wherever it comes up."""

import pytest

from bot.rules import DECK, PENALTY_CARDS, Card, Round, Scoring, Suit, of_suit
from tests.players.rounds import dealt, player, turns
from tests.positions import card, cards, position

pytestmark = pytest.mark.parametrize("level", ["normal", "hard"])

QUEEN = Card.QUEEN_OF_SPADES
OPENING = "2C 3C 5C AC  "
SPARE = "4C 9C JC 3H 7H 10H"

POSITIONS = {
    "ducks under a thrown queen": (f"QD 4D {SPARE} 2S 6S 9S JS", OPENING + "10D QS", "4D"),
    "drops the queen under the ace": (f"KS QS {SPARE} 2D 6D 9D JD", OPENING + "3S AS", "QS"),
    "drops the queen under the king": (f"AS QS {SPARE} 2D 6D 9D JD", OPENING + "2S KS 5S", "QS"),
    "ducks the queen when last": (f"KD 6D {SPARE} 2S 6S 9S JS", OPENING + "10D QS 3D", "6D"),
    "wins a clean trick high": (f"6D 9D KD {SPARE} 2S 6S 9S", OPENING + "2D 3D 4D", "KD"),
    "wins it without the queen": (f"6S 10S QS {SPARE} 2D 6D 9D", OPENING + "2S 3S 4S", "10S"),
    "leads low rather than a dead suit": (
        "6C 7C 2D KD QH AH KS JS",
        "2C 3C 5C AC  KC 4C 8C 9C  QC JC 10C 4H  2S 9S 5H 3S  4S 6S 7S AS",
        "2D",
    ),
    "takes a shooter's middle heart": (
        "3H QH 4D 7D 6S",
        "2C 3C 5C AC  KC 4C 6C 7C  QC 8C 9C 2H  AS 2S 3S QS  AD 2D 3D 5D  KD 6D 8D 4H"
        "  AH 5H 6H 7H  KS 4S 5S 10D  10H",
        "QH",
    ),
}


@pytest.mark.parametrize("scoring", Scoring)
@pytest.mark.parametrize(("hand", "after", "right"), POSITIONS.values(), ids=POSITIONS)
def test_the_position(level, scoring, hand, after, right):
    round_ = position(hand, after, scoring)
    view = round_.view(round_.turn)
    assert view.hand == cards(hand)
    assert {player(level, seed).choose_card(view) for seed in range(5)} == {card(right)}


def passes_from(hand, level, scoring):
    rest = sorted(DECK - cards(hand))
    round_ = Round.deal([cards(hand), rest[::3], rest[1::3], rest[2::3]], 1, scoring)
    return [player(level, seed).choose_pass(round_.view(0)) for seed in range(3)]


@pytest.mark.parametrize("scoring", Scoring)
@pytest.mark.parametrize(
    "hand",
    ["QS 4S 3C 6C 9C KC 2D 7D 10D AD 4H 8H JH", "QS 2S 2C 5C 6C 7C 9C 10C JC KC AC 5D 9H"],
)
def test_it_passes_a_queen_with_one_guard(level, scoring, hand):
    assert all(QUEEN in passed for passed in passes_from(hand, level, scoring))


@pytest.mark.parametrize("scoring", Scoring)
def test_it_keeps_the_low_heart_under_its_high_ones(level, scoring):
    hand = "AH KH 2H 3C 6C 9C 2D 7D 10D 3S 5S 8S JS"
    assert all(card("2H") not in passed for passed in passes_from(hand, level, scoring))


def ducks(view):
    led = view.trick.suit_led
    return {c for c in of_suit(view.legal_cards, led) if c < view.trick.winning_card}


def ducking_the_queen(view):
    return QUEEN in view.trick.cards and ducks(view)


def dropping_the_queen(view):
    return ducks(view) & {QUEEN}


def winning_a_clean_trick_high(view):
    following = of_suit(view.legal_cards, view.trick.suit_led)
    is_clean = PENALTY_CARDS.isdisjoint(view.trick.cards)
    must_win = len(view.trick.cards) == 3 and following and not ducks(view)
    return must_win and is_clean and {max(following - {QUEEN})}


def leaving_a_dead_suit_by_a_low_card(view):
    unseen = DECK - view.played - view.hand
    live = {card for card in view.legal_cards if of_suit(unseen, card.suit)}
    losers = {card for card in live if card < min(of_suit(unseen, card.suit))}
    is_stuck = not view.trick.cards and live != view.legal_cards
    return is_stuck and any(card.rank < QUEEN.rank for card in losers) and losers


@pytest.mark.parametrize(
    "right",
    [
        ducking_the_queen,
        dropping_the_queen,
        winning_a_clean_trick_high,
        leaving_a_dead_suit_by_a_low_card,
    ],
)
def test_the_kind_once_no_moon_is_possible(level, right):
    views = [view for view in turns() if sum(map(bool, view.taken)) > 1 and right(view)][:25]
    assert len(views) >= 5
    assert [view for view in views if player(level).choose_card(view) not in right(view)] == []


def test_no_short_queen_is_kept(level):
    views = [dealt(seed * 4).view(seat) for seed in range(30) for seat in range(4)]
    short = [v for v in views if QUEEN in v.hand and len(of_suit(v.hand, Suit.SPADES)) <= 2]
    assert short
    assert all(QUEEN in player(level).choose_pass(view) for view in short)
