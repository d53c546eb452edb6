"""The real `bidel` command in a process of its own, against the emulator over loopback HTTP."""

import asyncio
import contextlib
import os
import re
import socket
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from bot.sandbox.server import serving
from tests.stage import PATIENT, UNPACED, Stage

_NEEDED = re.compile(
    "(PATH|HOME|TMPDIR|TEMP|SYSTEMROOT|USERPROFILE|LD_LIBRARY_PATH|PYTEST_.*|BIDEL_SKIP_NOTHING"
    "|PTB_TIMEDELTA)$"  # which the bot sets for itself
)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


async def eventually(condition):
    for _ in range(1200):
        with contextlib.suppress(OSError):
            if found := condition():
                return found
        await asyncio.sleep(0.05)
    raise TimeoutError


def missing(program):
    """CI installs every program that the tests use, so there a missing one is a failure."""
    _lacks(program)


def require_library(name):
    if not find_spec(name):
        _lacks(name)


def _lacks(name):
    give_up = pytest.fail if os.environ.get("BIDEL_SKIP_NOTHING") else pytest.skip
    give_up(f"{name} is not installed")


def environment(**settings):
    """Keep only what a program needs in order to start, so that no test depends on the rest."""
    inherited = {name: value for name, value in os.environ.items() if _NEEDED.match(name)}
    return inherited | {name.upper(): str(value) for name, value in settings.items()}


async def bidel(*arguments, cwd, stdout=asyncio.subprocess.PIPE, **settings):
    command = (sys.executable, "-m", "bot", *map(str, arguments))
    return await asyncio.create_subprocess_exec(
        *command,
        cwd=cwd,
        env=environment(**settings),
        stdout=stdout,
        stderr=asyncio.subprocess.STDOUT,
    )


async def outcome(process):
    """Its exit code, and all that it printed."""
    printed, _ = await asyncio.wait_for(process.communicate(), 60)
    return process.returncode, (printed or b"").decode()


def children(pid):
    files = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(child) for file in files for child in file.read_text().split()]


async def end(process):
    with contextlib.suppress(ProcessLookupError):
        process.kill()
    await process.wait()


class LiveStage(Stage):
    """Unpaced unless its settings are changed."""

    patience = 60

    def __init__(self, folder):
        super().__init__(folder / "bidel.db")
        self.folder, self.log_file = folder, folder / "bot.log"
        self.api.has_limits, self.api.latency = False, 0
        self.settings |= UNPACED | PATIENT | {"pause_seconds": 0, "think_seconds": 0.01}
        self.settings |= {"bot_token": self.world.token, "database_path": self.database}

    @property
    def log(self):
        return self.log_file.read_text(encoding="utf-8")

    @contextlib.asynccontextmanager
    async def serving(self):
        async with serving(self.api) as self.settings["bot_api_url"]:
            try:
                yield self
            finally:
                await self.stop()

    async def start(self, *, wait=True, **settings):
        self.settings |= settings
        self.api.polled.clear()
        with self.log_file.open("ab") as log:
            self.bot = await bidel(cwd=self.folder, stdout=log, **self.settings)
        if wait:
            await asyncio.wait_for(self.api.polled.wait(), 60)

    async def stop(self):
        """kill -9."""
        if self.bot:
            await end(self.bot)

    async def run(self, *arguments, **settings):
        return await outcome(await bidel(*arguments, cwd=self.folder, **self.settings | settings))

    async def seat(self, friends, options=""):
        """Deal without the pauses that cost nothing on virtual time."""
        await self.ask(friends.host, f"/newgame {options}", friends.group)
        for phone in friends.phones:
            await phone.tap("🪑", friends.group)
            await self.until(lambda phone=phone: phone.chat.history)
        return friends
