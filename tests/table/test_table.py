from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.rules import Standings
from bot.store import codec
from bot.table import (
    FRIENDS,
    THE_PASS,
    Ending,
    Mover,
    Options,
    Person,
    Place,
    Presence,
    Refusal,
    Refused,
    Table,
    Vote,
    moves,
    presence,
    seating,
    votes,
)

PEOPLE = [Person(number, f"Player {number}") for number in range(1, 6)]


def lobby(seated):
    table = Table(1, FRIENDS, Place(-1), Options(), PEOPLE[0])
    for person in PEOPLE[:seated]:
        table = seating.join(table, person)
    return table


def dealt(seated=4):
    return moves.deal(lobby(seated), Random(1))


def refusal(move, *arguments):
    with pytest.raises(Refused) as refused:
        move(*arguments)
    return refused.value.reason


def voted(table, **cast):
    """The first to vote has proposed it."""
    table = votes.propose(table, int(next(iter(cast))[1:]))
    for voter, vote in cast.items():
        table = votes.cast(table, int(voter[1:]), vote)
    return table


def test_every_round_has_a_deal_of_its_own():
    rng, table, deals = Random(1), lobby(4), set()
    for _ in range(5):
        table = moves.deal(table, rng)
        deals.add(table.game.round.dealt)
    assert len(deals) == 5


def test_a_round_records_who_made_each_move():
    table = presence.step_away(dealt(3), 2, Presence.TIMED_OUT)
    three = [frozenset(sorted(hand)[:3]) for hand in table.game.round.dealt]
    table = moves.confirm_pass(table.with_seat(0, selected=three[0]), 1, 1)
    for seat in (1, 2, 3):
        table = moves.pass_for(table, seat, three[seat])
    assert [table.game.movers.of(seat, THE_PASS) for seat in range(4)] == [
        Mover.PERSON,
        Mover.STAND_IN,
        Mover.AUTOMATIC,
        Mover.COMPUTER,
    ]
    assert moves.deal(table, Random(1)).game.movers.of(0, THE_PASS) is Mover.NOBODY


def test_a_fifth_person_finds_the_table_full():
    assert refusal(seating.join, lobby(4), PEOPLE[4]) is Refusal.TABLE_FULL


def test_the_next_person_round_the_table_becomes_host():
    table = seating.leave(seating.leave(dealt(), 2), 1)
    assert table.host == PEOPLE[2]


def test_a_host_who_never_sat_down_hands_over_at_the_deal():
    table = lobby(0)
    for person in PEOPLE[1:]:
        table = seating.join(table, person)
    assert moves.deal(table, Random(1)).host == PEOPLE[1]


def test_a_leaver_gets_their_own_seat_back_and_not_another_hand():
    table = seating.join(seating.leave(dealt(2), 2), PEOPLE[1])
    assert (table.held_seat(2), table.free_seats) == (1, [2, 3])


def test_a_latecomer_takes_a_computers_seat_before_a_leavers():
    assert seating.join(seating.leave(dealt(3), 2), PEOPLE[4]).held_seat(5) == 3
    assert seating.join(seating.leave(dealt(4), 2), PEOPLE[4]).held_seat(5) == 1


def test_a_table_whose_last_present_player_leaves_pauses_for_those_away():
    table = seating.leave(presence.step_away(dealt(2), 2, Presence.TIMED_OUT), 1)
    assert (table.is_open, table.is_paused) == (True, True)


def test_half_of_the_votes_is_no_majority():
    assert voted(dealt(), p2=Vote.END, p3=Vote.END).is_open
    assert voted(dealt(), p2=Vote.END, p3=Vote.END, p4=Vote.END).ending is Ending.ENDED


def test_computers_have_no_vote():
    assert voted(dealt(3), p2=Vote.END, p3=Vote.END).ending is Ending.ENDED


def test_a_split_majority_settles_for_a_last_round():
    table = voted(dealt(), p2=Vote.END, p3=Vote.END, p4=Vote.LAST_ROUND)
    assert (table.is_open, table.game.is_last_round, votes.is_voting(table)) == (
        True,
        True,
        False,
    )


def test_a_game_of_one_round_is_played_for_points():
    assert votes.with_last_round(dealt()).game.played_for == Standings()


def test_a_vote_that_can_no_longer_carry_is_closed():
    assert not votes.is_voting(voted(dealt(), p2=Vote.END, p3=Vote.PLAY_ON, p4=Vote.PLAY_ON))


def test_a_departure_can_carry_a_vote():
    assert seating.leave(voted(dealt(), p2=Vote.END, p3=Vote.END), 4).ending is Ending.ENDED


@given(st.integers(), st.integers(1, 4), st.integers(0, 120))
def test_a_table_survives_the_codec(seed, seated, steps):
    rng, table = Random(seed), dealt(seated)
    for _ in range(steps):
        if moves.awaits_deal(table):
            table = moves.deal(table, rng)
        view = table.game.round.view(min(table.game.deciding))
        if view.is_passing:
            table = moves.pass_for(table, view.seat, frozenset(rng.sample(sorted(view.hand), 3)))
        else:
            table = moves.play_for(table, view.seat, rng.choice(sorted(view.legal_cards)))
    assert codec.TABLE.decode(codec.TABLE.encode(table)) == table
