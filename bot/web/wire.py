"""Sending to a socket, and closing it with the right reason."""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator, Callable
from typing import Annotated

from aiohttp import WSCloseCode, web
from pydantic import Field, TypeAdapter

from bot.store import StoreError
from bot.table import Refused
from bot.web.launch import BadLaunch
from bot.web.messages import Message
from bot.words import Words

log = logging.getLogger(__name__)

_SLOWEST_READER_SECONDS = 5
_MESSAGE: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="type")])


class Dropped(Exception):
    """The socket is to be closed, and the page may come back."""

    def __init__(self, code: WSCloseCode) -> None:
        super().__init__(code)
        self.code = code


async def send(socket: web.WebSocketResponse, message: Message) -> None:
    try:
        async with asyncio.timeout(_SLOWEST_READER_SECONDS):
            await socket.send_str(_MESSAGE.dump_json(message).decode())
    except (TimeoutError, ConnectionError):
        raise Dropped(WSCloseCode.TRY_AGAIN_LATER) from None


async def turn_away(socket: web.WebSocketResponse, words: Words, why: str) -> None:
    """Have the page show the line of that name, and not come back."""
    with contextlib.suppress(Dropped):
        await send(socket, {"type": "refused", "language": words.language, "why": why})
    await socket.close(drain=False)


@contextlib.asynccontextmanager
async def closing_on_error(
    socket: web.WebSocketResponse, words: Callable[[], Words]
) -> AsyncIterator[None]:
    """Whatever the block raises closes the socket."""
    try:
        yield
    except BadLaunch as error:
        await turn_away(socket, words(), "app-stale" if error.is_stale else "app-unsigned")
    except Refused:
        await turn_away(socket, words(), "app-no-seat")
    except Dropped as dropped:
        await socket.close(code=dropped.code, drain=False)
    except Exception as error:
        if not isinstance(error, StoreError):  # which the sequencer logs
            log.exception("a page failed")
        await socket.close(code=WSCloseCode.INTERNAL_ERROR, drain=False)
