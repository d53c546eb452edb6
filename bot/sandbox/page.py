"""The web page's server side: it pushes each change, and acts for the people on the page."""

import asyncio
import contextlib
import json
from dataclasses import asdict, dataclass
from pathlib import Path

from aiohttp import web

from bot.sandbox.chats import Chat, Message, User
from bot.sandbox.miniapp import Launch, is_local, theme_params
from bot.sandbox.refusal import Json
from bot.sandbox.world import World

_STATIC = Path(__file__).parent / "static"
_LONGEST_TEXT, _LONGEST_NAME, _LARGEST_ORDER = 4096, 64, 65536


@dataclass(frozen=True)
class Setup:
    """The page is told this about the bot that it shows."""

    language: str
    is_right_to_left: bool
    wording: dict[str, str]  # every word of the page, as plain text
    draft: str  # ready to send in the group
    waiting_sign: str  # a key with this, like a primary one, means that the bot waits for a tap


def page_routes(world: World, setup: Setup) -> list[web.RouteDef]:
    async def live(request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(max_msg_size=_LARGEST_ORDER)
        await socket.prepare(request)
        await _Page(world, setup, socket).serve()
        return socket

    async def photo(request: web.Request) -> web.Response:
        chat = world.chats.get(int(request.match_info["chat"]))
        message = chat.messages.get(int(request.match_info["message"])) if chat else None
        if not (message and message.photo):
            raise web.HTTPNotFound
        is_png = message.photo.startswith(b"\x89PNG")
        return web.Response(
            body=message.photo, content_type="image/png" if is_png else "image/jpeg"
        )

    return [
        web.get("/live", live),
        web.get(r"/photo/{chat:-?\d+}/{message:\d+}", photo),
        web.get(r"/{name:(?:\w+\.\w+)?}", _file),
    ]


async def _file(request: web.Request) -> web.FileResponse:
    file = _STATIC / (request.match_info["name"] or "index.html")
    return web.FileResponse(file, headers={"Cache-Control": "no-cache"})


class _Page:
    def __init__(self, world: World, setup: Setup, socket: web.WebSocketResponse) -> None:
        self._world, self._setup, self._socket = world, setup, socket
        self._events: asyncio.Queue[Json] = asyncio.Queue()

    async def serve(self) -> None:
        self._on_change(None, None)
        for chat in self._world.chats.values():
            for message_id in chat.messages:
                self._on_change(chat, message_id)
        self._world.watchers.append(self._on_change)
        sending = asyncio.create_task(self._send_events())
        try:
            async for order in self._socket:
                try:
                    self._act(json.loads(order.data))
                except (ValueError, KeyError, TypeError, AttributeError):
                    self._tell(event="toast", text=self._setup.wording["failed"])
        finally:
            self._world.watchers.remove(self._on_change)
            sending.cancel()

    async def _send_events(self) -> None:
        with contextlib.suppress(ConnectionError):
            while True:
                await self._socket.send_json(await self._events.get())

    def _act(self, order: Json) -> None:
        world = self._world
        user, chat = world.users[order["user"]], world.chats[order["chat"]]
        is_dark = bool(order.get("isDark"))
        match order["do"]:
            case "say" if 0 < len(order["text"].strip()) <= _LONGEST_TEXT:
                replied = chat.messages.get(order.get("replyTo", 0))
                world.say(user, chat, order["text"].strip(), reply_to=replied)
            case "rename" if 0 < len(order["name"].strip()) <= _LONGEST_NAME:
                world.rename(user, order["name"].strip())
            case "tap":
                answer = world.tap(user, chat.messages[order["message"]], str(order["data"]))
                answer.add_done_callback(lambda done: self._on_answer(user, chat, done))
            case "launch":
                message = chat.messages[order["message"]]
                launch = world.tap_web_app(user, message, order["url"], is_dark=is_dark)
                self._launch(user, chat, launch, is_dark=is_dark)
            case "menu":
                launch = world.tap_menu_button(user, is_dark=is_dark)
                self._launch(user, chat, launch, is_dark=is_dark)
            case "follow":
                self._follow(user, chat, order["url"], is_dark=is_dark)
            case _:
                raise ValueError(order["do"])

    def _on_answer(self, user: User, chat: Chat, done: asyncio.Future[Json]) -> None:
        answer = done.result()
        self._tell(event="toast", chat=chat.id, text=answer.get("text"), alert=answer["show_alert"])
        if "url" in answer:
            self._follow(user, chat, answer["url"])

    def _follow(self, user: User, chat: Chat, url: str, *, is_dark: bool = False) -> None:
        if launch := self._world.follow_to_app(user, chat, url, is_dark=is_dark):
            self._launch(user, chat, launch, is_dark=is_dark)
        elif opened := self._world.follow(user, url):
            self._tell(event="open", chat=opened.id, user=user.id)
        else:
            self._leave_unopened(chat, url)

    def _launch(self, user: User, chat: Chat, launch: Launch, *, is_dark: bool) -> None:
        if not is_local(launch.url):
            self._leave_unopened(chat, launch.url.partition("#")[0])
            return
        self._tell(
            event="launch",
            chat=chat.id,
            person=user.name,
            url=launch.url,
            isCompact=launch.is_compact,
            isDark=is_dark,
            themes={"light": theme_params(is_dark=False), "dark": theme_params(is_dark=True)},
        )

    def _leave_unopened(self, chat: Chat, url: str) -> None:
        text = f"{self._setup.wording['would_open']}\n{url}"
        self._tell(event="toast", chat=chat.id, text=text, alert=True)

    def _on_change(self, chat: Chat | None, message_id: int | None) -> None:
        if chat is None or message_id is None:
            chats = [self._describe(chat) for chat in self._world.chats.values()]
            self._tell(event="world", run=id(self._world), chats=chats, setup=asdict(self._setup))
        elif message := chat.messages.get(message_id):
            self._tell(event="message", chat=chat.id, message=_drawn(message))
        else:
            self._tell(event="deleted", chat=chat.id, id=message_id)

    def _describe(self, chat: Chat) -> Json:
        scope = "all_private_chats" if chat.is_private else "all_group_chats"
        menus = self._world.menus
        menu = menus.get((scope, "")) or menus.get(("default", ""), [])
        return {
            "id": chat.id,
            "title": chat.title,
            "isPrivate": chat.is_private,
            "menu": menu,
            "menuButton": self._world.menu_button.get("text", "") if chat.is_private else "",
            "botDescription": self._world.descriptions.get(("description", ""), ""),
        }

    def _tell(self, **event: object) -> None:
        self._events.put_nowait(event)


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
