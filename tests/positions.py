"""Rounds written the way a player would describe them."""

from random import Random

from bot.rules import DECK, SEATS, Card, Round, Scoring, Trick, shuffled_hands

ROUND_WITHOUT_A_PASS = 4


def card(text):
    return Card.parse(text)


def run(text):
    return [Card.parse(word) for word in text.split()]


def cards(text):
    return frozenset(run(text))


def position(hand, after="", scoring=Scoring.CLASSIC):
    """A round in which the cards `after` have fallen, and the seat to play holds `hand`.

    Seat 0 led the first trick. The cards that are not named fill up the hands, lowest first, so
    the seat to play holds exactly `hand` only if that names as many cards as it has left.
    """
    tricks, leader, played = [], 0, run(after)
    for start in range(0, len(played), 4):
        tricks.append(Trick(leader, tuple(played[start : start + 4])))
        leader = tricks[-1].winner if tricks[-1].is_complete else leader
    hands = [{c for t in tricks for s, c in t.plays if s == seat} for seat in SEATS]
    hands[(leader + len(played)) % 4] |= cards(hand)
    spare = sorted(DECK.difference(*hands), reverse=True)
    for held in hands:
        while len(held) < 13:
            held.add(spare.pop())
    dealt = tuple(map(frozenset, hands))
    return Round(ROUND_WITHOUT_A_PASS, scoring, dealt, tricks=tuple(tricks))


def played_out(round_):
    while (seat := round_.turn) is not None:
        round_ = round_.play(seat, min(round_.legal_cards(seat)))
    return round_


def random_round(seed, number=1, scoring=Scoring.CLASSIC):
    """Every state of one round played at random, from the deal to the end."""
    rng = Random(seed)
    round_ = Round.deal(shuffled_hands(rng), number, scoring)
    yield round_
    for seat in sorted(round_.public.choosing):
        round_ = round_.pass_cards(seat, rng.sample(sorted(round_.hand(seat)), 3))
        yield round_
    while (seat := round_.turn) is not None:
        round_ = round_.play(seat, rng.choice(sorted(round_.legal_cards(seat))))
        yield round_
