"""A process that thinks, and the pipe to it.

In a thread, a search would hold the interpreter's lock and slow every commit.
"""

import asyncio
import contextlib
import os
import pickle
import signal
import sys
from pathlib import Path
from typing import Protocol, TypeVar, cast

from bot.players.network import use_one_core

_LENGTH_BYTES = 4

Answer_co = TypeVar("Answer_co", covariant=True)


class Job(Protocol[Answer_co]):
    def answer(self) -> Answer_co: ...


class Worker:
    """Started when first asked, and again after `stop`. Taps come before it on a busy machine."""

    def __init__(self, *, waits_for_idle: bool = False) -> None:
        self.process: asyncio.subprocess.Process | None = None
        self._waits_for_idle = waits_for_idle

    async def running(self) -> asyncio.subprocess.Process:
        if self.process is None or self.process.returncode is not None:
            self.process = await _spawn()
            _lower_priority(self.process.pid, to_idle=self._waits_for_idle)
        return self.process

    async def ask(self, job: Job[Answer_co]) -> Answer_co:
        """Raises OSError or EOFError if the process dies."""
        process = await self.running()
        stdin, stdout = process.stdin, process.stdout
        assert stdin
        assert stdout
        stdin.write(_packed(job))
        await stdin.drain()
        length = int.from_bytes(await stdout.readexactly(_LENGTH_BYTES))
        return cast(Answer_co, pickle.loads(await stdout.readexactly(length)))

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


def _lower_priority(pid: int, *, to_idle: bool) -> None:
    with contextlib.suppress(OSError):  # some sandboxes forbid it
        if sys.platform != "win32":
            os.setpriority(os.PRIO_PROCESS, pid, 19 if to_idle else 10)
        if sys.platform == "linux" and to_idle:
            os.sched_setscheduler(pid, os.SCHED_IDLE, os.sched_param(0))


def _packed(message: object) -> bytes:
    pickled = pickle.dumps(message)
    return len(pickled).to_bytes(_LENGTH_BYTES) + pickled


def serve() -> None:
    """Answer jobs until the pipe closes, which it does however the bot ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    use_one_core()
    jobs, answers = sys.stdin.buffer, sys.stdout.buffer
    while length := int.from_bytes(jobs.read(_LENGTH_BYTES)):
        answers.write(_packed(pickle.loads(jobs.read(length)).answer()))
        answers.flush()
