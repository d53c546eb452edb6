"""Carries one post or reply to Telegram, and deals with whatever comes back."""

import asyncio
import contextlib
import logging
import math
import re
from collections.abc import Iterator
from dataclasses import replace

from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError, TimedOut

from bot.chat.api import Api, seconds_to_wait
from bot.chat.outgoing.draw import draw
from bot.chat.outgoing.news import rings_in_quiet_hours
from bot.chat.outgoing.outbox import Outbox
from bot.chat.outgoing.posts import Post, Subject
from bot.chat.outgoing.queue import ChatQueue, Reply
from bot.chat.outgoing.reports import DeliveryReports
from bot.chat.outgoing.stale import Urgency
from bot.chat.screens import picture, trend
from bot.chat.screens.links import DeepLinks
from bot.chat.screens.screen import Screen
from bot.service.loop import loop_time
from bot.store.tallies import Tally
from bot.table import Place, Preference
from bot.view.choices import Trend

log = logging.getLogger(__name__)

_TRY_A_SHUT_PLACE_AFTER = 60  # seconds
_HELD_AFTER_SECONDS = 2  # on top of two usual round trips
_SHUT = "rights|topic_closed|restricted|forbidden"
_NO_TOPIC = "thread not found|topic_deleted|topic_id_invalid|not a forum|forum_missing"
_HAVE_A_PLAINER_WAY = (Subject.TO_DELETE, Subject.RANKING, Subject.SUMMARY)
_GONE = "chat not found|peer_id_invalid"


class SendAttempt:
    """This is one try at sending a post or a reply. `run` returns False if it must be retried."""

    def __init__(
        self,
        api: Api,
        outbox: Outbox,
        links: DeepLinks,
        reports: DeliveryReports,
        queue: ChatQueue,
        item: Post | Reply,
    ) -> None:
        self._api, self._service, self._links = api, outbox.service, links
        self._reports, self._settings = reports, outbox.settings
        self._queue, self._item, self._place = queue, item, item.place
        self.called = False  # whether it made a call that the flood limits count

    async def run(self) -> bool:
        item, pace = self._item, self._queue.pace
        try:
            if isinstance(item, Reply):
                screen = self._as_sent(item.screen)
                await self._show(screen, item.message_id, rings=not self._is_quiet)
            elif item.subject is Subject.TO_DELETE:
                await self._delete(item)
            else:
                await self._post(item)
        except TelegramError as error:
            is_timed = isinstance(item, Post) and item.subject.starts_a_clock
            if is_timed or (isinstance(error, RetryAfter) and self._place.is_private):
                self._reports.held_back(self._place.chat_id)
            return await self._recover(error)
        pace.succeeded()
        return True

    async def _post(self, post: Post) -> None:
        evening = self._service.view.evening(post.table_id)
        table = await self._service.view.find_table(evening.table_id if evening else post.table_id)
        is_plain = post.id in self._queue.plain_only
        screen = await draw(post, table, self._service, self._links, with_talk=not is_plain)
        if screen is None:
            await self._reports.drop(post)
            return
        screen = self._as_sent(screen.without_extras() if is_plain else screen)
        is_seen = self._service.view.is_viewing(post.table_id, post.place.chat_id)
        is_put_off = self._is_quiet and not rings_in_quiet_hours(post, table)
        rings = post.rings and not is_put_off and (post.subject.starts_a_clock or not is_seen)
        message_id = await self._show(screen, post.message_id, rings=rings)
        if post.subject.is_live:
            self._queue.on_screen[message_id] = hash(screen)
        owes_a_ring = post.rings and is_put_off and post.subject is Subject.HAND
        await self._reports.delivered(post, table, message_id, owes_a_ring=owes_a_ring)

    @property
    def _is_quiet(self) -> bool:
        return self._settings.is_quiet_at(self._service.view.now())

    def _as_sent(self, screen: Screen) -> Screen:
        has_pictures = (
            Preference.SUIT_PICTURES in self._service.view.reader(self._place.chat_id).preferences
        )
        return (screen if has_pictures else screen.in_outline()).fitted()

    async def _show(self, screen: Screen, message_id: int | None, *, rings: bool) -> int:
        if message_id is None:
            photo = await asyncio.to_thread(_png, screen.picture) if screen.picture else None
            with self._counted():
                message_id = await self._api.send(self._place, screen, rings=rings, photo=photo)
            self._reports.sent(self._place.chat_id, message_id, self._item.table_id)
            is_board = isinstance(self._item, Post) and self._item.subject is Subject.BOARD
            if self._place.is_private or not is_board:  # or boards would leapfrog for ever
                await self._reports.bury(self._place)
            return message_id
        # Popped, because after a failure nobody knows what the message shows.
        if self._queue.on_screen.pop(message_id, None) != hash(screen):
            with self._counted(), _unless("not modified"):
                await self._api.edit(self._place.chat_id, message_id, screen)
        return message_id

    async def _delete(self, post: Post) -> None:
        assert post.message_id is not None
        self._queue.on_screen.pop(post.message_id, None)
        if post.id in self._queue.plain_only:
            with self._counted(), contextlib.suppress(BadRequest):
                await self._api.remove_keyboard(self._place.chat_id, post.message_id)
        else:
            with _unless("not found"):
                await self._api.delete(self._place.chat_id, post.message_id)
        await self._reports.drop(post)

    @contextlib.contextmanager
    def _counted(self) -> Iterator[None]:
        self.called, started_at = True, loop_time()
        try:
            yield
        finally:
            self._queue.pace.count()
        took = loop_time() - started_at
        if took > _HELD_AFTER_SECONDS + 2 * self._api.usual_round_trip:
            self._queue.pace.held()
            self._service.report.count(Tally.CALL_HELD, took)

    async def _recover(self, error: TelegramError) -> bool:
        said, chat_id = error.message.lower(), self._place.chat_id
        if isinstance(error, RetryAfter):
            self._queue.pace.flooded(seconds_to_wait(error))
            log.info("a flood wait of %g s in one chat", seconds_to_wait(error))
            await self._reports.flooded(chat_id, seconds_to_wait(error))
        elif isinstance(error, ChatMigrated):
            await self._service.report.group_moved(chat_id, error.new_chat_id)
            return True
        elif isinstance(error, Forbidden) or re.search(_GONE, said):
            return await self._lose_chat()
        elif self._place.topic and re.search(_NO_TOPIC, said):
            return await self._lose_topic()
        elif isinstance(error, BadRequest):
            return await self._refused(said)
        else:
            log.debug("a call failed, and will be tried again: %s", error)
            self._queue.pace.failed()
            if isinstance(error, TimedOut) and isinstance(self._item, Post):
                await self._reports.send_anew(self._item, is_gone=False)
        return False

    async def _lose_chat(self) -> bool:
        item, place = self._item, self._place
        if not place.is_private:
            await self._service.report.cannot_write_in(place.chat_id)
            return self._shut(place, math.inf)
        await self._service.report.cannot_reach(place.chat_id)
        if isinstance(item, Post):
            await self._reports.drop(item)
        return True

    async def _lose_topic(self) -> bool:
        """Move to the group itself, since the topic was deleted or topics were switched off."""
        item, place = self._item, self._place
        await self._service.report.topic_gone(place)
        if isinstance(item, Reply):
            self._queue.add(replace(item, place=Place(place.chat_id)), Urgency.ANSWER)
        return isinstance(item, Reply)

    async def _refused(self, said: str) -> bool:
        """Handle a refusal by retrying in a plainer form, and give up only when none is left."""
        item = self._item
        if isinstance(item, Reply) and item.screen.picture:  # a group may forbid only pictures
            self._queue.add(replace(item, screen=item.screen.without_extras()), Urgency.ANSWER)
            return True
        if (
            isinstance(item, Post)
            and item.subject in _HAVE_A_PLAINER_WAY
            and item.id not in self._queue.plain_only
        ):
            self._queue.plain_only.add(item.id)
            return False
        if not self._place.is_private and re.search(_SHUT, said):
            await self._service.report.cannot_write_in(self._place.chat_id, only=self._place)
            return self._shut(self._place, loop_time() + _TRY_A_SHUT_PLACE_AFTER)
        if item.message_id is not None:
            # The message was most likely deleted, so send a new one. If the group has moved
            # instead, Telegram's answer to that send gives the group's new id.
            if isinstance(item, Reply):
                self._queue.add(Reply(item.place, item.screen), Urgency.ANSWER)
                return True
            await self._reports.send_anew(item, is_gone=True)
            return False
        log.warning("Telegram refused a message: %s", said)
        if isinstance(item, Reply):
            return True
        if item.id not in self._queue.plain_only:
            self._queue.plain_only.add(item.id)
            return False
        if not item.subject.is_live:
            await self._reports.drop(item)
            return True
        if item.place.is_private:  # the table must not wait for a hand that cannot be shown
            return await self._lose_chat()
        return self._shut(item.place, loop_time() + _TRY_A_SHUT_PLACE_AFTER)

    def _shut(self, place: Place, until: float) -> bool:
        """Stop writing to the place until that time, and tell whether to drop this item.

        A post waits for the place to open again, but a reply would be out of date by then.
        """
        self._queue.shut_until[place] = until
        return isinstance(self._item, Reply)


def _png(drawn: picture.Picture | Trend) -> bytes:
    return picture.png(drawn) if isinstance(drawn, picture.Picture) else trend.png(drawn)


@contextlib.contextmanager
def _unless(harmless: str) -> Iterator[None]:
    try:
        yield
    except BadRequest as error:
        if harmless not in error.message.lower():
            raise
