"""From an event to its handler, and from a refusal to its words."""

import contextlib
import logging
from collections.abc import Awaitable
from dataclasses import dataclass

from bot.chat.incoming import routes
from bot.chat.incoming.context import Alert, Answer, Command, Context, Dependencies, OpenUrl, Tap
from bot.chat.incoming.events import ChatChanged, Event, Happening, Tapped, Typed, sender_of
from bot.chat.incoming.routes import CommandHandler, TapHandler
from bot.chat.incoming.throttle import Throttle
from bot.chat.outgoing.queue import Reply
from bot.chat.screens import actions, menus, toasts
from bot.chat.screens.screen import Button
from bot.rules import IllegalMove
from bot.service.access import NotAllowed
from bot.store import StoreError
from bot.table import Place, Refused
from bot.words import Words, words_in
from bot.words.typed import BadWord

log = logging.getLogger(__name__)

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
        tap = Tap(event.person, event.place, False, self._dependencies, menu_id)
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
            url=answer.url if isinstance(answer, OpenUrl) else None,
            is_alert=isinstance(answer, Alert),
        )

    async def _on_command(self, event: Typed) -> None:
        place, name = event.place, event.command or ""
        if event.thread and await self._dependencies.api.may_have_comments(place.chat_id):
            place = Place(place.chat_id, comments_on=event.thread)
        command = Command(
            event.sender, place, event.is_anonymous_admin, self._dependencies, name, event.argument
        )
        words, handler = command.words, routes.commands(in_private=place.is_private).get(name)
        self._dependencies.delivery.reopen(place.chat_id)
        if self._is_hammering(command, sender_of(event), handler):
            if self._warnings.allows(sender_of(event)):
                command.say(words("slow-down"))
            return
        await self._service.sequencer.caught_up()  # with the group's move to a new id, say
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
            way_there = Button(
                words.label("button-open-bot"), self._dependencies.links.private_chat
            )
            command.say(words("only-in-private", command=f"/{name}"), way_there)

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
                await chats.shut_out(chat_id)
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
            if not (place.is_private or event.is_forum):
                for table in service.state.tables_in(place.chat_id):
                    if table.group and table.group.topic:  # so topics have been switched off
                        await service.chats.topic_gone(table.group)
            if isinstance(event, Tapped) and event.live_table is not None and event.message_id:
                await self._dependencies.delivery.reports.remove_if_copy(
                    event.live_table, place, event.message_id
                )

    def _greet(self, place: Place) -> None:
        """Telegram may report one arrival in three ways, and again when the group is upgraded."""
        state = self._service.state
        self._dependencies.delivery.reopen(place.chat_id)
        if not state.tables_in(place.chat_id) and self._greetings.allows(place.chat_id):
            words = words_in(state.language(place.chat_id))
            self._dependencies.delivery.reply(Reply(place, menus.line(words, words("greeting"))))

    def _is_hammering(
        self, context: Context, sender_id: int, handler: CommandHandler | TapHandler | None
    ) -> bool:
        cost = routes.COSTS.get(handler, 0 if context.place.is_private else 1)
        return cost > 0 and not self._throttle.allows(sender_id, cost)


async def _explained(handling: Awaitable[Answer], context: Context, words: Words) -> Answer:
    """The handler's answer, or the reason why it could do nothing."""
    try:
        return await handling
    except (Refused, IllegalMove) as error:
        tables = context.state.tables_of(context.sender.id) if context.sender else []
        game = tables[0].game if tables else None
        return toasts.refusal(words, error, game.round.public if game else None)
    except BadWord as error:
        return toasts.bad_word(words, error, context.name if isinstance(context, Command) else "")
    except NotAllowed as error:
        return words("not-allowed", id=str(error.chat_id))
    except StoreError:
        return words("cannot-save")
    except Exception:
        log.exception("a handler failed")
        return words("went-wrong")
