"""The daily deal's streaks and board."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.table.preferences import DailyScore


class DailyBoard(NamedTuple):
    day: int  # as an ordinal
    par: int  # what `hard` scored from the same seat
    scores: list[tuple[str, DailyScore]]  # by name, the best first
    waiting: list[str]  # those who have yet to finish it

    @classmethod
    def of(
        cls, day: int, par: int, members: Iterable[tuple[str, DailyScore | None]]
    ) -> "DailyBoard":
        scores, waiting = [], []
        for name, score in members:
            if score and score.day == day:
                scores.append((name, score))
            else:
                waiting.append(name)
        scores.sort(key=lambda each: (each[1].points, -each[1].streak))
        return cls(day, par, scores, waiting)


def scored(before: DailyScore | None, day: int, points: int) -> DailyScore:
    """A streak counts the days in a row whose deal was finished."""
    return DailyScore(day, points, before.streak + 1 if before and before.day == day - 1 else 1)
