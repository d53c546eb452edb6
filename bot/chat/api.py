"""The Bot API calls that Bidel makes."""

import asyncio
import contextlib
import json
import os
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from datetime import timedelta
from enum import StrEnum
from functools import lru_cache, partial
from statistics import median
from typing import Any, TypeVar, cast
from urllib.parse import urlencode

from telegram import (
    Bot,
    BotCommand,
    BotCommandScope,
    ChatMember,
    ChatMemberAdministrator,
    ChatMemberOwner,
    ChatMemberRestricted,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    InputProfilePhotoStatic,
    LinkPreviewOptions,
    MenuButton,
    ReplyParameters,
    User,
    WebAppInfo,
)
from telegram.constants import ChatAction, ParseMode
from telegram.error import BadRequest, Forbidden, InvalidToken, RetryAfter, TelegramError, TimedOut
from telegram.request import BaseRequest

from bot.chat.screens.buttons import Button, Tap, WebApp, encode
from bot.chat.screens.screen import Screen
from bot.chat.transport import REPLY_SECONDS, Transport
from bot.config import Settings
from bot.config.proxy import proxy_for
from bot.service.loop import loop_time
from bot.store.tallies import Tally
from bot.table import Place

Json = dict[str, Any]
T = TypeVar("T")

CALLS_IN_FLIGHT = 64
UPDATE_KINDS = ["message", "callback_query", "my_chat_member", "chat_member"]

# These time-outs are long because Telegram holds a call during a short flood wait, and carries it
# out even if we have given up. A retried send would then arrive twice, and a held edit might
# overwrite a newer one.
_SEND_SECONDS, _EDIT_SECONDS = 30, 20
# These say how long to keep retrying. A question to Telegram gets little time because a handler
# waits for its answer. Nothing waits for a toast or a menu.
_QUESTION_SECONDS, _TOAST_SECONDS, _MENU_SECONDS = REPLY_SECONDS + 2, 30, 600
_BACK_OFF_SECONDS = (0.1, 0.2, 0.5, 1, 2, 5)
_ROUND_TRIPS_KEPT = 50
_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)

os.environ.setdefault("PTB_TIMEDELTA", "1")


class Description(StrEnum):
    """The bot has two descriptions. Each value is the key of its text in the locales."""

    LONG = "description"  # an empty private chat shows it
    SHORT = "short-description"  # the bot's profile shows it


class Api:
    def __init__(self, bot: Bot, count: Callable[[Tally, float], None]) -> None:
        self._bot, self._count = bot, count
        self._in_flight = asyncio.Semaphore(CALLS_IN_FLIGHT)
        self._round_trips: deque[float] = deque(maxlen=_ROUND_TRIPS_KEPT)

    @property
    def usual_round_trip(self) -> float:
        return median(self._round_trips or [0])

    async def me(self) -> User:
        return await self._call(self._bot.get_me)

    async def poll(self, offset: int | None, seconds: int) -> list[Json]:
        """Return the updates unparsed, since `Bot.get_updates` fails a batch over one odd one."""
        fields = {"timeout": seconds, "allowed_updates": json.dumps(UPDATE_KINDS)}
        query = urlencode(fields if offset is None else fields | {"offset": offset})
        with self._counting_failures():
            updates = await self._bot.request.post(
                f"{self._bot.base_url}/getUpdates?{query}", read_timeout=seconds + REPLY_SECONDS
            )
        return cast(list[Json], updates)

    async def set_webhook(self, url: str, secret: str) -> None:
        await self._call(
            lambda: self._bot.set_webhook(url, allowed_updates=UPDATE_KINDS, secret_token=secret)
        )

    async def delete_webhook(self) -> None:
        await self._call(self._bot.delete_webhook)

    async def set_commands(
        self, commands: Sequence[BotCommand], scope: BotCommandScope, language: str | None
    ) -> bool:
        setting = partial(self._bot.set_my_commands, commands, scope, language)
        return bool(await self._keep_trying(setting, _MENU_SECONDS))

    async def menu_button(self) -> MenuButton | None:
        return await self._keep_trying(self._bot.get_chat_menu_button, _MENU_SECONDS)

    async def set_menu_button(self, button: MenuButton) -> bool:
        setting = partial(self._bot.set_chat_menu_button, menu_button=button)
        return bool(await self._keep_trying(setting, _MENU_SECONDS))

    async def description(self, kind: Description, language: str | None) -> str | None:
        """Return None if Telegram does not say."""

        async def ask() -> str:
            if kind is Description.LONG:
                return (await self._bot.get_my_description(language)).description
            return (await self._bot.get_my_short_description(language)).short_description

        return await self._keep_trying(ask, _MENU_SECONDS)

    async def set_description(self, kind: Description, text: str, language: str | None) -> bool:
        setters = {
            Description.LONG: self._bot.set_my_description,
            Description.SHORT: self._bot.set_my_short_description,
        }
        return bool(await self._keep_trying(partial(setters[kind], text, language), _MENU_SECONDS))

    async def has_photo(self, user_id: int) -> bool | None:
        """Return None if Telegram does not say."""
        asking = partial(self._bot.get_user_profile_photos, user_id, limit=1)
        photos = await self._keep_trying(asking, _MENU_SECONDS)
        return None if photos is None else photos.total_count > 0

    async def set_photo(self, jpeg: bytes) -> bool:
        setting = partial(self._bot.set_my_profile_photo, InputProfilePhotoStatic(jpeg))
        return bool(await self._keep_trying(setting, _MENU_SECONDS))

    async def send(
        self, place: Place, screen: Screen, *, rings: bool, photo: bytes | None = None
    ) -> int:
        reply_to = None
        if place.comments_on:
            reply_to = ReplyParameters(place.comments_on, allow_sending_without_reply=True)
        if photo:
            send = partial(
                self._bot.send_photo, place.chat_id, photo, screen.html, filename="game.png"
            )
        else:
            send = partial(
                self._bot.send_message, place.chat_id, screen.html, link_preview_options=_NO_PREVIEW
            )
        sent = await self._call(
            lambda: send(
                parse_mode=ParseMode.HTML,
                reply_markup=_keyboard(screen),
                disable_notification=not rings,
                message_thread_id=place.topic,
                reply_parameters=reply_to,
                read_timeout=_SEND_SECONDS,
            )
        )
        return sent.message_id

    async def edit(self, chat_id: int, message_id: int, screen: Screen) -> None:
        await self._call(
            lambda: self._bot.edit_message_text(
                screen.html,
                chat_id,
                message_id,
                parse_mode=ParseMode.HTML,
                reply_markup=_keyboard(screen),
                link_preview_options=_NO_PREVIEW,
                read_timeout=_EDIT_SECONDS,
            )
        )

    async def delete(self, chat_id: int, message_id: int) -> None:
        await self._call(lambda: self._bot.delete_message(chat_id, message_id))

    async def remove_keyboard(self, chat_id: int, message_id: int) -> None:
        await self._call(lambda: self._bot.edit_message_reply_markup(chat_id, message_id))

    async def answer(
        self, query_id: str, text: str | None, url: str | None, *, alert: bool
    ) -> None:
        """The move stands whether or not its toast gets through."""
        answering = partial(self._bot.answer_callback_query, query_id, text, alert or None, url)
        await self._keep_trying(answering, _TOAST_SECONDS)

    async def can_write_to(self, person_id: int) -> bool:
        typing = partial(self._bot.send_chat_action, person_id, ChatAction.TYPING)
        return bool(await self._keep_trying(typing, _QUESTION_SECONDS))

    async def is_member(self, chat_id: int, person_id: int) -> bool | None:
        member = await self._member(chat_id, person_id)
        return is_in_chat(member) if member else None

    async def is_admin(self, chat_id: int, person_id: int) -> bool:
        if (member := await self._member(chat_id, person_id)) and is_in_chat(member):
            return member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR)
        # getChatMember is promised only to a bot that is itself an admin.
        return any(admin.user.id == person_id for admin in await self._admins(chat_id))

    async def knows_anonymous_admins(self, chat_id: int) -> bool:
        """Tell whether Telegram lists the group's anonymous admins, who tap under their names."""
        return any(
            isinstance(admin, ChatMemberOwner | ChatMemberAdministrator)
            and admin.is_anonymous
            and not admin.user.is_bot
            for admin in await self._admins(chat_id)
        )

    async def may_have_comments(self, chat_id: int) -> bool:
        """Return False only if Telegram says that the group belongs to no channel."""
        chat = await self._keep_trying(partial(self._bot.get_chat, chat_id), _QUESTION_SECONDS)
        return chat is None or chat.linked_chat_id is not None

    async def _member(self, chat_id: int, person_id: int) -> ChatMember | None:
        asking = partial(self._bot.get_chat_member, chat_id, person_id)
        return await self._keep_trying(asking, _QUESTION_SECONDS)

    async def _admins(self, chat_id: int) -> Sequence[ChatMember]:
        asking = partial(self._bot.get_chat_administrators, chat_id)
        return await self._keep_trying(asking, _QUESTION_SECONDS) or ()

    async def _keep_trying(self, call: Callable[[], Awaitable[T]], seconds: float) -> T | None:
        """Return None if Telegram refuses, or the next try would come too late."""
        deadline, failures = loop_time() + seconds, 0
        while True:
            try:
                return await self._call(call)
            except (BadRequest, Forbidden, InvalidToken):
                return None
            except (TypeError, KeyError):  # PTB's, at a reply from an older Bot API server
                return None
            except TelegramError as error:
                failures += 1
                delay = (
                    seconds_to_wait(error) if isinstance(error, RetryAfter) else back_off(failures)
                )
            if loop_time() + delay > deadline:
                return None
            await asyncio.sleep(delay)

    async def _call(self, call: Callable[[], Awaitable[T]]) -> T:
        async with self._in_flight:
            started_at = loop_time()
            with self._counting_failures():
                result = await call()
        self._round_trips.append(loop_time() - started_at)
        self._count(Tally.ROUND_TRIP, self._round_trips[-1])
        return result

    @contextlib.contextmanager
    def _counting_failures(self) -> Iterator[None]:
        try:
            yield
        except RetryAfter as flood:
            self._count(Tally.FLOOD_WAIT, seconds_to_wait(flood))
            raise
        except TimedOut:
            self._count(Tally.CALL_TIMED_OUT, 0)
            raise


@contextlib.asynccontextmanager
async def open_bot(settings: Settings, transport: BaseRequest | None = None) -> AsyncIterator[Bot]:
    """Make a `Bot` without calling `Bot.initialize`, which gives up at the first network error."""
    token, url = settings.require_token(), f"{settings.bot_api_url}/bot"
    async with transport or Transport(proxy_for(settings)) as request:
        yield Bot(token, url, request=request, get_updates_request=request)


def seconds_to_wait(flood: RetryAfter) -> float:
    wait = flood.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


def back_off(failures: int) -> float:
    """Return the wait before the next try of a call that has failed that many times running."""
    return _BACK_OFF_SECONDS[min(failures, len(_BACK_OFF_SECONDS)) - 1]


def is_in_chat(member: ChatMember) -> bool:
    if isinstance(member, ChatMemberRestricted):
        return member.is_member
    return member.status not in (ChatMember.LEFT, ChatMember.BANNED)


def _keyboard(screen: Screen) -> InlineKeyboardMarkup | None:
    rows = [[_button(button) for button in row] for row in screen.keyboard]
    return InlineKeyboardMarkup(rows) if rows else None


@lru_cache(maxsize=4096)  # a redrawn hand has most of the same buttons, and PTB's are slow to make
def _button(button: Button) -> InlineKeyboardButton:
    if isinstance(button.does, WebApp):
        return InlineKeyboardButton(button.label, web_app=WebAppInfo(button.does.url))
    if isinstance(button.does, str):
        return InlineKeyboardButton(button.label, url=button.does, style=button.style)
    return InlineKeyboardButton(
        button.label,
        callback_data=button.does.value if isinstance(button.does, Tap) else encode(button.does),
        style=button.style,
    )
