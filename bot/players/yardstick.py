"""An opponent to measure the levels by."""

from bot.rules import PASS_SIZE, SEATS, Card, Cards, Standings, Suit, View, of_suit


class DuckAndDump:
    """Leads low, ducks as high as it can, and dumps its worst card. It ignores the moon."""

    def choose_pass(self, view: View, standings: Standings | None = None) -> Cards:
        return frozenset(sorted(view.hand, key=_badness)[-PASS_SIZE:])

    def choose_card(self, view: View, standings: Standings | None = None) -> Card:
        trick, legal = view.trick, view.legal_cards
        assert trick is not None
        if trick.suit_led is None:
            return min(legal, key=_badness)
        if not of_suit(legal, trick.suit_led):
            return max(legal, key=lambda card: (view.scoring.value_of(card), _badness(card)))
        if ducks := [card for card in legal if card < trick.winning_card]:
            return max(ducks, key=_badness)
        winners = legal - {Card.QUEEN_OF_SPADES} or legal
        return max(winners) if len(trick.cards) == len(SEATS) - 1 else min(winners)


def _badness(card: Card) -> tuple[bool, int, Suit]:
    return card is Card.QUEEN_OF_SPADES, card.rank, card.suit
