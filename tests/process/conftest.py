import pytest

from tests.processes import LiveStage


@pytest.fixture
async def live(tmp_path):
    async with LiveStage(tmp_path).serving() as stage:
        yield stage
    if stage.log_file.exists():
        assert "Traceback" not in stage.log
        assert stage.settings["bot_token"] not in stage.log
