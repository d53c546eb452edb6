import asyncio
import os
import sys
from unittest.mock import Mock

import pytest

from bot.config import Settings
from bot.players.search.stakes import Stakes
from bot.rules import Standings
from bot.service.computers import worker as workers
from bot.service.computers.jobs import Question
from bot.service.computers.reviews import Reviews
from bot.service.computers.turns import Computers
from bot.service.computers.worker import Worker
from tests.phones import play_until
from tests.positions import cards, position

ROUND = position("4C 9C KC 2D 3D 4D 5D 6D 7D 8D 9D 10D JD", after="2C")
QUESTION = Question(ROUND.view(1), Standings(), "hard", seed=1)
NORMALS_CHOICE = Question(ROUND.view(1), Standings(), "normal", seed=1).answer()


def computers():
    return Computers(
        sequencer=None, tallies=Mock(), tasks=None, settings=Settings(think_seconds=0.5)
    )


class FakeProcess:
    """It takes that long to start, and then chooses 9C at once."""

    pid, returncode = 0, None

    def __init__(self, seconds_to_start):
        self.stdin, self.stdout = self, asyncio.StreamReader()
        asyncio.get_running_loop().call_later(seconds_to_start, self.stdout.feed_data, b"\n")

    def write(self, _):
        self.stdout.feed_data(workers._packed(cards("9C")))

    async def drain(self):
        pass

    wait = drain

    def kill(self):
        self.returncode = -9


@pytest.fixture
def start_takes(monkeypatch):
    def start_takes(seconds):
        started = []

        async def spawn():
            started.append(FakeProcess(seconds))
            return started[-1]

        monkeypatch.setattr(workers, "_spawn", spawn)
        monkeypatch.setattr(workers, "_lower_priority", lambda *_, **__: None)
        return started

    return start_takes


@pytest.fixture
def asked(monkeypatch, start_takes):
    """The searches that reach the worker. Each takes its time, and then chooses 9C."""
    start_takes(0)
    questions = []

    async def ask(self, question):
        questions.append(question)
        await asyncio.sleep(question.seconds)
        return cards("9C")

    monkeypatch.setattr(Worker, "ask", ask)
    return questions


async def test_searches_think_less_as_the_queue_grows(asked):
    searches = computers()
    await searches.choose(QUESTION)
    choices = await asyncio.gather(*(searches.choose(QUESTION) for _ in range(10)))
    assert asked[0].seconds == 0.5
    assert sum(question.seconds for question in asked[1:]) < 2
    assert choices == [cards("9C")] * 10


async def test_a_forced_card_needs_no_search(asked):
    forced = position("4C 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD", after="2C").view(1)
    advice = await computers().choose(Question(forced, Standings(), "hard", 1))
    assert advice == cards("4C")
    assert asked == []


async def test_the_time_that_a_worker_takes_to_start_is_not_counted_as_thinking(start_takes):
    started, searches = start_takes(20), computers()
    choices = await asyncio.gather(*(searches.choose(QUESTION) for _ in range(3)))
    assert (choices, len(started)) == ([cards("9C")] * 3, 1)


async def test_normal_moves_while_a_worker_is_overdue_and_hard_moves_once_it_is_up(start_takes):
    started, searches = start_takes(100), computers()
    for seconds in (31, 1):
        assert await asyncio.wait_for(searches.choose(QUESTION), seconds) == NORMALS_CHOICE
    await asyncio.sleep(100)
    assert (await searches.choose(QUESTION), len(started)) == (cards("9C"), 1)


async def test_a_worker_that_never_starts_is_replaced_in_the_end(start_takes):
    hung, searches = start_takes(1e6), computers()
    assert await searches.choose(QUESTION) == NORMALS_CHOICE
    start_takes(1)
    await asyncio.sleep(301)
    assert (await searches.choose(QUESTION), hung[0].returncode) == (cards("9C"), -9)


async def test_past_the_deadline_normal_moves_and_the_hung_worker_is_stopped(
    monkeypatch, start_takes
):
    start_takes(0)
    stops = []

    async def stop(self):
        stops.append(self)

    monkeypatch.setattr(Worker, "ask", lambda *_: asyncio.sleep(3600))
    monkeypatch.setattr(Worker, "stop", stop)
    searches = computers()
    choosing = asyncio.gather(*(searches.choose(QUESTION) for _ in range(5)))
    assert await asyncio.wait_for(choosing, 6) == [NORMALS_CHOICE] * 5
    assert stops


@pytest.mark.parametrize("loop_passes", range(1, 6))
async def test_a_search_can_be_cancelled_at_any_point(asked, loop_passes):
    choosing = asyncio.create_task(computers().choose(QUESTION))
    for _ in range(loop_passes):
        await asyncio.sleep(0)
    choosing.cancel()
    with pytest.raises(asyncio.CancelledError):
        await choosing


@pytest.mark.real_time
async def test_a_dead_worker_is_replaced():
    worker = computers().worker
    try:
        assert (await worker.ask(QUESTION)) <= ROUND.legal_cards(1)
        first = worker.process
        first.kill()
        await first.wait()
        assert (await worker.ask(QUESTION)) <= ROUND.legal_cards(1)
        assert worker.process.pid != first.pid
    finally:
        await worker.stop()


@pytest.mark.real_time
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has that class of process")
async def test_a_review_gets_the_processor_only_when_nothing_else_wants_it():
    worker = Reviews(sequencer=None, past=None, tasks=None).worker
    try:
        assert os.sched_getscheduler((await worker.ready()).pid) == os.SCHED_IDLE
    finally:
        await worker.stop()


async def test_computers_play_at_the_tables_level_and_stand_ins_at_normal(stage, monkeypatch):
    levels, choose = {}, Computers.choose

    async def noting(self, question):
        levels.setdefault(question.view.seat, set()).add(question.level)
        return await choose(self, question)

    monkeypatch.setattr(Computers, "choose", noting)
    friends = await stage.friends(["Sara", "Kian"]).deal("hard")
    await stage.ask(friends.phones.pop(), "/leave")
    await friends.play(8)
    assert levels == {1: {"normal"}, 2: {"hard"}, 3: {"hard"}}


async def test_a_computer_takes_long_enough_to_follow(stage):
    friends = await (await stage.friends(["Sara"]).deal()).play(1)
    before, started = len(friends.table.game.round.public.played), stage.now()
    await play_until(
        friends.phones, lambda: len(friends.table.game.round.public.played) >= before + 20
    )
    assert stage.now() - started >= 14 * 0.8


async def test_a_hint_that_is_late_still_has_a_principle(stage, monkeypatch):
    monkeypatch.setattr(Worker, "ask", lambda *_: asyncio.sleep(3600))
    await stage.ask(sara := stage.phone("Sara"), "/learn")
    assert "Q♠.\nGive your big penalty card" in await sara.tap("💡")


async def test_a_round_that_was_made_the_last_is_played_to_win_the_game(stage, monkeypatch):
    may_end, choose = [], Computers.choose

    async def noting(self, question):
        may_end.append(Stakes(question.view, question.standings).game_may_end)
        return await choose(self, question)

    monkeypatch.setattr(Computers, "choose", noting)
    friends = await (await stage.friends(["Sara"]).deal("200")).play(1)
    await friends.finish_the_round()
    assert set(may_end) == {False}
    await friends.rig(is_last_round=True)
    may_end.clear()
    await friends.play(4)
    assert set(may_end) == {True}
