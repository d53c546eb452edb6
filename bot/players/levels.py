"""What every computer player can do, and the levels. `hard` has a file of its own."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Protocol

from bot.players.batch import Batch
from bot.players.hard import Hard
from bot.players.masks import unmask
from bot.players.options import habitual, liked, option_for, worth_weighing
from bot.players.sound import seat_near_moon
from bot.rules import PASS_SIZE, Card, Cards, Round, Standings, Suit, Trick, View, of_suit
from bot.table import Level


class Player(Protocol):
    """A player knows only the view that it is given, so one instance can play any seat."""

    def choose_pass(self, view: View, standings: Standings | None = None) -> Cards:
        """Choose three cards of the hand."""

    def choose_card(self, view: View, standings: Standings | None = None) -> Card:
        """Choose a legal card. It must be the seat's turn."""


def computer(
    level: Level | str, seed: int | None = None, seconds: float = 0.5, playouts: int | None = None
) -> Player:
    """Make a player that thinks for at most `seconds` a move, or else for that many `playouts`."""
    match Level(level):
        case Level.EASY:
            return Easy(Random(seed))
        case Level.NORMAL:
            return Normal()
        case Level.HARD:
            return Hard.seeded(seed, seconds, playouts)


@dataclass(frozen=True)
class Easy:
    """This level fears high cards and plays low ones. It counts nothing, and ignores the moon."""

    rng: Random

    def choose_pass(self, view: View, standings: Standings | None = None) -> Cards:
        return frozenset(sorted(view.hand, key=_height)[-PASS_SIZE:])

    def choose_card(self, view: View, standings: Standings | None = None) -> Card:
        assert view.trick is not None
        legal = view.legal_cards
        if view.trick.suit_led is None:
            return self._lead(legal)
        if of_suit(legal, view.trick.suit_led):
            return _follow(legal, view.trick)
        return max(legal, key=lambda card: (view.scoring.value_of(card), _height(card)))

    def _lead(self, legal: Cards) -> Card:
        """Lead the lowest card of any suit."""
        choices = _without_the_queen(legal)
        suit = self.rng.choice(sorted({card.suit for card in choices}))
        return min(of_suit(choices, suit))


def _follow(legal: Cards, trick: Trick) -> Card:
    queen = Card.QUEEN_OF_SPADES
    if trick.suit_led is Suit.SPADES and queen in legal and queen < trick.winning_card:
        return queen
    return min(_without_the_queen(legal))


def _without_the_queen(legal: Cards) -> Cards:
    return legal - {Card.QUEEN_OF_SPADES} or legal


def _height(card: Card) -> tuple[int, Suit]:
    return card.rank, card.suit


# How much less the network may like a habit, in the log of its chance, before it is dropped. This
# sets the level's strength, which the arena measures.
_FORCE_OF_HABIT = 10


class Normal:
    """This level has a casual player's habits, which the network overrules when they cost much.

    It draws no lots and watches no clock, so a position always gets the same reply.
    """

    def choose_pass(self, view: View, standings: Standings | None = None) -> Cards:
        return _choose(view)

    def choose_card(self, view: View, standings: Standings | None = None) -> Card:
        has_choice = len(view.legal_cards) > 1 and not view.is_settled
        return max(_choose(view) if has_choice else view.legal_cards)


def _choose(view: View) -> Cards:
    known = Batch.seen_from(view)
    liking = liked(view, known)
    is_alarmed = seat_near_moon(view) is not None  # then even a casual player takes care
    habit = 0 if is_alarmed else option_for(known, habitual(known))

    def appeal(option: int) -> float:
        by_habit = (option & habit).bit_count() / option.bit_count()
        return liking[option] + _FORCE_OF_HABIT * by_habit

    return unmask(max(worth_weighing(view, liking), key=appeal))


def play_round(
    round_: Round, players: Sequence[Player], standings: Standings | None = None
) -> Round:
    for passer in sorted(round_.public.choosing):
        cards = players[passer].choose_pass(round_.view(passer), standings)
        round_ = round_.pass_cards(passer, cards)
    while (seat := round_.turn) is not None:
        round_ = round_.play(seat, players[seat].choose_card(round_.view(seat), standings))
    return round_
