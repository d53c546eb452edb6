"""Telegram as people use it: what they do becomes the bot's updates."""

import asyncio
import itertools
import json
import re
import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from bot.sandbox.chats import Chat, Message, User, member_json
from bot.sandbox.markup import Run
from bot.sandbox.miniapp import Launch, sign, with_launch_parameters
from bot.sandbox.refusal import Json, Refusal

TAP_EXPIRES_SECONDS = 150

_ANONYMOUS_ADMIN = User(1087968824, "Group", "GroupAnonymousBot", is_bot=True)
_TELEGRAM = User(777000, "Telegram")
_COMMAND = re.compile(r"[\u200e\u200f]*(/\w+(?:@\w+)?)", re.ASCII)


def now() -> float:
    return asyncio.get_running_loop().time()


class World:
    def __init__(self, bot_name: str = "Bot", bot_username: str = "sandbox_bot") -> None:
        self.bot = User(100200300, bot_name, bot_username, is_bot=True)
        self.token = f"{self.bot.id}:sandbox-token-that-opens-nothing"
        self.main_app_url: str | None = None  # the main Mini App, as set in BotFather
        self.users: dict[int, User] = {}
        self.chats: dict[int, Chat] = {}
        self.menus: dict[tuple[str, str], list[Json]] = {}  # by scope and language
        self.descriptions: dict[tuple[str, str], str] = {}  # by kind and language
        self.bot_photos: list[bytes] = []
        self.menu_button: Json = {"type": "commands"}
        self.updates: list[Json] = []
        self.arrival = asyncio.Event()
        self.taps: dict[str, tuple[float, asyncio.Future[Json]]] = {}
        # Each watcher is called with the chat and the id of the message that changed. The id is
        # None for a change that is not to a message.
        self.watchers: list[Callable[[Chat | None, int | None], None]] = []
        self.ids = itertools.count(1)
        self._update_ids = itertools.count(1)

    def add_person(self, name: str) -> User:
        """Add someone who has never opened the bot, so that it may not write to them."""
        user = User(5_000_000_000 + next(self.ids), name)
        self.users[user.id] = user
        never_met = Refusal(403, "bot can't initiate conversation with a user")
        self.chats[user.id] = Chat(user.id, "private", name, refusal=never_met)
        return user

    def add_group(self, title: str, members: list[User], kind: str = "supergroup") -> Chat:
        """The first member owns it, and the bot is an ordinary member."""
        chat_id = -next(self.ids) - (1_000_000_000_000 if kind == "supergroup" else 0)
        statuses = {user.id: "member" for user in (self.bot, *members)} | {members[0].id: "creator"}
        self.chats[chat_id] = Chat(chat_id, kind, title, statuses)
        return self.chats[chat_id]

    def push(self, **update: Any) -> None:
        self.updates.append({"update_id": next(self._update_ids), **update})
        self.arrival.set()

    def say(
        self,
        user: User,
        chat: Chat,
        text: str,
        topic: int | None = None,
        unseen: str = "",
        reply_to: Message | None = None,
        photo: bytes | None = None,
        **extra: Any,
    ) -> Message:
        """Of a group's messages, the bot gets only the commands, unless it is an admin there."""
        if user.id in chat.anonymous:
            user, extra = _ANONYMOUS_ADMIN, extra | {"sender_chat": chat.as_json()}
        message = replace(
            self._message(user, chat, text), topic=topic, reply_to=reply_to, photo=photo
        )
        self.show(message)
        fields = message.as_json() | {"caption" if photo else "text": text + unseen} | extra
        if command := _COMMAND.match(text):
            span = {"offset": command.start(1), "length": len(command[1])}
            fields["caption_entities" if photo else "entities"] = [{"type": "bot_command", **span}]
        if chat.is_private:
            chat.refusal = None
        if command or chat.is_private or chat.statuses.get(self.bot.id) == "administrator":
            self.push(message=fields)
        return message

    def post_in_channel(self, discussion: Chat, text: str) -> Message:
        """Put a post's copy in the channel's discussion group, for comments to reply to."""
        discussion.channel_id = discussion.channel_id or -1_000_000_000_000 - next(self.ids)
        post = replace(self._message(_TELEGRAM, discussion, text), is_channel_post=True)
        self.show(post)
        return post

    def tap(self, user: User, message: Message, data: str) -> asyncio.Future[Json]:
        """Tap a button, and return a future that gets the bot's answer."""
        query_id, answer = str(next(self.ids)), asyncio.get_running_loop().create_future()
        self.taps[query_id] = now(), answer
        query = {"id": query_id, "from": user.as_json(), "chat_instance": message.chat.instance}
        self.push(callback_query=query | {"message": message.as_json(), "data": data})
        return answer

    def follow(self, user: User, url: str) -> Chat | None:
        """Open a link, press START if it is a start link, and return the chat that it opens."""
        if link := re.fullmatch(
            rf"https://t\.me/{self.bot.username}(?:\?start=([\w-]{{1,64}}))?", url
        ):
            if link[1]:
                self.say(user, self.chats[user.id], "/start", unseen=f" {link[1]}")
            return self.chats[user.id]
        if self._app_link(url):  # with no main Mini App, it is a plain link to the bot
            return None if self.main_app_url else self.chats[user.id]
        link = re.fullmatch(r"https://t\.me/c/(\d{1,15})/\d+", url)
        return self.chats.get(-1_000_000_000_000 - int(link[1])) if link else None

    def follow_to_app(
        self, user: User, chat: Chat, url: str, *, is_dark: bool = False
    ) -> Launch | None:
        """Open a link in a chat, if it leads to the main Mini App."""
        if not (self.main_app_url and (link := self._app_link(url))):
            return None
        kind = "sender" if chat.id == user.id else chat.kind
        fields = {"chat_type": kind, "chat_instance": chat.instance}
        app_url = self.main_app_url
        if link["start"]:  # which Telegram gives twice
            fields["start_param"] = link["start"]
            app_url += f"?tgWebAppStartParam={link['start']}"
        address = self.launch_url(user, app_url, is_dark=is_dark, **fields)
        return Launch(address, is_compact=link["mode"] == "compact")

    def tap_web_app(
        self, user: User, message: Message, url: str, *, is_dark: bool = False
    ) -> Launch:
        """Tap the message's web_app button with this address. The bot is not told."""
        if not any(button.get("web_app", {}).get("url") == url for button in message.buttons):
            raise ValueError(f"no button opens {url}")
        return Launch(self.launch_url(user, url, is_dark=is_dark, query_id=str(next(self.ids))))

    def tap_menu_button(self, user: User, *, is_dark: bool = False) -> Launch:
        url = self.menu_button["web_app"]["url"]
        return Launch(self.launch_url(user, url, is_dark=is_dark, query_id=str(next(self.ids))))

    def launch_data(self, user: User, *, signed_at: float | None = None, **fields: str) -> str:
        """Return what a Mini App shows its server, to prove who opened it."""
        return self._signed(user, signed_at, fields)

    def launch_url(self, user: User, url: str, *, is_dark: bool = False, **fields: str) -> str:
        return with_launch_parameters(url, self._signed(user, None, fields), is_dark=is_dark)

    def rename(self, user: User, name: str) -> None:
        user.name = self.chats[user.id].title = name
        self.tell_watchers()

    def block(self, user: User) -> None:
        self.chats[user.id].refusal = Refusal(403, "bot was blocked by the user")
        self._bot_status(self.chats[user.id], user, "member", "kicked")

    def add_bot(self, chat: Chat, by: User) -> None:
        chat.refusal = None
        self._bot_status(chat, by, "left", "member")
        self._service_message(chat, by, new_chat_members=[self.bot.as_json()])

    def remove_bot(self, chat: Chat, by: User) -> None:
        chat.refusal = Refusal(403, f"bot was kicked from the {chat.kind} chat")
        self._bot_status(chat, by, "member", "kicked")

    def mute_bot(self, chat: Chat, by: User) -> None:
        chat.refusal = Refusal(400, "not enough rights to send text messages to the chat")
        self._bot_status(chat, by, "member", "restricted")

    def leave(self, user: User, chat: Chat) -> None:
        del chat.statuses[user.id]
        self._service_message(chat, user, left_chat_member=user.as_json())

    def upgrade(self, old: Chat, by: User, *, announce: bool = True) -> Chat:
        """Turn a group into a supergroup, which has a new id and none of the old messages."""
        new = self.add_group(old.title, [by])
        new.statuses = old.statuses
        said = "group chat was upgraded to a supergroup chat"
        old.refusal = Refusal(400, said, migrate_to_chat_id=new.id)
        if announce:
            self._service_message(old, by, migrate_to_chat_id=new.id)
            self._service_message(new, by, migrate_from_chat_id=old.id)
        return new

    def show(self, message: Message) -> None:
        message.chat.messages[message.id] = message
        if message.sender is self.bot:
            message.chat.history.append(message)
        self.tell_watchers(message.chat, message.id)

    def delete(self, message: Message) -> None:
        del message.chat.messages[message.id]
        self.tell_watchers(message.chat, message.id)

    def tell_watchers(self, chat: Chat | None = None, message_id: int | None = None) -> None:
        for watcher in list(self.watchers):
            watcher(chat, message_id)

    def _app_link(self, url: str) -> re.Match[str] | None:
        query = r"startapp(?:=(?P<start>[\w-]{0,64}))?(?:&mode=(?P<mode>\w+))?"
        return re.fullmatch(rf"https://t\.me/{self.bot.username}\?{query}", url, re.ASCII)

    def _signed(self, user: User, signed_at: float | None, fields: dict[str, str]) -> str:
        person = {key: value for key, value in user.as_json().items() if key != "is_bot"}
        if (chat := self.chats.get(user.id)) and not chat.refusal:
            person["allows_write_to_pm"] = True
        always = {
            "user": json.dumps(person, ensure_ascii=False, separators=(",", ":")),
            "auth_date": str(int(time.time() if signed_at is None else signed_at)),
        }
        return sign(self.token, always | fields)

    def _message(self, user: User, chat: Chat, text: str) -> Message:
        return Message(next(self.ids), chat, user, (Run(text),), now(), now())

    def _service_message(self, chat: Chat, by: User, **fields: Any) -> None:
        header = {"message_id": next(self.ids), "date": 1 + int(now()), "chat": chat.as_json()}
        self.push(message=header | {"from": by.as_json()} | fields)

    def _bot_status(self, chat: Chat, by: User, old: str, new: str) -> None:
        chat.statuses[self.bot.id] = new
        change: Json = {"chat": chat.as_json(), "from": by.as_json(), "date": 1 + int(now())}
        for key, status in (("old_chat_member", old), ("new_chat_member", new)):
            change[key] = member_json(self.bot, status)
        self.push(my_chat_member=change)
