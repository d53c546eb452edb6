"""Chances within one suit, taking each unseen card to lie with any of three seats alike."""

from functools import cache
from math import comb


@cache
def chance_to_win(under: int, over: int, behind: int) -> float:
    """That a card holds the trick, if the seats `behind` it duck whenever they can.

    It holds when every seat with no card `under` it has none `over` it either.
    """
    return sum(
        comb(behind, void)
        * comb(behind - void, barred)
        * (-1 if barred % 2 else 1)
        * ((3 - void - barred) / 3) ** under
        * ((3 - void) / 3) ** over
        for void in range(behind + 1)
        for barred in range(behind - void + 1)
    )


@cache
def chance_of_void(unseen: int, behind: int) -> float:
    """That one of the seats `behind` holds none of a suit's `unseen` cards."""
    return sum(
        comb(behind, void) * (1 if void % 2 else -1) * ((3 - void) / 3) ** unseen
        for void in range(1, behind + 1)
    )


def chance_of_discard(unseen: int, behind: int, void_shown: bool, is_first_trick: bool) -> float:
    """That one of the seats `behind` is free to throw a penalty card on this trick."""
    if is_first_trick:
        return 0
    return 1 if void_shown else chance_of_void(unseen, behind)
