"""Views for the players' tests, taken from seeded rounds."""

from functools import cache
from random import Random

from bot.players import computer
from bot.rules import Round, Scoring, shuffled_hands

PLAYOUTS = 120


def player(level, seed=1, playouts=PLAYOUTS):
    """It counts play-outs, so that no choice depends on the clock."""
    return computer(level, seed, playouts=playouts)


def dealt(seed):
    """Seeds go through every pass direction at both tables."""
    scoring = list(Scoring)[seed // 4 % 2]
    return Round.deal(shuffled_hands(Random(seed)), seed % 4 + 1, scoring)


def states(seed, level="easy"):
    """A round at that level, before each of its cards."""
    round_, everyone = dealt(seed), player(level, seed)
    for seat in sorted(round_.public.choosing):
        round_ = round_.pass_cards(seat, everyone.choose_pass(round_.view(seat)))
    while (seat := round_.turn) is not None:
        yield round_
        round_ = round_.play(seat, everyone.choose_card(round_.view(seat)))


@cache
def turns(rounds=150):
    """What the seat on turn saw, wherever it had a choice that could change the score."""
    views = (round_.view(round_.turn) for seed in range(rounds) for round_ in states(seed))
    return [view for view in views if len(view.legal_cards) > 1 and not view.is_settled]
