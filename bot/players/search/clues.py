"""What the pass and the play so far suggest about the hidden hands."""

from collections import defaultdict
from collections.abc import Iterator
from enum import Enum, unique

from bot.players.bits import (
    BIT,
    HEARTS,
    HIGH_SPADES,
    LOW_SPADES,
    PENALTIES,
    QUEEN,
    SPADES,
    SUIT_OF,
    SUITS,
    above,
    below,
    lowest,
    mask,
    ranks,
)
from bot.players.position import Position
from bot.rules import View


@unique
class Clue(Enum):
    """A reason to doubt that a seat holds a card. None is proof, since styles differ."""

    # Each value is a factor on the odds, fitted to a mix of simulated players.
    QUEEN_NOT_DROPPED_UNDER_A_HIGH_SPADE = 0.03
    COSTLY_CARD_NOT_DISCARDED = 0.05
    ALTERNATIVE_TO_WINNING_WITH_A_COSTLY_CARD = 0.08
    ABOVE_A_DISCARD = 0.10
    QUEEN_OF_A_SPADE_LEADER = 0.21
    WOULD_HAVE_DUCKED_POINTS = 0.23
    WOULD_HAVE_DUCKED_HIGHER = 0.24
    ABOVE_A_LAST_CARD_THAT_WON_POINTS = 0.29
    BELOW_A_HEART_LED = 0.30
    BELOW_A_HEART_THAT_OVERTOOK = 0.31
    ABOVE_A_CARD_PASSED = 0.33
    HIGH_SPADE_OF_A_SPADE_LEADER = 0.41
    WORTH_PASSING_ON = 0.42
    ABOVE_A_CARD_THAT_WON_FOR_FREE = 0.49
    BELOW_A_CARD_LED = 0.54
    HIGH_SPADE_OF_A_SPADE_PASSER = 0.58
    GUARD_OF_A_SPADE_PASSER = 0.67
    WOULD_HAVE_DUCKED = 0.75
    BELOW_A_CARD_PASSED = 0.76


Doubts = Iterator[tuple[Clue, int]]

_WORTH_PASSING = ranks(11) & ~LOW_SPADES


def doubts(view: View) -> dict[tuple[int, Clue], int]:
    """For a seat and a clue, the cards that it casts doubt on. A repeated clue counts once."""
    doubted: dict[tuple[int, Clue], int] = defaultdict(int)
    for position, card in _history(view):
        for clue, cards in _from_play(position, card):
            doubted[position.turn, clue] |= cards
    if view.received:
        doubted[view.direction.receiver(view.seat), Clue.WORTH_PASSING_ON] = _WORTH_PASSING
        for clue, cards in _from_pass(mask(view.received)):
            doubted[view.direction.giver(view.seat), clue] |= cards
    return doubted


def _history(view: View) -> Iterator[tuple[Position, int]]:
    """Each card played, after the position that it was played in."""
    assert view.trick is not None
    tricks = (*view.tricks, view.trick)
    position = Position.opening(view.scoring, tricks[0].leader)
    for trick in tricks:
        for card in trick.cards:
            yield position, BIT[card]
            position.play(BIT[card])


def _from_pass(received: int) -> Doubts:
    for suit in SUITS:
        if not (card := lowest(received & suit)):
            continue
        if suit == SPADES:
            yield Clue.GUARD_OF_A_SPADE_PASSER, LOW_SPADES
            yield Clue.HIGH_SPADE_OF_A_SPADE_PASSER, QUEEN | HIGH_SPADES
        else:
            yield Clue.ABOVE_A_CARD_PASSED, above(card)
            yield Clue.BELOW_A_CARD_PASSED, below(card) & ~HEARTS


def _from_play(position: Position, card: int) -> Doubts:
    if not position.led:
        yield from _from_lead(position, card)
    elif not card & position.led:
        if not card & position.costly:
            yield Clue.ABOVE_A_DISCARD, above(card) & ~position.costly
            yield Clue.COSTLY_CARD_NOT_DISCARDED, position.costly if position.tricks else 0
    else:
        if position.best & HIGH_SPADES:
            yield Clue.QUEEN_NOT_DROPPED_UNDER_A_HIGH_SPADE, QUEEN
        if card > position.best:
            yield from _from_overtaking(position, card)
        elif card != QUEEN:
            yield Clue.WOULD_HAVE_DUCKED_HIGHER, above(card) & below(position.best) & ~QUEEN


def _from_lead(position: Position, card: int) -> Doubts:
    if card & HEARTS:
        yield Clue.BELOW_A_HEART_LED, below(card)
    elif not card & SPADES:
        yield Clue.BELOW_A_CARD_LED, below(card)
    elif card < QUEEN and position.live & QUEEN:
        yield Clue.QUEEN_OF_A_SPADE_LEADER, QUEEN
        yield Clue.HIGH_SPADE_OF_A_SPADE_LEADER, HIGH_SPADES


def _from_overtaking(position: Position, card: int) -> Doubts:
    ducks, higher = below(position.best), above(card) & ~position.costly
    has_points = position.down & PENALTIES
    if card & position.costly:
        yield Clue.ALTERNATIVE_TO_WINNING_WITH_A_COSTLY_CARD, SUIT_OF[card]
    elif not position.tricks or not (position.behind or has_points):
        yield Clue.ABOVE_A_CARD_THAT_WON_FOR_FREE, higher
    else:
        if has_points:
            yield Clue.WOULD_HAVE_DUCKED_POINTS, ducks
        elif not (card & SPADES and position.live & QUEEN):
            yield Clue.WOULD_HAVE_DUCKED, ducks
        if not position.behind:
            yield Clue.ABOVE_A_LAST_CARD_THAT_WON_POINTS, higher
        elif card & HEARTS:
            yield Clue.BELOW_A_HEART_THAT_OVERTOOK, below(card) & ~ducks
