"""One true, plain reason for any legal choice, from the view alone.

It is for other programs that use this package. The bot's own reasons are measured, in `coach`.
"""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from statistics import fmean

from bot.players.sound import HIGH_SPADES, seat_near_moon, unseen_cards
from bot.rules import PENALTY_CARDS, Card, Cards, Suit, Trick, View, of_suit

_QUEEN = Card.QUEEN_OF_SPADES
_MOON_IN_SIGHT = 4  # penalty cards in one pile, before a reason speaks of a moon


class Reason(StrEnum):
    """Each reason stands for the sentence above it, where {suit} is that of the card played."""

    # It is the only card you may play.
    ONLY_CARD = "only-card"
    # Every point has been taken, so any card will do.
    NOTHING_AT_STAKE = "nothing-at-stake"
    # Nobody else has taken a point, and it keeps you on course for the moon.
    SHOOTS_MOON = "shoots-moon"
    # One player has every point so far, and it can stop their moon.
    STOPS_MOON = "stops-moon"
    # It gives the queen of spades to someone else.
    DUMPS_QUEEN = "dumps-queen"
    # It safely sheds a high spade that could catch the queen.
    SHEDS_HIGH_SPADE = "sheds-high-spade"
    # It gives a heart to someone else.
    DUMPS_HEART = "dumps-heart"
    # It loses the trick, and sheds your highest {suit}.
    SHEDS_HIGHEST = "sheds-highest"
    # It cannot take the trick.
    LOSES_TRICK = "loses-trick"
    # It takes a trick with no points in it.
    WINS_CLEAN_TRICK = "wins-clean-trick"
    # It takes the trick, and the points in it.
    TAKES_POINTS = "takes-points"
    # It leads a spade below the queen, and may draw her out.
    DRAWS_QUEEN = "draws-queen"
    # It is your last {suit}, so you will be void in that suit.
    EMPTIES_SUIT = "empties-suit"
    # It is your lowest {suit}.
    PLAYS_LOWEST = "plays-lowest"
    # It keeps a lower {suit} for later.
    KEEPS_LOWER = "keeps-lower"
    # It gets rid of the queen of spades.
    PASSES_QUEEN = "passes-queen"
    # It gets rid of a high spade that could catch the queen.
    PASSES_HIGH_SPADE = "passes-high-spade"
    # It empties a suit, which may let you discard early.
    PASSES_SUIT = "passes-suit"
    # It gives away your higher cards, and keeps lower ones to duck with.
    PASSES_HIGH = "passes-high"
    # It keeps your higher cards, which a try for the moon needs.
    PASSES_LOW = "passes-low"
    # It leaves you a card in each of your suits.
    KEEPS_SUITS = "keeps-suits"


def explain_card(view: View, card: Card) -> Reason:
    """Return the most telling of the things that are true of playing `card`."""
    return next(reason for reason, is_true in _card_reasons(view, card) if is_true)


def explain_pass(view: View, cards: Iterable[Card]) -> Reason:
    """Return the most telling of the things that are true of passing `cards`."""
    passed = frozenset(cards)
    kept = view.hand - passed
    if _QUEEN in passed:
        return Reason.PASSES_QUEEN
    if passed & HIGH_SPADES and _QUEEN not in kept:
        return Reason.PASSES_HIGH_SPADE
    if any(not of_suit(kept, card.suit) for card in passed):
        return Reason.PASSES_SUIT
    is_under = [other < card for card in passed for other in of_suit(kept, card.suit)]
    is_high_in_suit = 2 * sum(is_under) > len(is_under)
    if is_high_in_suit != (_height(passed) > _height(kept)):
        return Reason.KEEPS_SUITS
    return Reason.PASSES_HIGH if is_high_in_suit else Reason.PASSES_LOW


def _card_reasons(view: View, card: Card) -> Iterator[tuple[Reason, bool]]:
    assert view.trick is not None
    trick = Trick(view.trick.leader, (*view.trick.cards, card))
    suit = of_suit(view.hand, card.suit)
    unseen = unseen_cards(view)
    loses = trick.winner != view.seat
    is_clean = PENALTY_CARDS.isdisjoint(trick.cards)
    is_safe = loses or (trick.is_complete and is_clean)
    leads_low_spade = not view.trick.cards and card.suit is Suit.SPADES and card < _QUEEN

    yield Reason.ONLY_CARD, len(view.legal_cards) == 1
    yield Reason.NOTHING_AT_STAKE, view.is_settled
    yield Reason.SHOOTS_MOON, _shoots_moon(view, trick, unseen)
    yield Reason.STOPS_MOON, _stops_moon(view, trick, unseen)
    yield Reason.DUMPS_QUEEN, loses and card is _QUEEN
    yield Reason.SHEDS_HIGH_SPADE, is_safe and card in HIGH_SPADES and _QUEEN in unseen
    yield Reason.DUMPS_HEART, loses and card.suit is Suit.HEARTS and card.suit != trick.suit_led
    yield Reason.SHEDS_HIGHEST, loses and len(suit) > 1 and card is max(suit)
    yield Reason.EMPTIES_SUIT, loses and len(suit) == 1
    yield Reason.LOSES_TRICK, loses
    yield Reason.WINS_CLEAN_TRICK, is_safe
    yield Reason.TAKES_POINTS, not is_clean and _is_sure_to_take(trick, unseen)
    yield Reason.DRAWS_QUEEN, leads_low_spade and _QUEEN in unseen and _is_outranked(card, unseen)
    yield Reason.EMPTIES_SUIT, len(suit) == 1
    yield Reason.PLAYS_LOWEST, card is min(suit)
    yield Reason.KEEPS_LOWER, True


def _shoots_moon(view: View, trick: Trick, unseen: Cards) -> bool:
    """Tell whether the seat has every point, and takes this trick with an unbeatable card."""
    if seat_near_moon(view, _MOON_IN_SIGHT) != view.seat or trick.winner != view.seat:
        return False
    return _is_sure_to_take(trick, unseen)


def _stops_moon(view: View, trick: Trick, unseen: Cards) -> bool:
    """Tell whether another seat has every point, and this trick's may well go elsewhere."""
    shooter = seat_near_moon(view, _MOON_IN_SIGHT)
    if shooter in (None, view.seat, trick.winner) or PENALTY_CARDS.isdisjoint(trick.cards):
        return False
    if shooter in dict(trick.plays):
        return trick.winner == view.seat or trick.cards[-1] in PENALTY_CARDS
    return trick.winner == view.seat and not _is_outranked(trick.winning_card, unseen)


def _is_sure_to_take(trick: Trick, unseen: Cards) -> bool:
    """Tell whether the card that is winning the trick will take it."""
    return trick.is_complete or not _is_outranked(trick.winning_card, unseen)


def _is_outranked(card: Card, unseen: Cards) -> bool:
    return any(other > card for other in of_suit(unseen, card.suit))


def _height(cards: Cards) -> float:
    return fmean(card.rank for card in cards)
