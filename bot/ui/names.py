"""People's names, made fit to show."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from bot.table import Person
from bot.ui.words import Html, Words

LONGEST_NAME = 20
COLOURS = "🔴🔵🟢🟡"

_JOINERS = "\u200c\u200d"  # Persian's half-space, and the glue inside emoji
_BLANK_LETTERS = "\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0\ufffc"
# These mean something on our screens, so a name must not be able to forge them.
_SIGNS = re.compile(f"[{COLOURS}🏆🤖🪑▶🔁💡🙋📤]\ufe0f?|(?<=[02-9JQKA])[♠♥♦♣]+\ufe0f?")
_MOST_MARKS_ON_A_LETTER = 2


@lru_cache(maxsize=4096)
def tidy(name: str) -> str:
    """One short line with something visible in it, or nothing."""
    kept, marks = [], 0
    for char in re.sub(r"\s", " ", name):
        category = unicodedata.category(char)
        if char in _BLANK_LETTERS or (category in ("Cc", "Cf", "Cs") and char not in _JOINERS):
            continue
        marks = marks + 1 if category.startswith("M") else 0
        if marks <= _MOST_MARKS_ON_A_LETTER:
            kept.append(char)
    text = "".join(kept)
    while _SIGNS.search(text):
        text = _SIGNS.sub("", text)
    text = " ".join(text.split()).strip(f" {_JOINERS}")
    if all(unicodedata.category(char).startswith(("M", "Z", "Cf")) for char in text):
        return ""
    return text if len(text) <= LONGEST_NAME else text[: LONGEST_NAME - 1].rstrip() + "…"


def distinct(words: Words, names: Sequence[str]) -> list[Html]:
    """The names tidied, and numbered where two would look alike."""
    shown = [tidy(name) or words.label("nameless") for name in names]
    looks = [_look(name) for name in shown]
    return [
        words("namesake", name=words.foreign(name), number=looks[: index + 1].count(look))
        if looks.count(look) > 1
        else words.foreign(name)
        for index, (name, look) in enumerate(zip(shown, looks, strict=True))
    ]


def mention(person: Person, name: Html) -> Html:
    """Rings them, whether or not they have a username."""
    return Html(f'<a href="tg://user?id={person.id}">{name}</a>')


def _look(name: str) -> str:
    alike = str.maketrans("يك", "یک", _JOINERS)
    return unicodedata.normalize("NFKC", name).casefold().translate(alike)
