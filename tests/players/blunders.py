"""Blunders that anyone would call so, by rule and with no network, to plant in a round."""

from bot.rules import DECK, Card, Suit, of_suit

QUEEN = Card.QUEEN_OF_SPADES


def _following(view):
    """The cards that would duck, and those that would not."""
    following = of_suit(view.legal_cards, view.trick.suit_led)
    ducks = {card for card in following if card < view.trick.winning_card}
    return ducks, following - ducks


def overtakes_the_queen(view):
    ducks, winners = _following(view)
    return QUEEN in view.trick.cards and ducks and max(winners, default=None)


def wins_with_the_queen(view):
    ducks, winners = _following(view)
    is_last = len(view.trick.cards) == 3
    return is_last and QUEEN in winners and len(ducks | winners) > 1 and QUEEN


def keeps_the_queen(view):
    """When she could go under a higher spade, or be thrown."""
    ducks, winners = _following(view)
    is_void = view.trick.cards and not ducks | winners
    can_go = QUEEN in ducks or (is_void and QUEEN in view.legal_cards)
    return can_go and min(view.legal_cards - {QUEEN}, key=lambda card: card.rank, default=None)


def rises_into_the_queen(view):
    """With A♠ or K♠, second to play, while she is out."""
    ducks, winners = _following(view)
    is_at_risk = len(view.trick.cards) == 1 and QUEEN in DECK - view.played - view.hand
    has_low = view.trick.suit_led is Suit.SPADES and any(card < QUEEN for card in ducks | winners)
    return is_at_risk and has_low and max((card for card in winners if card > QUEEN), default=None)


def leads_into_the_queen(view):
    is_at_risk = not view.trick.cards and QUEEN in DECK - view.played - view.hand
    high = {card for card in view.legal_cards if card > QUEEN}
    return is_at_risk and high != view.legal_cards and max(high, default=None)


def overtakes_hearts(view):
    """Last to a trick of them, with no moon to stop."""
    ducks, winners = _following(view)
    is_needless = len(view.trick.cards) == 3 and ducks and sum(map(bool, view.taken)) > 1
    return view.trick.suit_led is Suit.HEARTS and is_needless and min(winners, default=None)


def passes_the_queens_guards(view):
    """Keeps her, with no more than three other spades, and passes the low ones that guard her."""
    others = view.hand - {QUEEN}
    spades = of_suit(others, Suit.SPADES)
    lowest = sorted(
        others, key=lambda card: (card.suit is not Suit.SPADES or card > QUEEN, card.rank)
    )
    return QUEEN in view.hand and len(spades) <= 3 and frozenset(lowest[:3])


BLUNDERS = (
    overtakes_the_queen,
    wins_with_the_queen,
    keeps_the_queen,
    rises_into_the_queen,
    leads_into_the_queen,
    overtakes_hearts,
)
PASS_BLUNDERS = (passes_the_queens_guards,)
