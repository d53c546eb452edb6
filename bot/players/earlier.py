"""The computers of another checkout of this project, to measure today's against."""

import pickle
import subprocess
import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, cast

from bot.players.levels import Player
from bot.rules import Card, Cards, Standings, View

# It runs in that checkout, so it may use only the public surface.
_SERVE = """
import pickle, sys
from bot.players import computer
while sys.stdin.buffer.peek():
    level, method, position = pickle.load(sys.stdin.buffer)
    pickle.dump(getattr(computer(*level), method)(*position), sys.stdout.buffer)
    sys.stdout.buffer.flush()
"""


def earlier_computer(
    checkout: Path, level: str, seed: int, seconds: float, playouts: int | None
) -> Player:
    return _Earlier(_process_in(checkout), level, seed, seconds, playouts)


@dataclass
class _Earlier:
    process: subprocess.Popen[bytes]
    level: str
    seed: int
    seconds: float
    playouts: int | None

    def choose_pass(self, view: View, standings: Standings | None = None) -> Cards:
        return cast(Cards, self._ask("choose_pass", view, standings))

    def choose_card(self, view: View, standings: Standings | None = None) -> Card:
        return cast(Card, self._ask("choose_card", view, standings))

    def _ask(self, method: str, *position: object) -> Any:
        assert self.process.stdin
        assert self.process.stdout
        self.seed += 1
        level = self.level, self.seed, self.seconds, self.playouts
        pickle.dump((level, method, position), self.process.stdin)
        self.process.stdin.flush()
        return pickle.load(self.process.stdout)


@cache
def _process_in(checkout: Path) -> subprocess.Popen[bytes]:
    """Start a process in that checkout. It ends when this one does, since its pipe closes."""
    return subprocess.Popen(
        [sys.executable, "-c", _SERVE], cwd=checkout, stdin=subprocess.PIPE, stdout=subprocess.PIPE
    )
