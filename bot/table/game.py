"""A run of rounds toward a target."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from bot.rules import HAND_SIZE, SEATS, Card, Cards, Direction, PublicView, Round, Standings, Trick

THE_PASS = 0


class Decision(NamedTuple):
    """A decision is a choice that a seat makes once. `trick` counts from 1, after THE_PASS."""

    round: int
    trick: int

    @property
    def moves_before(self) -> int:
        """Count the moves that a seat has made by the time that it comes to this one."""
        return sum(
            (number, trick) < self
            for number in range(1, self.round + 1)
            for trick in range(THE_PASS, HAND_SIZE + 1)
            if trick != THE_PASS or Direction.of_round(number) is not Direction.HOLD
        )


ROLL_CALL = Decision(0, 0)  # to say that one is there
FIRST_PASS = Decision(1, THE_PASS)


class Mover(StrEnum):
    PERSON = "p"
    AUTOMATIC = "a"  # the computer, for a person who is here: a forced card, say
    STAND_IN = "s"  # the computer, for a person who is away or has left
    COMPUTER = "c"  # in a seat that is nobody's
    NOBODY = "-"  # not made, or made before the database had format 4


@dataclass(frozen=True, slots=True)
class Movers:
    """This records who made each move of a round, in one letter a move, since all are kept."""

    letters: str = Mover.NOBODY * (1 + HAND_SIZE) * len(SEATS)

    @classmethod
    def all_by(cls, mover: Mover) -> "Movers":
        return cls(mover * len(cls().letters))

    def of(self, seat: int, trick: int) -> Mover:
        return Mover(self.letters[trick * len(SEATS) + seat])

    def after(self, seat: int, trick: int, by: Mover) -> "Movers":
        at = trick * len(SEATS) + seat
        return Movers(self.letters[:at] + by + self.letters[at + 1 :])


class RoundLog(NamedTuple):
    round: Round
    movers: Movers


class Replay(NamedTuple):
    """Anyone may know this much of a round. The hands and passes are empty until it is over."""

    view: PublicView
    movers: Movers
    dealt: tuple[Cards, ...] = ()
    passes: tuple[Cards, ...] = ()

    @classmethod
    def of(cls, round_: Round, movers: Movers) -> "Replay":
        secrets = (round_.dealt, round_.passes) if round_.public.is_over else ((), ())
        return cls(round_.public, movers, *secrets)

    @property
    def round(self) -> Round:
        """Return the whole round, which must be over."""
        return Round(self.view.number, self.view.scoring, self.dealt, self.passes, self.view.tricks)


@dataclass(frozen=True, slots=True)
class Sheet:
    scores: tuple[int, ...]
    standings: Standings
    out: frozenset[int]  # seats that only watched an extra round
    shooter: int | None
    queen_taker: int | None
    last_trick: Trick


@dataclass(frozen=True)
class Game:
    round: Round
    standings: Standings
    sheets: tuple[Sheet, ...] = ()
    is_last_round: bool = False
    movers: Movers = field(default_factory=Movers)  # of this round
    first_round: int = 1  # a game from a position keeps its round's number, and so its pass

    @property
    def scored(self) -> range:
        """Return the numbers of the rounds that have a sheet."""
        return range(self.first_round, self.first_round + len(self.sheets))

    def sheet(self, number: int) -> Sheet:
        return self.sheets[number - self.first_round]

    @cached_property
    def decision(self) -> Decision:
        public = self.round.public
        return Decision(public.number, THE_PASS if public.is_passing else len(public.tricks) + 1)

    @property
    def deciding(self) -> frozenset[int]:
        """Return the seats that the round waits for."""
        public = self.round.public
        return public.choosing if public.turn is None else frozenset({public.turn})

    def next_decision(self, seat: int) -> Decision:
        if seat in self.round.public.choosing:
            return Decision(self.round.number, THE_PASS)
        return Decision(self.round.number, HAND_SIZE + 1 - len(self.round.hand(seat)))

    def moves_made(self, seat: int) -> int:
        """Count a seat's moves, less those of extra rounds that it only watched."""
        watched = (n for n, sheet in enumerate(self.sheets, start=1) if seat in sheet.out)
        first = next(watched, None)
        return (Decision(first, THE_PASS) if first else self.next_decision(seat)).moves_before

    @property
    def played_for(self) -> Standings:
        """Return the standings that a computer should play for.

        In a round that was made the last, the target is set as already reached, so that the
        computer plays to win the game. A game of one round, such as the daily deal, is played for
        points.
        """
        if self.is_last_round and self.sheets:
            return replace(self.standings, target=max(self.standings.totals))
        return self.standings

    def standings_before(self, number: int) -> Standings:
        earlier = self.sheets[: number - self.first_round]
        return earlier[-1].standings if earlier else Standings(self.standings.target)

    def after(self, round_: Round, seat: int, by: Mover) -> "Game":
        """Return the game once that seat's move has made `round_`, scored if that ends it."""
        moved = replace(self, round=round_, movers=self.movers.after(seat, self.decision.trick, by))
        if round_.scores is None:
            return moved
        standings = self.standings.after(round_.scores)
        if self.is_last_round:
            standings = standings.ended()
        sheet = Sheet(
            scores=round_.scores,
            standings=standings,
            out=frozenset(filter(self.standings.is_out, SEATS)),
            shooter=round_.public.shooter,
            queen_taker=round_.public.taker(Card.QUEEN_OF_SPADES),
            last_trick=round_.tricks[-1],
        )
        return replace(moved, standings=standings, sheets=(*self.sheets, sheet))
