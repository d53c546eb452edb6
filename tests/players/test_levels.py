from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.players import Level, computer
from bot.players.arena import Match, mean, play_round, ratio
from bot.players.bits import unmask
from bot.players.position import Position
from bot.players.search import race
from bot.players.search.dealer import Dealer
from bot.rules import SEATS, Scoring, Standings
from tests.players.rounds import dealt, player, states, turns
from tests.positions import card, position

seeds = st.integers(0, 10_000)


def reshuffled(round_, seat, rng):
    """The same round for `seat`, with the cards that it cannot place dealt afresh."""
    known = round_.public.played.union(*round_.passes)
    others = [other for other in SEATS if other != seat]
    hidden = sorted(card for other in others for card in round_.dealt[other] - known)
    rng.shuffle(hidden)
    hands = list(round_.dealt)
    for other in others:
        kept = hands[other] & known
        hands[other] = kept.union(hidden.pop() for _ in range(13 - len(kept)))
    return replace(round_, dealt=tuple(hands))


@given(st.sampled_from(Level), seeds, st.integers(1, 40))
def test_reshuffling_the_hidden_hands_never_changes_a_card(level, seed, cards_down):
    round_ = list(states(seed))[cards_down]
    rounds = round_, reshuffled(round_, round_.turn, Random(seed))
    first, second = (player(level, seed, 30).choose_card(r.view(r.turn)) for r in rounds)
    assert first is second


@given(st.sampled_from(Level), seeds)
def test_reshuffling_the_hidden_hands_never_changes_a_pass(level, seed):
    round_ = dealt(seed * 4)
    rounds = round_, reshuffled(round_, 0, Random(seed))
    assert rounds[0] != rounds[1]
    first, second = (player(level, seed, 30).choose_pass(r.view(0)) for r in rounds)
    assert first == second


@given(st.sampled_from(Level), seeds)
def test_every_level_plays_a_whole_round_by_the_rules(level, seed):
    assert play_round(dealt(seed), [player(level, seed, 6)] * 4).scores is not None


def test_the_play_outs_rules_agree_with_the_games():
    for view in turns():
        assert unmask(Position.seen_from(view).legal()) == view.legal_cards


def test_imagined_hands_keep_to_what_the_seat_knows():
    rng = Random(1)
    for view in turns()[::20]:
        hands = [unmask(hand) for hand in Dealer(view, Position.seen_from(view)).deal(rng)]
        assert hands[view.seat] == view.hand
        assert sum(map(len, hands)) == len(frozenset().union(*hands) - view.played)
        assert view.passed - view.played <= hands[view.direction.receiver(view.seat)]
        plays = [(trick, *play) for trick in (*view.tricks, view.trick) for play in trick.plays]
        for seat in SEATS:
            voids = {t.suit_led for t, by, card in plays if by == seat and card.suit != t.suit_led}
            assert not voids & {card.suit for card in hands[seat]}
            assert len(hands[seat]) + sum(by == seat for _, by, _ in plays) == 13


@pytest.fixture
def clock(monkeypatch):
    """A millisecond passes whenever the search looks at the time."""
    readings = []

    def perf_counter():
        readings.append(len(readings) / 1000)
        return readings[-1]

    monkeypatch.setattr(race, "perf_counter", perf_counter)
    return readings


def test_hard_stops_thinking_within_its_time(clock):
    computer("hard", seed=1, seconds=0.05).choose_pass(dealt(0).view(0))
    assert 0.04 < clock[-1] <= 0.05


def test_hard_does_not_search_between_cards_that_are_worth_the_same(clock):
    view = position("7C 8C 9C 2D 3D 4D 5D 6D 7D 8D 9D 10D JD", after="2C").view(1)
    assert computer("hard", seed=1, seconds=5).choose_card(view) in view.legal_cards
    assert clock[-1] < 0.005


def test_hard_shoots_the_moon_with_a_hand_that_can():
    round_ = position("AH KH QH JH 10H 9H AS KS QS AD KD 3D", after="2C 3C 5C AC")
    players = [player("hard" if seat == 3 else "normal") for seat in SEATS]
    ends = [play_round(reshuffled(round_, 3, Random(seed)), players) for seed in range(10)]
    assert sum(end.public.shooter == 3 for end in ends) >= 8


def test_hard_does_not_end_the_game_while_someone_else_is_lowest():
    """Seat 1 is winning this trick, and the queen would take it past the target."""
    round_ = position("QS 2S 3S 4S 9C JC 3H 7H 8H 9H 10H", "2C 3C 5C AC  4C KC 4H 6C  2D AD 5D")
    view, seat = round_.view(round_.turn), round_.turn
    winner = view.trick.winner

    def choice(own_total):
        totals = tuple({winner: 92, seat: own_total}.get(other, 40) for other in SEATS)
        return player("hard", playouts=600).choose_card(view, Standings(100, totals))

    assert choice(own_total=10) is card("QS")
    assert choice(own_total=55) is not card("QS")


@pytest.mark.parametrize(
    ("challenger", "opponent", "deals"), [("normal", "easy", 20), ("hard", "normal", 10)]
)
def test_each_level_takes_fewer_points_than_the_one_below(challenger, opponent, deals):
    match = Match(challenger, opponent, Scoring.LOCAL, seed=1, playouts=60)
    outcomes = [match.play_deal(index) for index in range(deals)]
    assert sum(o.points for o in outcomes) < sum(o.opponent_points for o in outcomes)


def test_duplicate_deals_cancel_the_luck_of_the_cards():
    outcome = Match("normal", "normal", Scoring.CLASSIC).play_deal(0)
    assert outcome.points == pytest.approx(outcome.opponent_points)


def test_the_arenas_intervals():
    assert f"{mean([1, 2, 3, 6]):.2f}" == "3.00 ± 2.12"
    assert f"{ratio([1, 2, 3], [2, 4, 6]):.2f}" == "0.50 ± 0.00"
