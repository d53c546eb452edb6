"""Everything that a player reads, from the Fluent files in `locales/`."""

import html
import re
from collections.abc import Iterable
from functools import cache, lru_cache
from operator import attrgetter
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource

from bot.language import Language

_PACKAGE = Path(__file__).parents[1]
# A wheel carries the folder inside the package; a checkout has it beside the package.
LOCALES = _PACKAGE / "locales" if (_PACKAGE / "locales").is_dir() else _PACKAGE.parent / "locales"

_PERSIAN_DIGITS = str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹")
_BARE_SUIT = re.compile("[♠♥♦♣](?!\ufe0f)")
LRM, RLM = "\u200e", "\u200f"

_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_QUOTE = re.compile("<blockquote[^>]*>")
_CARD = "(?:10|[2-9JQKA])[♠♥♦♣]\ufe0f?"
_COMMAND = r"(?<![^\s(«])/[a-z]+(?: [a-z0-9]+)*"
_LINK = r"(?<!\S)https://\S+"
_LEFT_TO_RIGHT_RUN = re.compile(f"{_CARD}(?: +{_CARD})*|{_COMMAND}|{_LINK}|<code>.*?</code>")
_ADJACENT_MARKS = re.compile(f"([{LRM}{RLM}])(?=(?:<[^>]*>)*[{LRM}{RLM}])")


class Html(str):
    """This text is already safe as HTML. `Words` escapes any other string."""


class _Digits(str):
    """This is a number as Persian writes it. A line chooses by its value with `COUNT($number)`."""

    value: int


class Words:
    def __init__(self, language: Language) -> None:
        self.language = language
        self._is_persian = language is Language.PERSIAN
        self._bundle = FluentBundle([language], {"COUNT": attrgetter("value")}, use_isolating=False)
        self._keys: list[str] = []
        for file in sorted((LOCALES / language).glob("*.ftl")):
            text = file.read_text(encoding="utf-8")
            self._bundle.add_resource(FluentResource(text))
            self._keys += re.findall(r"^([\w-]+) =", text, re.MULTILINE)
        # Screens repeat the same few lines, and Fluent is slow enough to show in a profile.
        self._cached = lru_cache(maxsize=4096, typed=True)(self._format)

    def __call__(self, key: str, /, **values: str | int) -> Html:
        return self._cached(key, **values)

    def keys(self, prefix: str) -> list[str]:
        return [key for key in self._keys if key.startswith(prefix)]

    def label(self, key: str, /, **values: str | int) -> str:
        """Return a line as plain text with no marks, for a button or a menu."""
        return self.plain(self(key, **values))

    @staticmethod
    @lru_cache(maxsize=4096)
    def plain(line: str) -> str:
        return html.unescape(re.sub("<[^>]*>", "", line))

    def toast(self, line: Html) -> str:
        return self.plain(self.page(line))

    def page(self, *lines: str | None) -> str:
        """Join lines into a message. An empty one parts paragraphs, and None is left out."""
        text = "\n".join(line for line in lines if line is not None)
        text = re.sub("\n{3,}", "\n\n", text.strip("\n"))
        # As emoji the suits are red and black, and far easier to tell apart.
        text = _BARE_SUIT.sub("\\g<0>\ufe0f", text)
        return "\n".join(
            _directed(line, right_to_left=self._is_persian) for line in text.split("\n")
        )

    def number(self, value: int) -> str:
        """A lone Persian zero is only a dot, so it is written as a word."""
        return self.digits(value) if value else self("zero")

    def digits(self, value: int) -> str:
        return str(value).translate(_PERSIAN_DIGITS) if self._is_persian else str(value)

    def duration(self, seconds: float, *, roughly: bool = False) -> Html:
        """Write a time in the largest unit that divides it exactly.

        With `roughly`, a unit also serves if the time is more than two of it, and is rounded.
        """
        for unit, length in (("days", 86400), ("hours", 3600), ("minutes", 60)):
            if seconds >= length and (seconds % length == 0 or (roughly and seconds > 2 * length)):
                return self(unit, count=round(seconds / length))
        return self("seconds", count=max(1, round(seconds)))

    def foreign(self, text: str) -> Html:
        """Escape someone's own text, and keep it from turning the rest of its line around."""
        if self._is_persian:
            return Html(html.escape(text) + RLM)
        return Html(html.escape(text) + LRM * _has_right_to_left(text))

    def listed(self, items: Iterable[Html]) -> Html:
        *rest, last = list(items) or [Html("")]
        return self("list-and", rest=self.in_a_row(rest), last=last) if rest else last

    def in_a_row(self, items: Iterable[Html], separator: str = "list-separator") -> Html:
        return Html(self(separator).join(items))

    def _format(self, key: str, /, **values: str | int) -> Html:
        pattern = self._bundle.get_message(key).value
        assert pattern is not None
        arguments = {name: self._argument(value) for name, value in values.items()}
        text, errors = self._bundle.format_pattern(pattern, arguments)
        if errors:
            raise errors[0]
        return Html(text)

    def _argument(self, value: str | int) -> str | int:
        if isinstance(value, int) and self._is_persian:  # Fluent would print Latin digits
            digits = _Digits(self.number(value))
            digits.value = value
            return digits
        return value if isinstance(value, Html | int) else html.escape(value)


@cache
def words_in(language: Language) -> Words:
    return Words(language)


def _has_right_to_left(text: str) -> bool:
    return bool(_RIGHT_TO_LEFT.search(text))


@lru_cache(maxsize=4096)
def _directed(line: str, *, right_to_left: bool) -> str:
    """A line takes the direction of its first strong character, unless a mark comes first."""
    if quote := _QUOTE.match(line):  # a mark before it would get a line of its own
        return quote[0] + _directed(line[quote.end() :], right_to_left=right_to_left)
    if right_to_left and line:
        line = RLM + _LEFT_TO_RIGHT_RUN.sub(_left_to_right, line).removesuffix(RLM)
    elif _has_right_to_left(line):
        line = LRM + line
    # Telegram mangles two marks side by side, so a zero-width space parts them.
    return _ADJACENT_MARKS.sub("\\1\u200b", line)


def _left_to_right(run: re.Match[str]) -> str:
    # A command that wraps in a right-to-left line comes out back to front.
    text = run[0].replace(" ", "\u00a0") if run[0].startswith("/") else run[0]
    return f"{LRM}{text}{LRM}{RLM}"
