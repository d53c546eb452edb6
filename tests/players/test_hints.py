"""The coach gives the card and the reason that a teacher would."""

from dataclasses import replace
from itertools import combinations

import pytest

from bot.players import Principle, advise
from bot.players.coach.hint import Moon
from bot.players.coach.principles import follows
from bot.players.coach.situation import Situation
from bot.rules import IllegalMove
from tests.players.rounds import dealt, turns
from tests.players.test_review import NO_MOON_LEFT, ON_THE_WAY_TO_A_MOON, UNDER_THE_QUEEN, seen
from tests.positions import cards

PLAYOUTS = 256
FIRST_TRICK = "2C 3C 5C AC  "
ALL_THE_HEARTS = (
    "2C 3C 5C AC  AD 2H 3H 4H  KD 5H 6H 7H  QD 8H 9H 10H  JD JH QH KH  10D AH 4C 6C  9D 7C 8C 9C  "
    "8D 10C JC QC  7D KC 2S 3S  6D 4S 5S 6S  5D 7S 9S 10S"
)


def passing(hand):
    return replace(dealt(0).view(0), hand=cards(hand))


TAUGHT = {
    "high on the first trick": (
        seen("4C KC 3D 4D 8D 9D 2H 5H 9H 2S 3S 6S 9S", "2C 6C"),
        "KC",
        Principle.HIGH_WHEN_SAFE,
    ),
    "the ace of spades when last": (
        seen("AS 4S 9C JC 4D 7D 9D 2H 5H 9H 4C JD", FIRST_TRICK + "2S 7S 9S"),
        "AS",
        Principle.SHED_HIGH_SPADES,
    ),
    "not the ace before the queen": (
        seen("AS 4S 9C JC 4D 7D 9D 2H 5H 9H 4C JD", FIRST_TRICK + "2S"),
        "4S",
        Principle.STAY_UNDER_THE_QUEEN,
    ),
    "the queen on another suit": (
        seen("QS 2S 9C JC 4H 7H 10H JH 6S 9S", NO_MOON_LEFT + "10D"),
        "QS",
        Principle.UNLOAD,
    ),
    "under the queen of spades": (UNDER_THE_QUEEN, "6D", Principle.DUCK_HIGH),
    "a heart from the shooter": (
        seen("JH 6H 2D 3D 4D 5D 2S 3S 4S", ON_THE_WAY_TO_A_MOON + "10H 7H 8H"),
        "JH",
        Principle.STOP_THE_MOON,
    ),
}


@pytest.mark.parametrize("playouts", [PLAYOUTS, 0])
@pytest.mark.parametrize(("view", "card", "principle"), TAUGHT.values(), ids=TAUGHT)
def test_it_teaches_the_first_lessons_even_with_no_time_to_search(view, card, principle, playouts):
    assert advise(view, seed=1, playouts=playouts)[:2] == (cards(card), principle)


def test_a_bare_queen_is_passed():
    advice = advise(passing("QS 3S 2C 5C 9C KC 4D 7D JD 3H 5H 8H 9H"), seed=1, playouts=PLAYOUTS)
    assert (cards("QS") < advice.cards, advice.principle) == (True, Principle.UNLOAD)


def test_a_shooter_is_told_why_this_card_and_not_the_other():
    """The king is still out, and would take the queen."""
    advice = advise(seen("8S QS", ALL_THE_HEARTS), seed=1, playouts=PLAYOUTS)
    assert advice[:3] == (cards("8S"), Principle.MOON_LOSERS, cards("QS"))


def test_a_principle_is_true_of_the_advised_card_and_false_of_the_other():
    given = [(view, advise(view, seed=1, playouts=0)) for view in turns()[::12]]
    named = [(Situation(view), advice) for view, advice in given if advice.principle]
    assert len(named) > 0.85 * sum(not advice.are_alike for _, advice in given)
    for at, advice in named:
        assert follows(at, advice.principle, advice.cards)
        assert not follows(at, advice.principle, advice.other)


def test_throwing_the_queen_is_not_faulted_for_spending_her_guards():
    at = Situation(seen("QS 2S 6S 9C JC 4H 7H 10H JH KH", NO_MOON_LEFT + "10D"))
    kept = [follows(at, Principle.KEEP_GUARDS, cards(each)) for each in ("QS", "KH", "2S")]
    assert kept == [True, True, False]


def test_a_lead_is_faulted_for_spending_an_exit_only_if_it_is_a_low_card():
    leads = [view for view in turns() if view.tricks and not view.trick.cards]
    faulted = []
    for at in map(Situation, leads):
        legal = at.view.legal_cards
        following = {c for c in legal if follows(at, Principle.KEEP_AN_EXIT, frozenset({c}))}
        faulted += [c for c in legal - following if following and not at.is_costly(c)]
    assert max(card.rank for card in faulted) <= 8


def test_it_says_either_only_if_no_card_that_is_still_in_play_parts_them():
    for view in turns()[::25]:
        if advise(view, seed=1, playouts=0).are_alike:
            out_of_play = (
                view.played - {view.trick.winning_card} if view.trick.cards else view.played
            )
            for low, high in combinations(sorted(view.legal_cards), 2):
                between = {card for card in type(low) if low < card < high}
                assert low.suit is high.suit
                assert between <= view.hand | out_of_play
    assert advise(seen("7C 8C 9C 2D 3D 4D 5D 6D 7D 8D 9D 10D JD", "2C"), playouts=0).are_alike


def test_a_figure_is_given_only_where_it_is_large():
    assert advise(UNDER_THE_QUEEN, seed=1, playouts=PLAYOUTS).saves == pytest.approx(13, abs=2)
    assert advise(TAUGHT["high on the first trick"][0], seed=1, playouts=PLAYOUTS).saves == 0


def test_it_warns_of_a_rivals_moon_and_says_when_nothing_can_stop_it():
    assert (
        advise(TAUGHT["a heart from the shooter"][0], seed=1, playouts=PLAYOUTS).moon is Moon.NEAR
    )
    assert advise(UNDER_THE_QUEEN, seed=1, playouts=PLAYOUTS).moon is None
    too_late = seen("8S JS", ALL_THE_HEARTS + "  4D QS 2D")
    assert advise(too_late, seed=1, playouts=64).moon is Moon.UNSTOPPABLE


def test_a_seat_that_is_not_due_gets_no_advice():
    with pytest.raises(IllegalMove):
        advise(replace(UNDER_THE_QUEEN, seat=(UNDER_THE_QUEEN.seat + 1) % 4))
