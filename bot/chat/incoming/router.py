"""From an event to its intent, and on to the service."""

import contextlib
import math
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, replace
from functools import partial

from bot.chat.api import Api
from bot.chat.incoming.answers import Answers
from bot.chat.incoming.commands import BadWord, commands, help_screen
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
from bot.chat.outgoing.delivery import Delivery
from bot.chat.outgoing.queue import Reply
from bot.chat.screens import links
from bot.chat.screens.buttons import Button, Tap, decode
from bot.chat.screens.screen import Screen, keyboard, panel_screen
from bot.service.asker import Asker
from bot.service.loop import Throttle
from bot.service.service import Service
from bot.store import StoreError
from bot.table import Place, Preference, Table
from bot.view import intents
from bot.view.answers import Answer, InPrivate
from bot.view.home import greeting
from bot.view.intents import UNNAMED, Intent, Offer
from bot.words import Html, Words
from bot.words.cards import in_outline

_LONGEST_TOAST = 200


@dataclass(frozen=True)
class Toast:
    query_id: str
    text: str | None = None
    url: str | None = None
    is_alert: bool = False
    later: Callable[[], Awaitable[None]] | None = None  # sends the rest of the answer


class Router:
    def __init__(
        self,
        service: Service,
        api: Api,
        delivery: Delivery,
        bot_links: links.DeepLinks,
        group_calls: int,
    ) -> None:
        self._service, self._view, self._report = service, service.view, service.report
        self._api, self._delivery, self._links = api, delivery, bot_links
        self._answers = Answers(service, delivery, bot_links)
        self._throttle = Throttle(group_calls // 2)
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
        """Note that a message has pushed the hands or boards up. In private, pass it on as talk."""
        await self._delivery.reports.bury(said.place)
        if said.sender:
            self._report.chatted(said.place, said.sender)
        if said.sender and said.text:
            with contextlib.suppress(StoreError):
                await self._report.heard_from(said.sender, in_private=True)
            asker = Asker(
                said.sender,
                said.place,
                has_typed=True,
                about=await self._table_of(said.replied, said.place),
                in_sight=self._delivery.reports.in_sight(said.place),
            )
            answer = await self._do(asker, intents.Say(said.text))
            self._delivery.reports.sent(said.place.chat_id, said.message_id, answer.table_id)
            await self._answers.lay_out(asker, answer)

    async def _do(self, asker: Asker, intent: Intent) -> Answer:
        if asker.place.is_private and isinstance(
            intent, intents.Open | intents.PlayDaily | intents.SetPuzzle | intents.TryAgain
        ):
            await self._delivery.wait_for_room(asker.person.id)
        return await self._service.do(asker, intent)

    async def _table_of(self, replied: Replied | None, place: Place) -> Table | None:
        """Return the table, open or closed, that a message which is replied to concerns."""
        table_id = replied and (
            self._delivery.reports.table_of(place, replied.message_id) or replied.table
        )
        return await self._view.find_table(table_id) if table_id else None

    async def _on_tap(self, key: str, event: Tapped) -> Toast:
        asker, own = (
            Asker(
                event.person,
                event.place,
                in_sight=self._delivery.reports.in_sight(event.place),
                receipt=key,
            ),
            self._view.reader(event.person.id),
        )
        words, known = self._view.own_words(asker), decode(event.data)
        intent = known or Offer.SHOW.at(UNNAMED)  # an unreadable button brings the current screen
        charge = self._charge(event, intent)
        if seconds := math.ceil(self._throttle.wait(*charge)):
            return Toast(
                event.query_id, words.toast(words("slow-down", time=words.duration(seconds)))
            )
        await self._take_note(event, asker)
        if event.data == Tap.BLANK.value:
            return Toast(event.query_id, words.toast(words("blank")))
        if event.data == Tap.ALL_COMMANDS.value:
            self._throttle.spend(*charge)
            self._help(event.place, event.message_id if event.is_offered else None, is_whole=True)
            return Toast(event.query_id)
        answer = await self._do(asker, intent)
        if answer.is_done:  # a refusal is only a toast, which costs the group nothing
            self._throttle.spend(*charge)
        # A forged tap on a score sheet must not turn that sheet into a menu.
        await self._answers.lay_out(asker, answer, event.message_id if event.is_offered else None)
        text = Words.plain(answer.text or "") if known else words.toast(words("unknown-button"))
        text = text if Preference.SUIT_PICTURES in own.preferences else in_outline(text)
        url = self._links.start(answer.goes_to) if isinstance(answer.goes_to, InPrivate) else None
        later = partial(self._answers.send_later, asker, answer) if answer.later else None
        return Toast(event.query_id, text[:_LONGEST_TOAST] or None, url, bool(answer.cards), later)

    async def _on_command(self, key: str, event: Typed) -> None:
        place, name = event.place, event.command or ""
        if event.thread and await self._api.may_have_comments(place.chat_id):
            place = replace(place, comments_on=event.thread)
        asker = Asker(
            event.sender,
            place,
            is_anonymous_admin=event.is_anonymous_admin,
            has_typed=True,
            key=links.read(event.argument).key,
            about=await self._table_of(event.replied, place),
            in_sight=self._delivery.reports.in_sight(place),
            addressee=event.replied.author if event.replied else None,
            receipt=key,
        )
        command, words = (
            commands(in_private=place.is_private).get(name),
            self._view.reader(place.chat_id).words,
        )
        self._delivery.reopen(place.chat_id)
        charge = self._charge(event, command)
        if seconds := math.ceil(self._throttle.wait(*charge)):
            self._ask_to_wait(event, seconds)
            return
        self._throttle.spend(*charge)
        await self._take_note(event, asker)
        try:
            intent = command(event.argument) if callable(command) else command
        except BadWord as error:
            self._say(place, error.explained(words, name))
            return
        if intent:
            await self._answers.lay_out(asker, await self._do(asker, intent))
        else:
            self._explain(place, words, name, event.argument)

    def _explain(self, place: Place, words: Words, name: str, argument: str) -> None:
        """Answer a command that has no intent in this chat."""
        if name == "help":
            self._help(place, None, is_whole=False)
        elif not name or place.is_private:
            self._say(
                place,
                words("only-in-groups", command=f"/{name}") if name else words("unknown-command"),
            )
        elif name == "start" and argument:  # sent by "add me to a group"
            self._greet(place)
        else:
            there = Button(words.label("button-open-bot"), self._links.private_chat)
            self._say(place, words("only-in-private", command=f"/{name}"), there)

    def _help(self, place: Place, replacing: int | None, *, is_whole: bool) -> None:
        words = self._view.reader(place.chat_id).words
        screen = help_screen(words, in_private=place.is_private, is_whole=is_whole)
        self._delivery.reply(Reply(place, screen, replacing))

    async def _on_chat_change(self, event: ChatChanged) -> None:
        report, chat_id = self._report, event.chat_id
        match event.what:
            case Happening.GROUP_MOVED:
                await report.group_moved(chat_id, event.other_id)
            case Happening.MEMBER_LEFT:
                await report.left_group(chat_id, event.other_id)
            case Happening.BOT_BLOCKED:
                await report.cannot_reach(chat_id)
            case Happening.BOT_REMOVED | Happening.BOT_MUTED:
                await report.cannot_write_in(chat_id)
            case Happening.BOT_ADDED:
                self._greet(Place(chat_id))
            case Happening.BOT_MAY_WRITE:
                self._delivery.reopen(chat_id)

    async def _take_note(self, event: Tapped | Typed, asker: Asker) -> None:
        """Act on what an event shows in passing, whatever it asks for."""
        with contextlib.suppress(StoreError):  # the request will meet it too, and say so
            instance = event.chat_instance if isinstance(event, Tapped) else ""
            await self._report.used_chat(asker, instance, has_topics=event.is_forum)
            if event.place.is_private:
                await self._delivery.reports.put_up_missing_hands(event.place)
            if isinstance(event, Typed):
                await self._delivery.reports.bury(event.place)
            elif event.live_table is not None and event.message_id:
                await self._delivery.reports.remove_tapped(
                    event.live_table, event.place, event.message_id
                )

    def _charge(self, event: Tapped | Typed, intent: object) -> tuple[Hashable, int]:
        """Return the key of the sender's allowance in a group, and how many messages this costs."""
        group: Place | None = event.place
        if event.place.is_private:
            named = (
                self._view.open_table(intent.table) if isinstance(intent, intents.AtTable) else None
            )
            group = next((t.group for t in (named, *self._view.tables_at(event.place)) if t), None)
        usual = 0 if event.place.is_private else 1
        messages = (
            intents.GROUP_MESSAGES.get(intent.kind, usual) if isinstance(intent, Intent) else usual
        )
        return (group and group.chat_id, sender_of(event)), messages if group else 0

    def _greet(self, place: Place) -> None:
        """Telegram may report one arrival in three ways, and again when the group is upgraded."""
        self._delivery.reopen(place.chat_id)
        if not self._view.tables_in(place.chat_id) and self._greetings.allows(place.chat_id):
            words = self._view.reader(place.chat_id).words
            self._delivery.reply(Reply(place, panel_screen(words, greeting(words))))

    def _ask_to_wait(self, event: Typed, seconds: int) -> None:
        """The group hears the warning once a minute, and otherwise only the sender does."""
        is_public = not event.place.is_private and self._warnings.allows(sender_of(event))
        if place := event.place if is_public else event.sender and Place(event.sender.id):
            words = self._view.reader(place.chat_id).words
            self._say(place, words("slow-down", time=words.duration(seconds)))

    def _say(self, place: Place, line: Html, *row: Button) -> None:
        words = self._view.reader(place.chat_id).words
        self._delivery.reply(Reply(place, Screen(words.page(line), keyboard(list(row)))))
