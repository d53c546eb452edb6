"""Reading the words that people type after a command."""

import re
import unicodedata
from dataclasses import replace
from functools import cache
from typing import Any

from bot.language import Language
from bot.rules import TARGETS, Scoring
from bot.table import Choice, Level
from bot.words.bundle import words_in

_LOOK_ALIKES = str.maketrans("يىكة", "ییکه", "ـ")  # Arabic keyboards' letters, and the stretch


class BadWord(ValueError):
    def __init__(self, word: str, *, is_second_of_its_kind: bool = False) -> None:
        super().__init__(word)
        self.word, self.is_second_of_its_kind = word, is_second_of_its_kind


def asks_for_slow(text: str) -> bool:
    return any(_folded(word) in _spellings("slow") for word in _words(text))


def read_choice(text: str, *, may_be_slow: bool = False) -> Choice:
    """Read an optional scoring, target and level, in any order and in either language."""
    choice = Choice()
    for word in _words(text):
        if may_be_slow and asks_for_slow(word):
            continue
        if not (meaning := _option_words().get(_folded(word))):
            raise BadWord(word)
        name, value = meaning
        if getattr(choice, name) not in (None, value):
            raise BadWord(word, is_second_of_its_kind=True)
        choice = replace(choice, **{name: value})
    return choice


def read_language(text: str) -> Language | None:
    return next((each for each in Language if _folded(text.strip()) in _spellings(each)), None)


def _words(text: str) -> list[str]:
    visible = "".join(char for char in text if unicodedata.category(char) != "Cf")
    return [word for word in re.split(r"[\s,،]+", visible) if word]


def _folded(word: str) -> str:
    chars = unicodedata.normalize("NFKC", word).casefold().translate(_LOOK_ALIKES)
    kept = (char for char in chars if unicodedata.category(char) not in ("Cf", "Mn"))
    return "".join(str(unicodedata.decimal(char, char)) for char in kept)


def _spellings(name: str) -> set[str]:
    spellings = (words_in(language)(f"typed-{name}") for language in Language)
    return {_folded(word) for word in " ".join(spellings).split()}


@cache
def _option_words() -> dict[str, tuple[str, Any]]:
    meanings: dict[str, tuple[str, Any]] = {}
    for name, values in (("scoring", Scoring), ("target", TARGETS), ("level", Level)):
        for value in values:
            meanings |= dict.fromkeys(_spellings(str(value)), (name, value))
    return meanings
