"""From an event to its handler."""

import contextlib
import math
from collections.abc import Hashable
from dataclasses import dataclass, replace

from bot.chat.incoming import routes
from bot.chat.incoming.context import Alert, Answer, Command, Context, Dependencies, OpenUrl, Tap
from bot.chat.incoming.events import (
    ChatChanged,
    Event,
    Happening,
    Replied,
    Said,
    Tapped,
    Typed,
    sender_of,
)
from bot.chat.incoming.handlers import talk
from bot.chat.incoming.refusals import explain
from bot.chat.incoming.routes import CommandHandler, TapHandler
from bot.chat.outgoing.queue import Reply
from bot.chat.screens import actions, menus
from bot.chat.screens.screen import Button, Screen
from bot.service.loop import Throttle
from bot.store import StoreError
from bot.table import Place, Preference, Table
from bot.view.offers import Offer
from bot.words import Html, Words, words_in
from bot.words.cards import in_outline

_LONGEST_TOAST = 200


@dataclass(frozen=True)
class Toast:
    query_id: str
    text: str | None = None
    url: str | None = None
    is_alert: bool = False


class Router:
    def __init__(self, dependencies: Dependencies) -> None:
        self._dependencies, self._service = dependencies, dependencies.service
        self._throttle = Throttle(dependencies.service.settings.group_calls_per_minute // 2)
        self._warnings, self._greetings = Throttle(1), Throttle(1)

    async def route(self, key: str, event: Event) -> Toast | None:
        match event:
            case Tapped():
                return await self._on_tap(key, event)
            case Typed():
                await self._on_command(key, event)
            case ChatChanged():
                await self._on_chat_change(event)
        return None

    async def hear(self, said: Said) -> None:
        """Any message buries what is above it. One in private is talk for a table."""
        await self._dependencies.delivery.reports.bury(said.place)
        if said.sender:
            self._service.sightings.chatted(said.place, said.sender)
        if not (said.sender and said.text):
            return
        context = Context(said.sender, said.place, False, self._dependencies, None)
        try:
            await self._service.chats.heard_from(said.sender, in_private=True)
            await talk.talk(context, said, self._table_of(said.replied, said.place))
        except Exception as error:
            if line := explain(error, context, context.words):
                context.say(line)

    def _table_of(self, replied: Replied | None, place: Place) -> int | None:
        """A board may have no button that names its table."""
        if replied is None:
            return None
        shown = self._dependencies.delivery.reports.on_screen(place)
        ids = (post.table_id for post in shown if post.message_id == replied.message_id)
        return next(ids, replied.table)

    async def _on_tap(self, key: str, event: Tapped) -> Toast:
        # A forged tap on a score sheet must not turn that sheet into a menu.
        menu_id = event.message_id if event.is_offered else None
        tap = Tap(event.person, event.place, False, self._dependencies, key, menu_id)
        action = actions.decode(event.data)
        answer: Answer
        if action is None:
            answer = tap.toast("unknown-button")
        else:
            answer = await self._answer(event, tap, action)
        line = answer.text if isinstance(answer, Alert) else answer
        return Toast(
            event.query_id,
            text=_toast_text(tap, line) if isinstance(line, str) else None,
            url=answer.url if isinstance(answer, OpenUrl) else None,
            is_alert=isinstance(answer, Alert),
        )

    async def _answer(self, event: Tapped, tap: Tap, action: actions.Action) -> Answer:
        handler = routes.TAPS[type(action)]
        table = tap.state.tables.get(action.table) if isinstance(action, actions.AtTable) else None
        what = action.offer if isinstance(action, actions.TakeOffer) else handler
        charge = _charge(event, what, table)
        if seconds := math.ceil(self._throttle.wait(*charge)):
            return tap.toast("slow-down", time=tap.toast.duration(seconds))
        await self._take_note(event, tap)
        if table:
            self._service.talk.touch(tap.person.id, table)
        try:
            answer = await handler(tap, action)
        except Exception as error:
            return explain(error, tap, tap.toast, table)  # a toast costs the group nothing
        self._throttle.spend(*charge)
        return answer

    async def _on_command(self, key: str, event: Typed) -> None:
        place, name = event.place, event.command or ""
        if event.thread and await self._dependencies.api.may_have_comments(place.chat_id):
            place = replace(place, comments_on=event.thread)
        origin = (event.sender, place, event.is_anonymous_admin, self._dependencies, key)
        about = self._table_of(event.replied, place)
        author = event.replied.author if event.replied else None
        command = Command(*origin, name, event.argument, about, author)
        words, handler = command.words, routes.commands(in_private=place.is_private).get(name)
        self._dependencies.delivery.reopen(place.chat_id)
        theirs = command.state.tables_of(place.chat_id)
        charge = _charge(event, handler, theirs[0] if theirs else None)
        if seconds := math.ceil(self._throttle.wait(*charge)):
            self._ask_to_wait(command, sender_of(event), seconds)
            return
        self._throttle.spend(*charge)
        await self._service.sequencer.caught_up()  # with the group's move to a new id, say
        await self._take_note(event, command)
        if handler:
            try:
                await handler(command)
            except Exception as error:
                if line := explain(error, command, words):
                    command.say(line)
        elif not name:
            command.say(words("unknown-command"))
        elif place.is_private:
            command.say(words("only-in-groups", command=f"/{name}"))
        elif name == "start" and command.argument:  # sent by "add me to a group"
            self._greet(place)
        else:
            there = Button(words.label("button-open-bot"), self._dependencies.links.private_chat)
            command.say(words("only-in-private", command=f"/{name}"), there)

    async def _on_chat_change(self, event: ChatChanged) -> None:
        chats, chat_id = self._service.chats, event.chat_id
        match event.what:
            case Happening.GROUP_MOVED:
                await chats.move_group(chat_id, event.other_id)
            case Happening.MEMBER_LEFT:
                await chats.left_group(chat_id, event.other_id)
            case Happening.BOT_BLOCKED:
                await chats.cannot_reach(chat_id)
            case Happening.BOT_REMOVED | Happening.BOT_MUTED:
                await chats.cannot_write_in(chat_id)
            case Happening.BOT_ADDED:
                self._greet(Place(chat_id))
            case Happening.BOT_MAY_WRITE:
                self._dependencies.delivery.reopen(chat_id)

    async def _take_note(self, event: Tapped | Typed, context: Context) -> None:
        """Act on what an event shows in passing, whatever it asks for."""
        service, place = self._service, event.place
        with contextlib.suppress(StoreError):  # the handler will meet it too, and say so
            if context.sender:
                await service.chats.heard_from(context.sender, in_private=place.is_private)
                instance = event.chat_instance if isinstance(event, Tapped) else ""
                await service.sightings.asked(context.place, context.sender, instance)
            await service.viewers.look_away(place.chat_id)  # if it is theirs, they are in the chat
            if isinstance(event, Typed):
                await self._dependencies.delivery.reports.bury(place)
            if not (place.is_private or event.is_forum):
                for table in service.state.tables_in(place.chat_id):
                    if table.group and table.group.topic:  # so topics have been switched off
                        await service.chats.topic_gone(table.group)
            if isinstance(event, Tapped) and event.live_table is not None and event.message_id:
                await self._dependencies.delivery.reports.remove_tapped(
                    event.live_table, place, event.message_id
                )

    def _greet(self, place: Place) -> None:
        """Telegram may report one arrival in three ways, and again when the group is upgraded."""
        state = self._service.state
        self._dependencies.delivery.reopen(place.chat_id)
        if not state.tables_in(place.chat_id) and self._greetings.allows(place.chat_id):
            words = words_in(state.language(place.chat_id))
            self._dependencies.delivery.reply(Reply(place, menus.greeting(words)))

    def _ask_to_wait(self, command: Command, sender_id: int, seconds: int) -> None:
        """The group hears it once a minute, and the rest go to the sender."""

        def warning(words: Words) -> Screen:
            return menus.line(words, words("slow-down", time=words.duration(seconds)))

        if not command.place.is_private and self._warnings.allows(sender_id):
            command.reply(warning(command.words))
        elif command.sender:
            command.reply_in_private(warning)


def _toast_text(tap: Tap, line: Html) -> str:
    text = tap.toast.toast(line)
    has_pictures = tap.state.prefers(tap.person.id, Preference.SUIT_PICTURES)
    return (text if has_pictures else in_outline(text))[:_LONGEST_TOAST]


def _charge(
    event: Tapped | Typed, what: CommandHandler | TapHandler | Offer | None, table: Table | None
) -> tuple[Hashable, int]:
    """Return the sender's account with the group, and how many of its messages this takes."""
    group = (table.group if table else None) if event.place.is_private else event.place
    messages = routes.COSTS.get(what, 0 if event.place.is_private else 1) if group else 0
    return (group and group.chat_id, sender_of(event)), messages
