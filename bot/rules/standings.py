"""Totals across rounds, and who has won."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.rules.cards import SEATS
from bot.rules.illegal import Breach, IllegalMove

TARGETS = (50, 100, 200)
DEFAULT_TARGET = 100
MOST_EXTRA_ROUNDS = 3


@dataclass(frozen=True, slots=True)
class Standings:
    target: int = DEFAULT_TARGET
    totals: tuple[int, ...] = (0,) * len(SEATS)
    contenders: frozenset[int] = frozenset()  # empty unless an extra round is due
    winners: frozenset[int] = frozenset()  # empty until the game is over
    extra_rounds: int = 0  # those already played
    lasted: tuple[int, ...] = (0,) * len(SEATS)  # how many of them each seat played

    def after(self, scores: Sequence[int]) -> "Standings":
        if self.winners:
            raise IllegalMove(Breach.GAME_IS_OVER)
        totals = tuple(
            total if self.is_out(seat) else total + score
            for seat, total, score in zip(SEATS, self.totals, scores, strict=True)
        )
        scored = replace(self, totals=totals)
        if self.contenders:
            played = self.extra_rounds + 1
            lasted = tuple(self.lasted[seat] if self.is_out(seat) else played for seat in SEATS)
            scored = replace(scored, extra_rounds=played, lasted=lasted)
        elif max(totals) < self.target:
            return scored
        if len(scored.leaders) == 1 or scored.extra_rounds == MOST_EXTRA_ROUNDS:
            return scored.ended()
        return replace(scored, contenders=scored.leaders)

    def ended(self) -> "Standings":
        """Stop here: whoever leads has won."""
        return replace(self, winners=self.winners or self.leaders, contenders=frozenset())

    def is_out(self, seat: int) -> bool:
        """Tell whether the seat only watches the extra rounds."""
        return bool(self.contenders) and seat not in self.contenders

    @property
    def leaders(self) -> frozenset[int]:
        """Return the seats with the lowest total, among those that can still win."""
        running = [seat for seat in SEATS if not self.is_out(seat)]
        lowest = min(self.totals[seat] for seat in running)
        return frozenset(seat for seat in running if self.totals[seat] == lowest)

    @property
    def places(self) -> tuple[int, ...]:
        """Rank the winners, then by extra rounds played, then by total. Ties share a place."""
        marks = [(s not in self.winners, -self.lasted[s], self.totals[s]) for s in SEATS]
        return tuple(1 + sum(other < mark for other in marks) for mark in marks)
