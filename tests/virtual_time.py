"""An event loop whose clock jumps to the next timer, so that an hour's wait takes no time."""

import asyncio
import functools
import selectors

import aiosqlite

from bot.players import computer
from bot.service import worker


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


def keep_on_the_loop(monkeypatch):
    """Time would run ahead of a thread or a process, so their work is done in line."""

    async def execute(self, function, *args, **kwargs):
        await asyncio.sleep(0)
        return function(*args, **kwargs)

    async def ask(self, question):
        return question.answer()

    connect = functools.partial(aiosqlite.connect, check_same_thread=False)
    monkeypatch.setattr(aiosqlite, "connect", connect)
    monkeypatch.setattr(aiosqlite.Connection, "_execute", execute)
    monkeypatch.setattr(worker.Worker, "ask", ask)
    monkeypatch.setattr(worker, "computer", functools.partial(computer, playouts=8))
