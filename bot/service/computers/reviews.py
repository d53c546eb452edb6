"""Reviews of a finished round, worked out one at a time while the processor has nothing else."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Callable, Hashable

from bot.players.coach.review import Review
from bot.service.computers.jobs import RoundToReview
from bot.service.computers.worker import Worker
from bot.service.loop import Tasks
from bot.service.requests.access import Asker
from bot.service.requests.past import Past
from bot.table import Refusal, Refused, Table
from bot.table.own_moves import own_moves

log = logging.getLogger(__name__)

MOST_WAITING, MOST_PER_PERSON = 20, 3
_REVIEWS_KEPT = 100  # since each replay of a round asks for its review
_PATIENCE_SECONDS = 120  # from the request

Listener = Callable[[Table, Review | None], None]  # None if it could not be worked out
_Request = tuple[int, int, int]  # a person, a table and a round


class Reviews:
    def __init__(self, past: Past, tasks: Tasks) -> None:
        self.worker = Worker(waits_for_idle=True)
        self._past, self._tasks = past, tasks
        self._waiting: dict[_Request, dict[Hashable, Listener]] = {}
        self._done: OrderedDict[_Request, Review] = OrderedDict()  # the oldest first
        self._turn = asyncio.Lock()

    async def ask(
        self, asker: Asker, table_id: int, number: int, screen: Hashable, tell: Listener
    ) -> None:
        """Queue a review and return, so that no tap waits for it. Each `screen` is told once."""
        request = (asker.person.id, table_id, number)
        table, replay = await self._past.finished_round(asker, table_id, number)
        if not (moves := tuple(own_moves(table, replay, asker.person.id))):
            raise Refused(Refusal.NOTHING_TO_REVIEW)
        if request in self._done:
            tell(table, self._done[request])
            return
        if request not in self._waiting:
            theirs = sum(person_id == asker.person.id for person_id, *_ in self._waiting)
            if theirs >= MOST_PER_PERSON or len(self._waiting) >= MOST_WAITING:
                raise Refused(Refusal.COACH_IS_BUSY)
            standings = table.dealt_game.standings_before(number)
            job = RoundToReview(moves, standings, may_shoot=not table.format.is_lesson)
            self._tasks.start(self._serve(request, table, job))
        self._waiting.setdefault(request, {})[screen] = tell

    async def _serve(self, request: _Request, table: Table, job: RoundToReview) -> None:
        review = None
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS), self._turn:
                try:
                    review = await self.worker.ask(job)
                finally:
                    # Reviews are rare, and it holds memory. A failed one may still be running.
                    if review is None or len(self._waiting) == 1:
                        await self.worker.stop()
        except (OSError, EOFError) as error:  # TimeoutError is an OSError
            log.warning("a review failed: %s", type(error).__name__)
        finally:
            listeners = self._waiting.pop(request)
        if review:
            self._done[request] = review
            if len(self._done) > _REVIEWS_KEPT:
                self._done.popitem(last=False)
        for tell in listeners.values():
            tell(table, review)
