"""A hint's reason must be true of whichever card it is given for."""

from dataclasses import replace

from bot.players import Reason, explain_card, explain_pass
from bot.rules import DECK, PENALTY_CARDS, Card, Suit, Trick, of_suit
from tests.players.rounds import dealt, turns
from tests.positions import cards, position

QUEEN = Card.QUEEN_OF_SPADES


def truths(view, card):
    trick = Trick(view.trick.leader, (*view.trick.cards, card))
    loses, suit = trick.winner != view.seat, of_suit(view.hand, card.suit)
    is_clean_win = trick.is_complete and not loses and PENALTY_CARDS.isdisjoint(trick.cards)
    queen_is_out = QUEEN in DECK - view.played - view.hand
    takers = {seat for seat, pile in enumerate(view.taken) if pile}
    return {
        Reason.SHOOTS_MOON: takers == {view.seat} and not loses,
        Reason.STOPS_MOON: len(takers) == 1 and takers.isdisjoint({view.seat, trick.winner}),
        Reason.DUMPS_QUEEN: loses and card is QUEEN,
        Reason.SHEDS_HIGH_SPADE: (loses or is_clean_win) and card > QUEEN and queen_is_out,
        Reason.DUMPS_HEART: loses and card.suit is Suit.HEARTS,
        Reason.SHEDS_HIGHEST: loses and card is max(suit),
        Reason.LOSES_TRICK: loses,
        Reason.WINS_CLEAN_TRICK: is_clean_win,
        Reason.TAKES_POINTS: not loses and not PENALTY_CARDS.isdisjoint(trick.cards),
        Reason.DRAWS_QUEEN: len(trick.cards) == 1 and card.suit is Suit.SPADES and queen_is_out,
        Reason.EMPTIES_SUIT: suit == {card},
        Reason.PLAYS_LOWEST: card is min(suit),
        Reason.KEEPS_LOWER: card is not min(suit),
    }


def test_each_reason_for_a_card_comes_up_and_is_true():
    given = set()
    for view in turns():
        for card in view.legal_cards:
            given.add(reason := explain_card(view, card))
            assert truths(view, card)[reason], (view, card, reason)
    assert given == set(truths(view, card))


def test_a_forced_card_is_said_to_be_forced():
    view = position("4C 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD", after="2C").view(1)
    assert explain_card(view, Card.FOUR_OF_CLUBS) is Reason.ONLY_CARD


def test_the_reasons_for_a_pass():
    view = replace(dealt(0).view(0), hand=cards("QS KS 3S 2C 5C 9C AC 7D 3H 4H 8H JH KH"))
    assert explain_pass(view, cards("QS KS AC")) is Reason.PASSES_QUEEN
    assert explain_pass(view, cards("7D KS AC")) is Reason.PASSES_SUIT
    assert explain_pass(view, cards("KH JH AC")) is Reason.PASSES_HIGH
    assert explain_pass(view, cards("3H 4H 2C")) is Reason.PASSES_LOW


def test_a_pass_is_called_high_or_low_only_if_it_is_so_in_its_suits_and_in_the_hand():
    view = replace(dealt(0).view(0), hand=cards("6H 8H JH AH KC 2C 3C 4C 2D 3D 4D 2S 3S"))
    assert explain_pass(view, cards("6H 8H JH")) is Reason.KEEPS_SUITS
