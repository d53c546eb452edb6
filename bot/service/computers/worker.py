"""The processes in which searches, reviews and the daily par run.

In a thread, a search would hold the interpreter's lock and slow every commit.
"""

import asyncio
import contextlib
import logging
import os
import pickle
import signal
import sys
from collections.abc import Callable
from enum import Enum
from pathlib import Path
from typing import Protocol, TypeVar, cast

from bot.players.network import trained, use_one_core
from bot.service.loop import loop_time

log = logging.getLogger(__name__)

_LENGTH_BYTES = 4
_READY = b"\n"
_START_SECONDS = 30  # that a job waits for the process to start
_HUNG_AFTER_SECONDS = 300

Answer_co = TypeVar("Answer_co", covariant=True)


class Job(Protocol[Answer_co]):
    def answer(self) -> Answer_co: ...


class Priority(Enum):
    """Each value is a niceness, by which taps come before any thinking on a busy machine."""

    MOVE = 9  # a game waits for the job, so the process stays between jobs
    LOW = 10
    IDLE = 19  # the job runs only while the processor has nothing else


class Worker:
    """A worker runs one job at a time, in a process that it starts whenever there is none."""

    def __init__(self, what: str, priority: Priority, seconds: float) -> None:
        self.process: asyncio.subprocess.Process | None = None
        self.queued = 0
        self._what, self._priority, self._seconds = what, priority, seconds
        self._starting, self._turn = asyncio.Lock(), asyncio.Lock()
        self._ready_by: float | None = None  # None once the process is ready

    async def run(self, make_job: Callable[[], Job[Answer_co]]) -> Answer_co | None:
        """Return None if the job fails, or waits or runs for longer than the worker allows."""
        self.queued += 1
        try:
            await self.ready()  # starting has its own limit
            async with asyncio.timeout(self._seconds):
                await self._turn.acquire()
            try:
                return await self._run(make_job())
            finally:
                self._turn.release()
        except (OSError, EOFError) as error:  # TimeoutError is an OSError
            log.warning("%s failed: %s", self._what, type(error).__name__)
            return None
        finally:
            self.queued -= 1

    async def _run(self, job: Job[Answer_co]) -> Answer_co:
        await self.ready()  # again, since the job before may have stopped the process
        answer = None
        try:
            async with asyncio.timeout(self._seconds):
                return (answer := await self.ask(job))
        finally:
            # Stop the process after a failure, since the job may still be running. Also stop an
            # idle one that does not serve moves, since it would only hold memory.
            if answer is None or (self.queued == 1 and self._priority is not Priority.MOVE):
                await self.stop()

    async def ready(self) -> asyncio.subprocess.Process:
        """Start the process if need be, and wait until it can take a job.

        A process that is slow to start is replaced only when it is five minutes overdue.
        """
        async with self._starting:
            if self._ready_by and loop_time() > self._ready_by + _HUNG_AFTER_SECONDS:
                await self.stop()
            if self.process is None or self.process.returncode is not None:
                self.process = await _spawn()
                self._ready_by = loop_time() + _START_SECONDS
            process = self.process
            if self._ready_by is not None:
                assert process.stdout
                async with asyncio.timeout_at(self._ready_by):
                    await process.stdout.readexactly(len(_READY))
                self._ready_by = None
                _lower_priority(process.pid, self._priority)
            return process

    async def ask(self, job: Job[Answer_co]) -> Answer_co:
        """Return the job's answer, or raise OSError or EOFError if the process dies."""
        process = await self.ready()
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
        cwd=Path(__file__).parents[3],
    )


def _lower_priority(pid: int, priority: Priority) -> None:
    with contextlib.suppress(OSError):  # some sandboxes forbid it
        if sys.platform != "win32":
            os.setpriority(os.PRIO_PROCESS, pid, priority.value)
        if sys.platform == "linux" and priority is Priority.IDLE:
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
    trained()  # so that the first job need not wait for the weights
    jobs, answers = sys.stdin.buffer, sys.stdout.buffer
    answers.write(_READY)
    answers.flush()
    while length := int.from_bytes(jobs.read(_LENGTH_BYTES)):
        answers.write(_packed(pickle.loads(jobs.read(length)).answer()))
        answers.flush()
