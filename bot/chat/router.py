"""From an update to its handler, and from a refusal to its words."""

import contextlib
import logging
import re
from collections.abc import Awaitable

from telegram import (
    CallbackQuery,
    Chat,
    ChatMember,
    ChatMemberUpdated,
    MaybeInaccessibleMessage,
    Message,
    Update,
    User,
)

from bot.chat import routes
from bot.chat.lane import Reply
from bot.chat.routes import CommandHandler, TapHandler
from bot.chat.throttle import Throttle
from bot.chat.visit import Alert, Answer, Command, Desk, Link, Tap, Visit
from bot.rules import IllegalMove
from bot.service.tables import NotAllowed
from bot.store import StoreError
from bot.table import Person, Place, Refused
from bot.ui import actions, menus, toasts
from bot.ui.screen import Button
from bot.ui.typed import BadWord
from bot.ui.words import Words, words_in

log = logging.getLogger(__name__)

UPDATE_KINDS = ["message", "callback_query", "my_chat_member", "chat_member"]

_MARKS = r"[\s\u061c\u200b-\u200f\u202a-\u202e\u2066-\u2069\ufeff]*"  # Persian keyboards add these
_COMMAND = re.compile(rf"{_MARKS}/([A-Za-z0-9_]+)(?:@([A-Za-z0-9_]+))?{_MARKS}(.*)", re.DOTALL)
_SHARED_ACCOUNTS = (1087968824, 136817688, 777000)  # anonymous admins, and channels
_LONGEST_TOAST = 200


class Router:
    def __init__(self, desk: Desk) -> None:
        self._desk, self._service = desk, desk.service
        self._throttle = Throttle(desk.service.settings.group_calls_per_minute // 2)
        self._warnings, self._greetings = Throttle(1), Throttle(1)

    async def route(self, update: Update) -> None:
        if update.callback_query:
            await self._on_tap(update.callback_query)
        elif update.message:
            await self._on_message(update.message)
        elif change := update.my_chat_member or update.chat_member:
            await self._on_membership(change)

    async def _on_tap(self, query: CallbackQuery) -> None:
        message, person = query.message, _person(query.from_user)
        place = _place(message) if isinstance(message, Message) else None
        place = place or Place(message.chat.id if message else person.id)
        action = actions.decode(query.data) if message else None
        menu_id = message.message_id if message and _offers(message, action) else None
        tap = Tap(self._desk, place, person, False, menu_id)
        answer: Answer
        if action is None:
            answer = tap.toast("unknown-button")
        elif self._is_hammering(tap, person.id, routes.TAPS[type(action)]):
            answer = tap.toast("slow-down")
        else:
            await self._heard(tap)
            answer = await _explained(routes.TAPS[type(action)](tap, action), tap, tap.toast)
        line = answer.text if isinstance(answer, Alert) else answer
        await self._desk.api.answer(
            query.id,
            text=tap.toast.toast(line)[:_LONGEST_TOAST] if isinstance(line, str) else None,
            url=answer.url if isinstance(answer, Link) else None,
            alert=isinstance(answer, Alert),
        )

    async def _on_message(self, message: Message) -> None:
        chats, chat_id = self._service.chats, message.chat.id
        if message.migrate_to_chat_id:
            await chats.move_group(chat_id, message.migrate_to_chat_id)
        elif message.migrate_from_chat_id:
            await chats.move_group(message.migrate_from_chat_id, chat_id)
        elif gone := message.left_chat_member:
            await self._on_departure(message.chat, gone)
        elif message.group_chat_created or any(map(self._is_me, message.new_chat_members)):
            self._greet(Place(chat_id))
        elif message.forum_topic_reopened:
            self._desk.delivery.reopen(chat_id)
        elif message.text and not (message.forward_origin and message.chat.type != Chat.PRIVATE):
            await self._on_text(message, message.text)

    async def _on_text(self, message: Message, text: str) -> None:
        place, match = _place(message), _COMMAND.fullmatch(text)
        name, addressee, argument = match.groups() if match else ("", None, "")
        if addressee and addressee.lower() != self._desk.links.username.lower():
            return
        name, user = name.lower(), message.from_user
        is_known = any(name in routes.commands(in_private=kind) for kind in (True, False))
        if not (is_known or addressee or place.is_private):
            return  # chatter, or another bot's command
        is_person = user and not message.sender_chat and user.id not in _SHARED_ACCOUNTS
        command = Command(
            self._desk,
            place,
            sender=_person(user) if user and is_person else None,
            is_anonymous_admin=bool(
                message.sender_chat and message.sender_chat.id == place.chat_id
            ),
            name=name,
            argument=argument.strip(),
        )
        self._desk.delivery.reopen(place.chat_id)
        await self._on_command(command, is_known=is_known)

    async def _on_command(self, command: Command, *, is_known: bool) -> None:
        words, in_private = command.words, command.place.is_private
        handler = routes.commands(in_private=in_private).get(command.name)
        sender_id = command.sender.id if command.sender else command.place.chat_id
        if self._is_hammering(command, sender_id, handler):
            if self._warnings.allows(sender_id):
                command.say(words("slow-down"))
            return
        await self._service.ledger.caught_up()  # with the group's move to a new id, say
        await self._heard(command)
        if handler:
            if isinstance(line := await _explained(handler(command), command, words), str):
                command.say(line)
        elif not is_known:
            command.say(words("unknown-command"))
        elif in_private:
            command.say(words("only-in-groups", command=f"/{command.name}"))
        elif command.name == "start" and command.argument:  # sent by "add me to a group"
            self._greet(command.place)
        else:
            way_there = Button(words.label("button-open-bot"), self._desk.links.private_chat)
            command.say(words("only-in-private", command=f"/{command.name}"), way_there)

    async def _on_membership(self, change: ChatMemberUpdated) -> None:
        member, chat = change.new_chat_member, change.chat
        if chat.type == Chat.CHANNEL:
            return
        if not _is_in(member):
            await self._on_departure(chat, member.user)
        elif self._is_me(member.user) and chat.type != Chat.PRIVATE:
            self._desk.delivery.reopen(chat.id)
            if not _is_in(change.old_chat_member):
                self._greet(Place(chat.id))

    async def _on_departure(self, chat: Chat, user: User) -> None:
        chats = self._service.chats
        if chat.type == Chat.PRIVATE:
            await chats.lose_person(chat.id)
        elif self._is_me(user):
            await chats.lose_group(chat.id)
        else:
            await chats.left_group(chat.id, user.id)

    def _greet(self, place: Place) -> None:
        """Telegram may report one arrival in three ways, and again when the group is upgraded."""
        state = self._service.state
        self._desk.delivery.reopen(place.chat_id)
        if not state.tables_in(place.chat_id) and self._greetings.allows(place.chat_id):
            words = words_in(state.language(place.chat_id))
            self._desk.delivery.reply(Reply(place, menus.line(words, words("greeting"))))

    def _is_me(self, user: User) -> bool:
        return user.username == self._desk.links.username

    def _is_hammering(
        self, visit: Visit, sender_id: int, handler: CommandHandler | TapHandler | None
    ) -> bool:
        cost = routes.COSTS.get(handler, 0 if visit.place.is_private else 1)
        return cost > 0 and not self._throttle.allows(sender_id, cost)

    async def _heard(self, visit: Visit) -> None:
        if visit.sender:
            with contextlib.suppress(StoreError):  # the handler will meet it too, and say so
                await self._service.chats.heard_from(
                    visit.sender, in_private=visit.place.is_private
                )


async def _explained(handling: Awaitable[Answer], visit: Visit, words: Words) -> Answer:
    """The handler's answer, or the reason why it could do nothing."""
    try:
        return await handling
    except (Refused, IllegalMove) as error:
        tables = visit.state.tables_of(visit.sender.id) if visit.sender else []
        game = tables[0].game if tables else None
        return toasts.refusal(words, error, game.round.public if game else None)
    except BadWord as error:
        return toasts.bad_word(words, error, visit.name if isinstance(visit, Command) else "")
    except NotAllowed as error:
        return words("not-allowed", id=str(error.chat_id))
    except StoreError:
        return words("cannot-save")
    except Exception:
        log.exception("a handler failed")
        return words("went-wrong")


def _offers(message: MaybeInaccessibleMessage, action: actions.Action | None) -> bool:
    """A forged tap on a score sheet must not turn that sheet into a menu."""
    if not (isinstance(message, Message) and message.reply_markup):
        return True
    data = (button.callback_data for row in message.reply_markup.inline_keyboard for button in row)
    return any(type(actions.decode(str(each))) is type(action) for each in data)


def _person(user: User) -> Person:
    return Person(user.id, user.first_name)


def _place(message: Message) -> Place:
    """A reply in an ordinary supergroup has a thread id too, which must not be used."""
    is_topic = message.is_topic_message and message.chat.type != Chat.PRIVATE
    return Place(message.chat.id, message.message_thread_id if is_topic else None)


def _is_in(member: ChatMember) -> bool:
    is_gone = member.status in (ChatMember.LEFT, ChatMember.BANNED)
    return not is_gone and getattr(member, "is_member", True)
