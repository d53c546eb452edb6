"""Reviews of a finished round, worked out one at a time while the processor has nothing else."""

import asyncio
import logging
from collections.abc import Callable

from bot.players.review import Review
from bot.rules import Standings
from bot.service.access import Asker
from bot.service.games import Games
from bot.service.jobs import RoundToReview
from bot.service.tasks import Tasks
from bot.service.worker import Worker
from bot.table import Refusal, Refused, Table
from bot.table.own_moves import own_moves

log = logging.getLogger(__name__)

MOST_WAITING = 20
_PATIENCE_SECONDS = 90

Listener = Callable[[Table, Review | None], None]  # None if it could not be worked out


class Reviews:
    def __init__(self, games: Games, tasks: Tasks) -> None:
        self.worker = Worker(waits_for_idle=True)
        self._games, self._tasks = games, tasks
        self._wanted: dict[int, tuple[RoundToReview, Table, Listener]] = {}  # by person, in order
        self._working = asyncio.Lock()

    async def ask(self, asker: Asker, table_id: int, number: int, tell: Listener) -> None:
        """Returns at once, so that their next tap need not wait. It replaces their last request."""
        person_id = asker.person.id
        table, replay = await self._games.look_back(asker, table_id, number)
        if not (moves := own_moves(table, replay, person_id)):
            raise Refused(
                Refusal.NOTHING_TO_REVIEW if replay.view.is_over else Refusal.ROUND_GOES_ON
            )
        if person_id not in self._wanted and len(self._wanted) >= MOST_WAITING:
            raise Refused(Refusal.COACH_IS_BUSY)
        earlier = table.dealt_game.sheets[: number - 1]
        standings = earlier[-1].standings if earlier else Standings(table.options.target)
        self._wanted[person_id] = RoundToReview(tuple(moves), standings), table, tell
        self._tasks.start(self._work())

    async def _work(self) -> None:
        async with self._working:
            while self._wanted:
                person_id = next(iter(self._wanted))
                job, _, _ = self._wanted[person_id]
                review = await self._answer(job)
                latest, table, tell = wanted = self._wanted.pop(person_id)
                if latest == job:
                    tell(table, review)
                else:
                    self._wanted[person_id] = wanted
            await self.worker.stop()  # reviews are rare, and it holds memory

    async def _answer(self, job: RoundToReview) -> Review | None:
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                return await self.worker.ask(job)
        except (OSError, EOFError) as error:  # TimeoutError is an OSError
            log.warning("a review failed: %s", type(error).__name__)
            await self.worker.stop()
            return None
