"""The replay that a page has open, and the review that is marked on it."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from bot.service.asker import Asker
from bot.service.service import Service
from bot.table import Table
from bot.view.answers import Answer
from bot.view.coach import ReviewView
from bot.view.intents import Intent
from bot.view.past import LookBack
from bot.words import Html

BROWSING_SECONDS = 1.5  # a round that is left sooner than this needs no review


def finished_round(answer: Answer) -> LookBack | None:
    look = answer.reading
    return look if isinstance(look, LookBack) and look.replay.view.is_over else None


@dataclass(eq=False)
class OpenReplay:
    asker: Asker  # with the key of any link that opened it
    intent: Intent
    look: LookBack
    came_from: int | None  # the table that the page showed before
    review: ReviewView | None = None
    is_stale: bool = False  # a name, a language or the reader's right to it may have changed

    async def read_again(self, service: Service) -> bool:
        """Return False if the reader may no longer have it."""
        self.is_stale = False
        if look := finished_round(await service.do(self.asker, self.intent)):
            self.look, self.review = look, None
        return look is not None

    async def fetch_review(
        self, service: Service, after_seconds: float, is_open: Callable[[], bool]
    ) -> None:
        await asyncio.sleep(after_seconds)
        if not ((look := self.look).review and is_open()):
            return
        answer = await service.do(self.asker, look.review.intent)
        why_not, number = Html(answer.text or ""), look.replay.view.number
        refusal = ReviewView(look.words, number, why_not, [])
        review = await answer.later() if answer.later else refusal
        if self.look is look:
            self.review = review

    async def way_back(self, service: Service) -> Table | None:
        """Return the table that the reader came from, or else one that waits for them."""
        if self.came_from and await service.view.find_table(self.came_from):
            return await service.view.table_named(self.came_from)
        person_id = self.asker.person.id
        return next((t for t in service.view.tables_of(person_id) if t.due_from(person_id)), None)
