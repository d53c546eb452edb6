"""Where the costly cards lie, as one seat sees it. Plain int flags, since they key caches."""

from bot.players.bits import ACE_OF_HEARTS, HIGH_SPADES, QUEEN

HOLDS_QUEEN = 1
QUEEN_IS_OUT = 2
MAY_CATCH_QUEEN = 4  # she is out, and the seat holds a spade above her
HOLDS_ACE = 8  # of hearts, at a table where it is costly
ACE_IS_OUT = 16

_ACE_AGAINST_QUEEN = 0.6


def dangers_of(hand: int, unseen: int, costly: int) -> int:
    if unseen & QUEEN:
        dangers = QUEEN_IS_OUT | MAY_CATCH_QUEEN if hand & HIGH_SPADES else QUEEN_IS_OUT
    else:
        dangers = HOLDS_QUEEN if hand & QUEEN else 0
    if costly == QUEEN:
        return dangers
    if hand & ACE_OF_HEARTS:
        return dangers | HOLDS_ACE
    return dangers | ACE_IS_OUT if unseen & ACE_OF_HEARTS else dangers


def dumpable(dangers: int) -> float:
    """How much a void seat might throw on a trick, in queens."""
    return bool(dangers & QUEEN_IS_OUT) + _ACE_AGAINST_QUEEN * bool(dangers & ACE_IS_OUT)
