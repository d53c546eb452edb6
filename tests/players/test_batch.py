"""The engine of training and search, held to `bot.rules`."""

from dataclasses import replace
from functools import cache
from random import Random

import numpy as np
import pytest

from bot.players import features
from bot.players.batch import Batch
from bot.players.masks import any_of, mask, unmask
from bot.rules import DECK, HEARTS, SEATS, Card, Round, Scoring, of_suit
from tests.players.rounds import dealt, turns
from tests.positions import cards

# Hands that the rulings are about: nothing but penalty cards, and only hearts with the queen.
RARE_HANDS = [HEARTS, HEARTS - cards("2H") | cards("QS"), HEARTS - cards("2H 3H") | cards("QS 3C")]


def rare(hand, scoring):
    rest = sorted(DECK - hand)
    Random(mask(hand)).shuffle(rest)
    return Round.deal([rest[::3], hand, rest[1::3], rest[2::3]], 4, scoring)


@cache
def played_side_by_side():
    """The batch and its rounds before each move, and at the end."""
    rounds = [dealt(seed) for seed in range(40)]
    rounds += [rare(hand, scoring) for hand in RARE_HANDS for scoring in Scoring] * 2
    batch = Batch.dealt(
        np.array([[mask(hand) for hand in round_.dealt] for round_ in rounds]),
        np.array([round_.public.direction.value for round_ in rounds]),
        np.array([round_.scoring is Scoring.LOCAL for round_ in rounds], int),
    )
    rng, rows, history = np.random.default_rng(1), np.arange(len(rounds)), []
    while batch.is_passing[0]:
        batch.move(any_of(batch.legal(), rng))
    for seat in SEATS:
        rounds = [
            round_.pass_cards(seat, unmask(passed)) if passed else round_
            for round_, passed in zip(rounds, batch.passed[:, seat], strict=True)
        ]
    while rounds[0].turn is not None:
        history.append((batch[rows], rounds))
        legal = batch.legal()
        moves = any_of(legal, rng)
        moves[::4] = [mask([max(unmask(each))]) for each in legal[::4]]
        rounds = [r.play(r.turn, *unmask(m)) for r, m in zip(rounds, moves, strict=True)]
        batch.move(moves)
    return history, (batch, rounds)


def test_turns_and_legal_cards_are_the_games():
    history, _ = played_side_by_side()
    for batch, rounds in history:
        assert list(batch.turn) == [round_.turn for round_ in rounds]
        assert list(map(unmask, batch.legal())) == [r.legal_cards(r.turn) for r in rounds]
        assert list(batch.is_settled) == [round_.public.is_settled for round_ in rounds]


def test_scores_are_the_games():
    _, (batch, rounds) = played_side_by_side()
    assert [tuple(row) for row in batch.scores()] == [round_.scores for round_ in rounds]


@pytest.mark.parametrize("scoring", Scoring)
def test_a_moon_costs_the_others_the_total(scoring):
    batch = Batch.seen_from(replace(dealt(0).view(0), scoring=scoring))
    batch.taken[0, 2] = mask(HEARTS | cards("QS"))
    assert list(batch.scores()[0]) == [scoring.total, scoring.total, 0, scoring.total]


def test_training_reads_of_a_position_exactly_what_play_reads_of_the_view():
    """So the features cannot peek: a batch made from a view has no other hand in it."""
    history, _ = played_side_by_side()
    for batch, rounds in history[::3]:
        seen = Batch.joined([Batch.seen_from(round_.view(round_.turn)) for round_ in rounds])
        for read in (features.as_seen, lambda each: features.candidates(each, each.choices())):
            for in_training, in_play in zip(read(batch), read(seen), strict=True):
                np.testing.assert_array_equal(in_training, in_play)


def test_a_passing_seat_reads_nothing_of_the_others_passes():
    round_ = dealt(0)
    batch = Batch.seen_from(round_.view(0))
    batch.hands[0] = [mask(hand) for hand in round_.dealt]
    rng = np.random.default_rng(1)
    for _ in range(9):
        batch.move(any_of(batch.legal(), rng))
    seen = Batch.seen_from(round_.view(3))
    for read in (features.as_seen, lambda each: features.candidates(each, each.choices())):
        for in_training, in_play in zip(read(batch), read(seen), strict=True):
            np.testing.assert_array_equal(in_training, in_play)


def are_alike(view, low, high):
    winning = {view.trick.winning_card} if view.trick.cards else set()
    between = {c for c in of_suit(DECK - view.played | winning, low.suit) if low <= c <= high}
    worths = {view.scoring.value_of(card) for card in between}
    return low.suit is high.suit and between <= view.hand and len(worths) == 1


def test_choices_leave_out_only_cards_that_are_alike():
    for view in turns()[::10]:
        batch = Batch.seen_from(view)
        choices = sorted(unmask(batch.choices()[0]))
        runs = [unmask(batch.alike(np.array([mask([card])]))[0]) for card in choices]
        assert sorted(card for run in runs for card in run) == sorted(view.legal_cards)
        assert all(are_alike(view, min(run), max(run)) for run in runs)
        assert not any(map(are_alike, [view] * len(choices), choices, choices[1:]))
        assert all(len(run) == 1 for run in runs if Card.QUEEN_OF_SPADES in run)
