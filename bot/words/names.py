"""People's names and talk, made fit to show."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import Protocol

import regex

from bot.words.bundle import Html, Words

LONGEST_NAME = 20  # in characters as a reader counts them
_MOST_UNITS = 44  # so that a list of fifty fits in a message, whatever they are made of

_JOINERS = "\u200c\u200d"  # Persian's half-space, and the glue inside emoji
_BLANK_LETTERS = "\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0\ufffc"
# These mean something on our screens, so a name must not be able to forge them.
_SIGNS = regex.compile("[🏆👑🤖🪑▶🔁💡🙋📤🔍]")
_SUIT_OF_A_CARD = regex.compile(r"(?<=[02-9JQKA])(?:(?=[♠♥♦♣♤♡♢♧])\X)+")
# The letters that spell out a region's flag are the only invisible ones with a use.
_INVISIBLE = regex.compile(
    rf"(🏴[\U000e0061-\U000e007a]+\U000e007f)|(?![{_JOINERS}])[\p{{Cc}}\p{{Cf}}\p{{Cs}}{_BLANK_LETTERS}]"
)
_PILED_MARKS = regex.compile(r"(?<=\p{M}{2})\p{M}")
# Telegram makes a /command, an @name, a #tag or an address tappable, but not their look-alikes.
_TAPPABLE = regex.compile(
    rf"[/@#$](?=[{_JOINERS}]*[\p{{L}}\p{{N}}_/\[])|(?<=\S)\.(?=[{_JOINERS}]*\w)"
)
_LOOK_ALIKES = {"/": "∕", "@": "＠", "#": "＃", "$": "＄", ".": "․"}


class Named(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def number(self) -> int: ...


def length(text: str) -> int:
    """Count the characters as a reader would."""
    return len(regex.findall(r"\X", text))


def inert(typed: str) -> str:
    """Reduce text to one line with nothing to tap, or to nothing if none of it is visible."""
    text = _INVISIBLE.sub(r"\1", regex.sub(r"[\s\x1c-\x1f]", " ", typed))
    characters = regex.findall(r"\X", text)  # whole, so that no skin tone is left behind
    kept = "".join(character for character in characters if not _SIGNS.search(character))
    text = " ".join(_PILED_MARKS.sub("", kept).split()).strip(f" {_JOINERS}")
    if not regex.search(r"[^\p{M}\p{Z}\p{Cf}]", text):
        return ""
    return _TAPPABLE.sub(lambda sign: _LOOK_ALIKES[sign[0]], text)


@lru_cache(maxsize=4096)
def tidy(name: str, longest: int = LONGEST_NAME) -> str:
    """Make a name safe to show: with nothing to tap, nothing that looks like a card, and short.

    Its length is limited both in visible characters and in Telegram's UTF-16 units.
    """
    characters = regex.findall(r"\X", text := _SUIT_OF_A_CARD.sub("", inert(name)))
    if len(characters) <= longest and units(text) <= _MOST_UNITS:
        return text
    del characters[longest - 1 :]
    while units("".join(characters)) >= _MOST_UNITS:
        characters.pop()
    return "".join(characters).rstrip(f" {_JOINERS}") + "…"


def units(text: str) -> int:
    """Count in UTF-16, as Telegram's limits do."""
    return len(text.encode("utf-16-le")) // 2


def distinct(words: Words, names: Sequence[str], numbers: Sequence[int] = ()) -> list[Html]:
    """Tidy the names, and number those that would look alike, unless they have numbers."""
    looks, shown = [look(name) for name in names], []
    for index, (name, number) in enumerate(zip_longest(names, numbers)):
        if not number and looks.count(looks[index]) > 1:
            number = looks[: index + 1].count(looks[index])
        text = words.foreign(tidy(name) or words.label("nameless"))
        shown.append(words("namesake", name=text, number=number) if number else text)
    return shown


def of_people(words: Words, people: Sequence[Named]) -> list[Html]:
    return distinct(words, [each.name for each in people], [each.number for each in people])


def mention(person_id: int, name: Html) -> Html:
    """Link the name so that it rings that person, whether or not they have a username."""
    return Html(f'<a href="tg://user?id={person_id}">{name}</a>')


@lru_cache(maxsize=4096)
def look(name: str) -> str:
    """Return what is left of a name once all that a reader would not notice is taken out."""
    alike = str.maketrans("يك", "یک", _JOINERS)
    return unicodedata.normalize("NFKC", tidy(name)).casefold().translate(alike)
