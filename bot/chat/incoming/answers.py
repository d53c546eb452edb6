"""Lays out the service's answer to a tap or a command."""

from bot.chat.outgoing.delivery import Delivery
from bot.chat.outgoing.posts import Subject
from bot.chat.outgoing.queue import Reply
from bot.chat.screens import results
from bot.chat.screens.buttons import Button
from bot.chat.screens.links import DeepLinks
from bot.chat.screens.look_back import look_back_screen, review_screen
from bot.chat.screens.screen import Screen, panel_screen
from bot.service.asker import Asker
from bot.service.service import Service
from bot.table import Place
from bot.view.answers import Answer, ToTable
from bot.view.choices import Panel
from bot.view.home import welcome
from bot.view.intents import GoHome

_SUBJECTS = {
    "table": (Subject.BOARD, Subject.HAND),
    "menu": (Subject.MENU,),
    "options": (Subject.OPTIONS,),
    "vote": (Subject.VOTE,),
}


class Answers:
    def __init__(self, service: Service, delivery: Delivery, links: DeepLinks) -> None:
        self._view, self._delivery, self._links = service.view, delivery, links

    async def lay_out(self, asker: Asker, answer: Answer, tapped: int | None = None) -> None:
        """Send all of an answer but its toast. `tapped` is the message that it may replace."""
        place = Place(asker.person.id) if answer.is_private else asker.place
        if answer.text and asker.has_typed and not answer.is_obvious:
            self._delivery.reply(Reply(asker.place, Screen(answer.text)))
        if answer.outcome and tapped:
            self._delivery.reply(Reply(place, Screen(answer.outcome), tapped))
        if screen := self._screen(place, answer):
            self._delivery.reply(
                Reply(
                    place,
                    screen.under(answer.heading),
                    tapped if answer.replaces else None,
                    answer.table_id,
                )
            )
        if isinstance(answer.goes_to, ToTable):
            await self._show(place, answer.goes_to)

    def _screen(self, place: Place, answer: Answer) -> Screen | None:
        words = self._view.reader(place.chat_id).words
        if isinstance(answer.goes_to, GoHome):
            screen, add = panel_screen(words, welcome(words)), words.label("button-add-to-group")
            return Screen(screen.html, ((Button(add, self._links.add_to_group),), *screen.keyboard))
        if isinstance(answer.reading, Panel):
            return panel_screen(words, answer.reading)
        return answer.reading and look_back_screen(answer.reading, self._links)

    async def _show(self, place: Place, to: ToTable) -> None:
        table, reader = to.table, self._view.reader(place.chat_id)
        if table.is_lobby and table.group:  # a try shows whether the bot may write there again
            self._delivery.reopen(table.group.chat_id)
        if to.part is None:
            return
        if table.is_open:
            await self._delivery.reports.show(table.id, place, *_SUBJECTS[to.part])
        elif (view := await self._view.table(table, reader)).ending:
            self._delivery.reply(Reply(place, results.ranking(view, view.ending, self._links)))

    async def send_later(self, asker: Asker, answer: Answer) -> None:
        """Wait for the rest of an answer, and send it."""
        assert answer.later
        screen = review_screen(await answer.later()).under(answer.heading)
        self._delivery.reply(Reply(Place(asker.person.id), screen))
