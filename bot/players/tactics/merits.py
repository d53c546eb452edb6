"""How good a careful lead, high card or discard is.

Each counts cards of one suit: those `held`, those `unseen`, and of the unseen ones, those `under`
the low card and those `over` the high one.
"""

from functools import cache

from bot.players.bits import HEARTS, SPADES
from bot.players.tactics.dangers import (
    ACE_IS_OUT,
    HOLDS_ACE,
    HOLDS_QUEEN,
    MAY_CATCH_QUEEN,
    QUEEN_IS_OUT,
    dumpable,
)
from bot.players.tactics.odds import chance_of_discard, chance_of_void, chance_to_win


class _Lead:
    KEEPS_LEAD = 4.94
    KEEPS_LEAD_WITH_QUEEN = 10.61
    WINS_DISCARDS = -7.77
    WINS_COSTLY_DISCARDS = -9.72
    WINS_WITH_RISKY_CARD = -10.24
    DRAWS_COSTLY_DISCARDS = 4.18
    HEIGHT_IN_DANGER = -2.54
    SURE_LOSER = 1.8
    SURE_WINNER = -1.3
    DEAD_SUIT = -24.63
    EACH_UNSEEN = 0.33
    EACH_OVER = 0.94
    SHORTNESS = 3.4
    SHORTNESS_WITH_QUEEN = 5.2
    SHORTNESS_WITH_HIGH_SPADE = 3.41
    SHORTNESS_WITH_ACE = 13.53
    DRAWS_ACE = 5.8
    DRAWS_QUEEN = 8.56
    BARES_QUEEN = -12.42
    BARES_HIGH_SPADE = -8.86
    EACH_GUARD = 2.24


class _High:
    EXTRA_WINS = 4.86
    EXTRA_WINS_OF_POINTS = -4.6
    EXTRA_WINS_OF_HEARTS = -4.53
    EXTRA_WINS_OF_COSTLY_DISCARDS = -7.5
    VOID_BEHIND = -1.42
    VOID_BEHIND_IN_DANGER = -15.45
    FIRST_TRICK = 4.92
    ON_LEAD = -6.93
    COULD_DUCK = -2.55
    EACH_UNDER_THE_DUCK = -2.04
    EACH_HELD = -1.09
    EACH_UNSEEN = 1.15
    EACH_OVER = -0.78
    DOUBLETON = 3.08
    SUIT_NEARLY_DEAD = -3.95
    HEART = -4.46
    HOLDS_QUEEN = 4.57
    SPADE_WITH_QUEEN = -3.36
    QUEEN_IS_OUT = 5.79


class _Discard:
    HEIGHT = 3.78
    HIGH_CARD_WINS = -3.32
    SHORT_AND_HIGH_CARD_WINS = 19.58
    SHORT_AND_LOW_CARD_WINS = 10.43
    SHORTNESS = 1.83
    EACH_UNSEEN = 0.47
    DEAD_SUIT = 1.94
    HEART_WHILE_QUEEN_IS_OUT = 1.84
    SAFE_SPADE = -7.12
    MOON_STOPPER = -2.37


@cache
def lead_merit(
    suit: int,
    held: int,
    unseen: int,
    under: int,
    over: int,
    void_shown: bool,
    is_risky: bool,
    dangers: int,
) -> float:
    wins = chance_to_win(under, unseen - under, 3)
    void = chance_of_void(unseen, 3)
    if void_shown:
        wins, void = (wins + chance_to_win(under, unseen - under, 2)) / 2, 1
    danger = dumpable(dangers)
    return (
        _Lead.KEEPS_LEAD * wins
        + _Lead.KEEPS_LEAD_WITH_QUEEN * wins * bool(dangers & HOLDS_QUEEN)
        + _Lead.WINS_DISCARDS * wins * void
        + _Lead.WINS_COSTLY_DISCARDS * wins * void * danger
        + _Lead.WINS_WITH_RISKY_CARD * wins * is_risky
        + _Lead.DRAWS_COSTLY_DISCARDS * void * danger
        + _Lead.HEIGHT_IN_DANGER * (under / unseen if unseen else 1) * danger
        + _Lead.SURE_LOSER * (under == 0 < unseen)
        + _Lead.SURE_WINNER * (under == unseen)
        + _Lead.DEAD_SUIT * (not unseen)
        + _Lead.EACH_UNSEEN * unseen
        + _Lead.EACH_OVER * min(over, 3)
        + _suit_merit(suit, min(held, 6), dangers)
    )


def _suit_merit(suit: int, held: int, dangers: int) -> float:
    """A seat with a costly card wants a void to throw it on. The others want to draw it out."""
    shortness = _Lead.SHORTNESS
    merit = 0.0
    if suit != HEARTS:
        shortness += _Lead.SHORTNESS_WITH_ACE * bool(dangers & HOLDS_ACE)
    elif dangers & ACE_IS_OUT:
        merit = _Lead.DRAWS_ACE
    if suit != SPADES:
        shortness += _Lead.SHORTNESS_WITH_QUEEN * bool(dangers & HOLDS_QUEEN)
        shortness += _Lead.SHORTNESS_WITH_HIGH_SPADE * bool(dangers & MAY_CATCH_QUEEN)
    elif dangers & HOLDS_QUEEN:
        merit = _Lead.BARES_QUEEN
    elif dangers & MAY_CATCH_QUEEN:
        merit = _Lead.BARES_HIGH_SPADE + _Lead.EACH_GUARD * held
    elif dangers & QUEEN_IS_OUT:
        merit = _Lead.DRAWS_QUEEN
    return merit + shortness / held


@cache
def high_card_merit(
    suit: int,
    held: int,
    unseen: int,
    under: int,
    over: int,
    behind: int,
    void_shown: bool,
    is_first_trick: bool,
    can_duck: bool,
    has_points: bool,
    dangers: int,
) -> float:
    """Above 0 if the high card is better than the low one."""
    over = min(over, 3)
    void = chance_of_discard(unseen, behind, void_shown, is_first_trick)
    extra_wins = chance_to_win(unseen - over, over, behind)
    if not can_duck:
        extra_wins -= chance_to_win(under, unseen - under, behind)
    is_heart, holds_queen = suit == HEARTS, bool(dangers & HOLDS_QUEEN)
    own_costly_card = {HEARTS: ACE_IS_OUT, SPADES: QUEEN_IS_OUT}.get(suit, 0)
    danger = dumpable(dangers & ~own_costly_card)
    return (
        _High.EXTRA_WINS * extra_wins
        + _High.EXTRA_WINS_OF_POINTS * extra_wins * has_points
        + _High.EXTRA_WINS_OF_HEARTS * extra_wins * is_heart
        + _High.EXTRA_WINS_OF_COSTLY_DISCARDS * extra_wins * void * danger
        + _High.VOID_BEHIND * void
        + _High.VOID_BEHIND_IN_DANGER * void * danger
        + _High.FIRST_TRICK * is_first_trick
        + _High.ON_LEAD * (behind == 3)
        + _High.COULD_DUCK * can_duck
        + _High.EACH_UNDER_THE_DUCK * can_duck * min(under, 4)
        + _High.EACH_HELD * min(held, 5)
        + _High.EACH_UNSEEN * unseen
        + _High.EACH_OVER * over
        + _High.DOUBLETON * (held == 2)
        + _High.SUIT_NEARLY_DEAD * (unseen <= 2)
        + _High.HEART * is_heart
        + _High.HOLDS_QUEEN * holds_queen
        + _High.SPADE_WITH_QUEEN * (suit == SPADES and holds_queen)
        + _High.QUEEN_IS_OUT * bool(dangers & QUEEN_IS_OUT)
    )


@cache
def discard_merit(
    suit: int, held: int, unseen: int, under: int, over: int, may_stop_moon: bool, dangers: int
) -> float:
    """Of throwing the suit's highest card."""
    held = min(held, 6)
    queen_is_out = bool(dangers & QUEEN_IS_OUT)
    merit = (
        _Discard.SHORTNESS / held
        + _Discard.HEART_WHILE_QUEEN_IS_OUT * (suit == HEARTS and queen_is_out)
        + _Discard.SAFE_SPADE * (suit == SPADES and queen_is_out and not dangers & MAY_CATCH_QUEEN)
        + _Discard.MOON_STOPPER * (may_stop_moon and over < held)
    )
    if not unseen:
        return merit + _Discard.DEAD_SUIT
    high_wins = chance_to_win(unseen - over, over, 3)
    return (
        merit
        + _Discard.HEIGHT * (1 - over / unseen)
        + _Discard.HIGH_CARD_WINS * high_wins
        + _Discard.SHORT_AND_HIGH_CARD_WINS * high_wins / held
        + _Discard.SHORT_AND_LOW_CARD_WINS * chance_to_win(under, unseen - under, 3) / held
        + _Discard.EACH_UNSEEN * unseen
    )
