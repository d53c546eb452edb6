"""Tables whose players carry stopwatches."""

import asyncio
import contextlib
import tempfile
from pathlib import Path
from statistics import quantiles

from bot.sandbox.world import now
from tests.phones import CARD, card_buttons, seen, until
from tests.processes import LiveStage

_ROUND_TRIP_SECONDS = 0.05


@contextlib.asynccontextmanager
async def live_stage():
    with tempfile.TemporaryDirectory() as folder:
        async with LiveStage(Path(folder)).serving() as stage:
            yield stage


async def start_as_deployed(stage, **options):
    """With every setting at its default, and Telegram's limits and a network's delay."""
    stage.api.has_limits, stage.api.latency = True, _ROUND_TRIP_SECONDS
    kept = ("bot_token", "bot_api_url", "database_path", "default_language")
    stage.settings = {name: stage.settings[name] for name in kept}
    await stage.start(**options)


async def for_seconds(seconds, *work):
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(seconds), asyncio.TaskGroup() as tasks:
            for each in work:
                tasks.create_task(each)


def p95(samples):
    return quantiles(samples, n=20, method="inclusive")[-1]


class TimedTable:
    def __init__(self, stage, think_seconds=0, friends=None):
        self.stage, self.think_seconds = stage, think_seconds
        self.friends = friends or stage.friends()
        self.plays = []  # each card, and when it was tapped
        self.answers = []  # from a card's tap to its answer
        self.hand_offs = []  # from a card's tap to the next player's hand
        self._spent = {}  # the cards that each phone showed when it last played

    async def deal(self, options="local 200"):
        await self.stage.seat(self.friends, options)
        for phone in self.friends.phones:
            await phone.until(lambda phone=phone: phone.is_passing)
        return self

    async def make_the_pass(self):
        await asyncio.gather(*(phone.move() for phone in self.friends.phones if phone.is_passing))
        self._spent.clear()

    async def play(self, cards=None):
        """Go on for that many cards, or for ever."""
        chats, tapped_at = [phone.chat for phone in self.friends.phones], None
        goal = cards and len(self.plays) + cards
        while len(self.plays) != goal:
            phone = await until(self.stage.world, self._due, chats=chats)
            if phone.is_passing:
                await phone.move()
                self._spent.pop(phone, None)
                tapped_at = None
                continue
            if tapped_at:
                self.hand_offs.append(phone.hand.shown_at - tapped_at)
            hand, card = phone.hand, phone.rng.choice(phone.legal)
            self._spent[phone] = phone.cards()
            await asyncio.sleep(self.think_seconds * phone.rng.uniform(0.5, 1.5))
            self.plays.append((card, tapped_at := now()))
            refusal = await phone.press(hand, card_buttons(hand)[card])
            assert not refusal, refusal
            self.answers.append(now() - tapped_at)

    def board_lags(self):
        """For each card of a first round, the wait until the group shows it or a later one."""
        boards = [(m.shown_at, set(CARD.findall(seen(m.text)))) for m in self.friends.group.history]
        for index, (_, tapped_at) in enumerate(self.plays):
            later = self.plays[index:]
            shown = (
                shown_at
                for shown_at, cards in boards
                if any(card in cards and at <= shown_at for card, at in later)
            )
            yield next(shown, now()) - tapped_at

    def _due(self):
        """A phone that has just played may show its old hand for a while yet."""
        fresh = (p for p in self.friends.phones if p.cards() != self._spent.get(p))
        return next((phone for phone in fresh if phone.legal or phone.is_passing), None)
