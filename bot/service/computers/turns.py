"""The moves that take no tap, and the hints that people ask for."""

import asyncio
import logging
from dataclasses import replace
from functools import lru_cache
from typing import overload

from bot.config import Settings
from bot.players import Advice
from bot.rules import Breach, Cards, IllegalMove, Standings, View
from bot.service.changes.sequencer import Sequencer
from bot.service.computers.jobs import Hint, Question
from bot.service.computers.worker import Priority, Worker
from bot.service.loop import Tasks
from bot.service.records.tallies import Tallies
from bot.service.requests.request import Request
from bot.store import StoreError
from bot.store.tallies import Tally
from bot.table import Decision, Level, Preference, Refusal, Refused, Table, moves
from bot.view import coach, intents
from bot.view.answers import Answer
from bot.view.reader import Names

log = logging.getLogger(__name__)

_QUICK_SHARE = 0.25  # of the usual pause
_RETRY_SECONDS = 2
_GRACE_SECONDS = 2  # for the worker to get the processor


class Computers:
    def __init__(
        self, sequencer: Sequencer, tallies: Tallies, tasks: Tasks, settings: Settings
    ) -> None:
        self._sequencer, self._tallies, self._tasks = sequencer, tallies, tasks
        self._pause_seconds, self._think_seconds = settings.pause_seconds, settings.think_seconds
        self.worker = Worker("a search", Priority.MOVE, settings.think_seconds + _GRACE_SECONDS)
        self._moving: set[tuple[int, int, Decision]] = set()
        self._hints: dict[int, dict[int, tuple[View, Advice]]] = {}  # by table, then seat

    async def hint(self, request: Request, intent: intents.Hint) -> Answer:
        """Give the coach's advice. Asking twice gets the same answer, and costs one search."""
        table_id, decision, words = intent.table, intent.decision, request.own_words
        table = self._sequencer.state.open_table(table_id)
        view = moves.view_for(table, request.person.id, decision)
        if not table.options.hints:
            raise Refused(Refusal.NO_HINTS)
        if view.seat not in table.dealt_game.deciding:
            raise IllegalMove(Breach.ALREADY_PASSED if view.is_passing else Breach.NOT_YOUR_TURN)
        given, position = self._hints.setdefault(table_id, {}), _own_position(view)
        if view.seat not in given or given[view.seat][0] != position:
            job = Hint(view, table.dealt_game.played_for, self._seed())
            # With no time to search, the coach still has the network's preference and a principle.
            given[view.seat] = position, await self._search(job) or job.answer()
        advice = given[view.seat][1]
        told = coach.hint(words, view, advice, Names(table, words))
        return Answer(words.page(told), cards=advice.cards)

    async def choose(self, question: Question) -> Cards:
        """Return a move, which is that of `normal` if a search is late or its worker fails."""
        if len(question.view.legal_cards) == 1:
            return question.view.legal_cards
        if question.level == Level.EASY:
            return question.answer()
        found = await self._search(question) if question.level == Level.HARD else None
        return found or _normals_choice(question.view)

    @overload
    async def _search(self, job: Question) -> Cards | None: ...

    @overload
    async def _search(self, job: Hint) -> Advice | None: ...

    async def _search(self, job: Question | Hint) -> object:
        """Queued searches divide one search's time among them, so that none waits much longer."""
        worker, seconds = self.worker, self._think_seconds
        if not (found := await worker.run(lambda: replace(job, seconds=seconds / worker.queued))):
            self._tallies.count(Tally.SEARCH_MISSED)
        return found

    def follow(self, table: Table) -> None:
        if not table.is_open:
            self._hints.pop(table.id, None)
        for seat in sorted(table.automatic):
            move = (table.id, seat, table.dealt_game.decision)
            if move not in self._moving:
                self._moving.add(move)
                self._tasks.start(self._keep_trying(table, seat))

    async def _keep_trying(self, table: Table, seat: int) -> None:
        try:
            await self._move(table, seat)
        except StoreError:
            await asyncio.sleep(_RETRY_SECONDS)
        except Exception:
            log.exception("table %s: the computer could not move", table.id)
            await asyncio.sleep(10 * _RETRY_SECONDS)
        self._moving.discard((table.id, seat, table.dealt_game.decision))
        if latest := self._sequencer.state.tables.get(table.id):
            self.follow(latest)

    async def _move(self, asked: Table, seat: int) -> None:
        # A stand-in plays `normal`, so that walking away is no advantage.
        level = Level.NORMAL if asked.seats[seat].person else asked.options.level
        game = asked.dealt_game
        question = Question(game.round.view(seat), game.played_for, level, self._seed())
        choosing = self.choose(question)
        cards, _ = await asyncio.gather(choosing, asyncio.sleep(self._pause_at(asked)))
        async with self._sequencer.change() as change:
            table = self._sequencer.state.tables.get(asked.id)
            if not table or seat not in table.automatic:
                return
            # A card may have been taken back meanwhile, and another played to the same trick.
            if _own_position(table.dealt_game.round.view(seat)) != _own_position(question.view):
                return
            change.put(moves.move_for(table, seat, cards))

    def _pause_at(self, table: Table) -> float:
        people, prefers = table.people, self._sequencer.state.prefers
        is_quick = len(people) == 1 and prefers(people[0].id, Preference.QUICK_COMPUTERS)
        return self._pause_seconds * (_QUICK_SHARE if is_quick else 1)

    def _seed(self) -> int:
        return self._sequencer.rng.getrandbits(32)


def _own_position(view: View) -> View:
    """Leave out which others have passed, since that changes nothing for the seat's own move."""
    return replace(view, choosing=view.choosing & {view.seat})


@lru_cache(maxsize=256)  # everyone's daily deal begins with the same positions
def _normals_choice(view: View) -> Cards:
    return Question(view, Standings(), Level.NORMAL, seed=0).answer()
