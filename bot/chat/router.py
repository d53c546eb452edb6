"""From an event to its handler, and from a refusal to its words."""

import contextlib
import logging
from collections.abc import Awaitable
from dataclasses import dataclass

from bot.chat import routes
from bot.chat.events import ChatChanged, Event, Happening, Tapped, Typed, sender_of
from bot.chat.lane import Reply
from bot.chat.routes import CommandHandler, TapHandler
from bot.chat.throttle import Throttle
from bot.chat.visit import Alert, Answer, Command, Desk, Link, Tap, Visit
from bot.rules import IllegalMove
from bot.service.tables import NotAllowed
from bot.store import StoreError
from bot.table import Place, Refused
from bot.ui import actions, menus, toasts
from bot.ui.screen import Button
from bot.ui.typed import BadWord
from bot.ui.words import Words, words_in

log = logging.getLogger(__name__)

_LONGEST_TOAST = 200


@dataclass(frozen=True)
class Toast:
    query_id: str
    text: str | None = None
    url: str | None = None
    is_alert: bool = False


class Router:
    def __init__(self, desk: Desk) -> None:
        self._desk, self._service = desk, desk.service
        self._throttle = Throttle(desk.service.settings.group_calls_per_minute // 2)
        self._warnings, self._greetings = Throttle(1), Throttle(1)

    async def route(self, event: Event) -> Toast | None:
        match event:
            case Tapped():
                return await self._on_tap(event)
            case Typed():
                await self._on_command(event)
            case ChatChanged():
                await self._on_chat_change(event)
        return None

    async def _on_tap(self, event: Tapped) -> Toast:
        # A forged tap on a score sheet must not turn that sheet into a menu.
        menu_id = event.message_id if event.is_offered else None
        tap = Tap(self._desk, event.place, event.person, False, menu_id)
        action = actions.decode(event.data)
        answer: Answer
        if action is None:
            answer = tap.toast("unknown-button")
        elif self._is_hammering(tap, event.person.id, routes.TAPS[type(action)]):
            answer = tap.toast("slow-down")
        else:
            await self._take_note(event, tap)
            answer = await _explained(routes.TAPS[type(action)](tap, action), tap, tap.toast)
        line = answer.text if isinstance(answer, Alert) else answer
        return Toast(
            event.query_id,
            text=tap.toast.toast(line)[:_LONGEST_TOAST] if isinstance(line, str) else None,
            url=answer.url if isinstance(answer, Link) else None,
            is_alert=isinstance(answer, Alert),
        )

    async def _on_command(self, event: Typed) -> None:
        place, name = event.place, event.command or ""
        if event.thread and await self._desk.api.may_have_comments(place.chat_id):
            place = Place(place.chat_id, comments_on=event.thread)
        command = Command(
            self._desk, place, event.sender, event.is_anonymous_admin, name, event.argument
        )
        words, handler = command.words, routes.commands(in_private=place.is_private).get(name)
        self._desk.delivery.reopen(place.chat_id)
        if self._is_hammering(command, sender_of(event), handler):
            if self._warnings.allows(sender_of(event)):
                command.say(words("slow-down"))
            return
        await self._service.ledger.caught_up()  # with the group's move to a new id, say
        await self._take_note(event, command)
        if handler:
            if isinstance(line := await _explained(handler(command), command, words), str):
                command.say(line)
        elif not name:
            command.say(words("unknown-command"))
        elif place.is_private:
            command.say(words("only-in-groups", command=f"/{name}"))
        elif name == "start" and command.argument:  # sent by "add me to a group"
            self._greet(place)
        else:
            way_there = Button(words.label("button-open-bot"), self._desk.links.private_chat)
            command.say(words("only-in-private", command=f"/{name}"), way_there)

    async def _on_chat_change(self, event: ChatChanged) -> None:
        chats, chat_id = self._service.chats, event.chat_id
        match event.what:
            case Happening.GROUP_MOVED:
                await chats.move_group(chat_id, event.other_id)
            case Happening.MEMBER_LEFT:
                await chats.left_group(chat_id, event.other_id)
            case Happening.BOT_BLOCKED:
                await chats.lose_person(chat_id)
            case Happening.BOT_REMOVED | Happening.BOT_MUTED:
                await chats.lose_group(chat_id)
            case Happening.BOT_ADDED:
                self._greet(Place(chat_id))
            case Happening.BOT_MAY_WRITE:
                self._desk.delivery.reopen(chat_id)

    async def _take_note(self, event: Tapped | Typed, visit: Visit) -> None:
        """Act on what an event shows in passing, whatever it asks for."""
        service, place = self._service, event.place
        with contextlib.suppress(StoreError):  # the handler will meet it too, and say so
            if visit.sender:
                await service.chats.heard_from(visit.sender, in_private=place.is_private)
            if not (place.is_private or event.is_forum):
                await service.chats.leave_topics(place.chat_id)
            if isinstance(event, Tapped) and event.live_table is not None and event.message_id:
                await service.outbox.remove_if_copy(event.live_table, place, event.message_id)

    def _greet(self, place: Place) -> None:
        """Telegram may report one arrival in three ways, and again when the group is upgraded."""
        state = self._service.state
        self._desk.delivery.reopen(place.chat_id)
        if not state.tables_in(place.chat_id) and self._greetings.allows(place.chat_id):
            words = words_in(state.language(place.chat_id))
            self._desk.delivery.reply(Reply(place, menus.line(words, words("greeting"))))

    def _is_hammering(
        self, visit: Visit, sender_id: int, handler: CommandHandler | TapHandler | None
    ) -> bool:
        cost = routes.COSTS.get(handler, 0 if visit.place.is_private else 1)
        return cost > 0 and not self._throttle.allows(sender_id, cost)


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
