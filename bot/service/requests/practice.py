"""Games alone that start from a position: second tries and puzzles, and taking a card back."""

from dataclasses import replace

from bot.players.coach.puzzles import next_puzzle
from bot.service.changes.change import Change
from bot.service.changes.sequencer import Sequencer
from bot.service.events import PersonForgotten
from bot.service.requests.evenings import Evenings
from bot.service.requests.past import Past
from bot.service.requests.request import Request
from bot.store import mistakes
from bot.table import Ending, Options, Refusal, Refused, Table, moves
from bot.table.format import DAY, PUZZLE, SECOND_TRY
from bot.table.position import DIFFICULTIES, Position, rewound
from bot.view import intents, practice
from bot.view.answers import Answer, ToTable

_RIGHT_ANSWERS_A_STEP = 3  # that lead from one difficulty to the next
_HIGHEST_LEVEL = len(DIFFICULTIES) * _RIGHT_ANSWERS_A_STEP - 1


class Practice:
    def __init__(self, sequencer: Sequencer, evenings: Evenings, past: Past) -> None:
        self._sequencer, self._state = sequencer, sequencer.state
        self._evenings, self._past = evenings, past

    async def try_again(self, request: Request, intent: intents.TryAgain) -> Answer:
        if not request.place.is_private:
            raise Refused(Refusal.OUTDATED)
        table, replay = await self._past.finished_round(request, intent.table, intent.round)
        left = [each.seat for each in table.predecessors if each.person.id == request.person.id]
        own = table.seat_of(request.person.id)
        # Someone who had no seat plays the one that a replay shows at the foot.
        seat, round_ = next(iter(left), 0) if own is None else own, replay.round
        if intent.cards is None:
            return request.showing(table, practice.from_where(request.words, intent, round_, seat))
        assert round_.scores
        scored = table.position.scored if table.position else round_.scores[seat]
        position = Position(rewound(round_, intent.cards), seat, scored)
        return await self._open(request, position, replace(table.options, hints=True))

    async def set_puzzle(self, request: Request, intent: intents.SetPuzzle) -> Answer:
        """An unanswered puzzle comes first, then a mistake that is due, and then a new puzzle."""
        if not request.place.is_private:
            raise Refused(Refusal.OUTDATED)
        person_id, sequencer, principle = request.person.id, self._sequencer, intent.principle
        for table in self._state.tables_of(person_id):
            if table.puzzle and principle in (None, table.puzzle.principle):
                return Answer(goes_to=ToTable(table, "table"))
        profile = self._state.profile(person_id)
        difficulty = DIFFICULTIES[profile.puzzle_level // _RIGHT_ANSWERS_A_STEP]
        position = await mistakes.due(sequencer.database, person_id, sequencer.now(), principle)
        position = position or next_puzzle(
            difficulty, profile.puzzles_seen, principle, sequencer.rng
        )
        assert position.puzzle
        puzzle = replace(position.puzzle, is_chosen_by_principle=principle is not None)
        return await self._open(
            request, replace(position, puzzle=puzzle), Options(position.round.scoring)
        )

    async def take_back(self, request: Request, intent: intents.TakeBack) -> Answer:
        table = self._state.open_table(intent.table)
        table.held_seat(request.person.id)
        if not (intent.is_sure or table.is_second_try):
            return request.showing(table, practice.whether_to_take_back(request.words, intent))
        is_first = not table.is_second_try
        table = await self._sequencer.apply(request, table.id, moves.take_back, intent.decision)
        if is_first:  # the question has pushed the hand up
            return Answer(goes_to=ToTable(table, "table"), outcome=request.chat_line("taken-back"))
        return Answer(request.line("taken-back"))

    async def follow(self, change: Change) -> None:
        for step in change.steps:
            if step.after.ending is Ending.ANSWERED:
                self._note_answer(change, step.after)
        for event in change.events:
            if isinstance(event, PersonForgotten):
                change.records.append(mistakes.forget(event.person_id))

    async def _open(self, request: Request, position: Position, options: Options) -> Answer:
        """A person has one game from a position at a time, so any earlier one is closed."""
        format_ = PUZZLE if position.puzzle else SECOND_TRY
        async with self._sequencer.change(request) as change:
            for old in change.tables_at(request.place):
                if old.game and request.person.id in old.engaged:
                    raise Refused(Refusal.GAME_FIRST)
                if old.position:
                    change.put(old.closed(Ending.REPLACED))
            table = self._evenings.begin(
                change, format_, request, options, can_sit=True, position=position
            )
        return Answer(goes_to=ToTable(table))

    def _note_answer(self, change: Change, table: Table) -> None:
        puzzle, [person], is_right = table.puzzle, table.people, table.is_solved
        assert puzzle
        if puzzle.difficulty is None:
            change.records.append(
                mistakes.put_off(puzzle.id, None if is_right else change.now + DAY)
            )
            return
        profile = self._state.profile(person.id)
        level = min(max(profile.puzzle_level + (1 if is_right else -1), 0), _HIGHEST_LEVEL)
        seen = (*(id_ for id_ in profile.puzzles_seen if id_ != puzzle.id), puzzle.id)
        change.edit_profile(person.id, puzzle_level=level, puzzles_seen=seen)
