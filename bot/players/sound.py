"""The cards that are not plain blunders.

The network seldom blunders, but people never forgive a computer that does.
"""

from bot.rules import DECK, PENALTY_CARDS, SEATS, Card, Cards, Suit, Trick, View, of_suit

QUEEN = Card.QUEEN_OF_SPADES
HIGH_SPADES = frozenset({Card.KING_OF_SPADES, Card.ACE_OF_SPADES})


def sound_cards(view: View) -> Cards:
    """Return the cards that are sound to play, or to begin a pass with. There is always one."""
    if view.trick is None:
        is_exposed = QUEEN in view.hand and len(of_suit(view.hand, Suit.SPADES)) <= 2
        return frozenset({QUEEN}) if is_exposed else view.hand
    return (_follows(view, view.trick) if view.trick.cards else _leads(view)) or view.legal_cards


def seat_near_moon(view: View, pile: int = len(PENALTY_CARDS) // 2) -> int | None:
    """Return the seat that has every penalty card so far, if it has at least so many."""
    takers = [seat for seat in SEATS if view.taken[seat]]
    return takers[0] if len(takers) == 1 and len(view.taken[takers[0]]) >= pile else None


def unseen_cards(view: View) -> Cards:
    """Return the cards that the other three seats hold between them."""
    return DECK - view.played - view.hand


def voids(view: View, seat: int) -> set[Suit]:
    """Return the suits that a seat has failed to follow."""
    plays = (
        (trick.cards[0].suit, card)
        for trick in view.tricks_so_far
        for by, card in trick.plays
        if by == seat
    )
    return {led for led, card in plays if card.suit is not led}


def _follows(view: View, trick: Trick) -> Cards:
    following = of_suit(view.hand, trick.winning_card.suit)
    ducks = frozenset(card for card in following if card < trick.winning_card)
    cheap = frozenset(card for card in following if view.scoring.value_of(card) <= 1)
    has_points = not PENALTY_CARDS.isdisjoint(trick.cards)
    if has_points and trick.winner == seat_near_moon(view) and cheap - ducks:
        return cheap - ducks
    if QUEEN in ducks:
        return frozenset({QUEEN})
    if QUEEN in trick.cards and ducks:
        return ducks
    must_take = trick.order[-1] == view.seat and not ducks
    return frozenset({max(cheap)} if must_take and cheap else ())


def _leads(view: View) -> Cards:
    """If the hand has a suit that nobody else holds, return the leads that are sure to be beaten.

    Leading that suit would only keep the lead. Without such a suit, return no cards.
    """
    unseen = unseen_cards(view)
    rivals = {card: of_suit(unseen, card.suit) for card in view.legal_cards}
    if all(rivals.values()):
        return frozenset()
    return frozenset(card for card, theirs in rivals.items() if theirs and card < min(theirs))
