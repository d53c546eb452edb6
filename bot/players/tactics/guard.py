"""Play against a seat that has every point so far."""

from functools import cache
from math import inf

from bot.players.bits import HEARTS, PENALTIES, QUEEN, SUITS, highest
from bot.players.position import Position
from bot.players.tactics.careful import careful

_THREAT_OF_A_CARD = 2  # against 1 for each trick gone
_THREAT_OF_THE_QUEEN = 4

# Where the taker stands in this trick.
_WINNING, _TO_PLAY, _BEATEN = range(3)

# Each pair is a merit when there is no threat, and its growth with each step of alarm.
_CAREFUL_CARD = (10.37, -1.88)
_CAREFUL_ONCE_STOPPED = (12.45, 0.0)
_STOPS_BY_WINNING = (3.79, 1.4)
_STOPS_BY_GIVING = (0.0, 4.46)
_TAKES_COSTLY = (-18.09, 0.0)
_DUMPS_COSTLY = (16.41, 0.0)
_FEEDS_A_HEART = (0.0, -0.31)
_SHEDS_HIGHEST = (8.75, -1.44)
_SPENDS_HEART_STOPPER = (-17.71, 0.0)
_SPENDS_SIDE_STOPPER = (0.0, -0.85)
_BARES_STOPPER = (-3.06, 0.0)
_LEADS_MASTER_HEART = (0.0, -0.33)
_LEADS_LOSING_HEART = (0.0, 1.09)
_LEADS_LAST_HOPE = (-2.0, 0.0)


def threat(position: Position) -> int:
    """How near the one taker is to the moon: about 6 for a first heart, and 40 at the end."""
    pile = position.taken[position.taker]
    queen = _THREAT_OF_THE_QUEEN if pile & QUEEN else 0
    return _THREAT_OF_A_CARD * pile.bit_count() + queen + position.tricks


def guard(position: Position, legal: int) -> int:
    """Keep stoppers, and get a point to another seat. The greater the threat, the more it pays."""
    usual = careful(position, legal)
    unseen, costly, led = position.unseen(), position.costly, position.led
    alarm = min(threat(position) // 4, 6)
    if (position.taker - position.turn) % 4 <= position.behind:
        taker = _TO_PLAY
    else:
        taker = _WINNING if position.winner == position.taker else _BEATEN
    best_merit, best = -inf, 0
    for suit in SUITS:
        if not (held := legal & suit):
            continue
        rest, top, cheap = unseen & suit, highest(held), held & ~costly
        spare_guards = min(held.bit_count(), 4) - 1 - min((rest & -top).bit_count(), 3)
        cards = cheap & -cheap | highest(cheap) | held & (usual | costly)
        while cards:
            card = cards & -cards
            cards ^= card
            wins = not led or (suit == led and card > position.best)
            trick = position.down | card
            merit = _merit(
                alarm,
                taker,
                suit == HEARTS,
                not led,
                suit == led,
                wins,
                wins and (rest < card or not position.behind),
                trick & PENALTIES > 0,
                (trick if wins else card) & costly > 0,
                card == usual,
                card == top,
                spare_guards,
            )
            if merit > best_merit:
                best_merit, best = merit, card
    return best


@cache
def _merit(
    alarm: int,
    taker: int,
    is_heart: bool,
    leads: bool,
    follows: bool,
    wins: bool,
    holds: bool,
    has_points: bool,
    is_costly: bool,
    is_careful: bool,
    is_highest: bool,
    spare_guards: int,
) -> float:
    """A card `wins` if it heads the trick, and `holds` if nothing can beat it after that.

    A suit's highest card is a stopper when it has a guard for each card above it.
    """
    is_beaten = taker == _BEATEN
    sheds_stopper = not wins and is_highest and spare_guards >= 0
    stops = follows and wins and has_points and (taker == _WINNING or (taker == _TO_PLAY and holds))
    facts = (
        (_CAREFUL_CARD, is_careful),
        (_CAREFUL_ONCE_STOPPED, is_careful and is_beaten and has_points),
        (_STOPS_BY_WINNING, stops),
        (_STOPS_BY_GIVING, not wins and is_beaten and has_points),
        (_TAKES_COSTLY, wins and is_costly),
        (_DUMPS_COSTLY, not wins and is_costly),
        (_FEEDS_A_HEART, is_heart and not leads and not follows and taker == _WINNING),
        (_SHEDS_HIGHEST, not wins and is_highest),
        (_SPENDS_HEART_STOPPER, sheds_stopper and is_heart and not is_beaten),
        (_SPENDS_SIDE_STOPPER, sheds_stopper and not is_heart and not is_costly),
        (_BARES_STOPPER, not wins and not is_highest and spare_guards == 0 and not is_beaten),
        (_LEADS_MASTER_HEART, leads and is_heart and holds),
        (_LEADS_LOSING_HEART, leads and is_heart and not holds),
        (_LEADS_LAST_HOPE, leads and is_heart and not holds and is_highest),
    )
    return sum(calm + growth * alarm for (calm, growth), is_true in facts if is_true)
