"""Guessing the hidden hands, and playing options on in the guesses."""

import numpy as np
import pytest

from bot.players import advise, computer
from bot.players.batch import Batch
from bot.players.masks import CARDS, mask, unmask
from bot.players.network import WEIGHTS, Network, trained
from bot.players.search import budget
from bot.players.search.dealer import Dealer
from bot.players.search.forecast import TO_THE_END, Forecaster
from bot.players.search.stakes import Stakes
from bot.rules import DECK, SEATS, Scoring, Standings
from tests.players.rounds import dealt, player, states, turns
from tests.positions import card, cards, position


def worlds(view, count, network=None):
    dealer = Dealer(Batch.seen_from(view), network or trained())
    return dealer.deal(count, np.random.default_rng(1)).hands


def test_imagined_hands_keep_to_what_the_seat_knows():
    for view in [dealt(0).view(2), *turns()[::60]]:
        tricks = (*view.tricks, view.trick) if view.trick else ()
        plays = [(trick, *play) for trick in tricks for play in trick.plays]
        for world in worlds(view, 3):
            hands = [unmask(hand) for hand in world]
            assert hands[view.seat] == view.hand
            assert frozenset().union(*hands) == DECK - view.played
            assert view.passed - view.played <= hands[view.direction.receiver(view.seat)]
            for seat in SEATS:
                voids = {t.suit_led for t, by, c in plays if by == seat and c.suit != t.suit_led}
                assert not voids & {card.suit for card in hands[seat]}
                assert len(hands[seat]) + sum(by == seat for _, by, _ in plays) == 13


def test_imagined_hands_follow_the_networks_guess():
    class Suspicious:
        def holders(self, batch):
            chances = np.full((1, 3, 52), 1 / 3)
            chances[0, :, CARDS.index(card("QS"))] = 0.1, 0.8, 0.1
            return chances

    view = position("4C 9C KC 2D 3D 4D 5D 6D 7D 8D 9D 10D JD", after="2C").view(1)
    holds_queen = worlds(view, 1000, Suspicious()) & mask(cards("QS")) != 0
    assert holds_queen.mean(axis=0) == pytest.approx([0.11, 0, 0.12, 0.77], abs=0.04)


def test_the_network_guesses_the_hidden_hands_better_than_the_rules_alone():
    class Ignorant:
        def holders(self, batch):
            return np.ones((1, 3, 52))

    rounds = [round_ for seed in range(12) for round_ in list(states(seed, "normal"))[8:40:8]]

    def cards_placed(network):
        placed = 0
        for round_ in rounds:
            truth = [mask(round_.hand(seat)) * (seat != round_.turn) for seat in SEATS]
            placed += np.bitwise_count(worlds(round_.view(round_.turn), 50, network) & truth).sum()
        return placed

    assert cards_placed(trained()) > 1.04 * cards_placed(Ignorant())


@pytest.mark.parametrize("tricks", [0, TO_THE_END])
def test_a_forecast_gives_the_points(tricks):
    """Two seats have points, so no moon is left, and the queen is on the table."""
    after = "2C 3C 5C AC  KC 4C 2H 6C  7C QC 3H 8C  10D QS 3D"
    round_ = position("KD 6D 9C JC 4H 7H 10H 2S 6S 9S", after)
    forecaster = Forecaster.of(round_.view(round_.turn), None, 1)
    options = [mask(cards("KD")), mask(cards("6D"))]
    results = forecaster.try_out(options, tricks, budget.Budget(playouts=200))
    assert results.points[0].mean() - results.points[1].mean() == pytest.approx(13, abs=2)
    assert results.worth[1].mean() - results.worth[0].mean() == pytest.approx(13, abs=2)
    assert abs(results.own_moon.mean()) < 0.02


def test_near_the_target_a_forecast_is_played_to_exact_scores():
    view = position("5D 9D KD 4C 9C JC 3H 7H 10H 2S 6S 9S", "2C 3C 5C AC  7D").view(0)

    def points(standings):
        forecaster = Forecaster.of(view, standings, 1)
        return forecaster.try_out([mask(cards("5D"))], 0, budget.Budget(playouts=20)).points

    near, far = points(Standings(50, (30, 40, 20, 10))), points(Standings())
    assert near == pytest.approx(near.round(), abs=1e-4)
    assert far != pytest.approx(far.round(), abs=1e-4)


def test_in_a_game_that_goes_on_fewer_points_are_a_better_chance():
    stakes = Stakes(dealt(0).view(0), Standings(100, (50, 80, 50, 50)))
    scores = np.array([(0, 0, 13, 13), (6, 0, 10, 10), (20, 0, 3, 3)], np.float32)
    best, middling, worst = stakes.chances(scores)
    assert 1 > best > middling > worst > 0


def test_near_the_target_hard_weighs_even_a_card_that_looks_like_a_blunder():
    after = "2C 3C 5C AC  KC 4C 2H 6C  7C QC 3H 8C  10D QS 3D"
    round_ = position("KD 6D 9C JC 4H 7H 10H 2S 6S 9S", after)
    view, taker = round_.view(round_.turn), round_.public.trick.winner
    totals = tuple({taker: 87, view.seat: 50}.get(seat, 40) for seat in SEATS)
    assert player("hard").choose_card(view) is card("6D")
    assert player("hard").choose_card(view, Standings(100, totals)) is card("KD")


@pytest.fixture
def clock(monkeypatch):
    """A millisecond passes whenever the search looks at the time."""
    readings = []

    def perf_counter():
        readings.append(len(readings) / 1000)
        return readings[-1]

    monkeypatch.setattr(budget, "perf_counter", perf_counter)
    return readings


@pytest.mark.parametrize("standings", [None, Standings(50, (40, 30, 20, 10))])
def test_hard_stops_thinking_within_its_time(clock, standings):
    computer("hard", seed=1, seconds=0.05).choose_pass(dealt(0).view(0), standings)
    assert 0.04 < clock[-1] <= 0.05


def test_near_the_target_a_short_search_is_judged_early_and_not_lost(clock):
    view = position("5D 9D KD 4C 9C JC 3H 7H 10H 2S 6S 9S", "2C 3C 5C AC  7D").view(0)
    forecaster = Forecaster.of(view, Standings(50, (30, 40, 20, 10)), 1)
    assert forecaster.try_out([mask(cards("5D"))], 0, budget.Budget(0.03)).points.mean() > 0


@pytest.mark.parametrize("seconds", [0.1, 0.3])
def test_a_hint_takes_no_longer_than_a_move(clock, seconds):
    advise(dealt(0).view(0), seed=1, seconds=seconds)
    assert seconds / 2 < clock[-1] <= seconds


def test_hard_does_not_search_between_cards_that_are_worth_the_same(clock):
    view = position("7C 8C 9C 2D 3D 4D 5D 6D 7D 8D 9D 10D JD", after="2C").view(1)
    assert computer("hard", seed=1, seconds=5).choose_card(view) in view.legal_cards
    assert clock[-1] < 0.005


@pytest.mark.parametrize("scoring", Scoring)
def test_with_no_time_at_all_hard_still_plays_well(scoring):
    round_ = position("QD 4D 4C 9C JC 3H 7H 10H 2S 6S 9S JS", "2C 3C 5C AC  10D QS", scoring)
    assert player("hard", playouts=0).choose_card(round_.view(round_.turn)) is card("4D")


def test_the_weights_are_small_and_a_pickle_in_their_place_is_refused(tmp_path):
    assert WEIGHTS.stat().st_size <= 2_000_000
    np.savez(tmp_path / "pickled.npz", weight=np.array([{}], dtype=object))
    with pytest.raises(ValueError, match="allow_pickle"):
        Network.load(tmp_path / "pickled.npz")
