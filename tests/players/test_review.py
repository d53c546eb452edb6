from dataclasses import replace
from random import Random

import pytest

from bot.players import Principle
from bot.players.coach.review import review
from bot.players.levels import play_round
from bot.rules import Standings
from bot.table.position import move_at
from tests.players import blunders
from tests.players.rounds import dealt, player, turns
from tests.players.test_levels import reshuffled
from tests.positions import cards, position

PLAYOUTS = 128
ON_THE_WAY_TO_A_MOON = "2C 3C 5C AC  KC 2H 3H 4C  QC 4H QS 6C  JC 5H 9H 7C  "
NO_MOON_LEFT = "2C 3C 5C AC  KC 4C 2H 6C  7C QC 3H 8C  "


def seen(hand, after):
    round_ = position(hand, after)
    return round_.view(round_.turn)


UNDER_THE_QUEEN = seen("KD 6D 9C JC 4H 7H 10H 2S 6S 9S", NO_MOON_LEFT + "10D QS 3D")


def reviewed(*moves, standings=None):
    return review(moves, standings or Standings(), seed=1, playouts=PLAYOUTS)


def test_a_blunder_comes_with_the_better_card_and_its_cost():
    [mistake], good_move = reviewed((UNDER_THE_QUEEN, cards("KD")))
    assert (mistake.worse, mistake.better, good_move) == (
        cards("KD"),
        cards("6D"),
        None,
    )
    assert mistake.points == pytest.approx(13, abs=2)


def test_the_right_card_there_is_a_good_move():
    mistakes, good_move = reviewed((UNDER_THE_QUEEN, cards("6D")))
    assert (mistakes, good_move.better, good_move.worse) == (
        (),
        cards("6D"),
        cards("KD"),
    )


def test_a_card_that_is_as_good_as_the_best_is_no_mistake():
    view = seen("KD 6D 5D JC 4H 7H 10H 2S 6S 9S", NO_MOON_LEFT + "10D QS 3D")
    assert not reviewed((view, cards("5D"))).mistakes


def test_a_rivals_moon_is_counted_in_the_players_own_points():
    """Ducking may let it through. Against the table's mean, that would be a smaller loss."""
    view = seen("JH 6H 2D 3D 4D 5D 2S 3S 4S", ON_THE_WAY_TO_A_MOON + "10H 7H 8H")
    [mistake] = reviewed((view, cards("6H"))).mistakes
    assert mistake.better == cards("JH")
    assert mistake.principle is Principle.STOP_THE_MOON
    assert mistake.points > 0.3 * 26 - 4


def test_it_keeps_the_three_that_cost_most():
    views = [view for view in turns() if sum(map(bool, view.taken)) > 1]
    moves = [
        (view, frozenset({blunder(view)}))
        for blunder in (blunders.rises_into_the_queen, blunders.wins_with_the_queen)
        for view in list(filter(blunder, views))[:3]
    ]
    mistakes = reviewed(*moves).mistakes
    alone = sorted(
        (each.points for move in moves for each in reviewed(move).mistakes), reverse=True
    )
    assert len(alone) > 3
    assert [each.points for each in mistakes] == pytest.approx(alone[:3], abs=3)


def test_a_pass_is_reviewed_too():
    view = replace(dealt(0).view(0), hand=cards("QS AS 2C 3C 4C KC 2D 3D 9D AD 2H KH AH"))
    [mistake] = reviewed((view, cards("2C 2D 2H"))).mistakes
    assert cards("QS") <= mistake.better


def test_it_says_nothing_where_the_difference_is_noise():
    """With so few worlds, one card or the other is often a point ahead by luck."""
    view = seen("5D 9D 9C JC 4H 7H 10H 2S 6S 9S", NO_MOON_LEFT + "10D")
    moves = [(view, cards("5D"))]
    assert not any(review(moves, Standings(), seed, playouts=16).mistakes for seed in range(20))


def test_it_says_nothing_of_a_clear_difference_that_is_under_a_point():
    view = seen("4D JD 9C JC 4H 7H 10H 2S 6S 9S", NO_MOON_LEFT)
    assert not review([(view, cards("2S"))], Standings(), seed=1).mistakes


def test_it_does_not_blame_a_card_that_costs_points_to_keep_the_game_alive():
    view = seen("QS 9C JC 4H 7H 8H 9H 10H JH QH", NO_MOON_LEFT + "2D AD 5D")
    totals = tuple({view.trick.winner: 90, view.seat: 55}.get(seat, 40) for seat in range(4))
    move = view, cards("JC")
    assert reviewed(move).mistakes
    assert not reviewed(move, standings=Standings(100, totals)).mistakes


def test_a_move_is_judged_by_what_its_seat_could_know():
    round_ = play_round(dealt(1), [player("easy")] * 4)
    for trick in range(1, 14):
        view, [card] = move_at(round_, 2, trick)
        assert (view.turn, len(view.tricks)) == (2, trick - 1)
        assert (2, card) in round_.tricks[trick - 1].plays
    assert move_at(round_, 2, 0) == (reshuffled(dealt(1), 2, Random(1)).view(2), round_.passes[2])
