"""A message as plain data."""

from dataclasses import dataclass
from enum import StrEnum

from bot.chat.screens.actions import Action, PlayAlone, TakeOffer
from bot.chat.screens.chart import Chart
from bot.view.offers import Offer
from bot.words import Words


class Style(StrEnum):
    LEGAL = "primary"
    SELECTED = "success"
    DANGER = "danger"


@dataclass(frozen=True)
class WebApp:
    """Only a private chat takes such a button."""

    url: str


@dataclass(frozen=True)
class Button:
    label: str
    does: Action | WebApp | str  # or a link to open
    style: Style | None = None


Row = list[Button]


@dataclass(frozen=True)
class Screen:
    html: str
    keyboard: tuple[tuple[Button, ...], ...] = ()
    picture: Chart | None = None


def keyboard(*rows: Row) -> tuple[tuple[Button, ...], ...]:
    return tuple(tuple(row) for row in rows if row)


def quoted(*lines: str, folds: bool = False) -> str:
    """Quote the lines, which sets them apart without spending a line on it."""
    text = "\n".join(lines)
    return f"<blockquote{' expandable' * folds}>{text}</blockquote>"


def option(label: str, action: Action, *, chosen: bool) -> Button:
    return Button(f"✓ {label}" if chosen else label, action)


def offer_button(words: Words, offer: Offer, table_id: int, round_number: int = 0) -> Button:
    label = words.label(f"button-{offer}")
    if offer is Offer.PRACTICE:  # a chat can first ask about a practice game that is under way
        return Button(label, PlayAlone(is_lesson=False))
    return Button(label, TakeOffer(table_id, offer, round_number))
