"""Whole ways of playing a round. Each picks one of the `legal` cards for the seat on turn."""

from collections.abc import Callable

from bot.players.bits import HEARTS, QUEEN, highest, highest_ranked, lowest, lowest_ranked
from bot.players.position import NOBODY, SEVERAL, Position
from bot.players.tactics.careful import careful
from bot.players.tactics.guard import guard, threat
from bot.players.tactics.moon import losers, shoot

Style = Callable[[Position, int], int]

_WORTH_ONE_LOSER = 18  # a taker's own threat, from which it risks a loser for the moon


def watchful(position: Position, legal: int) -> int:
    """Careful, but it guards against a moon, and shoots one when its hand is all winners."""
    taker, seat = position.taker, position.turn
    if taker == SEVERAL:
        return careful(position, legal)
    if taker not in (NOBODY, seat):
        return guard(position, legal)
    if position.shooter == NOBODY and not position.led and can_run(position):
        position.shooter = seat
        return shoot(position, legal)
    return careful(position, legal)


def can_run(position: Position) -> bool:
    """The seat on turn may expect to win the rest of the tricks."""
    is_committed = position.taker == position.turn and threat(position) >= _WORTH_ONE_LOSER
    return losers(position.hands[position.turn], position.unseen()) <= is_committed


def duck_and_dump(position: Position, legal: int) -> int:
    """Leads low, ducks as high as it can, and dumps its worst card. It ignores the moon."""
    if not position.led:
        return lowest_ranked(legal & ~QUEEN or legal)
    if not legal & position.led:
        return legal & QUEEN or highest(legal & HEARTS) or highest_ranked(legal)
    if ducks := legal & (position.best - 1):
        return ducks & QUEEN or highest(ducks)
    winners = legal & ~QUEEN or legal
    return lowest(winners) if position.behind else highest(winners)
