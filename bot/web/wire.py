"""Reading a socket, sending to it, and closing it with the right reason."""

import asyncio
import contextlib
import logging
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable

import orjson
from aiohttp import WSCloseCode, WSMsgType, web

from bot.service.loop import SET_THE_CLOCK, loop_time
from bot.store import StoreError
from bot.table import Refusal, Refused
from bot.web.launch import BadLaunch, SlowClock
from bot.web.messages import Message
from bot.words import Words

log = logging.getLogger(__name__)

_SLOWEST_READER_SECONDS = 5
_HEARTBEAT_SECONDS = 10
_GOODBYE_SECONDS = 1
_REFUSALS = {Refusal.TOO_MANY_WATCHERS: "app-crowded", Refusal.NOT_SEEN: "app-not-seen"}


class Dropped(Exception):
    """The socket is to be closed, and the page may come back."""

    def __init__(self, code: WSCloseCode) -> None:
        super().__init__(code)
        self.code = code


class Crowded(Exception):
    """As many pages are open as the server takes."""


async def texts(socket: web.WebSocketResponse) -> AsyncIterator[str]:
    """Yield what a page sends, and drop it unless it shows every ten seconds that it reads.

    aiohttp's own heartbeat takes anything that arrives for a sign of life, even a ping.
    """
    challenge, due = None, loop_time() + _HEARTBEAT_SECONDS
    while True:
        if loop_time() >= due:
            if challenge:
                raise Dropped(WSCloseCode.TRY_AGAIN_LATER)
            challenge, due = secrets.token_bytes(8), loop_time() + _SLOWEST_READER_SECONDS
            await in_time(socket.ping(challenge))
        try:
            message = await socket.receive(timeout=max(0.001, due - loop_time()))
        except TimeoutError:
            continue
        match message.type:
            case WSMsgType.TEXT:
                received_at = loop_time()
                yield message.data
                due += loop_time() - received_at  # its pong could not be read meanwhile
            case WSMsgType.PING:
                await in_time(socket.pong(message.data))
            case WSMsgType.PONG if message.data == challenge:
                challenge, due = None, loop_time() + _HEARTBEAT_SECONDS
            case WSMsgType.BINARY:
                raise Dropped(WSCloseCode.UNSUPPORTED_DATA)
            case kind if kind is not WSMsgType.PONG:
                return


async def send(socket: web.WebSocketResponse, message: Message) -> None:
    """Send a message, which blocks while the page is not reading.

    No time-out is needed, since `texts` drops a page that does not read.
    """
    text = orjson.dumps(message, option=orjson.OPT_NON_STR_KEYS)  # some keys are enums
    await socket.send_frame(text, WSMsgType.TEXT)


async def in_time(sending: Awaitable[None]) -> None:
    """Limit a wait during which `texts` does not run, and so cannot drop the page."""
    try:
        async with asyncio.timeout(_SLOWEST_READER_SECONDS):
            await sending
    except TimeoutError:
        raise Dropped(WSCloseCode.TRY_AGAIN_LATER) from None


async def close(socket: web.WebSocketResponse, code: WSCloseCode = WSCloseCode.OK) -> None:
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(_GOODBYE_SECONDS):  # a page that does not read never takes it
            await socket.close(code=code, drain=False)


async def turn_away(socket: web.WebSocketResponse, words: Words, why: str) -> None:
    """Have the page show the line of that name, and not come back."""
    with contextlib.suppress(Dropped, ConnectionError):
        await in_time(send(socket, {"type": "refused", "language": words.language, "why": why}))
    await close(socket)


@contextlib.asynccontextmanager
async def closing_on_error(
    socket: web.WebSocketResponse, words: Callable[[], Words]
) -> AsyncIterator[None]:
    """Whatever the block raises closes the socket."""
    try:
        yield
    except BadLaunch as error:
        if isinstance(error, SlowClock):
            log.warning("a page was refused, since this server's clock is slow. %s", SET_THE_CLOCK)
        await turn_away(socket, words(), error.line)
    except Crowded:
        await turn_away(socket, words(), "app-crowded")
    except Refused as refused:
        await turn_away(socket, words(), _REFUSALS.get(refused.reason, "app-no-seat"))
    except Dropped as dropped:
        await close(socket, dropped.code)
    except ConnectionError:
        await close(socket, WSCloseCode.TRY_AGAIN_LATER)
    except Exception as error:
        if not isinstance(error, StoreError):  # which the sequencer logs
            log.exception("a page failed")
        await close(socket, WSCloseCode.INTERNAL_ERROR)
