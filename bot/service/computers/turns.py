"""The moves that take no tap, and the hints that people ask for."""

import asyncio
import logging

from bot.players.coach.hint import Advice
from bot.rules import Breach, IllegalMove, View
from bot.service.changes.sequencer import Sequencer
from bot.service.computers.jobs import Hint, Question
from bot.service.computers.searches import SearchQueue
from bot.service.loop import Tasks
from bot.service.requests.access import Asker
from bot.store import StoreError
from bot.table import Decision, Level, Refusal, Refused, Table, moves

log = logging.getLogger(__name__)

_RETRY_SECONDS = 2


class Computers:
    def __init__(
        self, sequencer: Sequencer, searches: SearchQueue, tasks: Tasks, pause_seconds: float
    ) -> None:
        self._sequencer, self._searches, self._tasks = sequencer, searches, tasks
        self._pause_seconds = pause_seconds
        self._moving: set[tuple[int, int, Decision]] = set()
        self._hints: dict[int, dict[int, tuple[Decision, Advice]]] = {}  # by table, then seat

    async def hint(self, asker: Asker, table_id: int, decision: Decision) -> tuple[View, Advice]:
        """Return the coach's advice. Asking twice gets the same answer, and costs one search."""
        table = self._sequencer.state.open_table(table_id)
        view = moves.view_for(table, asker.person.id, decision)
        if not table.options.hints:
            raise Refused(Refusal.NO_HINTS)
        if view.seat not in table.dealt_game.deciding:
            raise IllegalMove(Breach.ALREADY_PASSED if view.is_passing else Breach.NOT_YOUR_TURN)
        given = self._hints.setdefault(table_id, {})
        if view.seat not in given or given[view.seat][0] != decision:
            standings, may_shoot = table.dealt_game.played_for, not table.format.is_lesson
            question = Hint(view, standings, Level.HARD, self._seed(), may_shoot=may_shoot)
            given[view.seat] = decision, await self._searches.choose(question)
        return view, given[view.seat][1]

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
        choosing = self._searches.choose(question)
        advice, _ = await asyncio.gather(choosing, asyncio.sleep(self._pause_seconds))
        async with self._sequencer.change() as change:
            table = self._sequencer.state.tables.get(asked.id)
            if not table or seat not in table.automatic:
                return
            if table.dealt_game.decision != game.decision:
                return
            change.put(moves.move_for(table, seat, advice.cards))

    def _seed(self) -> int:
        return self._sequencer.rng.getrandbits(32)
