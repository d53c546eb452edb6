"""An event loop whose clock jumps to the next timer, so that an hour's wait takes no time."""

import asyncio
import functools
import selectors

import aiosqlite
from numpy.random import default_rng

from bot.players import advise
from bot.players.coach.review import review
from bot.players.hard import Hard
from bot.service.computers import jobs, worker


class VirtualLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self.now = 1000.0
        super().__init__(_Skipping(self))

    def time(self):
        return self.now

    def run_in_executor(self, executor, func, *args):
        done = self.create_future()
        done.set_result(func(*args))
        return done


class _Skipping(selectors.DefaultSelector):
    def __init__(self, loop):
        super().__init__()
        self._loop = loop

    def select(self, timeout=None):
        events = super().select(None if timeout is None else 0)
        if not events:
            self._loop.now += timeout
        return events


class _InLine:
    """Stands in for aiosqlite's thread and its queue, and does each job as it is handed over."""

    def __init__(self, **_):
        pass

    def start(self):
        pass

    def put_nowait(self, job):
        future, function = job
        try:
            settle, outcome = aiosqlite.core.set_result, function()
        except Exception as error:
            settle, outcome = aiosqlite.core.set_exception, error
        future.get_loop().call_soon(settle, future, outcome)


@functools.cache
def _par(job, _playouts):
    """Most tests have the same seed, and so the same daily deal."""
    return job.answer()


def keep_on_the_loop(monkeypatch):
    """Time would run ahead of a thread or a process, so their work is done in line."""

    async def ask(self, job):
        return _par(job, jobs._PAR_PLAYOUTS) if isinstance(job, jobs.ParRound) else job.answer()

    monkeypatch.setattr(aiosqlite.core, "Thread", _InLine)
    monkeypatch.setattr(aiosqlite.core, "SimpleQueue", _InLine)
    monkeypatch.setattr(worker.Worker, "ready", lambda _: asyncio.sleep(0))
    monkeypatch.setattr(worker.Worker, "ask", ask)
    monkeypatch.setattr(Hard, "seeded", lambda seed, *_: Hard(default_rng(seed), 0, playouts=8))
    monkeypatch.setattr(jobs, "advise", functools.partial(advise, playouts=16))
    monkeypatch.setattr(jobs, "review", functools.partial(review, playouts=48))
