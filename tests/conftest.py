import asyncio
import logging
import os

import pytest
from hypothesis import settings

from bot.app import collect_garbage_less_often
from bot.players.network import use_one_core
from tests.phones import play_until
from tests.processes import environment
from tests.stage import Stage
from tests.virtual_time import VirtualLoop, keep_on_the_loop

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")
use_one_core()
collect_garbage_less_often()


def pytest_configure():
    for name in os.environ.keys() - environment().keys():
        del os.environ[name]


def pytest_collection_modifyitems(items):
    """Start with the tests that wait in real time, so that the others can run meanwhile."""
    items.sort(key=lambda item: not item.get_closest_marker("real_time"))


def pytest_asyncio_loop_factories(config, item):
    is_real = item.get_closest_marker("real_time")
    return {"real": asyncio.new_event_loop} if is_real else {"virtual": VirtualLoop}


@pytest.fixture(autouse=True)
def away_from_any_env_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
async def backstage(tmp_path, monkeypatch, caplog):
    """A stage whose bot has not been started. Any traceback in its log fails the test."""
    keep_on_the_loop(monkeypatch)
    caplog.set_level(logging.INFO, "bot")
    stage = Stage(tmp_path / "bidel.db")
    yield stage
    await stage.stop()
    assert not [record.exc_text for record in caplog.get_records("call") if record.exc_info]


@pytest.fixture
async def stage(backstage):
    await backstage.start()
    return backstage


@pytest.fixture
async def game(stage):
    """Four friends at a local table, two cards into the second trick."""
    return await stage.friends().deal_and_play("local 50", 6)


@pytest.fixture
async def timed(game):
    """The game, with the default clocks just started, and someone other than the host on turn."""
    await play_until(game.phones, lambda: game.table.game.round.turn != 0)
    await asyncio.sleep(5)
    await game.stage.restart(nudge_seconds=15, turn_seconds=120)
    return game
