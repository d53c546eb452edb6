"""Play that takes as few points as it can."""

from math import inf

from bot.players.bits import HEARTS, HIGH_SPADES, PENALTIES, QUEEN, SUIT_OF, SUITS, highest, lowest
from bot.players.position import SEVERAL, Position
from bot.players.tactics.dangers import dangers_of
from bot.players.tactics.merits import discard_merit, high_card_merit, lead_merit


def careful(position: Position, legal: int) -> int:
    if legal & position.led:
        return _follow(position, legal)
    return _discard(position, legal) if position.led else _lead(position, legal)


def _lead(position: Position, legal: int) -> int:
    """Pick the suit by its lowest card, and then whether to lead its highest instead."""
    hand = position.hands[position.turn]
    unseen = position.live ^ hand
    dangers = dangers_of(hand, unseen, position.costly)
    risky = position.costly | HIGH_SPADES if unseen & QUEEN else position.costly
    voids = position.voids_behind()
    best_merit, best = -inf, 0
    for suit in SUITS:
        if held := legal & suit:
            cards = held & ~risky or held & ~QUEEN or held
            rest = unseen & suit
            merit = lead_merit(
                suit,
                held.bit_count(),
                rest.bit_count(),
                (rest & ((cards & -cards) - 1)).bit_count(),
                (rest >> cards.bit_length()).bit_count(),
                voids & suit > 0,
                cards & risky > 0,
                dangers,
            )
            if merit > best_merit:
                best_merit, best = merit, cards
    if best & risky or not best & (best - 1):
        return lowest(best)
    return _low_or_high(position, lowest(best), highest(best))


def _follow(position: Position, legal: int) -> int:
    ducks = legal & (position.best - 1)
    if ducks & QUEEN:
        return QUEEN
    risky = position.costly
    if position.behind and position.unseen() & QUEEN:
        risky |= HIGH_SPADES
    winners = (legal ^ ducks) & ~risky
    if ducks:
        if not winners or position.down & position.costly:
            return highest(ducks)
        return _low_or_high(position, highest(ducks), highest(winners))
    if not winners:
        return highest(legal & ~QUEEN or legal)
    if not position.behind or not winners & (winners - 1):
        return highest(winners)
    return _low_or_high(position, lowest(winners), highest(winners))


def _low_or_high(position: Position, low: int, high: int) -> int:
    """Shed the high card while that is cheap, or else play safe."""
    suit = SUIT_OF[low]
    hand = position.hands[position.turn]
    unseen = position.live ^ hand
    held, rest = hand & suit, unseen & suit
    can_duck = low < position.best
    merit = high_card_merit(
        suit,
        held.bit_count(),
        rest.bit_count(),
        (rest & ((held & -held if can_duck else low) - 1)).bit_count(),
        (rest & -high).bit_count(),
        position.behind,
        position.voids_behind() & suit > 0,
        not position.tricks,
        can_duck,
        position.down & PENALTIES > 0,
        dangers_of(hand, unseen, position.costly),
    )
    return high if merit > 0 else low


def _discard(position: Position, legal: int) -> int:
    if costly := legal & position.costly:
        return highest(costly)
    hand = position.hands[position.turn]
    unseen = position.live ^ hand
    dangers = dangers_of(hand, unseen, position.costly)
    moon_is_open = position.taker not in (SEVERAL, position.turn)
    best_merit, best = -inf, 0
    for suit in SUITS:
        if held := legal & suit:
            rest = unseen & suit
            merit = discard_merit(
                suit,
                held.bit_count(),
                rest.bit_count(),
                (rest & ((held & -held) - 1)).bit_count(),
                (rest >> held.bit_length()).bit_count(),
                moon_is_open and suit == HEARTS,
                dangers,
            )
            if merit > best_merit:
                best_merit, best = merit, held
    return highest(best)
