"""What the end of a round is worth to one seat, in about the points of a classic round."""

from math import exp, sqrt

from bot.rules import SEATS, Scoring, Standings

_RIVALS_WEIGHT = 0.7  # a point on each of the others, against one of the seat's own

# Once this round can end the game.
_WORTH_OF_WINNING = 40
_WORTH_OF_NOT_LOSING_YET = 8
_WEIGHT_OF_POINTS = 0.25  # they still settle the lower places

# As shares of the table's total.
_ROUND_OF_THE_HIGHEST = 0.33  # what a round adds to the highest total
_LUCK_OF_A_ROUND = 0.26  # the lead at which the odds of staying ahead for a round are e to 1


class Stakes:
    """Points while the target is far, and the chance of winning the game once it is near."""

    def __init__(self, seat: int, scoring: Scoring, standings: Standings | None) -> None:
        self._seat = seat
        self._total = scoring.total
        self._scale = Scoring.CLASSIC.total / scoring.total
        self._standings = standings if standings and self._may_end(standings) else None
        self._worths: dict[tuple[int, ...], float] = {}

    @property
    def game_may_end(self) -> bool:
        return self._standings is not None

    def worth(self, scores: tuple[int, ...]) -> float:
        if scores not in self._worths:
            self._worths[scores] = self._weigh(scores)
        return self._worths[scores]

    def _may_end(self, standings: Standings) -> bool:
        if standings.winners or standings.is_out(self._seat):
            return False
        return bool(standings.contenders) or max(standings.totals) + self._total >= standings.target

    def _weigh(self, scores: tuple[int, ...]) -> float:
        own = scores[self._seat]
        points = (_RIVALS_WEIGHT * (sum(scores) - own) / 3 - own) * self._scale
        if self._standings is None:
            return points
        chance = self._chance_to_win(self._standings.after(scores))
        game = _WORTH_OF_NOT_LOSING_YET + _WORTH_OF_WINNING * chance if chance else 0
        return game + _WEIGHT_OF_POINTS * points

    def _chance_to_win(self, after: Standings) -> float:
        if finalists := after.winners or after.contenders:
            return (self._seat in finalists) / len(finalists)
        rounds_left = 1 + (after.target - max(after.totals)) / (_ROUND_OF_THE_HIGHEST * self._total)
        luck = _LUCK_OF_A_ROUND * self._total * sqrt(rounds_left)
        odds = [exp((min(after.totals) - after.totals[seat]) / luck) for seat in SEATS]
        return odds[self._seat] / sum(odds)
