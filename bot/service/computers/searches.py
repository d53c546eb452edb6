"""The queue of searches."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from bot.players.coach.hint import Advice
from bot.rules import Standings, View
from bot.service.computers.jobs import Question
from bot.service.computers.worker import Worker
from bot.table import Level

log = logging.getLogger(__name__)

_GRACE_SECONDS = 2  # for the worker to get the processor


class SearchQueue:
    def __init__(self, seconds: float, on_fallback: Callable[[], None] = lambda: None) -> None:
        self._on_fallback = on_fallback
        self.worker = Worker()
        self._seconds = seconds
        self._turn = asyncio.Lock()
        self._queued = 0

    async def choose(self, question: Question) -> Advice:
        """Return a choice, which is that of `normal` if a search is late or its worker fails."""
        if len(question.view.legal_cards) == 1:
            return Advice(question.view.legal_cards)
        if question.level == Level.EASY:
            return question.answer()
        if question.level == Level.HARD:
            if advice := await self._search(question):
                return advice
            self._on_fallback()
        return _normals_choice(question.view)

    async def _search(self, question: Question) -> Advice | None:
        self._queued += 1
        try:
            await self.worker.ready()  # starting has its own limit, and is not thinking
            # Not wait_for, which in Python 3.11 can swallow the cancellation at shutdown.
            async with asyncio.timeout(self._seconds + _GRACE_SECONDS):
                await self._turn.acquire()
            try:
                # The whole queue shares one search's time, so that none waits much longer.
                return await self._ask(replace(question, seconds=self._seconds / self._queued))
            finally:
                self._turn.release()
        except (OSError, EOFError) as error:  # TimeoutError is an OSError
            log.warning("a search could not begin: %s", type(error).__name__)
            return None
        finally:
            self._queued -= 1

    async def _ask(self, question: Question) -> Advice | None:
        await self.worker.ready()  # again, since the search before may have replaced it
        try:
            async with asyncio.timeout(question.seconds + _GRACE_SECONDS):
                return await self.worker.ask(question)
        except (OSError, EOFError) as error:
            log.warning("replacing the search worker: %s", type(error).__name__)
            await self.worker.stop()
            return None


@lru_cache(maxsize=256)  # everyone's daily deal begins with the same positions
def _normals_choice(view: View) -> Advice:
    return Question(view, Standings(), Level.NORMAL, seed=0).answer()
