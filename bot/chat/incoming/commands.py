"""Every command, and the intent that it and the words after it stand for."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Any

from bot.chat.screens import links
from bot.chat.screens.buttons import Button, Tap
from bot.chat.screens.screen import Screen, keyboard
from bot.language import Language
from bot.rules import TARGETS, Scoring
from bot.table import Level, NamedOptions
from bot.view import intents
from bot.view.intents import UNNAMED, Intent, Offer, Opening
from bot.words import Html, Words, names
from bot.words.bundle import words_in

_LOOK_ALIKES = str.maketrans("يىكة", "ییکه", "ـ")  # Arabic keyboards' letters, and the stretch


class BadWord(ValueError):
    def __init__(self, word: str, *, is_second_of_its_kind: bool = False) -> None:
        super().__init__(word)
        self.word, self.is_second_of_its_kind = word, is_second_of_its_kind

    def explained(self, words: Words, command: str) -> Html:
        key = "bad-target" if self.word.isdecimal() else "bad-word"
        word = words.foreign(names.tidy(self.word) or "…")
        return words(
            "second-word" if self.is_second_of_its_kind else key,
            word=word,
            example=f"/{command} local 200",
        )


def _new_game(text: str) -> Intent:
    others = [word for word in _words(text) if _folded(word) not in _spellings("slow")]
    opening = Opening.FRIENDS if others == _words(text) else Opening.SLOW
    return intents.Open(opening, **vars(_options(others)))


def _practice(text: str) -> Intent:
    return intents.Open(Opening.PRACTICE, **vars(_options(_words(text))))


def _language(text: str) -> Intent:
    return intents.SetLanguage(
        next((x for x in Language if _folded(text.strip()) in _spellings(x)), None)
    )


# A command is a fixed intent, or a function that makes one from the words after the command. /help
# is None, since it only lists the commands.
Command = Intent | Callable[[str], Intent] | None

IN_THE_MENU = 8  # /help lists the commands in this order, and Telegram's menu shows the first few
_ANYWHERE: dict[str, Command] = {
    "rules": intents.ReadRules(),
    "pause": Offer.PAUSE.at(UNNAMED),
    "resume": Offer.RESUME.at(UNNAMED),
    "leave": intents.Leave(UNNAMED),
    "endgame": Offer.ASK_TO_END.at(UNNAMED),
    "language": _language,
    "privacy": intents.ReadPrivacy(),
}
IN_GROUPS: dict[str, Command] = {
    "newgame": _new_game,
    "table": Offer.SHOW.at(UNNAMED),
    "daily": intents.ShowDaily(),
    "top": intents.ShowTop(),
    "stats": intents.ShowStats(),
    "games": intents.ShowGames(),
    "settings": intents.ShowSettings(),
    "help": None,
    **_ANYWHERE,
    "callme": intents.CallMe(),
}
IN_PRIVATE: dict[str, Command] = {
    "hand": Offer.SHOW.at(UNNAMED),
    "practice": _practice,
    "daily": intents.PlayDaily(),
    "puzzle": intents.SetPuzzle(),
    "learn": intents.Open(Opening.LESSON),
    "games": intents.ShowGames(),
    "stats": intents.ShowStats(),
    "help": None,
    "settings": intents.ShowSettings(),
    "newgame": _new_game,
    "start": lambda payload: links.read(payload).intent,
    **_ANYWHERE,
    "forget": intents.Forget(),
}
_FOR_A_NEWCOMER = {
    False: ("newgame", "table", "rules", "leave"),
    True: ("hand", "practice", "puzzle", "learn", "rules"),
}  # by whether the chat is private


def commands(*, in_private: bool) -> dict[str, Command]:
    return IN_PRIVATE if in_private else IN_GROUPS


def summary(words: Words, name: str, *, in_private: bool) -> Html:
    return words(f"command-{'private' if in_private else 'group'}-{name}")


def help_screen(words: Words, *, in_private: bool, is_whole: bool) -> Screen:
    """List the commands that a newcomer needs, with a button for the rest, or else all of them."""
    lines = [
        words("help-line", command=f"/{name}", summary=summary(words, name, in_private=in_private))
        for name in commands(in_private=in_private)
        if is_whole or name in _FOR_A_NEWCOMER[in_private]
    ]
    heading = words("help-private" if in_private else "help-group")
    if is_whole:
        return Screen(
            words.page(heading, words("help-examples"), words("help-computers"), "", *lines)
        )
    more = Button(words.label("button-all-commands"), Tap.ALL_COMMANDS)
    return Screen(words.page(heading, "", *lines), keyboard([more]))


def _options(words: list[str]) -> NamedOptions:
    """Read an optional scoring, target and level, in any order and in either language."""
    options = NamedOptions()
    for word in words:
        if not (meaning := _option_words().get(_folded(word))):
            raise BadWord(word)
        name, value = meaning
        if getattr(options, name) not in (None, value):
            raise BadWord(word, is_second_of_its_kind=True)
        options = replace(options, **{name: value})
    return options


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
