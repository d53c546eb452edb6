"""The Bot API calls that Bidel makes."""

import asyncio
import contextlib
import io
import itertools
import json
import os
import sys
import warnings
from collections.abc import AsyncIterator, Iterator
from datetime import timedelta
from enum import Enum, auto
from importlib.util import find_spec
from typing import Any
from urllib.parse import urlsplit

from telegram import Bot, InputFile
from telegram.error import BadRequest, Forbidden, RetryAfter, TelegramError
from telegram.request import BaseRequest, HTTPXRequest

from bot.config import Settings
from bot.table import Place
from bot.ui.screen import Button, Screen

Json = dict[str, Any]

# httpx looks through its whole pool on every request, so a large pool costs more than it carries.
CONNECTIONS = 16
_TIMEOUT_SECONDS = 10
_TRIES = 3

os.environ.setdefault("PTB_TIMEDELTA", "1")
# PTB would rather we called its typed methods; `Api` says why we do not.
warnings.filterwarnings("ignore", r"Please use 'Bot\..*' instead of 'Bot\.do_api_request")
# httpcore tries this optional import several times a call, and each miss searches the disk again.
if not find_spec("sniffio"):
    sys.modules["sniffio"] = None  # type: ignore[assignment]


class Standing(Enum):
    """What Telegram says of a person in a group."""

    ADMIN = auto()
    MEMBER = auto()
    OUTSIDER = auto()
    UNKNOWN = auto()


class Api:
    """Replies stay as JSON: a redraw needs one field, and PTB would build the whole message."""

    def __init__(self, bot: Bot) -> None:
        self.bot = bot
        self._connections = asyncio.Semaphore(CONNECTIONS)

    async def call(self, method: str, **fields: Any) -> Any:
        async with self._connections:
            return await self.bot.do_api_request(method, fields)

    async def poll(self, offset: int | None, seconds: int, kinds: list[str]) -> list[Json]:
        fields = {"offset": offset, "timeout": seconds, "allowed_updates": kinds}
        updates: list[Json] = await self.bot.do_api_request(
            "getUpdates", fields, read_timeout=seconds + _TIMEOUT_SECONDS
        )
        return updates

    async def send(
        self, place: Place, screen: Screen, *, rings: bool, photo: bytes | None = None
    ) -> int:
        fields: Json = {
            "chat_id": place.chat_id,
            "message_thread_id": place.topic,
            "disable_notification": not rings,
        }
        if photo:
            picture = InputFile(io.BytesIO(photo), "game.png")
            fields |= {"photo": picture, "caption": screen.html, **_formatting(screen)}
            sent = await self.call("sendPhoto", **fields)
        else:
            sent = await self.call("sendMessage", **fields, **_text(screen))
        return int(sent["message_id"])

    async def edit(self, chat_id: int, message_id: int, screen: Screen) -> None:
        await self.call("editMessageText", chat_id=chat_id, message_id=message_id, **_text(screen))

    async def delete(self, chat_id: int, message_id: int) -> None:
        await self.call("deleteMessage", chat_id=chat_id, message_id=message_id)

    async def remove_keyboard(self, chat_id: int, message_id: int) -> None:
        await self.call("editMessageReplyMarkup", chat_id=chat_id, message_id=message_id)

    async def answer(
        self, query_id: str, text: str | None, url: str | None, *, alert: bool
    ) -> None:
        """The move stands whether or not its toast gets through."""
        await self._ask(
            "answerCallbackQuery",
            callback_query_id=query_id,
            text=text,
            url=url,
            show_alert=alert or None,
        )

    async def can_write_to(self, person_id: int) -> bool:
        return bool(await self._ask("sendChatAction", chat_id=person_id, action="typing"))

    async def standing(self, chat_id: int, person_id: int) -> Standing:
        member = await self._ask("getChatMember", chat_id=chat_id, user_id=person_id)
        if not member:
            return Standing.UNKNOWN
        if member["status"] in ("creator", "administrator"):
            return Standing.ADMIN
        is_gone = member["status"] in ("left", "kicked") or member.get("is_member") is False
        return Standing.OUTSIDER if is_gone else Standing.MEMBER

    async def is_admin(self, chat_id: int, person_id: int) -> bool:
        if (standing := await self.standing(chat_id, person_id)) is not Standing.UNKNOWN:
            return standing is Standing.ADMIN
        # getChatMember is promised only to a bot that is itself an admin.
        admins = await self._ask("getChatAdministrators", chat_id=chat_id) or []
        return any(admin["user"]["id"] == person_id for admin in admins)

    async def _ask(self, method: str, **fields: Any) -> Any:
        """None if Telegram refuses, or fails a few times running. Someone is waiting."""
        for delay in itertools.islice(back_off(), _TRIES):
            try:
                return await self.call(method, **fields)
            except (BadRequest, Forbidden):
                break
            except TelegramError:
                await asyncio.sleep(delay)
        return None


def seconds_to_wait(flood: RetryAfter) -> float:
    wait = flood.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


def back_off() -> Iterator[float]:
    """The waits between the tries of a call that keeps failing."""
    yield from (0.1, 0.2, 0.5, 1, 2)
    yield from itertools.repeat(5)


@contextlib.asynccontextmanager
async def connect(settings: Settings, transport: BaseRequest | None = None) -> AsyncIterator[Api]:
    assert settings.bot_token is not None
    calls = transport or _https(settings, CONNECTIONS)
    polls = transport or _https(settings, 1)
    async with calls, polls:
        token, url = settings.bot_token.get_secret_value(), settings.bot_api_url.rstrip("/")
        yield Api(Bot(token, f"{url}/bot", request=calls, get_updates_request=polls))


def _https(settings: Settings, connections: int) -> HTTPXRequest:
    is_local = urlsplit(settings.bot_api_url).hostname in ("127.0.0.1", "::1", "localhost")
    return HTTPXRequest(
        connection_pool_size=connections,
        connect_timeout=_TIMEOUT_SECONDS,
        read_timeout=_TIMEOUT_SECONDS,
        write_timeout=_TIMEOUT_SECONDS,
        proxy=settings.proxy_url.get_secret_value() if settings.proxy_url else None,
        # The machine's HTTP_PROXY could not reach an API that is on this machine.
        httpx_kwargs={"trust_env": not is_local},
    )


def _text(screen: Screen) -> Json:
    return {
        "text": screen.html,
        "link_preview_options": '{"is_disabled":true}',
        **_formatting(screen),
    }


def _formatting(screen: Screen) -> Json:
    rows = [[_button(button) for button in row] for row in screen.keyboard]
    markup = json.dumps({"inline_keyboard": rows}, ensure_ascii=False, separators=(",", ":"))
    return {"parse_mode": "HTML", "reply_markup": markup if rows else None}


def _button(button: Button) -> Json:
    does = button.does
    fields = {"url": does} if isinstance(does, str) else {"callback_data": does.encode()}
    return {"text": button.label, **fields} | ({"style": button.style} if button.style else {})
