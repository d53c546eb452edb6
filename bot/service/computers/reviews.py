"""Reviews of a finished round, worked out one at a time while the processor has nothing else."""

import asyncio
import logging
from collections.abc import Callable, Hashable

from bot.players.coach.review import Review
from bot.service.computers.jobs import RoundToReview
from bot.service.computers.worker import Worker
from bot.service.loop import Tasks
from bot.service.requests.access import Asker
from bot.service.requests.games import Games
from bot.table import Refusal, Refused, Table
from bot.table.own_moves import own_moves

log = logging.getLogger(__name__)

MOST_WAITING, MOST_PER_PERSON = 20, 3
_PATIENCE_SECONDS = 120  # from the request

Listener = Callable[[Table, Review | None], None]  # None if it could not be worked out
_Request = tuple[int, int, int]  # a person, a table and a round


class Reviews:
    def __init__(self, games: Games, tasks: Tasks) -> None:
        self.worker = Worker(waits_for_idle=True)
        self._games, self._tasks = games, tasks
        self._waiting: dict[_Request, dict[Hashable, Listener]] = {}
        self._turn = asyncio.Lock()

    async def ask(
        self, asker: Asker, table_id: int, number: int, screen: Hashable, tell: Listener
    ) -> None:
        """Queue a review and return, so that no tap waits for it. Each `screen` is told once."""
        request = (asker.person.id, table_id, number)
        table, replay = await self._games.look_back(asker, table_id, number)
        if not replay.view.is_over:
            raise Refused(Refusal.ROUND_GOES_ON)
        if not (moves := tuple(own_moves(table, replay, asker.person.id))):
            raise Refused(Refusal.NOTHING_TO_REVIEW)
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
        for tell in listeners.values():
            tell(table, review)
