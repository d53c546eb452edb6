"""People on the emulator: they know only what their screens show."""

import asyncio
import re
from functools import lru_cache
from random import Random

INVISIBLE = re.compile("[\u200b\u200e\u200f\ufe0f]")
ALIKE = str.maketrans("\u00a0♤♧", " ♠♣")
CARD = re.compile("(?:10|[2-9JQKA])[♠♥♦♣]")


@lru_cache(maxsize=4096)
def seen(text):
    """Return the text as a person reads it, to whom an outlined suit is that suit."""
    return INVISIBLE.sub("", text).translate(ALIKE)


def on_screen(chat, containing=""):
    """The bot's messages that are in the chat now, oldest first."""
    return [m for m in chat.messages.values() if m.sender.is_bot and containing in seen(m.text)]


def last_text(chat):
    return seen(on_screen(chat)[-1].text)


def find_button(chat, label):
    """The lowest message with such a button, and the button."""
    for message in reversed(on_screen(chat)):
        for button in message.buttons:
            if label in seen(button["text"]):
                return message, button
    return None


async def until(world, condition, seconds=600, chats=None):
    """Wait for something to be on screen, and return it. Naming the chats spares a crowd work."""
    changed = asyncio.Event()

    def watcher(chat, _):
        if chats is None or chat in chats:
            changed.set()

    world.watchers.append(watcher)
    try:
        async with asyncio.timeout(seconds):
            while not (found := condition()):
                await changed.wait()
                changed.clear()
        return found
    finally:
        world.watchers.remove(watcher)


class Phone:
    def __init__(self, world, name):
        self.world, self.user = world, world.add_person(name)
        self.id, self.chat = self.user.id, world.chats[self.user.id]
        self.rng = Random(name)

    @property
    def name(self):
        return self.user.name

    def say(self, text, chat=None, **extra):
        self.world.say(self.user, chat or self.chat, text, **extra)

    async def press(self, message, button, *, follow=True):
        """Tap, follow any link that comes of it, and return the toast."""
        answer = button
        if "callback_data" in button:
            async with asyncio.timeout(60):
                answer = await self.world.tap(self.user, message, button["callback_data"])
        if "url" in answer and follow:
            self.world.follow(self.user, answer["url"])
        return seen(answer.get("text", ""))

    async def tap(self, label, chat=None, **options):
        chat = chat or self.chat
        found = await until(self.world, lambda: find_button(chat, label), chats=[chat])
        return await self.press(*found, **options)

    @property
    def hand(self):
        """The lowest message with cards on its buttons."""
        return next((m for m in reversed(on_screen(self.chat)) if card_buttons(m)), None)

    def cards(self, style=None):
        buttons = card_buttons(self.hand) if self.hand else {}
        return [card for card, b in buttons.items() if style in (None, b.get("style"))]

    @property
    def legal(self):
        return self.cards("primary")

    @property
    def is_passing(self):
        return bool(self.hand) and any("📤" in button["text"] for button in self.hand.buttons)

    async def tap_card(self, card, message=None):
        message = message or self.hand
        return await self.press(message, card_buttons(message)[card])

    async def select_three(self):
        message, chosen = self.hand, self.cards("success")
        for card in self.rng.sample([c for c in self.cards() if c not in chosen], 3 - len(chosen)):
            await self.tap_card(card, message)

    async def move(self):
        """Make the pass or the play that is due, and wait for the screen to take it in."""
        before = self.cards(), self.is_passing
        if self.is_passing:
            await self.select_three()
            await self.tap("📤")
        else:
            await self.tap_card(self.rng.choice(self.legal))
        await self.until(lambda: (self.cards(), self.is_passing) != before)

    async def until(self, condition):
        return await until(self.world, condition, chats=[self.chat])


def card_buttons(message):
    return {card: b for b in message.buttons for card in CARD.findall(seen(b["text"]))}


async def play_until(phones, condition):
    """Everyone moves when they may, until `condition` holds."""

    def due():
        return [phone for phone in phones if phone.is_passing or phone.legal]

    while True:
        await until(phones[0].world, lambda: condition() or due())
        if found := condition():
            return found
        await asyncio.gather(*(phone.move() for phone in due()))
