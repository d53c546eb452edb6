"""Buttons, and the `callback_data` in which a button carries its intent."""

from dataclasses import dataclass, fields
from enum import Enum, StrEnum

from bot.view import choices, intents
from bot.view.intents import Intent

_MARKS = {choices.Style.CHOSEN: "✓ ", choices.Style.ON: "✅ ", choices.Style.OFF: "⬜ ", None: ""}


class Style(StrEnum):
    LEGAL = "primary"
    SELECTED = "success"
    DANGER = "danger"


class Tap(Enum):
    """These buttons concern only the chat, so they carry no intent. Each value is their data."""

    BLANK = "blank"  # where a card was
    ALL_COMMANDS = "commands"


@dataclass(frozen=True)
class WebApp:
    """Only a private chat takes a button that opens the Mini App at an address."""

    url: str


@dataclass(frozen=True)
class Button:
    label: str
    does: Intent | Tap | WebApp | str  # a string is a link to open
    style: Style | None = None


Row = list[Button]


def button(choice: choices.Choice) -> Button:
    if choice.style is choices.Style.FINAL:
        return Button(choice.label, choice.intent, Style.DANGER)
    return Button(_MARKS[choice.style] + choice.label, choice.intent)


def encode(intent: Intent) -> str:
    values = (getattr(intent, field.name) for field in fields(intent))
    texts = (
        "" if each is None else str(int(each) if isinstance(each, bool) else each)
        for each in values
    )
    return ":".join([intent.tag, *texts])


def decode(data: str | None) -> Intent | None:
    """Return the intent that a client's data names, or None if no button could have had it."""
    tag, *values = (data or "").split(":")
    names = [field.name for field in fields(intents.BY_TAG[tag])] if tag in intents.BY_TAG else []
    named = {name: value or None for name, value in zip(names, values, strict=False)}
    return intents.read(tag, named) if len(values) <= len(names) else None
