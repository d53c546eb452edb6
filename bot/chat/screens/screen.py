"""A message as plain data."""

import html
from dataclasses import dataclass, replace
from functools import lru_cache

from bot.chat.screens.buttons import Button, Row, WebApp, button
from bot.chat.screens.links import to_group
from bot.chat.screens.picture import Picture
from bot.view.choices import Panel, Trend
from bot.words import Words, names
from bot.words.cards import in_outline

_LONGEST_TEXT, _LONGEST_CAPTION = 4096, 1024


@dataclass(frozen=True)
class Screen:
    html: str
    keyboard: tuple[tuple[Button, ...], ...] = ()
    picture: Picture | Trend | None = None

    def fitted(self) -> "Screen":
        """Give up the picture, and then the end of the text, if Telegram would not take them."""
        length = names.units(text := Words.plain(self.html))
        if length > _LONGEST_TEXT:
            cut = text.encode("utf-16-le")[: 2 * (_LONGEST_TEXT - 1)].decode("utf-16-le", "ignore")
            return Screen(f"{html.escape(cut)}…", self.keyboard)
        return self if length <= _LONGEST_CAPTION else Screen(self.html, self.keyboard)

    def under(self, heading: str | None) -> "Screen":
        return replace(self, html=f"{heading}\n{self.html}") if heading else self

    def in_outline(self) -> "Screen":
        rows = ([_button_in_outline(each) for each in row] for row in self.keyboard)
        return Screen(in_outline(self.html), keyboard(*rows), self.picture)

    def without_extras(self) -> "Screen":
        """Keep only the plain text, and the buttons that are neither links nor the Mini App."""
        rows = ([b for b in row if not isinstance(b.does, WebApp | str)] for row in self.keyboard)
        return Screen(html.escape(Words.plain(self.html)), keyboard(*rows))


@lru_cache(maxsize=4096)  # a redrawn hand has most of the same buttons
def _button_in_outline(solid: Button) -> Button:
    return replace(solid, label=in_outline(solid.label))


def keyboard(*rows: Row) -> tuple[tuple[Button, ...], ...]:
    return tuple(tuple(row) for row in rows if row)


def quoted(*lines: str, folds: bool = False) -> str:
    """Quote the lines, which sets them apart without spending a line on it."""
    text = "\n".join(lines)
    return f"<blockquote{' expandable' * folds}>{text}</blockquote>"


def panel_screen(words: Words, panel: Panel) -> Screen:
    link = to_group(panel.group)
    foot = [Button(words.label("button-to-group"), link)] if link else []
    foot += [button(panel.way_back)] if panel.way_back else []
    return Screen(
        panel.text, keyboard(*([*map(button, row)] for row in panel.rows), foot), panel.trend
    )
