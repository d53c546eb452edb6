"""A deal, its pass and its thirteen tricks."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from bot.rules.cards import DECK, HAND_SIZE, SEATS, Card, Cards
from bot.rules.illegal import Breach, IllegalMove
from bot.rules.scoring import Scoring
from bot.rules.trick import Trick
from bot.rules.view import PASS_SIZE, Direction, PublicView, View


@dataclass(frozen=True)
class Round:
    """Only the deal and the moves are held, so a round is also its own log."""

    number: int
    scoring: Scoring
    dealt: tuple[Cards, ...]
    passes: tuple[Cards, ...] = (frozenset(),) * len(SEATS)
    tricks: tuple[Trick, ...] = ()  # those that have been led

    def __post_init__(self) -> None:
        sizes = [len(hand) for hand in self.dealt]
        if sizes != [HAND_SIZE] * len(SEATS) or frozenset().union(*self.dealt) != DECK:
            raise ValueError("a deal is the whole deck in four hands of thirteen")
        if self.number < 1:
            raise ValueError("rounds are numbered from 1")

    @classmethod
    def deal(
        cls, hands: Iterable[Iterable[Card]], number: int = 1, scoring: Scoring = Scoring.CLASSIC
    ) -> "Round":
        return cls(number, scoring, tuple(frozenset(hand) for hand in hands))

    def pass_cards(self, seat: int, cards: Iterable[Card]) -> "Round":
        """Confirm a seat's pass. The cards move once all four have."""
        chosen, hand = list(cards), self.hand(seat)
        if not self.public.is_passing:
            raise IllegalMove(Breach.PASS_IS_OVER)
        if self.passes[seat]:
            raise IllegalMove(Breach.ALREADY_PASSED)
        if not len(chosen) == len(set(chosen)) == PASS_SIZE:
            raise IllegalMove(Breach.PASS_THREE)
        if not hand.issuperset(chosen):
            raise IllegalMove(Breach.NOT_HELD)
        passes = (*self.passes[:seat], frozenset(chosen), *self.passes[seat + 1 :])
        return replace(self, passes=passes)

    def play(self, seat: int, card: Card) -> "Round":
        view = self.view(seat)
        if breach := view.breach(card):
            raise IllegalMove(breach)
        assert view.trick is not None
        trick = Trick(view.trick.leader, (*view.trick.cards, card))
        return replace(self, tricks=(*view.tricks, trick))

    @property
    def turn(self) -> int | None:
        """Return the seat to play, or None while passing and at the end."""
        return self.public.turn

    @property
    def scores(self) -> tuple[int, ...] | None:
        """Return what each seat scores with the moon applied, or None before the end."""
        return self.public.scores

    def hand(self, seat: int) -> Cards:
        if seat not in SEATS:
            raise IllegalMove(Breach.NO_SUCH_SEAT)
        return self._after_the_pass(seat) - self.public.played

    def legal_cards(self, seat: int) -> Cards:
        """Return the cards that the seat may play, which are none unless it is on turn."""
        return self.view(seat).legal_cards

    def view(self, seat: int) -> View:
        public = self.public
        return View(
            number=self.number,
            scoring=self.scoring,
            choosing=public.choosing,
            tricks=public.tricks,
            trick=public.trick,
            seat=seat,
            hand=self.hand(seat),
            passed=self.passes[seat],
            received=self._received(seat),
        )

    @cached_property
    def public(self) -> PublicView:
        holds = Direction.of_round(self.number) is Direction.HOLD
        choosing = frozenset(seat for seat in SEATS if not holds and not self.passes[seat])
        complete = tuple(trick for trick in self.tricks if trick.is_complete)
        trick = None if choosing or len(complete) == HAND_SIZE else self._trick_in_play()
        return PublicView(self.number, self.scoring, choosing, complete, trick)

    def _trick_in_play(self) -> Trick:
        if not self.tricks:
            return Trick(next(s for s in SEATS if Card.TWO_OF_CLUBS in self._after_the_pass(s)))
        latest = self.tricks[-1]
        return Trick(latest.winner) if latest.is_complete else latest

    def _received(self, seat: int) -> Cards:
        giver = Direction.of_round(self.number).giver(seat)
        return self.passes[giver] if all(self.passes) else frozenset()

    def _after_the_pass(self, seat: int) -> Cards:
        received = self._received(seat)
        return self.dealt[seat] - self.passes[seat] | received if received else self.dealt[seat]
