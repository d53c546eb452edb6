import pytest

from bot.rules import IllegalMove, Standings

TIED = Standings(100, (95, 40, 43, 56)).after((13, 5, 2, 6))


def test_reaching_the_target_is_enough():
    after = Standings(100, (90, 40, 50, 54)).after((10, 3, 13, 0))
    assert (after.totals, after.winners) == ((100, 43, 63, 54), {1})


def test_a_tie_counts_only_at_the_end():
    after = Standings(100, (70, 30, 20, 40)).after((28, 1, 11, 0))
    assert (after.totals, after.winners, after.contenders) == ((98, 31, 31, 40), set(), set())


def test_a_local_moon_can_win_the_game():
    after = Standings(100, (60, 30, 20, 50)).after((40, 0, 40, 40))
    assert (after.totals, after.winners) == ((100, 30, 60, 90), {1})


def test_a_moon_can_end_the_game_for_someone_else():
    after = Standings(100, (80, 70, 10, 48)).after((26, 0, 26, 26))
    assert (after.totals, after.winners) == ((106, 70, 36, 74), {2})


def test_those_level_at_the_lowest_play_on():
    assert (TIED.totals, TIED.contenders, TIED.winners) == ((108, 45, 45, 62), {1, 2}, set())


def test_only_the_contenders_totals_change():
    after = TIED.after((16, 5, 5, 0))
    assert (after.totals, after.contenders) == ((108, 50, 50, 62), {1, 2})


def test_a_frozen_total_cannot_win_by_being_passed():
    after = TIED.after((16, 5, 5, 0)).after((0, 13, 13, 0))
    assert (after.totals, after.contenders, after.winners) == ((108, 63, 63, 62), {1, 2}, set())


def test_still_level_after_three_extra_rounds_they_win_together():
    after = TIED.after((16, 5, 5, 0)).after((0, 13, 13, 0)).after((20, 3, 3, 0))
    assert (after.totals, after.winners) == ((108, 66, 66, 62), {1, 2})
    assert after.places == (4, 1, 1, 3), "the winners, then the rest by total"


def test_a_contender_alone_at_the_lowest_wins():
    after = TIED.after((0, 1, 25, 0))
    assert (after.winners, after.contenders, after.places) == ({1}, set(), (4, 1, 2, 3))


def test_tying_for_first_ranks_nobody_below_those_who_did_not():
    after = Standings(50, (40, 40, 59, 35)).after((0, 0, 0, 26)).after((16, 24, 0, 0))
    assert (after.totals, after.places) == ((56, 64, 59, 61), (1, 2, 3, 4))


def test_a_contender_who_lasted_longer_ranks_higher_whatever_the_totals():
    two_left = Standings(50, (40, 10, 10, 10)).after((26, 0, 0, 0)).after((20, 1, 1, 4))
    after = two_left.after((0, 6, 20, 0))
    assert (after.totals, after.places) == ((66, 17, 31, 14), (4, 1, 2, 3))


def test_a_moon_by_a_watchers_hand_costs_every_contender():
    assert TIED.after((0, 26, 26, 26)).totals == (108, 71, 71, 62)


def test_two_of_three_go_on_and_the_limit_counts_from_the_first_extra_round():
    two_left = Standings(50, (40, 10, 10, 10)).after((26, 0, 0, 0)).after((20, 1, 1, 4))
    assert two_left.contenders == {1, 2}
    after = two_left.after((0, 3, 3, 20)).after((0, 3, 3, 20))
    assert (after.totals, after.winners) == ((66, 17, 17, 14), {1, 2})


def test_level_totals_below_first_place_share_it():
    assert Standings(50, (40, 5, 20, 20)).after((26, 0, 0, 0)).places == (4, 1, 2, 2)


def test_no_round_follows_the_end():
    with pytest.raises(IllegalMove):
        TIED.after((0, 1, 25, 0)).after((26, 0, 0, 0))
