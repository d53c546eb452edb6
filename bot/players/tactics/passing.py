"""Which three cards to pass, judged suit by suit by the ten that stay."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from bot.players.bits import (
    ACE_OF_HEARTS,
    CLUBS,
    DIAMONDS,
    HEARTS,
    HIGH_SPADES,
    LOW_SPADES,
    QUEEN,
    RANK_OF,
    SPADES,
    SUITS,
    TWO_OF_CLUBS,
    each,
    highest_ranked,
    ranks,
)
from bot.rules import PASS_SIZE

# What a holding costs, in points of a classic round. A table's last entry serves for the rest.
_COST_BY_LENGTH = {
    CLUBS: (-1.24, -0.51, 0.13, 0.28, 0.4, 0.25, -0.01),
    DIAMONDS: (-1.19, -0.64, 0.18, 0.38, 0.45, 0.32, 0.07),
    HEARTS: (0.94, 1.12, -0.28, -1.12, -0.53, -0.01, 0.33),
    SPADES: (0.69, 0.47, 0.15, -0.24, -0.43, -0.38, -0.16),
}
_COST_OF_HEIGHT = {  # of the suit's lowest card, its second lowest, and so on
    CLUBS: (1.15, 1.27, 1.72, 1.14),
    DIAMONDS: (1.25, 1.17, 1.56, 1.26),
    HEARTS: (3.66, 4.27, 2.53, 0.56),
    SPADES: (0.88, 0.65, 0.51, 0.7),
}
_QUEEN_COST_BY_GUARDS = (6.92, 4.71, 2.52, 1.62, 1.18, 1.2)
_HIGH_SPADE_COST_BY_GUARDS = (3.21, 2.79, 2.03, 1.32, 1.01, 0.74)
_ACE_COST_BY_GUARDS = (0.7, 0.71, 0.29, 0.0, -0.42)
_COST_OF_HIGH_SPADE_WITH_QUEEN = 0.58
_COST_OF_SECOND_HIGH_SPADE = 1.69
_COST_OF_TWO_OF_CLUBS = 0.94
_GAIN_OF_PASSING_A_LOSING_HEART = 0.19  # it spoils the receiver's moon

# What a holding adds to the log-odds of shooting the moon. Ranks run from the ace downward.
_MOON_BY_LENGTH = {
    CLUBS: (-0.01, -0.05, -0.08, -0.15, -0.14, -0.01, 0.06, 0.26),
    DIAMONDS: (-0.01, -0.05, -0.08, -0.15, -0.14, -0.01, 0.06, 0.26),
    HEARTS: (1.07, 0.12, -0.46, -0.44, -0.03, 0.52, 0.95, 1.51),
    SPADES: (0.01, -0.07, -0.12, -0.14, -0.06, 0.05, 0.26, 0.45),
}
_MOON_BY_RANK = {
    CLUBS: (0.09, 0.0, -0.05, -0.08, -0.11, -0.15, -0.24),
    DIAMONDS: (0.09, 0.0, -0.05, -0.08, -0.11, -0.15, -0.24),
    HEARTS: (0.84, 0.62, 0.36, 0.03, -0.2, -0.43, -0.72),
    SPADES: (0.21, 0.06, 0.17, -0.1, -0.13, -0.17, -0.32),
}

_LOW_HEARTS = HEARTS & ranks(2, 4)
_LOSING_HEARTS = HEARTS & ranks(2, 10)
_SHORT_SPADES = 3  # too few to keep the queen among
_SAFE_GUARDS = 4
_HOLDINGS_CACHED = 4096


def passes(hand: int, costly: int) -> Iterator[int]:
    """Every pass, but of neighbours that are worth the same it takes the higher first."""
    has_twin_above = sum(
        card
        for card in each(hand & hand >> 1 & ~costly & ~(costly >> 1) & ~TWO_OF_CLUBS)
        if RANK_OF[card] < 14
    )
    for cards in map(sum, combinations(each(hand), PASS_SIZE)):
        if not (cards & has_twin_above) << 1 & ~cards:
            yield cards


def is_sound_pass(hand: int, cards: int) -> bool:
    """It keeps the lowest hearts, and no queen that is short of guards."""
    keeps_short_queen = hand & ~cards & QUEEN and (hand & SPADES).bit_count() <= _SHORT_SPADES
    return not keeps_short_queen and not cards & _LOW_HEARTS


def careful_passes(hand: int, costly: int) -> list[tuple[float, int]]:
    """The sound passes, each after what it should cost, from the best."""
    ace_is_costly = bool(costly & ACE_OF_HEARTS)
    ranked = []
    for cards in passes(hand, costly):
        if is_sound_pass(hand, cards):
            kept = hand ^ cards
            cost = -_GAIN_OF_PASSING_A_LOSING_HEART if cards & _LOSING_HEARTS else 0.0
            for suit in SUITS:
                cost += _holding_cost(suit, kept & suit, ace_is_costly)
            ranked.append((cost, cards))
    return sorted(ranked)


def moon_odds(kept: int) -> float:
    """The log-odds that a try for the moon with these ten cards succeeds."""
    return sum(_holding_moon_odds(suit, kept & suit) for suit in SUITS)


def plain_pass(hand: int) -> int:
    """A quick guess at anyone's pass: high spades unless well guarded, then the highest cards."""
    is_guarded = (hand & LOW_SPADES).bit_count() >= _SAFE_GUARDS
    return _topped_up(0 if is_guarded else hand & (QUEEN | HIGH_SPADES), hand, spared=SPADES)


def highest_pass(hand: int) -> int:
    """The queen, and the highest cards."""
    return _topped_up(hand & QUEEN, hand, spared=0)


def _topped_up(cards: int, hand: int, spared: int) -> int:
    while cards.bit_count() < PASS_SIZE:
        kept = hand ^ cards
        cards |= highest_ranked(kept & ~spared or kept)
    return cards


@lru_cache(_HOLDINGS_CACHED)
def _holding_cost(suit: int, held: int, ace_is_costly: bool) -> float:
    cost = _entry(_COST_BY_LENGTH[suit], held.bit_count())
    for place, card in enumerate(each(held & ~QUEEN & ~HIGH_SPADES)):
        height = (RANK_OF[card] - 2) / 12
        weight = height if suit == SPADES else height * (1 + height) / 2
        cost += _entry(_COST_OF_HEIGHT[suit], place) * weight
    if held & TWO_OF_CLUBS:
        cost += _COST_OF_TWO_OF_CLUBS
    if held & ACE_OF_HEARTS and ace_is_costly:
        cost += _entry(_ACE_COST_BY_GUARDS, held.bit_count() - 1)
    return cost + _high_spades_cost(held)


def _high_spades_cost(held: int) -> float:
    guards, high = (held & LOW_SPADES).bit_count(), (held & HIGH_SPADES).bit_count()
    if held & QUEEN:
        return _entry(_QUEEN_COST_BY_GUARDS, guards) + _COST_OF_HIGH_SPADE_WITH_QUEEN * high
    if high:
        return _entry(_HIGH_SPADE_COST_BY_GUARDS, guards) + _COST_OF_SECOND_HIGH_SPADE * (high - 1)
    return 0


@lru_cache(_HOLDINGS_CACHED)
def _holding_moon_odds(suit: int, held: int) -> float:
    by_rank = sum(_entry(_MOON_BY_RANK[suit], 14 - RANK_OF[card]) for card in each(held))
    return _entry(_MOON_BY_LENGTH[suit], held.bit_count()) + by_rank


def _entry(table: Sequence[float], index: int) -> float:
    return table[min(index, len(table) - 1)]
