import re

from hypothesis import given
from hypothesis import strategies as st

from bot.rules import DECK, SEATS, Card, Scoring
from bot.store import codec
from tests.positions import random_round

rounds = st.builds(random_round, st.integers(), st.integers(1, 8), st.sampled_from(Scoring)).map(
    list
)


def named_in(view):
    return {Card.parse(text) for text in re.findall(r"<(\w+)>", repr(vars(view)))}


@given(rounds)
def test_the_52_cards_are_conserved(states):
    for round_ in states:
        everywhere = [card for seat in SEATS for card in round_.hand(seat)]
        everywhere += [card for trick in round_.tricks for card in trick.cards]
        assert sorted(everywhere) == sorted(DECK)


@given(rounds)
def test_a_round_sums_to_the_tables_total_or_is_a_moon(states):
    *earlier, last = states
    total = {Scoring.CLASSIC: 26, Scoring.LOCAL: 40}[last.scoring]
    assert sum(last.scores) == total or sorted(last.scores) == [0, total, total, total]
    assert all(round_.scores is None for round_ in earlier)


@given(rounds)
def test_a_legal_move_always_exists(states):
    for round_ in states[:-1]:
        assert round_.public.choosing or round_.legal_cards(round_.turn)


@given(rounds)
def test_a_round_survives_the_codec(states):
    for round_ in states:
        assert codec.ROUND.decode(codec.ROUND.encode(round_)) == round_


@given(rounds)
def test_no_view_holds_a_hidden_card(states):
    for round_ in states[::3]:
        down = {card for trick in round_.tricks for card in trick.cards}
        assert named_in(round_.public) == down
        for seat in SEATS:
            assert named_in(round_.view(seat)) == down | round_.hand(seat) | round_.passes[seat]
