"""A message as plain data."""

import html
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache

from bot.chat.screens.actions import Action, PlayAlone, TakeOffer
from bot.chat.screens.chart import Chart
from bot.chat.screens.trend import Trend
from bot.view.offers import Offer
from bot.words import Words, names
from bot.words.cards import in_outline

_LONGEST_TEXT, _LONGEST_CAPTION = 4096, 1024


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
    picture: Chart | Trend | None = None

    def fitted(self) -> "Screen":
        """Give up the picture, and then the end of the text, if Telegram would not take them."""
        length = names.units(text := Words.plain(self.html))
        if length > _LONGEST_TEXT:
            cut = text.encode("utf-16-le")[: 2 * (_LONGEST_TEXT - 1)].decode("utf-16-le", "ignore")
            return Screen(f"{html.escape(cut)}…", self.keyboard)
        return self if length <= _LONGEST_CAPTION else Screen(self.html, self.keyboard)

    def in_outline(self) -> "Screen":
        rows = ([_button_in_outline(button) for button in row] for row in self.keyboard)
        return Screen(in_outline(self.html), keyboard(*rows), self.picture)

    def without_extras(self) -> "Screen":
        """Keep only the plain text, and the buttons that are neither links nor the Mini App."""
        rows = ([b for b in row if isinstance(b.does, Action)] for row in self.keyboard)
        return Screen(html.escape(Words.plain(self.html)), keyboard(*rows))


@lru_cache(maxsize=4096)  # a redrawn hand has most of the same buttons
def _button_in_outline(button: Button) -> Button:
    return replace(button, label=in_outline(button.label))


def keyboard(*rows: Row) -> tuple[tuple[Button, ...], ...]:
    return tuple(tuple(row) for row in rows if row)


def quoted(*lines: str, folds: bool = False) -> str:
    """Quote the lines, which sets them apart without spending a line on it."""
    text = "\n".join(lines)
    return f"<blockquote{' expandable' * folds}>{text}</blockquote>"


def option(label: str, action: Action, *, chosen: bool, sign: str = "") -> Button:
    """The tick takes the place of the option's sign, since a narrow button has room for one."""
    return Button(f"{'✓' if chosen else sign} {label}".strip(), action)


def offer_button(words: Words, offer: Offer, table_id: int, round_number: int = 0) -> Button:
    label = words.label(f"button-{offer}")
    if offer is Offer.PRACTICE:  # a chat can first ask about a practice game that is under way
        return Button(label, PlayAlone(is_lesson=False))
    return Button(label, TakeOffer(table_id, offer, round_number))
