"""Reviews of a finished round, worked out one at a time while the processor has nothing else."""

import asyncio
import contextlib

from cachetools import LRUCache

from bot.players.coach.review import Review
from bot.rules import Round
from bot.service.changes.sequencer import Sequencer
from bot.service.computers.jobs import RoundToReview
from bot.service.computers.worker import Priority, Worker
from bot.service.loop import Tasks
from bot.service.requests.past import Past
from bot.service.requests.request import Request
from bot.store import StoreError, mistakes
from bot.table import THE_PASS, Decision, Refusal, Refused
from bot.table.format import DAY
from bot.table.own_moves import own_moves
from bot.table.position import Position, Puzzle, cards_before, rewound
from bot.view.answers import Answer
from bot.view.coach import ReviewView, review_view
from bot.view.intents import ReviewRound

MOST_WAITING, MOST_PER_PERSON = 20, 3
_REVIEWS_KEPT = 100  # since each replay of a round asks for its review
_PATIENCE_SECONDS = 120

_Asked = tuple[int, ReviewRound]  # with the id of the person who asked


class Reviews:
    def __init__(self, sequencer: Sequencer, past: Past, tasks: Tasks) -> None:
        self.worker = Worker("a review", Priority.IDLE, _PATIENCE_SECONDS)
        self._sequencer, self._past, self._tasks = sequencer, past, tasks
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
            job = RoundToReview(moves, standings)
            self._waiting[asked] = asyncio.Event()
            self._tasks.start(self._work_out(asked, job, replay.round))

        async def reviewed() -> ReviewView:
            if asked in self._waiting:
                await self._waiting[asked].wait()
            return review_view(request.words, intent, replay.round, self._done.get(asked))

        told = request.showing(table, None)
        return told._replace(
            text=request.line("app-reviewing"), later=reviewed, is_private=True, is_obvious=True
        )

    async def _work_out(self, asked: _Asked, job: RoundToReview, round_: Round) -> None:
        try:
            if review := await self.worker.run(lambda: job):
                self._done[asked] = review
                with contextlib.suppress(StoreError, Refused):  # the review is still worth telling
                    await self._keep_mistakes(asked, round_, review)
        finally:
            self._waiting.pop(asked).set()

    async def _keep_mistakes(self, asked: _Asked, round_: Round, review: Review) -> None:
        """Keep those that have a principle, to come back as puzzles a day later."""
        person_id, intent = asked
        async with self._sequencer.change() as change:
            table = await change.kept_table(intent.table)
            if table.is_second_try or not table.has_sat(person_id):  # they may have used /forget
                return
            for seat, trick, better, _, points, principle, right in review.mistakes:
                if principle:
                    before = rewound(round_, cards_before(round_, seat, trick))
                    position = Position(
                        before, seat, puzzle=Puzzle(0, max(better), right, principle)
                    )
                    later = (position, change.now + DAY) if right and trick != THE_PASS else None
                    at = Decision(round_.number, trick)
                    change.records.append(
                        mistakes.save(person_id, table.id, at, principle, points, change.now, later)
                    )
