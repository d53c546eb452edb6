import pytest

from bot.rules import (
    DECK,
    HEARTS,
    SEATS,
    Breach,
    Card,
    IllegalMove,
    Round,
    Scoring,
    Suit,
    of_suit,
)
from tests.positions import card, cards, played_out, position, random_round, run

ONE_SUIT_EACH = [of_suit(DECK, suit) for suit in Suit]


def breach(move, *arguments):
    with pytest.raises(IllegalMove) as refused:
        move(*arguments)
    return refused.value.reason


def all_pass_their_lowest(round_):
    for seat in SEATS:
        round_ = round_.pass_cards(seat, sorted(round_.hand(seat))[:3])
    return round_


def test_a_card_reads_back_as_it_was_written():
    assert [str(Card.parse(text)) for text in ("10H", "qs", " 2C ")] == ["10H", "QS", "2C"]


@pytest.mark.parametrize("text", ["", "1H", "11S", "Q", "QX", "H10"])
def test_anything_else_is_not_a_card(text):
    with pytest.raises(ValueError, match="not a valid Card"):
        Card.parse(text)


def test_the_ace_is_high():
    assert sorted(run("AC 10C 2C KC 9C")) == run("2C 9C 10C KC AC")


@pytest.mark.parametrize("hands", [ONE_SUIT_EACH[:3], [HEARTS] * 4, [DECK, [], [], []]])
def test_a_deal_is_the_whole_deck_in_four_hands(hands):
    with pytest.raises(ValueError, match="whole deck"):
        Round.deal(hands)


@pytest.mark.parametrize(("number", "receiver"), [(1, 1), (2, 3), (3, 2), (5, 1), (6, 3), (7, 2)])
def test_the_pass_goes_right_then_left_then_across(number, receiver):
    round_ = all_pass_their_lowest(Round.deal(ONE_SUIT_EACH, number))
    assert round_.view(receiver).received == cards("2C 3C 4C")
    assert round_.turn == receiver, "whoever holds the two of clubs after the pass leads"


@pytest.mark.parametrize("number", [4, 8])
def test_the_round_without_a_pass_still_opens_with_the_two_of_clubs(number):
    round_ = Round.deal(ONE_SUIT_EACH, number)
    assert round_.legal_cards(0) == cards("2C")
    assert breach(round_.pass_cards, 0, run("2C 3C 4C")) is Breach.PASS_IS_OVER
    assert breach(round_.play, 0, card("3C")) is Breach.OPEN_WITH_TWO_OF_CLUBS


def test_cards_move_only_when_the_fourth_player_has_confirmed():
    round_ = Round.deal(ONE_SUIT_EACH)
    for seat in range(3):
        round_ = round_.pass_cards(seat, sorted(round_.hand(seat))[:3])
    assert [round_.hand(seat) for seat in SEATS] == ONE_SUIT_EACH
    assert (round_.turn, round_.view(1).received) == (None, frozenset())
    assert breach(round_.play, 0, card("2C")) is Breach.STILL_PASSING


def test_a_confirmed_pass_is_final():
    round_ = Round.deal(ONE_SUIT_EACH).pass_cards(0, run("2C 3C 4C"))
    assert breach(round_.pass_cards, 0, run("5C 6C 7C")) is Breach.ALREADY_PASSED


@pytest.mark.parametrize("chosen", ["2C 3C", "2C 3C 4C 5C", "2C 2C 3C", "2C 2C 3C 4C"])
def test_a_pass_is_three_different_cards(chosen):
    assert breach(Round.deal(ONE_SUIT_EACH).pass_cards, 0, run(chosen)) is Breach.PASS_THREE


def test_only_a_card_that_is_held_can_be_passed_or_played():
    assert breach(Round.deal(ONE_SUIT_EACH).pass_cards, 0, run("2C 3C AS")) is Breach.NOT_HELD
    assert breach(Round.deal(ONE_SUIT_EACH, 4).play, 0, card("AS")) is Breach.NOT_HELD


@pytest.mark.parametrize("seat", [-1, 4])
def test_there_are_four_seats(seat):
    assert breach(Round.deal(ONE_SUIT_EACH, 4).play, seat, card("AS")) is Breach.NO_SUCH_SEAT


def test_nobody_plays_out_of_turn():
    round_ = Round.deal(ONE_SUIT_EACH, 4)
    assert breach(round_.play, 1, card("2D")) is Breach.NOT_YOUR_TURN
    assert round_.legal_cards(1) == frozenset()


def test_a_player_must_follow_suit():
    round_ = position("5C 9C 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD", after="2C")
    assert round_.legal_cards(1) == cards("5C 9C")
    assert breach(round_.play, 1, card("2D")) is Breach.FOLLOW_SUIT


def test_the_highest_card_of_the_suit_led_takes_the_trick_and_leads():
    assert position("", after="2C AS 10C 9C").turn == 2


def test_no_heart_and_no_queen_of_spades_on_the_first_trick():
    round_ = position("QS 2D 2H 3H 4H 5H 6H 7H 8H 9H 10H JH AS", after="2C")
    assert round_.legal_cards(1) == cards("2D AS")
    assert breach(round_.play, 1, card("QS")) is Breach.NO_POINTS_ON_FIRST_TRICK


def test_a_heart_forced_out_on_the_first_trick_breaks_hearts():
    round_ = position("QS 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH", after="2C")
    assert round_.legal_cards(1) == round_.hand(1)
    assert round_.play(1, card("2H")).public.hearts_broken


def test_no_heart_is_led_until_one_has_been_played():
    assert card("AH") not in position("AH 4C", after="2C 3C 5C KC").legal_cards(3)
    assert card("AH") in position("AH 4C", after="2C 3C 5C KC  AS 2H 3S 4S").legal_cards(3)


def test_a_hand_of_only_hearts_may_lead_one():
    round_ = position("2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH", after="2C 3C 5C KC")
    assert round_.legal_cards(3) == round_.hand(3)


def test_the_queen_of_spades_does_not_break_hearts():
    round_ = position("AH 4C", after="2C 3C 5C KC  2S QS 3S AS")
    assert breach(round_.play, round_.turn, card("AH")) is Breach.HEARTS_NOT_BROKEN


def test_with_only_hearts_and_the_queen_the_queen_must_be_led():
    round_ = position("QS 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH", after="2C 3C 5C KC")
    assert round_.legal_cards(3) == cards("QS")


@pytest.mark.parametrize(
    ("scoring", "values"), [(Scoring.CLASSIC, [1, 1, 13, 0]), (Scoring.LOCAL, [1, 11, 17, 0])]
)
def test_what_the_cards_cost(scoring, values):
    assert [scoring.value_of(each) for each in run("KH AH QS KS")] == values


@pytest.mark.parametrize(("scoring", "total"), [(Scoring.CLASSIC, 26), (Scoring.LOCAL, 40)])
def test_the_moon_costs_each_of_the_others_the_whole_table(scoring, total):
    round_ = played_out(Round.deal(ONE_SUIT_EACH, 4, scoring))
    assert round_.scores == (0, total, total, total)
    assert breach(round_.play, 0, card("2C")) is Breach.ROUND_IS_OVER


def finished_rounds(scoring):
    return (list(random_round(seed, 4, scoring))[-1] for seed in range(2000))


def test_one_card_short_of_the_moon_is_an_ordinary_round():
    round_ = next(r for r in finished_rounds(Scoring.CLASSIC) if 25 in r.public.points)
    assert sorted(round_.scores) == [0, 0, 1, 25]


def test_twenty_six_points_at_a_local_table_are_no_moon():
    round_ = next(r for r in finished_rounds(Scoring.LOCAL) if 26 in r.public.points)
    assert 26 in round_.scores
    assert sum(round_.scores) == 40


def test_scoring_is_classic_unless_named():
    assert Round.deal(ONE_SUIT_EACH).scoring is Scoring.CLASSIC
