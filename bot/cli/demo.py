"""`bidel sandbox`: the emulator, its page, and the real bot running against them."""

import contextlib
import socket
import tempfile
from pathlib import Path

from pydantic import SecretStr

from bot.app import run_bot
from bot.cli.logs import start_logging
from bot.config import Settings
from bot.language import Language
from bot.sandbox.botapi import BotApi
from bot.sandbox.page import Setup, page_routes
from bot.sandbox.server import serving
from bot.sandbox.world import World
from bot.words import Words, words_in


def page_setup(words: Words) -> Setup:
    wording = {
        key.removeprefix("sandbox-").replace("-", "_"): words.label(key, join="🪑", start="▶️")
        for key in words.keys("sandbox-")
    }
    return Setup(
        language=words.language,
        is_right_to_left=words.language is Language.PERSIAN,
        wording=wording,
        draft="/newgame local 200",
        waiting_sign="📤",
    )


async def run_sandbox(own: Settings, port: int, language: Language | None) -> None:
    language = language or own.default_language
    words = words_in(language)
    world = World(words("sandbox-bot"), "bidel_sandbox_bot")
    people = [world.add_person(name) for name in words("sandbox-people").split()]
    world.add_group(words("sandbox-group"), people)
    async with contextlib.AsyncExitStack() as stack:
        server = serving(BotApi(world), port, page_routes(world, page_setup(words)))
        url = await stack.enter_async_context(server)
        web_port = _free_port()
        world.main_app_url = f"http://127.0.0.1:{web_port}/"
        folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="bidel-sandbox-"))
        # Only timings carry over: nothing here may touch the real token, database or proxy.
        settings = Settings.model_construct(
            bot_token=SecretStr(world.token),
            bot_api_url=url,
            database_path=Path(folder, "bidel.db"),
            default_language=language,
            web_url=world.main_app_url,
            web_host="127.0.0.1",
            web_port=web_port,
            log_level="WARNING",
            **{name: value for name, value in own if name.endswith(("_seconds", "time_zone"))},
        )
        start_logging(settings)
        print(f"Play at {url} (Ctrl-C stops the sandbox)", flush=True)
        await run_bot(settings)


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])
