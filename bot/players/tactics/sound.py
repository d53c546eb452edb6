"""The cards that are no blunder, for a seat that is not shooting the moon."""

from bot.players.bits import (
    HIGH_SPADES,
    PENALTIES,
    QUEEN,
    SUITS,
    above,
    below,
    each,
    highest,
    lowest,
    ranks,
)
from bot.players.position import NOBODY, SEVERAL, Position
from bot.players.tactics.guard import threat

_LATE = 7  # tricks gone
_MOON_IN_SIGHT = 20  # in threat
_MOON_AT_HAND = 10  # penalty cards in the taker's pile, from which even the queen is a fair price
_MIDDLE_OR_HIGH = ranks(6)


def sound_cards(position: Position) -> int:
    """Never empty."""
    legal = position.legal()
    if not position.led:
        return _sound_leads(position, legal)
    if legal & position.led:
        return _moon_stoppers(position, legal) or _sound_follows(position, legal)
    if legal & QUEEN and not _moon_is_in_sight(position):
        return legal & position.costly
    return legal


def rival_has_every_point(position: Position) -> bool:
    return position.taker not in (NOBODY, SEVERAL, position.turn)


def _moon_is_in_sight(position: Position) -> bool:
    return rival_has_every_point(position) and threat(position) >= _MOON_IN_SIGHT


def _sound_leads(position: Position, legal: int) -> int:
    """No costly card that must win. With a suit that nobody else holds, it takes a way out."""
    unseen = position.unseen()
    doomed = sum(card for card in each(legal & position.costly) if not unseen & above(card))
    if dead := sum(legal & suit for suit in SUITS if not unseen & suit):
        lows = sum(lowest(legal & suit) for suit in SUITS) & ~position.costly & ~HIGH_SPADES
        exits = [card for card in each(lows) if _is_exit(card, unseen)]
        if sure_exits := sum(card for card in exits if not unseen & below(card)):
            return sure_exits
        doomed |= dead if exits else 0
    return legal & ~doomed or legal


def _is_exit(card: int, unseen: int) -> bool:
    under = (unseen & below(card)).bit_count()
    return under <= 2 and under < (unseen & above(card)).bit_count()


def _moon_stoppers(position: Position, legal: int) -> int:
    """The cards that take this trick's points from a likely shooter, if the price is right."""
    if not rival_has_every_point(position) or position.winner != position.taker:
        return 0
    if not position.down & PENALTIES:
        return 0
    winners = legal & -position.best
    cheap = winners & ~position.costly
    if position.taken[position.taker].bit_count() >= _MOON_AT_HAND:
        return cheap or winners
    is_likely = position.tricks >= _LATE or _moon_is_in_sight(position)
    if is_likely and position.best & _MIDDLE_OR_HIGH and not position.down & position.costly:
        return cheap or winners & ~QUEEN
    return 0


def _sound_follows(position: Position, legal: int) -> int:
    ducks = legal & (position.best - 1)
    if ducks & QUEEN:
        return QUEEN
    if position.down & position.costly and ducks:
        return legal if _moon_is_in_sight(position) else ducks
    cheap = legal & ~position.costly or legal
    if not position.behind and not ducks:
        return highest(cheap)
    return (legal & ~QUEEN or legal) if _moon_is_in_sight(position) else cheap
