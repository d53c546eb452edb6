"""The test of each principle. A test says what a choice does, and the judge what that is worth."""

from collections.abc import Callable

from bot.players.coach.situation import Situation
from bot.players.sound import HIGH_SPADES, QUEEN, seat_near_moon, voids
from bot.rules import DECK, HEARTS, PENALTY_CARDS, Card, Cards, Suit, of_suit
from bot.table.position import Principle

_LOW_SPADES = frozenset(card for card in of_suit(DECK, Suit.SPADES) if card < QUEEN)
_ENOUGH_GUARDS = 4  # low spades
_FRESH_SUIT = 6  # while the others hold so many of its cards, all three will probably follow
_LOW_RANK = 8  # the highest that a player would call a low card
_NEARLY = 0.8  # a lead with this share of the best one's chance of losing will do as well
_EARLY = 7  # cards in the hand. With fewer, an empty suit would seldom be led.


def follows(at: Situation, principle: Principle, cards: Cards) -> bool:
    """Tell whether playing that card, or passing those three, follows the principle."""
    if at.view.is_passing:
        return principle in _OF_A_PASS and _OF_A_PASS[principle](at, cards)
    return _OF_A_CARD[principle](at, *cards)


def _plays_a_winner(at: Situation, card: Card) -> bool:
    is_best_try = not (at.is_leading or at.loses(card)) and card is max(at.own(card))
    return at.wins(card) or is_best_try


def _gives_up_a_loser(at: Situation, card: Card) -> bool:
    lets_points_go = card in PENALTY_CARDS or (at.has_points and not at.is_thrown(card))
    return at.above(card) > 0 and not lets_points_go


def _stops_the_moon(at: Situation, card: Card) -> bool:
    if at.loses(card):
        return card in HEARTS and seat_near_moon(at.view, pile=1) not in (None, at.trick.winner)
    is_top = at.wins(card) or (card is max(at.own(card)) and at.is_high(card))
    return is_top and (at.has_points or card in HEARTS)


def _keeps_a_stopper(at: Situation, card: Card) -> bool:
    """A stopper is a high card that could yet take a trick from the shooter."""
    stoppers = {c for c in at.view.hand if c is max(at.own(c)) and (at.is_high(c) or c in HEARTS)}
    is_thrown_low = at.loses(card) and card not in stoppers and not at.is_costly(card)
    return bool(stoppers) and is_thrown_low and (card in HEARTS or any(at.view.taken))


def _unloads(at: Situation, card: Card) -> bool:
    must_be_beaten = at.is_leading and at.above(card) > 0 and not at.under(card)
    return at.is_costly(card) and (at.loses(card) or must_be_beaten)


def _sheds_a_high_spade(at: Situation, card: Card) -> bool:
    return card in HIGH_SPADES and QUEEN in at.unseen and not at.risks_the_queen(card)


def _stays_under_the_queen(at: Situation, card: Card) -> bool:
    is_at_risk = not at.is_leading and any(map(at.risks_the_queen, at.view.legal_cards))
    return is_at_risk and card is max(at.view.hand & _LOW_SPADES, default=None)


def _draws_the_queen(at: Situation, card: Card) -> bool:
    return at.is_leading and card in _LOW_SPADES and QUEEN in at.unseen


def _is_high_when_safe(at: Situation, card: Card) -> bool:
    if not at.view.tricks:
        return not at.is_thrown(card) and card is max(at.own(card))
    is_free = at.is_last and not at.has_points and card not in PENALTY_CARDS
    return is_free and at.wins(card) and card is max(at.own(card))


def _ducks_high(at: Situation, card: Card) -> bool:
    return not at.is_thrown(card) and card is max(filter(at.loses, at.own(card)), default=None)


def _holds_back_a_costly_card(at: Situation, card: Card) -> bool:
    costly = [each for each in at.own(card) if at.is_costly(each) and not at.loses(each)]
    would_win = any(map(at.wins, costly)) if at.is_leading else bool(costly)
    return would_win and not at.is_costly(card)


def _wins_high(at: Situation, card: Card) -> bool:
    lowest = min(at.own(card))
    must_win = not at.loses(lowest) and (at.is_last or at.above(lowest) <= at.under(lowest))
    return must_win and not at.is_leading and at.is_highest(card)


def _empties_a_suit(at: Situation, card: Card) -> bool:
    if len(at.view.hand) < _EARLY or len(of_suit(at.unseen, card.suit)) <= _FRESH_SUIT / 2:
        return False
    left = len(at.own(card)) - 1
    if at.is_leading:
        is_short = left <= (2 if QUEEN in at.view.hand else 1)
        return is_short and card.suit in (Suit.CLUBS, Suit.DIAMONDS) and at.is_highest(card)
    return at.is_thrown(card) and not left and not (card in HEARTS and at.is_high(card))


def _throws_high(at: Situation, card: Card) -> bool:
    could_win = at.under(card) >= (2 if card in HEARTS else max(1, at.above(card) - 1))
    is_the_worst = at.under(card) > 0 and at.chance_of_losing(card) == min(
        at.chance_of_losing(each) for each in at.view.legal_cards if at.under(each)
    )
    return at.is_thrown(card) and at.is_highest(card) and (could_win or is_the_worst)


def _is_high_early(at: Situation, card: Card) -> bool:
    if at.loses(card) or card in PENALTY_CARDS or at.has_points or at.risks_the_queen(card):
        return False
    if any(card.suit in voids(at.view, seat) for seat in at.trick.order[len(at.trick.cards) + 1 :]):
        return False
    if at.is_leading:
        is_fresh = (
            len(of_suit(at.unseen, card.suit)) >= _FRESH_SUIT and card.suit is not Suit.SPADES
        )
        return is_fresh and at.is_highest(card) and at.is_high(card)
    is_high = at.is_highest(card) or (at.is_high(card) and card is not min(at.own(card)))
    return is_high and len(of_suit(at.unseen, card.suit)) > _FRESH_SUIT / 2


def _plays_low(at: Situation, card: Card) -> bool:
    if not at.is_leading:
        return card is min(at.own(card)) and not (at.loses(card) or at.wins(card))
    best = max(map(at.chance_of_losing, at.view.legal_cards))
    return at.chance_of_losing(card) >= _NEARLY * best > 0


def _keeps_guards(at: Situation, card: Card) -> bool:
    hand = at.view.hand
    needs_them = QUEEN in hand or (QUEEN in at.unseen and bool(hand & HIGH_SPADES))
    return needs_them and 0 < len(hand & _LOW_SPADES) < _ENOUGH_GUARDS and card not in _guards(hand)


def _guards(hand: Cards) -> Cards:
    """The ace and king are guards too for someone who holds the queen."""
    return hand & (_LOW_SPADES | HIGH_SPADES if QUEEN in hand else _LOW_SPADES)


def _keeps_an_exit(at: Situation, card: Card) -> bool:
    """An exit is a low card that is all but sure to be beaten if it is led."""
    exits = {c for c in at.view.hand if at.under(c) <= 1 < at.above(c) and c.rank <= _LOW_RANK}
    if at.is_costly(card) or card in exits or at.is_thrown(card):
        return False
    if at.is_leading:  # a leader needs to save an exit only if no other suit has one
        return len({each.suit for each in exits}) == 1
    lowest = min(at.own(card))
    return card > lowest and not at.is_high(lowest)


def _passes_losers(at: Situation, cards: Cards) -> bool:
    return sum(not at.is_high(card) for card in cards) >= 2


def _holds_back_a_high_heart(at: Situation, cards: Cards) -> bool:
    return any(card.rank >= QUEEN.rank for card in (at.view.hand - cards) & HEARTS)


def _passes_a_bare_costly_card(at: Situation, cards: Cards) -> bool:
    def guards(card: Card) -> int:
        return sum(each < card for each in at.own(card))

    return any(at.is_costly(card) and guards(card) < _ENOUGH_GUARDS for card in cards)


def _passes_the_high_spades(at: Situation, cards: Cards) -> bool:
    held = at.view.hand & HIGH_SPADES
    return bool(held) and held <= cards


def _passes_a_whole_suit(at: Situation, cards: Cards) -> bool:
    return any(at.own(card) <= cards for card in cards if card.suit is not Suit.SPADES)


def _passes_high_cards(at: Situation, cards: Cards) -> bool:
    """A high card is no danger if it has several low ones beside it."""

    def is_exposed(card: Card) -> bool:
        return (
            at.is_high(card)
            and sum(not at.is_high(each) for each in at.own(card)) < _ENOUGH_GUARDS - 1
        )

    return sum(map(is_exposed, cards - _guards(at.view.hand))) >= 2


def _passes_no_guard(at: Situation, cards: Cards) -> bool:
    guards = _guards(at.view.hand - (cards & {QUEEN}))
    return bool(guards) and cards.isdisjoint(guards)


_OF_A_CARD: dict[Principle, Callable[[Situation, Card], bool]] = {
    Principle.MOON_WINNERS: _plays_a_winner,
    Principle.MOON_LOSERS: _gives_up_a_loser,
    Principle.STOP_THE_MOON: _stops_the_moon,
    Principle.MOON_STOPPER: _keeps_a_stopper,
    Principle.UNLOAD: _unloads,
    Principle.SHED_HIGH_SPADES: _sheds_a_high_spade,
    Principle.STAY_UNDER_THE_QUEEN: _stays_under_the_queen,
    Principle.DRAW_THE_QUEEN: _draws_the_queen,
    Principle.HIGH_WHEN_SAFE: _is_high_when_safe,
    Principle.DUCK_HIGH: _ducks_high,
    Principle.HOLD_BACK_POINTS: _holds_back_a_costly_card,
    Principle.WIN_HIGH: _wins_high,
    Principle.EMPTY_A_SUIT: _empties_a_suit,
    Principle.THROW_HIGH: _throws_high,
    Principle.HIGH_EARLY: _is_high_early,
    Principle.PLAY_LOW: _plays_low,
    Principle.KEEP_GUARDS: _keeps_guards,
    Principle.KEEP_AN_EXIT: _keeps_an_exit,
}
_OF_A_PASS: dict[Principle, Callable[[Situation, Cards], bool]] = {
    Principle.MOON_LOSERS: _passes_losers,
    Principle.MOON_STOPPER: _holds_back_a_high_heart,
    Principle.UNLOAD: _passes_a_bare_costly_card,
    Principle.SHED_HIGH_SPADES: _passes_the_high_spades,
    Principle.EMPTY_A_SUIT: _passes_a_whole_suit,
    Principle.THROW_HIGH: _passes_high_cards,
    Principle.KEEP_GUARDS: _passes_no_guard,
}
