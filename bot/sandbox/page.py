"""The web page's server side: it pushes each change, and acts for the people on the page."""

import asyncio
import contextlib
import json
from dataclasses import asdict, dataclass
from http import HTTPStatus
from pathlib import Path

from tornado.web import HTTPError, StaticFileHandler
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from bot.sandbox.chats import Chat, Message, User
from bot.sandbox.refusal import Json
from bot.sandbox.server import LocalOnly, Route
from bot.sandbox.world import World

_STATIC = Path(__file__).parent / "static"
_LONGEST_TEXT, _LONGEST_NAME = 4096, 64


@dataclass(frozen=True)
class Opening:
    text: str  # ready to send in the group
    advice: str  # one line on what to do


def page_routes(world: World, opening: Opening) -> list[Route]:
    return [
        (r"/live", _Live, {"world": world, "opening": opening}),
        (r"/photo/(-?\d+)/(\d+)", _Photo, {"world": world}),
        (r"/(.*)", _File, {"path": str(_STATIC), "default_filename": "index.html"}),
    ]


class _File(LocalOnly, StaticFileHandler):
    def set_extra_headers(self, path: str) -> None:
        self.set_header("Cache-Control", "no-cache")
        if path.endswith(".js"):  # Windows may call it text/plain, which a module cannot be
            self.set_header("Content-Type", "text/javascript")


class _Photo(LocalOnly):
    def initialize(self, world: World) -> None:
        self._world = world

    def get(self, chat_id: str, message_id: str) -> None:
        chat = self._world.chats.get(int(chat_id))
        message = chat.messages.get(int(message_id)) if chat else None
        if not (message and message.photo):
            raise HTTPError(HTTPStatus.NOT_FOUND)
        is_png = message.photo.startswith(b"\x89PNG")
        self.set_header("Content-Type", "image/png" if is_png else "image/jpeg")
        self.write(message.photo)


class _Live(LocalOnly, WebSocketHandler):
    def initialize(self, world: World, opening: Opening) -> None:
        self._world, self._opening = world, opening

    def open(self, *_: str, **__: str) -> None:
        self._world.watchers.append(self._on_change)
        self._on_change(None, None)
        for chat in self._world.chats.values():
            for message_id in chat.messages:
                self._on_change(chat, message_id)

    def on_close(self) -> None:
        if self._on_change in self._world.watchers:
            self._world.watchers.remove(self._on_change)

    def on_message(self, message: str | bytes) -> None:
        try:
            self._act(json.loads(message))
        except (ValueError, KeyError, TypeError, AttributeError):
            self._tell(event="toast", text="That could not be done.")

    def _act(self, order: Json) -> None:
        world = self._world
        user, chat = world.users[order["user"]], world.chats[order["chat"]]
        match order["do"]:
            case "say" if 0 < len(order["text"].strip()) <= _LONGEST_TEXT:
                world.say(user, chat, order["text"].strip())
            case "rename" if 0 < len(order["name"].strip()) <= _LONGEST_NAME:
                world.rename(user, order["name"].strip())
            case "tap":
                answer = world.tap(user, chat.messages[order["message"]], str(order["data"]))
                answer.add_done_callback(lambda done: self._on_answer(user, chat, done))
            case "follow":
                self._follow(user, chat, order["url"])
            case _:
                raise ValueError(order["do"])

    def _on_answer(self, user: User, chat: Chat, done: asyncio.Future[Json]) -> None:
        answer = done.result()
        self._tell(event="toast", chat=chat.id, text=answer.get("text"), alert=answer["show_alert"])
        if "url" in answer:
            self._follow(user, chat, answer["url"])

    def _follow(self, user: User, chat: Chat, url: str) -> None:
        if opened := self._world.follow(user, url):
            self._tell(event="open", chat=opened.id, user=user.id)
        else:
            self._tell(event="toast", chat=chat.id, text=f"Telegram would open {url}", alert=True)

    def _on_change(self, chat: Chat | None, message_id: int | None) -> None:
        if chat is None or message_id is None:
            chats = [self._describe(chat) for chat in self._world.chats.values()]
            bot, opening = self._world.bot.name, asdict(self._opening)
            self._tell(event="world", run=id(self._world), bot=bot, chats=chats, opening=opening)
        elif message := chat.messages.get(message_id):
            self._tell(event="message", chat=chat.id, message=_drawn(message))
        else:
            self._tell(event="deleted", chat=chat.id, id=message_id)

    def _describe(self, chat: Chat) -> Json:
        scope = "all_private_chats" if chat.is_private else "all_group_chats"
        menus = self._world.menus
        menu = menus.get((scope, "")) or menus.get(("default", ""), [])
        return {"id": chat.id, "title": chat.title, "isPrivate": chat.is_private, "menu": menu}

    def _tell(self, **event: object) -> None:
        with contextlib.suppress(WebSocketClosedError):
            # Reading the outcome keeps a page that has just closed from being logged as an error.
            self.write_message(event).add_done_callback(
                lambda sent: sent.cancelled() or sent.exception()
            )


def _drawn(message: Message) -> Json:
    return {
        "id": message.id,
        "sender": message.sender.name,
        "isBot": message.sender.is_bot,
        "runs": [asdict(run) for run in message.runs],
        "keyboard": message.keyboard,
        "photo": f"/photo/{message.chat.id}/{message.id}" if message.photo else None,
        "rang": message.rang,
    }
