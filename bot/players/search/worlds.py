"""Imagined rounds: a guess at the hidden hands, and at how their owners play."""

from dataclasses import dataclass
from random import Random
from typing import Protocol

from bot.players.bits import DECK, PENALTIES, TWO_OF_CLUBS, each
from bot.players.position import NOBODY, Position
from bot.players.search.dealer import Dealer
from bot.players.tactics.careful import careful
from bot.players.tactics.moon import losers, shoot
from bot.players.tactics.passing import highest_pass, plain_pass
from bot.players.tactics.styles import Style, duck_and_dump, watchful
from bot.rules import HAND_SIZE, SEATS, View

# Nobody says how the others play, so an option has to do well against several styles.
_OPPONENTS: tuple[Style, ...] = (watchful, careful, duck_and_dump)
_OPPONENT_SHARES = (0.6, 0.15, 0.25)

_CHANCE_RIVAL_SHOOTS = 0.5  # if the moon is open to it, and it has few enough losers
_RIVAL_SHOOTS_WITH_LOSERS = 3


class World(Protocol):
    def scores_after(self, cards: int, for_moon: bool) -> tuple[int, ...]:
        """How the round ends if the seat plays or passes `cards`, and plays on with that aim."""


def play_out(position: Position, styles: list[Style]) -> tuple[int, ...]:
    """Play until every penalty card is taken, and return the scores."""
    while position.led or position.live & PENALTIES:
        card = position.legal()
        if card & (card - 1):
            seat = position.turn
            card = (shoot if seat == position.shooter else styles[seat])(position, card)
        position.play(card)
    return position.scores()


@dataclass(frozen=True, slots=True)
class PlayWorld:
    position: Position
    styles: list[Style]

    @classmethod
    def imagine(cls, known: Position, dealer: Dealer, rng: Random) -> "PlayWorld":
        position = known.with_hands(dealer.deal(rng))
        if rng.random() < _CHANCE_RIVAL_SHOOTS:
            position.shooter = _likely_shooter(position)
        return cls(position, _styles(known.turn, rng))

    def scores_after(self, cards: int, for_moon: bool) -> tuple[int, ...]:
        position = self.position.with_hands(self.position.hands)
        if for_moon:
            position.shooter = position.turn
        position.play(cards)
        return play_out(position, self.styles)


@dataclass(frozen=True, slots=True)
class PassWorld:
    position: Position  # the others' passes have moved, and the seat's own has not
    styles: list[Style]
    seat: int
    receiver: int

    @classmethod
    def imagine(cls, view: View, known: Position, rng: Random) -> "PassWorld":
        styles = _styles(view.seat, rng)
        hidden = list(each(DECK ^ known.hands[view.seat]))
        rng.shuffle(hidden)
        hands = known.hands[:]
        for index, seat in enumerate(seat for seat in SEATS if seat != view.seat):
            hand = sum(hidden[index * HAND_SIZE : (index + 1) * HAND_SIZE])
            cards = highest_pass(hand) if styles[seat] is duck_and_dump else plain_pass(hand)
            hands[seat] |= hand ^ cards
            hands[view.direction.receiver(seat)] |= cards
        return cls(known.with_hands(hands), styles, view.seat, view.direction.receiver(view.seat))

    def scores_after(self, cards: int, for_moon: bool) -> tuple[int, ...]:
        position = self.position.with_hands(self.position.hands)
        position.hands[self.seat] ^= cards
        position.hands[self.receiver] |= cards
        position.turn = next(seat for seat in SEATS if position.hands[seat] & TWO_OF_CLUBS)
        position.shooter = self.seat if for_moon else NOBODY
        return play_out(position, self.styles)


def _styles(own_seat: int, rng: Random) -> list[Style]:
    styles = rng.choices(_OPPONENTS, _OPPONENT_SHARES) * len(SEATS)
    styles[own_seat] = watchful
    return styles


def _likely_shooter(position: Position) -> int:
    for seat, hand in enumerate(position.hands):
        is_open = seat != position.turn and position.taker in (NOBODY, seat)
        if is_open and losers(hand, position.live ^ hand) <= _RIVAL_SHOOTS_WITH_LOSERS:
            return seat
    return NOBODY
