"""Reviews of a finished round, worked out one at a time while the processor has nothing else."""

import asyncio

from cachetools import LRUCache

from bot.players.coach.review import Review
from bot.service.computers.jobs import RoundToReview
from bot.service.computers.worker import Priority, Worker
from bot.service.loop import Tasks
from bot.service.requests.past import Past
from bot.service.requests.request import Request
from bot.table import Refusal, Refused
from bot.table.own_moves import own_moves
from bot.view.answers import Answer
from bot.view.coach import ReviewView, review_view
from bot.view.intents import ReviewRound

MOST_WAITING, MOST_PER_PERSON = 20, 3
_REVIEWS_KEPT = 100  # since each replay of a round asks for its review
_PATIENCE_SECONDS = 120

_Asked = tuple[int, ReviewRound]  # with the id of the person who asked


class Reviews:
    def __init__(self, past: Past, tasks: Tasks) -> None:
        self.worker = Worker("a review", Priority.IDLE, _PATIENCE_SECONDS)
        self._past, self._tasks = past, tasks
        self._waiting: dict[_Asked, asyncio.Event] = {}
        self._done: LRUCache[_Asked, Review] = LRUCache(_REVIEWS_KEPT)

    async def ask(self, request: Request, intent: ReviewRound) -> Answer:
        """Queue a review and answer at once, so that no later tap waits for it."""
        person_id, request = request.person.id, request.in_private
        table, replay = await self._past.finished_round(request, intent.table, intent.round)
        if not (moves := tuple(own_moves(table, replay, person_id))):
            raise Refused(Refusal.NOTHING_TO_REVIEW)
        if (asked := (person_id, intent)) not in self._done and asked not in self._waiting:
            theirs = sum(each == person_id for each, _ in self._waiting)
            if theirs >= MOST_PER_PERSON or len(self._waiting) >= MOST_WAITING:
                raise Refused(Refusal.COACH_IS_BUSY)
            standings = table.dealt_game.standings_before(intent.round)
            job = RoundToReview(moves, standings, may_shoot=not table.format.is_lesson)
            self._waiting[asked] = asyncio.Event()
            self._tasks.start(self._work_out(asked, job))

        async def reviewed() -> ReviewView:
            if asked in self._waiting:
                await self._waiting[asked].wait()
            return review_view(request.words, table.id, intent.round, self._done.get(asked))

        told = request.showing(table, None)
        return told._replace(
            text=request.line("app-reviewing"), later=reviewed, is_private=True, is_obvious=True
        )

    async def _work_out(self, asked: _Asked, job: RoundToReview) -> None:
        try:
            if review := await self.worker.run(lambda: job):
                self._done[asked] = review
        finally:
            self._waiting.pop(asked).set()
