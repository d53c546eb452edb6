"""How long a game takes."""

import math
from collections.abc import Sequence
from statistics import fmean

from bot.rules import DECK, Scoring
from bot.table.options import Options

# Eight games in ten take this many rounds. `python -m tests.benchmarks lengths` measures them.
_ROUNDS = {
    Scoring.CLASSIC: {50: (3, 6), 100: (7, 12), 200: (16, 24)},
    Scoring.LOCAL: {50: (2, 4), 100: (4, 8), 200: (10, 16)},
}
# A group that has finished no game is taken to spend seven to nine seconds on a card.
_USUAL_ROUND_SECONDS = (360, 450)
_STEP_MINUTES = 5


def minutes(options: Options, round_seconds: Sequence[float]) -> tuple[int, int]:
    """Return the likely range for a live game, given how long a round took in recent games."""
    fewest, most = _ROUNDS[options.scoring][options.target]
    paces, step = round_seconds or _USUAL_ROUND_SECONDS, 60 * _STEP_MINUTES
    shortest = max(1, math.floor(fewest * min(paces) / step))
    longest = max(shortest + 1, math.ceil(most * max(paces) / step))
    return shortest * _STEP_MINUTES, longest * _STEP_MINUTES


def seconds_at(options: Options, seconds_a_card: float) -> float:
    """Return the usual length of a game in which each card takes that long."""
    return fmean(_ROUNDS[options.scoring][options.target]) * len(DECK) * seconds_a_card
