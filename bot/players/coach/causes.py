"""The fact on the table that lies behind a difference between two choices."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from bot.players.coach.outcomes import Event
from bot.players.sound import HIGH_SPADES, seat_near_moon, unseen_cards
from bot.rules import DECK, HEARTS, SEATS, Card, Cards, Suit, Trick, View, of_suit

_QUEEN = Card.QUEEN_OF_SPADES
_LOW_SPADES = frozenset(card for card in of_suit(DECK, Suit.SPADES) if card < _QUEEN)
_PICTURES = frozenset(card for card in DECK if card.rank >= Card.JACK_OF_SPADES.rank)
_FEW_SPADES = 3  # beside the queen
_SHORT_SUIT = 2


class Fact(StrEnum):
    """The words for each fact are in the locales, under the key `because-<value>`."""

    # In this trick
    THROWS_IT_AWAY = "throws-it-away"
    DUCKS_POINTS = "ducks-points"
    TAKES_ITSELF = "takes-itself"
    QUEEN_MAY_FALL = "queen-may-fall"
    VOID_BEHIND = "void-behind"
    DUCKS = "ducks"
    DRAWS_QUEEN = "draws-queen"
    EASILY_BEATEN = "easily-beaten"
    # In the hand that is left
    QUEEN_IS_ALONE = "queen-is-alone"
    QUEEN_IS_BARE = "queen-is-bare"
    QUEEN_IS_GUARDED = "queen-is-guarded"
    SHEDS_HIGH_SPADE = "sheds-high-spade"
    KEEPS_LOW_SPADES = "keeps-low-spades"
    SHEDS_COSTLY = "sheds-costly"
    EMPTIES_SUIT = "empties-suit"
    SHEDS_HIGH = "sheds-high"
    KEEPS_LOW = "keeps-low"
    SHORTENS_SUIT = "shortens-suit"
    # These facts are about a moon, or about the end of the game.
    RIVAL_HAS_ALL = "rival-has-all"
    KEEPS_HIGH_HEART = "keeps-high-heart"
    NOBODY_HAS_POINTS = "nobody-has-points"
    HAS_ALL = "has-all"
    HOLDS_PICTURES = "holds-pictures"
    GAME_MAY_END = "game-may-end"


class Cause(NamedTuple):
    """A fact comes with the cards that it is about, and a number if it has one."""

    fact: Fact
    cards: Cards = frozenset()
    number: int = 0


def cause_of(
    view: View, event: Event, better: Cards, worse: Cards, *, is_about_this_trick: bool
) -> Cause | None:
    """Return the most telling fact that favours the better choice and bears on the event.

    `is_about_this_trick` says that the better choice was seen to take the trick less often.
    """
    return next(_causes(view, event, better, worse, is_about_this_trick), None)


def _causes(
    view: View, event: Event, better: Cards, worse: Cards, is_about_this_trick: bool
) -> Iterator[Cause]:
    if event is Event.LOST_GAME:
        yield Cause(Fact.GAME_MAY_END)
    elif event is Event.OWN_MOON:
        yield from _for_the_moon(view, view.hand - better)
    elif event is Event.RIVAL_MOON:
        yield from _against_a_moon(view, kept=worse - better)
    else:
        if view.trick is not None:
            [card], [other] = better, worse
            yield from _of_a_costly_card(view, view.trick, event, card, other)
            if is_about_this_trick:
                yield from _in_this_trick(view, view.trick, event, card, other)
        if event is Event.QUEEN:
            yield from _among_the_spades(view, better, worse)
        if event is not Event.LEAD:
            yield from _in_the_hand(view, event, better, worse)


def _of_a_costly_card(
    view: View, trick: Trick, event: Event, card: Card, other: Card
) -> Iterator[Cause]:
    costly = event.cards(view.scoring)
    if card in costly and other not in costly and _loses(trick, card):
        yield Cause(Fact.THROWS_IT_AWAY)
    if other in costly and card not in costly and _may_take(view, trick, other):
        yield Cause(Fact.TAKES_ITSELF, frozenset({other}))


def _in_this_trick(
    view: View, trick: Trick, event: Event, card: Card, other: Card
) -> Iterator[Cause]:
    costly, unseen = event.cards(view.scoring), unseen_cards(view)
    fears_queen = event is Event.QUEEN and _QUEEN in unseen
    behind = trick.order[len(trick.cards) + 1 :]
    if _loses(trick, card) and (down := costly.intersection(trick.cards)):
        yield Cause(Fact.DUCKS_POINTS, down)
    if fears_queen and behind and other in HIGH_SPADES:
        yield Cause(Fact.QUEEN_MAY_FALL, frozenset({other}))
    if costly & unseen and any(_has_shown_void(view, seat, other.suit) for seat in behind):
        yield Cause(Fact.VOID_BEHIND, frozenset({other}))
    if _loses(trick, card):
        yield Cause(Fact.DUCKS)
    if fears_queen and not trick.cards and card in _LOW_SPADES and other.suit is not Suit.SPADES:
        yield Cause(Fact.DRAWS_QUEEN)
    higher = _above(card, unseen)
    if higher > _above(other, unseen) or (higher and _under(card, unseen) < _under(other, unseen)):
        yield Cause(Fact.EASILY_BEATEN, frozenset({card}), higher)


def _among_the_spades(view: View, better: Cards, worse: Cards) -> Iterator[Cause]:
    shed, kept, left = better - worse, worse - better, view.hand - better
    beside_her = len(of_suit(view.hand, Suit.SPADES)) - 1
    if _QUEEN in shed and view.is_passing and beside_her <= _FEW_SPADES:
        yield Cause(Fact.QUEEN_IS_BARE if beside_her else Fact.QUEEN_IS_ALONE, number=beside_her)
    if _QUEEN in kept and (guards := len(of_suit(left, Suit.SPADES)) - 1) >= _FEW_SPADES:
        yield Cause(Fact.QUEEN_IS_GUARDED, number=guards)
    if shed & HIGH_SPADES and _QUEEN not in left:
        yield Cause(Fact.SHEDS_HIGH_SPADE, shed & HIGH_SPADES)
    may_need_them = view.is_passing or bool(left & (HIGH_SPADES | {_QUEEN}))
    if may_need_them and len(kept & _LOW_SPADES) > len(shed & _LOW_SPADES) and _QUEEN not in shed:
        yield Cause(Fact.KEEPS_LOW_SPADES, kept & _LOW_SPADES)


def _in_the_hand(view: View, event: Event, better: Cards, worse: Cards) -> Iterator[Cause]:
    shed, kept, unseen = better - worse, worse - better, unseen_cards(view)

    def height(card: Card) -> float:
        """Give the share of its suit's unseen cards that it beats."""
        return _under(card, unseen) / max(1, len(of_suit(unseen, card.suit)))

    def length(choice: Cards, card: Card) -> int:
        return len(of_suit(view.hand - choice, card.suit))

    if view.is_passing and event is not Event.HEARTS and shed & event.cards(view.scoring):
        yield Cause(Fact.SHEDS_COSTLY, event.cards(view.scoring))
    shortened = [
        card
        for card in sorted(shed, key=lambda card: (length(better, card), card))
        if length(better, card) < length(worse, card) and of_suit(unseen, card.suit)
    ]
    if shortened and not length(better, shortened[0]):
        yield Cause(Fact.EMPTIES_SUIT, frozenset(shortened[:1]))
    highest, lowest = max(sorted(shed), key=height), min(sorted(kept), key=height)
    if height(highest) > max(1 / 2, *map(height, kept)):
        yield Cause(Fact.SHEDS_HIGH, frozenset({highest}))
    is_low = height(lowest) <= 1 / 2 or bool(of_suit(shed, lowest.suit))
    if is_low and height(lowest) < min(map(height, shed)) and _above(lowest, unseen):
        yield Cause(Fact.KEEPS_LOW, frozenset({lowest}))
    if height(highest) > max(1 / 2, height(lowest)):  # though not above all that a pass keeps
        yield Cause(Fact.SHEDS_HIGH, frozenset({highest}))
    if shortened and (left := length(better, shortened[0])) <= _SHORT_SUIT:
        yield Cause(Fact.SHORTENS_SUIT, frozenset(shortened[:1]), left)


def _for_the_moon(view: View, left: Cards) -> Iterator[Cause]:
    if seat_near_moon(view, pile=1) == view.seat:
        yield Cause(Fact.HAS_ALL)
    if len(left & _PICTURES) > 1:
        yield Cause(Fact.HOLDS_PICTURES, number=len(left & _PICTURES))


def _against_a_moon(view: View, kept: Cards) -> Iterator[Cause]:
    if seat_near_moon(view, pile=1) not in (None, view.seat):
        yield Cause(Fact.RIVAL_HAS_ALL)
    if high_hearts := kept & HEARTS & _PICTURES:
        yield Cause(Fact.KEEPS_HIGH_HEART, frozenset({max(high_hearts)}))
    if not any(view.taken):
        yield Cause(Fact.NOBODY_HAS_POINTS)


def _loses(trick: Trick, card: Card) -> bool:
    return Trick(trick.leader, (*trick.cards, card)).winning_card is not card


def _may_take(view: View, trick: Trick, card: Card) -> bool:
    """Tell whether the card could well take the trick, as the lowest of a suit seldom does."""
    is_last, unseen = len(trick.cards) == len(SEATS) - 1, unseen_cards(view)
    is_lowest = _above(card, unseen) and not _under(card, unseen)
    return not _loses(trick, card) and (is_last or not is_lowest)


def _above(card: Card, among: Cards) -> int:
    return sum(other > card for other in of_suit(among, card.suit))


def _under(card: Card, among: Cards) -> int:
    return sum(other < card for other in of_suit(among, card.suit))


def _has_shown_void(view: View, seat: int, suit: Suit) -> bool:
    led = (trick for trick in view.tricks if trick.suit_led is suit)
    return any(dict(trick.plays)[seat].suit is not suit for trick in led)
