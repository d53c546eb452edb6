"""Telegram as a bot uses it: the Bot API's methods, with their refusals and flood limits."""

import asyncio
import contextlib
import json
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial
from typing import Any

from bot.sandbox.chats import TOKEN_LIMITS, Chat, Message, Meter, member_json
from bot.sandbox.markup import read_keyboard, read_text
from bot.sandbox.refusal import Json, Refusal
from bot.sandbox.world import TAP_EXPIRES_SECONDS, World, now

_LONGEST_TEXT, _LONGEST_CAPTION, _LONGEST_TOAST = 4096, 1024, 200
_LONGEST_DESCRIPTIONS = {"description": 512, "short_description": 120}
_DELETABLE_FOR_SECONDS = 48 * 3600
_JPEG = b"\xff\xd8"


class Lost(Enum):
    """The network drops this half of a call."""

    REQUEST = auto()
    REPLY = auto()


@dataclass(frozen=True)
class Held:
    """Telegram sits on a call and then carries it out, whether or not its caller still waits."""

    seconds: float


Fault = Refusal | Lost | Held | None


class BotApi:
    def __init__(self, world: World, *, has_limits: bool = True, latency: float = 0) -> None:
        self.world, self.has_limits, self.latency = world, has_limits, latency
        self.fault: Callable[[str, Json], Fault] = lambda method, fields: None
        self.calls: Counter[str] = Counter()
        self.refusals: list[Refusal] = []  # its own, not those of `fault`
        self.webhook: Json | None = None
        self.webhook_error: str | None = None
        self.can_join_groups = True
        self.polled = asyncio.Event()
        self._polls = 0
        self._allowed_updates: list[str] = []
        self._meter = Meter(TOKEN_LIMITS)
        self._methods: dict[str, Callable[[Json], Any]] = {
            "getme": self._me,
            "getwebhookinfo": self._webhook_info,
            "setwebhook": self._set_webhook,
            "deletewebhook": lambda _: self._set_webhook(None),
            "setmycommands": self._set_commands,
            "getmydescription": partial(self._description, "description"),
            "setmydescription": partial(self._set_description, "description"),
            "getmyshortdescription": partial(self._description, "short_description"),
            "setmyshortdescription": partial(self._set_description, "short_description"),
            "getchatmenubutton": lambda _: self.world.menu_button,
            "setchatmenubutton": self._set_menu_button,
            "getuserprofilephotos": lambda _: {"total_count": len(world.bot_photos), "photos": []},
            "setmyprofilephoto": self._set_photo,
            "sendmessage": self._send,
            "sendphoto": self._send,
            "sendchataction": lambda fields: bool(self._open_chat(fields)),
            "editmessagetext": self._edit,
            "editmessagereplymarkup": self._edit,
            "deletemessage": self._delete,
            "answercallbackquery": self._answer,
            "getchat": lambda fields: self._chat(fields).as_full_json(),
            "getchatmember": self._member,
            "getchatadministrators": self._administrators,
        }

    async def handle(self, token: str, method: str, fields: Json) -> tuple[int, Json] | None:
        """Return the HTTP status and body, or None to hang up."""
        self.calls[method] += 1
        fault = self.fault(method, fields)
        await asyncio.sleep(self.latency / 2 + (fault.seconds if isinstance(fault, Held) else 0))
        if fault is Lost.REQUEST:
            return None
        try:
            if isinstance(fault, Refusal):
                return fault.code, fault.as_json()
            reply = 200, {"ok": True, "result": await self._call(token, method.lower(), fields)}
        except Refusal as refusal:
            self.refusals.append(refusal)
            reply = refusal.code, refusal.as_json()
        await asyncio.sleep(self.latency / 2)
        return None if fault is Lost.REPLY else reply

    async def _call(self, token: str, method: str, fields: Json) -> Any:
        if token != self.world.token:
            raise Refusal(401, "Unauthorized")
        try:
            if method == "getupdates":
                return await self._poll(fields)
            if method not in self._methods:
                raise Refusal(404, "Not Found")
            return self._methods[method](fields)
        except (KeyError, ValueError, TypeError, AttributeError) as error:
            raise Refusal(400, f"a parameter is missing or malformed: {error}") from None

    async def _poll(self, fields: Json) -> list[Json]:
        if self.webhook:
            raise Refusal(409, "can't use getUpdates method while webhook is active")
        world = self.world
        self._allowed_updates = _json(fields.get("allowed_updates")) or self._allowed_updates
        self._polls = ticket = self._polls + 1
        self.polled.set()
        world.arrival.set()  # ends any earlier poll
        offset = int(fields.get("offset", 0))
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(float(fields.get("timeout", 0))):
                while not self._waiting(offset) and ticket == self._polls:
                    world.arrival.clear()
                    await world.arrival.wait()
        if ticket != self._polls:
            raise Refusal(409, "terminated by other getUpdates request")
        return self._waiting(offset)[:100]

    def _waiting(self, offset: int) -> list[Json]:
        def is_due(update: Json) -> bool:
            tap = self.world.taps.get(update.get("callback_query", {}).get("id"))
            is_expired = tap is not None and now() - tap[0] > TAP_EXPIRES_SECONDS
            is_wanted = not self._allowed_updates or bool(update.keys() & self._allowed_updates)
            return update["update_id"] >= offset and is_wanted and not is_expired

        self.world.updates = list(filter(is_due, self.world.updates))
        return self.world.updates

    def _me(self, _: Json) -> Json:
        me = self.world.bot.as_json() | {"can_join_groups": self.can_join_groups}
        return me | {"has_main_web_app": bool(self.world.main_app_url)}

    def _set_webhook(self, fields: Json | None) -> bool:
        if fields and not fields["url"].startswith("https://"):
            raise Refusal(400, "bad webhook: An HTTPS URL must be provided for webhook")
        self.webhook = fields
        return True

    def _webhook_info(self, _: Json) -> Json:
        info = {"has_custom_certificate": False, "pending_update_count": len(self.world.updates)}
        error = {"last_error_date": 1 + int(now()), "last_error_message": self.webhook_error}
        url = self.webhook["url"] if self.webhook else ""
        return {"url": url, **info, **(error if self.webhook_error else {})}

    def _set_commands(self, fields: Json) -> bool:
        scope = (_json(fields.get("scope")) or {"type": "default"})["type"]
        self.world.menus[scope, fields.get("language_code", "")] = _json(fields["commands"])
        self.world.tell_watchers()
        return True

    def _set_menu_button(self, fields: Json) -> bool:
        self.world.menu_button = _json(fields["menu_button"])
        self.world.tell_watchers()
        return True

    def _set_photo(self, fields: Json) -> bool:
        photo = fields[_json(fields["photo"])["photo"].removeprefix("attach://")]
        if not photo.startswith(_JPEG):
            raise Refusal(400, "PHOTO_EXT_INVALID")
        self.world.bot_photos.append(photo)
        return True

    def _description(self, kind: str, fields: Json) -> Json:
        return {kind: self.world.descriptions.get((kind, fields.get("language_code", "")), "")}

    def _set_description(self, kind: str, fields: Json) -> bool:
        if len(text := fields.get(kind, "")) > _LONGEST_DESCRIPTIONS[kind]:
            raise Refusal(400, f"the {kind} is too long")
        self.world.descriptions[kind, fields.get("language_code", "")] = text
        self.world.tell_watchers()
        return True

    def _chat(self, fields: Json) -> Chat:
        if (chat := self.world.chats.get(int(fields["chat_id"]))) is None:
            raise Refusal(400, "chat not found")
        return chat

    def _open_chat(self, fields: Json) -> Chat:
        chat = self._chat(fields)
        if chat.refusal:
            raise chat.refusal.with_traceback(None)
        return chat

    def _count(self, chat: Chat) -> None:
        if self.has_limits:
            for meter in (chat.meter, self._meter):
                meter.require_room(now())
            for meter in (chat.meter, self._meter):
                meter.count(now())

    def _send(self, fields: Json) -> Json:
        chat, photo = self._open_chat(fields), fields.get("photo")
        self._count(chat)
        topic = int(fields.get("message_thread_id", 0)) or None
        if topic and not chat.topics.get(topic):
            raise Refusal(
                400, "TOPIC_CLOSED" if topic in chat.topics else "message thread not found"
            )
        if photo and not chat.allows_photos:
            raise Refusal(400, "not enough rights to send photos to the chat")
        source = fields.get("caption", "") if photo else fields["text"]
        limit = _LONGEST_CAPTION if photo else _LONGEST_TEXT
        message = Message(
            id=next(self.world.ids),
            chat=chat,
            sender=self.world.bot,
            runs=read_text(source, fields.get("parse_mode"), limit),
            sent_at=now(),
            shown_at=now(),
            keyboard=_keyboard(chat, fields),
            topic=topic,
            reply_to=self._replied_to(chat, _json(fields.get("reply_parameters"))),
            photo=photo,
            rang=not _json(fields.get("disable_notification")),
        )
        if not (photo or message.text.strip()):
            raise Refusal(400, "message text is empty")
        self.world.show(message)
        return message.as_json()

    @staticmethod
    def _replied_to(chat: Chat, parameters: Json | None) -> Message | None:
        if not parameters:
            return None
        message = chat.messages.get(parameters["message_id"])
        if not (message or parameters.get("allow_sending_without_reply")):
            raise Refusal(400, "message to be replied not found")
        return message

    def _edit(self, fields: Json) -> Json:
        chat = self._chat(fields)
        if chat.refusal and "migrate_to_chat_id" in chat.refusal.parameters:
            raise Refusal(400, "message can't be edited")  # only a send learns the new id
        self._count(self._open_chat(fields))
        if (old := chat.messages.get(int(fields["message_id"]))) is None:
            raise Refusal(400, "message to edit not found")
        new = replace(old, keyboard=_keyboard(chat, fields))
        if "text" in fields:
            if old.photo:
                raise Refusal(400, "there is no text in the message to edit")
            new = replace(
                new, runs=read_text(fields["text"], fields.get("parse_mode"), _LONGEST_TEXT)
            )
        if new == old:
            raise Refusal(400, "message is not modified")
        self.world.show(replace(new, shown_at=now(), is_edited=True))
        return new.as_json()

    def _delete(self, fields: Json) -> bool:
        if (message := self._chat(fields).messages.get(int(fields["message_id"]))) is None:
            raise Refusal(400, "message to delete not found")
        if now() - message.sent_at > _DELETABLE_FOR_SECONDS:
            raise Refusal(400, "message can't be deleted for everyone")
        self.world.delete(message)
        return True

    def _answer(self, fields: Json) -> bool:
        if len(fields.get("text", "")) > _LONGEST_TOAST:
            raise Refusal(400, "MESSAGE_TOO_LONG")
        if "url" in fields and f"t.me/{self.world.bot.username}?start=" not in fields["url"]:
            raise Refusal(400, "URL_INVALID")
        tap = self.world.taps.pop(fields["callback_query_id"], None)
        if tap is None or tap[1].done() or now() - tap[0] > TAP_EXPIRES_SECONDS:
            raise Refusal(
                400, "query is too old and response timeout expired or query ID is invalid"
            )
        tap[1].set_result(fields | {"show_alert": bool(_json(fields.get("show_alert")))})
        return True

    def _member(self, fields: Json) -> Json:
        user_id, chat = int(fields["user_id"]), self._chat(fields)
        user = self.world.bot if user_id == self.world.bot.id else self.world.users[user_id]
        is_anonymous = user_id in chat.anonymous
        # Telegram shows who an anonymous admin is only to a bot that is itself an admin.
        is_hidden = is_anonymous and chat.statuses.get(self.world.bot.id) != "administrator"
        status = "left" if is_hidden else chat.statuses.get(user_id, "left")
        return member_json(user, status, is_anonymous=is_anonymous)

    def _administrators(self, fields: Json) -> list[Json]:
        members = (self._member(fields | {"user_id": id_}) for id_ in self._chat(fields).statuses)
        return [member for member in members if member["status"] in ("creator", "administrator")]


def _keyboard(chat: Chat, fields: Json) -> list[list[Json]]:
    return read_keyboard(_json(fields.get("reply_markup")), is_private=chat.is_private)


def _json(value: Any) -> Any:
    """A form sends as JSON text whatever is not a string."""
    return json.loads(value) if isinstance(value, str) else value
