"""What the end of a round is worth to one seat, in points."""

from math import exp, sqrt

import numpy as np

from bot.players.masks import Floats
from bot.rules import SEATS, Standings, View

# These apply once this round can end the game. They were chosen by judgement, and are multiples of
# a round's total points, 26 or 40.
_WORTH_OF_WINNING = 1.5
_WORTH_OF_NOT_LOSING_YET = 0.3
_WEIGHT_OF_POINTS = 0.25  # they still settle the lower places


class Stakes:
    """Points count while the target is far, and the chance of winning the game once it is near."""

    def __init__(self, view: View, standings: Standings | None) -> None:
        self._seat, self._total = view.seat, view.scoring.total
        self._standings = standings if standings and self._may_end(standings) else None
        self._chances: dict[tuple[int, ...], float] = {}

    @property
    def game_may_end(self) -> bool:
        return self._standings is not None

    def chances(self, scores: Floats) -> Floats:
        """Return the chances of winning the game, which are all 0 while it is too early to say."""
        if self._standings is None:
            return np.zeros(scores.shape[:-1], np.float32)
        ends = [tuple(end) for end in scores.round().astype(int).reshape(-1, len(SEATS)).tolist()]
        for end in set(ends) - self._chances.keys():
            self._chances[end] = self._chance(self._standings.after(end))
        return np.array([self._chances[end] for end in ends], np.float32).reshape(scores.shape[:-1])

    def worth(self, scores: Floats, chances: Floats) -> Floats:
        """Value the scores. Far from the target, that is how far the seat is below the mean."""
        leads: Floats = scores.mean(axis=-1) - scores[..., self._seat]
        if self._standings is None:
            return leads
        game = _WORTH_OF_NOT_LOSING_YET * (chances > 0) + _WORTH_OF_WINNING * chances
        return (game * self._total + _WEIGHT_OF_POINTS * leads).astype(np.float32)

    def _may_end(self, standings: Standings) -> bool:
        if standings.winners or standings.is_out(self._seat):
            return False
        return bool(standings.contenders) or max(standings.totals) + self._total >= standings.target

    def _chance(self, after: Standings) -> float:
        """Guess the chance of winning, if each round adds a fair share, give or take as much."""
        if finalists := after.winners or after.contenders:
            return (self._seat in finalists) / len(finalists)
        share = self._total / len(SEATS)
        luck = share * sqrt(1 + (after.target - max(after.totals)) / share)
        odds = [exp((min(after.totals) - after.totals[seat]) / luck) for seat in SEATS]
        return odds[self._seat] / sum(odds)
