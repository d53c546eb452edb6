"""Play that tries to take every point."""

from functools import cache
from math import inf

from bot.players.bits import (
    HEARTS,
    HIGH_SPADES,
    PENALTIES,
    QUEEN,
    SPADES,
    SUIT_OF,
    SUITS,
    highest,
    lowest,
)
from bot.players.position import Position
from bot.players.tactics.odds import chance_of_discard


class _Lead:
    MASTER = 1.62
    SOLID = -4.08
    HEARTS = 1.05
    SOLID_HEARTS = -6.84
    SPADES_WITH_QUEEN = -4.32
    VOID_BEHIND = -6.49
    VOID_BEHIND_WITHOUT_MASTER = -22.63
    VOID_BEHIND_WHEN_SOLID = 6.13
    EACH_LOSER = 3.2
    EACH_OVER = 0.66


class _High:
    BASE = -5.07
    SOLID = 2.46
    HEART = 4.77
    SPADE_WHILE_QUEEN_IS_OUT = -10.55
    VOID_BEHIND = 9.46
    VOID_BEHIND_WITH_MASTER = 6.11
    ON_LEAD = 7.95
    LAST_TO_PLAY = -5.65
    EACH_HELD = 1.58
    EACH_UNSEEN = -1.34
    EACH_LOSER = -0.73


class _Discard:
    MASTER = -3.92
    SOLID = 3.44
    EACH_HELD = -2.22
    EACH_UNSEEN = 0.19


def shoot(position: Position, legal: int) -> int:
    """Give up losers while tricks are clean, and win every trick that may hold a point."""
    if legal & position.led:
        return _low_or_high(position, legal)
    if position.led:
        return _discard(position, legal)
    return _low_or_high(position, _suit_to_lead(position, legal))


def losers(hand: int, unseen: int) -> int:
    """About how many tricks the hand would lose if it led every suit from the top."""
    count = 0
    for suit in SUITS:
        if held := hand & suit:
            count += _suit_losers(held, unseen & suit)
    return count


def _suit_losers(held: int, rest: int) -> int:
    masters = (held >> rest.bit_length()).bit_count()
    return 0 if 2 * masters > rest.bit_count() else held.bit_count() - masters


def _suit_to_lead(position: Position, legal: int) -> int:
    unseen, voids = position.unseen(), position.voids_behind()
    best_merit, best = -inf, 0
    for suit in SUITS:
        if held := legal & suit:
            rest = unseen & suit
            merit = _lead_merit(
                suit,
                rest.bit_count(),
                (rest >> held.bit_length()).bit_count(),
                _suit_losers(held, rest),
                voids & suit > 0,
                held & QUEEN > 0,
            )
            if merit > best_merit:
                best_merit, best = merit, held
    return best


def _low_or_high(position: Position, held: int) -> int:
    if not held & (held - 1):
        return held
    low, high = lowest(held & ~QUEEN), highest(held)
    suit = SUIT_OF[low]
    rest = position.unseen() & suit
    if high == QUEEN and position.behind and rest & HIGH_SPADES:
        high = highest(held ^ QUEEN)
    if high < position.best:
        return low
    if not position.behind:
        high = lowest(held & -position.best)
    if position.down & PENALTIES:
        return high
    merit = _high_card_merit(
        suit,
        held.bit_count(),
        rest.bit_count(),
        rest < high,
        _suit_losers(held, rest),
        position.behind,
        position.voids_behind() & suit > 0,
        not position.tricks,
        rest & QUEEN > 0,
    )
    return high if merit > 0 else low


def _discard(position: Position, legal: int) -> int:
    unseen = position.unseen()
    best_merit, best = -inf, legal
    for suit in SUITS:
        if held := legal & suit & ~PENALTIES:
            rest = unseen & suit
            merit = (
                _Discard.MASTER * (rest < held)
                + _Discard.SOLID * (not _suit_losers(held, rest))
                + _Discard.EACH_HELD * held.bit_count()
                + _Discard.EACH_UNSEEN * rest.bit_count()
            )
            if merit > best_merit:
                best_merit, best = merit, held
    return lowest(best)


@cache
def _lead_merit(
    suit: int, unseen: int, over: int, losers: int, void_shown: bool, holds_queen: bool
) -> float:
    void = chance_of_discard(unseen, 3, void_shown, is_first_trick=False)
    return (
        _Lead.MASTER * (not over)
        + _Lead.SOLID * (not losers)
        + _Lead.HEARTS * (suit == HEARTS)
        + _Lead.SOLID_HEARTS * (suit == HEARTS and not losers)
        + _Lead.SPADES_WITH_QUEEN * (suit == SPADES and holds_queen)
        + _Lead.VOID_BEHIND * void
        + _Lead.VOID_BEHIND_WITHOUT_MASTER * void * (over > 0)
        + _Lead.VOID_BEHIND_WHEN_SOLID * void * (not losers)
        + _Lead.EACH_LOSER * min(losers, 5)
        + _Lead.EACH_OVER * min(over, 3)
    )


@cache
def _high_card_merit(
    suit: int,
    held: int,
    unseen: int,
    is_master: bool,
    losers: int,
    behind: int,
    void_shown: bool,
    is_first_trick: bool,
    queen_may_follow: bool,
) -> float:
    """Above 0 if the high card is better than the low one."""
    void = chance_of_discard(unseen, behind, void_shown, is_first_trick)
    return (
        _High.BASE
        + _High.SOLID * (not losers)
        + _High.HEART * (suit == HEARTS)
        + _High.SPADE_WHILE_QUEEN_IS_OUT * queen_may_follow
        + _High.VOID_BEHIND * void
        + _High.VOID_BEHIND_WITH_MASTER * void * is_master
        + _High.ON_LEAD * (behind == 3)
        + _High.LAST_TO_PLAY * (not behind)
        + _High.EACH_HELD * held
        + _High.EACH_UNSEEN * unseen
        + _High.EACH_LOSER * min(losers, 5)
    )
