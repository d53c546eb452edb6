"""What comes of an intent: something that the asker is told, a question, or somewhere to go."""

from collections.abc import Awaitable, Callable
from typing import Literal, NamedTuple

from bot.rules import Cards
from bot.table import Table
from bot.view.choices import Panel
from bot.view.coach import ReviewView
from bot.view.intents import GoHome, Intent
from bot.view.past import LookBack

Part = Literal["table", "menu", "options", "vote"]


class ToTable(NamedTuple):
    table: Table
    part: Part | None = None  # to bring into view, if the change has not done that by itself


class InPrivate(NamedTuple):
    """The asker is to leave the group for the bot's own chat, and go on there with this intent."""

    intent: Intent
    key: str = ""


class Answer(NamedTuple):
    """Its texts come from `Words.page`."""

    text: str | None = None  # a brief line, which may pass
    reading: Panel | LookBack | None = None
    goes_to: ToTable | GoHome | InPrivate | None = None
    later: Callable[[], Awaitable[ReviewView]] | None = None  # waits for the rest of the answer
    outcome: str | None = None  # takes the place of the question that was answered
    heading: str | None = None  # names the table, in a chat that has several
    table_id: int | None = None  # the table that it concerns, by which a reply to it is understood
    cards: Cards = frozenset()  # that a hint advises
    is_done: bool = True  # False for a refusal
    is_obvious: bool = False  # the table's own screens say what `text` says
    is_private: bool = False  # only the asker may see `reading`
    replaces: bool = False  # `reading` takes the place of the panel that had the choice
