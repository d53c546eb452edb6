"""The process that searches, and the pipe to it.

In a thread, a search would hold the interpreter's lock and slow every commit.
"""

import asyncio
import contextlib
import os
import pickle
import signal
import sys
from dataclasses import dataclass, replace
from pathlib import Path

from bot.players import computer
from bot.rules import Card, Cards, Standings, View

_LENGTH_BYTES = 4


@dataclass(frozen=True)
class Question:
    view: View
    standings: Standings
    level: str
    seed: int
    seconds: float = 0

    def answer(self) -> Cards:
        """The three cards to pass, or the one to play."""
        player = computer(self.level, seed=self.seed, seconds=self.seconds)
        if self.view.is_passing:
            return frozenset(player.choose_pass(self.view, self.standings))
        return frozenset({player.choose_card(self.view, self.standings)})

    def within(self, seconds: float) -> "Question":
        return replace(self, seconds=seconds)


class Worker:
    """Started when first asked, and again after `stop`."""

    def __init__(self) -> None:
        self.process: asyncio.subprocess.Process | None = None

    async def ask(self, question: Question) -> Cards:
        """Raises OSError or EOFError if the process dies."""
        if self.process is None or self.process.returncode is not None:
            self.process = await _spawn()
        assert self.process.stdin
        assert self.process.stdout
        message = pickle.dumps(question)
        self.process.stdin.write(len(message).to_bytes(_LENGTH_BYTES) + message)
        await self.process.stdin.drain()
        line = await self.process.stdout.readuntil()
        return frozenset(map(Card.parse, line.decode().split()))

    async def stop(self) -> None:
        process, self.process = self.process, None
        if process:
            with contextlib.suppress(ProcessLookupError):
                process.kill()
            await process.wait()


async def _spawn() -> asyncio.subprocess.Process:
    return await asyncio.create_subprocess_exec(
        sys.executable,
        "-c",
        f"from {__name__} import serve; serve()",
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        # Beside this package, so that another folder called "bot" cannot shadow it.
        cwd=Path(__file__).parents[2],
    )


def serve() -> None:
    """Answer questions until the pipe closes, which it does however the bot ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(10)  # taps come first on a busy machine
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    pipe = sys.stdin.buffer
    while length := int.from_bytes(pipe.read(_LENGTH_BYTES)):
        print(*pickle.loads(pipe.read(length)).answer(), flush=True)
