"""A choice is a label with its intent, and a panel is some text with its choices."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from bot.table import Place
from bot.view.intents import Intent, TakeOffer
from bot.words import Words


class Style(StrEnum):
    FINAL = "final"  # it cannot be undone
    CHOSEN = "chosen"  # it is the one of several options that holds
    ON = "on"
    OFF = "off"


class Choice(NamedTuple):
    label: str
    intent: Intent
    style: Style | None = None


class Trend(NamedTuple):
    games: tuple[float, ...]  # the points a round in each, the oldest first
    averages: tuple[float, ...]


class Panel(NamedTuple):
    """Every question, menu and list is a panel, so a new one needs no layout of its own."""

    text: str  # from `Words.page`
    rows: Sequence[Sequence[Choice]] = ()
    title: str = "question"  # where a panel has a title bar, it shows the line `app-<title>`
    group: Place | None = None  # to which the reader may want to go back
    way_back: Choice | None = None  # to the hand that the panel hides
    trend: Trend | None = None


def choice(words: Words, name: str, intent: Intent, style: Style | None = None) -> Choice:
    return Choice(words.label(f"button-{name}"), intent, style)


def offered(words: Words, intent: TakeOffer) -> Choice:
    return choice(words, intent.offer, intent)


def option(label: str, intent: Intent, *, chosen: bool, sign: str = "") -> Choice:
    """Make an option's button. When it is chosen, a tick replaces `sign`, since only one fits."""
    return (
        Choice(label, intent, Style.CHOSEN) if chosen else Choice(f"{sign} {label}".strip(), intent)
    )
