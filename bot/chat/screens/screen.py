"""A message as plain data."""

from dataclasses import dataclass
from enum import StrEnum

from bot.chat.screens.actions import Action
from bot.chat.screens.chart import Chart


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
    """Sets them apart without spending a line on it."""
    text = "\n".join(lines)
    return f"<blockquote{' expandable' * folds}>{text}</blockquote>"


def option(label: str, action: Action, *, chosen: bool) -> Button:
    return Button(f"✓ {label}" if chosen else label, action)
