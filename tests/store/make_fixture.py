"""Writes the fixture database of the current format: python -m tests.store.make_fixture

Run it once, when the format changes. The older fixtures stay exactly as their releases wrote them.
"""

import asyncio
import tempfile
from pathlib import Path

import pytest

from bot.store import copies, schema
from tests.stage import Stage
from tests.virtual_time import VirtualLoop, keep_on_the_loop

FIXTURES = Path(__file__).parent / "fixtures"


async def fill(stage):
    """A finished game, one in mid-trick, one in mid-pass and paused, and a lobby."""
    await stage.start()
    finished, playing, paused, gathering = (stage.friends() for _ in range(4))
    await (await finished.deal("local 50")).finish()
    await (await playing.deal("classic 100")).play(6)
    await paused.deal("local 200")
    await paused.host.select_three()
    await stage.ask(paused.host, "/pause", paused.group)
    await stage.ask(gathering.host, "/language fa", gathering.group)
    await gathering.open(seated=2)
    await stage.stop()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as monkeypatch:
        keep_on_the_loop(monkeypatch)
        stage = Stage(Path(folder, "bidel.db"))
        with asyncio.Runner(loop_factory=VirtualLoop) as runner:
            runner.run(fill(stage))
        copies.write_copy(stage.database, FIXTURES / f"format-{schema.VERSION}.db")
