"""What the networks read, in training and in play alike. Any change here needs a new training.

Seats are counted from the one on turn. A set of cards is given either card by card, or by its size.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.players.batch import Batch, Shown, wins_so_far
from bot.players.masks import (
    ACE_OF_HEARTS,
    BITS,
    DECK,
    HEARTS,
    HIGH_SPADES,
    PENALTIES,
    QUEEN,
    WHOLE_SUIT,
    Flags,
    Floats,
    Ints,
    Masks,
    by_place,
    by_suit,
    count,
    highest,
    lowest,
    suit_of,
)
from bot.rules import HAND_SIZE, SEATS, Suit

_SEATS = np.array(SEATS)
_SUITS = np.eye(len(Suit), dtype=np.float32)
_OTHER_KINDS_OF_PLAYER = 2  # in training: an earlier self, and a casual player
_SUIT_AT = suit_of(BITS)

# These two tables are indexed by the mask of one suit's cards.
_EACH_CARD = by_place(np.arange(WHOLE_SUIT + 1))[:, :HAND_SIZE].astype(np.float32)
_HIGHEST = np.array([highest(cards) for cards in range(WHOLE_SUIT + 1)])

# This table is indexed by a number of cards. It makes the step from none to one count for more than
# the step from seven to eight.
_SIZE = np.array([(n > 0, min(n, 3) / 3, n / 8) for n in range(len(BITS) + 1)], np.float32)


class Position(NamedTuple):
    suits: Floats  # by row and suit
    table: Floats  # by row


class Candidates(NamedTuple):
    """These are the cards to choose from, with those of all rows in one list."""

    rows: Ints
    places: Ints
    facts: Floats


def as_seen(batch: Batch) -> Position:
    """Describe what the seat on turn knows.

    This reads no other hand, and of the passes only the cards that the seat gave and received.
    """
    hand, passed = batch.hands[batch.on_turn], batch.passed[batch.on_turn]
    received = batch.received[batch.on_turn] * ~batch.is_passing
    unseen = batch.live ^ hand
    shown = batch.shown[batch.from_turn][:, 1:]
    own, theirs = by_suit(hand), by_suit(unseen)
    others = by_suit(shown).transpose(2, 0, 3, 1)  # by `Shown`, row, suit and seat
    still_passed = by_suit(passed & batch.live)
    suits = _join(
        _each_card([own, theirs, still_passed, by_suit(received)]),
        _EACH_CARD.take(others[Shown.PLAYED], axis=0),
        _EACH_CARD.take(others[Shown.SKIPPED] & theirs[..., None], axis=0),
        _sizes([own, theirs, still_passed, *_standing(own, theirs)]),
        np.bitwise_count(others[Shown.LED]) / 2,
        np.bitwise_count(others[Shown.DISCARDED]) / 2,
        others[Shown.VOIDS] != 0,
        *_suit_in_play(batch),
        axes=2,
    )
    where = np.stack([hand, passed, unseen], axis=1)
    table = _join(
        *_table(batch), where & QUEEN != 0, where & ACE_OF_HEARTS != 0, _sizes([hand]), axes=1
    )
    return Position(suits, table)


def candidates(batch: Batch, choices: Masks) -> Candidates:
    """Describe each card of `choices` by features that mean the same for every card."""
    rows, places = np.nonzero(by_place(choices))
    card, suit = BITS[places], _SUIT_AT[places]
    above, below = suit & -(card << 1), suit & (card - 1)
    is_playing, down = ~batch.is_passing[rows], count(batch.down)
    hand, best = batch.hands[batch.on_turn][rows], batch.best[rows]
    unseen = batch.live[rows] ^ hand
    passed = batch.passed[batch.on_turn][rows] & unseen
    voids = batch.shown[..., Shown.VOIDS][batch.from_turn][:, 1:]
    is_behind = _SEATS[1:] + down[:, None] < len(SEATS)
    follows_behind = ((voids[rows] & suit[:, None] == 0) & is_behind[rows]).sum(axis=1)
    void_behind = np.bitwise_or.reduce(voids * is_behind, axis=1)[rows] & suit != 0
    wins = wins_so_far(card, best) & is_playing
    is_duck = (suit & best) > card
    at_stake = (batch.points(batch.down[:, None])[:, 0] / batch.total)[rows]
    flags = [
        ~is_playing,
        is_playing & (best == 0),
        is_duck,
        is_duck & (choices[rows] & above & (best - 1) == 0),
        wins,
        wins & ((follows_behind == 0) | (unseen & above == 0)),
        wins & void_behind,
        wins & (down[rows] == len(SEATS) - 1),
        card == QUEEN,
        card & HIGH_SPADES != 0,
        card & HEARTS != 0,
        card & batch.costly[rows] != 0,
        is_playing & (card & batch.received[batch.on_turn][rows] != 0),
        unseen & below & QUEEN != 0,
        unseen & above & batch.costly[rows] != 0,
    ]
    sets = [unseen & above, unseen & below, hand & above, hand & below, passed & above]
    facts = _join(
        np.stack(flags, axis=1),
        np.stack([wins * at_stake * 2, wins * follows_behind / 3], axis=1),
        _sizes([*sets, passed & below, above]),
        axes=1,
    )
    return Candidates(rows, places, facts)


def laid_open(batch: Batch, players: Flags | None = None) -> Position:
    """Describe all four hands. `players` marks, by seat and kind, who is not the network."""
    if players is None:
        players = np.zeros((len(batch), len(SEATS), _OTHER_KINDS_OF_PLAYER), bool)
    on_the_way = batch.received * batch.is_passing[:, None]
    hands = (batch.hands | on_the_way)[batch.from_turn]
    own = by_suit(hands).transpose(0, 2, 1)  # by row, suit and seat
    theirs = by_suit(batch.live)[..., None] ^ own
    voids = by_suit(batch.shown[..., Shown.VOIDS][batch.from_turn]).transpose(0, 2, 1)
    suits = _join(
        _EACH_CARD.take(own, axis=0),
        _each_card([by_suit(np.bitwise_or.reduce(on_the_way, axis=1))]),
        _sizes([own, *_standing(own, theirs)[:4]]),
        voids != 0,
        *_suit_in_play(batch),
        axes=2,
    )
    best = batch.best[:, None]
    following = hands & suit_of(best)
    table = _join(
        *_table(batch),
        hands & QUEEN != 0,
        hands & ACE_OF_HEARTS != 0,
        _sizes([following & -best, following & (best - 1)]),
        count(batch.passed[batch.from_turn]) * batch.is_passing[:, None] / 3,
        players[batch.from_turn],
        axes=1,
    )
    return Position(suits, table)


def _standing(own: Masks, theirs: Masks) -> list[Masks]:
    """Find the others' cards of a suit that are above and below a hand's lowest and highest."""
    low, high = lowest(own), _HIGHEST[own]
    second = lowest(own ^ low)
    third = lowest(own ^ low ^ second)
    return [
        theirs & (low - 1) * (low != 0),
        theirs & (second - 1) * (second != 0),
        theirs & -low,
        theirs & -high,
        theirs & (third - 1) * (third != 0),
        theirs & -_HIGHEST[own ^ high],
    ]


def _suit_in_play(batch: Batch) -> list[NDArray[Any]]:
    """Say which suit it is, whether it was led, and how high the trick stands in it."""
    best = by_suit(batch.best)
    which = np.broadcast_to(_SUITS, (len(batch), *_SUITS.shape))
    return [which, best != 0, _sizes([by_suit(batch.live) & -best])]


def _table(batch: Batch) -> list[NDArray[Any]]:
    """Describe what everyone can see of the pass, the trick and the points."""
    taken = batch.taken[batch.from_turn]
    piles = np.concatenate([taken, batch.down[:, None]], axis=1)
    is_led = batch.down != 0
    flags = [
        batch.is_local != 0,
        batch.is_passing,
        (batch.live | batch.down) == DECK,
        batch.live & HEARTS == HEARTS,
    ]
    return [
        np.stack(flags, axis=1),
        batch.direction[:, None] == _SEATS,
        count(batch.down)[:, None] == _SEATS,
        count(batch.passed[batch.on_turn] * batch.is_passing)[:, None] == _SEATS[1:-1],
        (batch.from_turn[1][:, 1:] == batch.winner[:, None]) & is_led[:, None],
        batch.may_shoot()[batch.from_turn],
        batch.points(piles) / batch.total[:, None],
        piles & QUEEN != 0,
        _sizes([piles & HEARTS]),
        _sizes([batch.live & PENALTIES]),
        count(batch.live) / len(BITS),
    ]


def _each_card(suits: Sequence[Masks]) -> Floats:
    return _EACH_CARD.take(np.stack(suits, axis=-1), axis=0)


def _sizes(sets: Sequence[Masks]) -> Floats:
    return _SIZE.take(np.stack([np.bitwise_count(cards) for cards in sets], axis=-1), axis=0)


def _join(*parts: NDArray[Any], axes: int) -> Floats:
    """Keep the first `axes`, and lay all the rest side by side."""
    flat = [part.reshape(*part.shape[:axes], -1) for part in parts]
    return np.concatenate(flat, axis=axes, dtype=np.float32)
