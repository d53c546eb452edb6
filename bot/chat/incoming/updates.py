"""From Telegram's updates to our events."""

import re

from telegram import (
    CallbackQuery,
    Chat,
    ChatMemberRestricted,
    ChatMemberUpdated,
    InlineKeyboardButton,
    Message,
    Update,
    User,
)

from bot.chat.api import is_in_chat
from bot.chat.incoming.commands import IN_GROUPS, IN_PRIVATE
from bot.chat.incoming.events import ChatChanged, Event, Happening, Replied, Said, Tapped, Typed
from bot.chat.screens.buttons import Tap, decode
from bot.table import Person, Place
from bot.view import intents
from bot.view.intents import Offer

_MARKS = r"[\s\u061c\u200b-\u200f\u202a-\u202e\u2066-\u2069\ufeff]*"  # Persian keyboards add these
_COMMAND = re.compile(rf"{_MARKS}/([A-Za-z0-9_]+)(?:@([A-Za-z0-9_]+))?{_MARKS}(.*)", re.DOTALL)
_SHARED_ACCOUNTS = (1087968824, 136817688, 777000)  # anonymous admins, and channels
# A button of one of `_LIVE_KINDS` marks its message as a live post, or as a question that one tap
# answers. One of `_BOARD_KINDS` marks a board, but only if the message also has a link button.
_LIVE_KINDS = {
    intents.Select,
    intents.PlayCard,
    intents.Leave,
    intents.CastVote,
    intents.Choose,
} | {Offer.ASK_TO_LEAVE, Offer.PRESENT, Offer.COME_BACK}
_BOARD_KINDS = {Offer.JOIN, Offer.TAKE_OVER, Offer.WAIT, Offer.RESUME, Offer.CALL_OTHERS}


def key_of(update: Update) -> str:
    """Name an update for good. Its id would not do, since Telegram's numbering can start afresh."""
    dated = update.message or update.my_chat_member or update.chat_member
    if update.callback_query:
        return f"{update.update_id}:{update.callback_query.id}"
    return f"{update.update_id}:{dated.date.timestamp() if dated else 0:.0f}"


def event_of(update: Update, me: User) -> Event | Said | None:
    """Return None for an update that calls for nothing."""
    if update.callback_query:
        return _tap(update.callback_query)
    if update.message:
        return _service_message(update.message, me) or _message(update.message, me)
    change = update.my_chat_member or update.chat_member
    return _membership(change, me) if change else None


def _tap(query: CallbackQuery) -> Tapped:
    message, person = query.message, _person(query.from_user)
    intent = decode(query.data) if message else None
    place, is_offered, live_table = Place(message.chat.id if message else person.id), True, None
    if isinstance(message, Message):  # and not one that Telegram calls inaccessible
        buttons, offered = _buttons(message), _intents_on(message)
        place, is_offered = (
            _place(message),
            any(intent and intent.kind == each.kind for each in offered)
            or any(query.data == each.callback_data for each in buttons),
        )
        live = _LIVE_KINDS | _BOARD_KINDS if any(b.url for b in buttons) else _LIVE_KINDS
        tables = (a.table for a in offered if isinstance(a, intents.AtTable) and a.kind in live)
        live_table = next(tables, None)
    return Tapped(
        query_id=query.id,
        person=person,
        place=place,
        is_forum=bool(place.topic or (message and message.chat.is_forum)),
        message_id=message.message_id if message else None,
        data=query.data if intent or query.data in {tap.value for tap in Tap} else None,
        is_offered=is_offered,
        live_table=live_table,
        chat_instance=query.chat_instance,
    )


def _message(message: Message, me: User) -> Typed | Said:
    text, place = message.text or message.caption or "", _place(message)
    if command := _command(message, text, me):
        return command
    if not place.is_private or _COMMAND.fullmatch(text):
        return Said(place, _author(message))
    return Said(place, _author(message), text, _replied(message), message.message_id)


def _command(message: Message, text: str, me: User) -> Typed | None:
    place, match = _place(message), _COMMAND.fullmatch(text)
    if not match or (message.forward_origin and not place.is_private):
        return None
    name, addressee, argument = match.groups()
    if addressee and addressee.lower() != str(me.username).lower():
        return None
    name = name.lower()
    is_known = name in IN_GROUPS or name in IN_PRIVATE
    if not (is_known or addressee or place.is_private):
        return None  # another bot's
    return Typed(
        sender=_author(message),
        is_anonymous_admin=bool(message.sender_chat and message.sender_chat.id == place.chat_id),
        place=place,
        is_forum=bool(place.topic or message.chat.is_forum),
        command=name if is_known else None,
        argument=argument.strip() if callable(IN_PRIVATE.get(name)) else "",
        thread=_deep_thread(message),
        replied=_replied(message),
    )


def _author(message: Message) -> Person | None:
    """Return None for a bot, an anonymous admin or a channel."""
    user = message.from_user
    if not user or user.is_bot or message.sender_chat or user.id in _SHARED_ACCOUNTS:
        return None
    return _person(user)


def _replied(message: Message) -> Replied | None:
    replied = message.reply_to_message
    if not replied or replied.forum_topic_created:  # all of a topic's messages reply to that
        return None
    offered = (intent for intent in _intents_on(replied) if isinstance(intent, intents.AtTable))
    return Replied(replied.message_id, next((a.table for a in offered), None), _author(replied))


def _buttons(message: Message) -> list[InlineKeyboardButton]:
    rows = message.reply_markup.inline_keyboard if message.reply_markup else ()
    return [button for row in rows for button in row]


def _intents_on(message: Message) -> list[intents.Intent]:
    decoded = (decode(str(button.callback_data)) for button in _buttons(message))
    return [intent for intent in decoded if intent]


def _service_message(message: Message, me: User) -> ChatChanged | None:
    chat_id = message.chat.id
    if message.migrate_to_chat_id:
        return ChatChanged(Happening.GROUP_MOVED, chat_id, message.migrate_to_chat_id)
    if message.migrate_from_chat_id:
        return ChatChanged(Happening.GROUP_MOVED, message.migrate_from_chat_id, chat_id)
    if message.left_chat_member:
        return _departure(message.chat, message.left_chat_member, me)
    if message.group_chat_created or me in message.new_chat_members:
        return ChatChanged(Happening.BOT_ADDED, chat_id)
    if message.forum_topic_reopened:
        return ChatChanged(Happening.BOT_MAY_WRITE, chat_id)
    return None


def _membership(change: ChatMemberUpdated, me: User) -> ChatChanged | None:
    member, chat = change.new_chat_member, change.chat
    if chat.type == Chat.CHANNEL:
        return None
    if not is_in_chat(member):
        return _departure(chat, member.user, me)
    if member.user != me or chat.type == Chat.PRIVATE:
        return None
    if isinstance(member, ChatMemberRestricted) and not member.can_send_messages:
        return ChatChanged(Happening.BOT_MUTED, chat.id)
    was_in = is_in_chat(change.old_chat_member)
    return ChatChanged(Happening.BOT_MAY_WRITE if was_in else Happening.BOT_ADDED, chat.id)


def _departure(chat: Chat, user: User, me: User) -> ChatChanged:
    if chat.type == Chat.PRIVATE:
        return ChatChanged(Happening.BOT_BLOCKED, chat.id)
    if user == me:
        return ChatChanged(Happening.BOT_REMOVED, chat.id)
    return ChatChanged(Happening.MEMBER_LEFT, chat.id, user.id)


def _person(user: User) -> Person:
    return Person(user.id, user.first_name)


def _place(message: Message) -> Place:
    """Any reply in a supergroup has a thread id too, which must not be taken for a topic."""
    chat, replied = message.chat, message.reply_to_message
    if message.is_topic_message and chat.type != Chat.PRIVATE:
        return Place(chat.id, message.message_thread_id, title=chat.title or "")
    is_comment = replied and replied.is_automatic_forward
    comments_on = replied.message_id if replied and is_comment else None
    return Place(chat.id, comments_on=comments_on, title=chat.title or "")


def _deep_thread(message: Message) -> int | None:
    replied, thread = message.reply_to_message, message.message_thread_id
    is_plain = message.chat.type == Chat.SUPERGROUP and not (
        message.chat.is_forum or message.is_topic_message
    )
    return thread if is_plain and replied and replied.message_id != thread else None
