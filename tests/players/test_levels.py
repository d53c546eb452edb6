import shutil
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import bot
from bot.players import Level
from bot.players.arena import Match, mean, ratio
from bot.players.batch import Batch
from bot.players.levels import play_round
from bot.players.options import habitual, option_for
from bot.players.sound import seat_near_moon, sound_cards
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


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("seed", [0, 5, 2, 7])
def test_every_level_plays_a_whole_round_by_the_rules(level, seed):
    assert play_round(dealt(seed), [player(level, seed, 6)] * 4).scores is not None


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
@pytest.mark.long
def test_each_level_takes_fewer_points_than_the_one_below(challenger, opponent, deals):
    match = Match(challenger, opponent, Scoring.LOCAL, seed=1, playouts=0)
    outcomes = [match.play_deal(index) for index in range(deals)]
    assert sum(o.points for o in outcomes) < sum(o.opponent_points for o in outcomes)


@pytest.mark.parametrize("challengers", [1, 2])
def test_duplicate_deals_cancel_the_luck_of_the_cards(challengers):
    outcome = Match("normal", "normal", Scoring.CLASSIC, challengers=challengers).play_deal(0)
    assert outcome.points == pytest.approx(outcome.opponent_points)


def test_opponents_can_come_from_another_checkout(tmp_path):
    """There `easy` means `normal`, so an even result shows whose code played."""
    for folder in ("bot", "locales"):
        shutil.copytree(Path(bot.__file__).parents[1] / folder, tmp_path / folder)
    with (tmp_path / "bot" / "players" / "__init__.py").open("a") as surface:
        surface.write("from bot.players.levels import Normal\ncomputer = lambda *_: Normal()\n")
    match = Match("normal", "easy", Scoring.LOCAL, challengers=2, earlier=tmp_path)
    outcome = match.play_deal(0)
    assert outcome.points == pytest.approx(outcome.opponent_points)


def test_where_normal_departs_from_the_network_it_follows_a_casual_players_habit():
    departures = 0
    for view in turns()[::15]:
        chosen, known = frozenset({player("normal").choose_card(view)}), Batch.seen_from(view)
        if chosen != {player("hard", playouts=0).choose_card(view)}:
            departures += 1
            assert option_for(known, chosen) == option_for(known, habitual(known))
    assert departures > 20


def test_normal_drops_a_habit_that_would_cost_much():
    views = [view for view in turns()[::15] if seat_near_moon(view) is None]
    dropped = 0
    for view in views:
        chosen, known = frozenset({player("normal").choose_card(view)}), Batch.seen_from(view)
        habit = habitual(known)
        is_dropped = option_for(known, chosen) != option_for(known, habit)
        dropped += is_dropped and habit <= sound_cards(view)
    assert 0.02 < dropped / len(views) < 0.25


def test_the_arenas_intervals():
    assert f"{mean([1, 2, 3, 6]):.2f}" == "3.00 ± 2.12"
    assert f"{ratio([1, 2, 3], [2, 4, 6]):.2f}" == "0.50 ± 0.00"
