"""Everything that a player reads, from the Fluent files in `locales/`."""

import html
import re
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource

from bot.language import Language
from bot.words import direction

_PACKAGE = Path(__file__).parents[1]
# A wheel carries the folder inside the package; a checkout has it beside the package.
LOCALES = _PACKAGE / "locales" if (_PACKAGE / "locales").is_dir() else _PACKAGE.parent / "locales"

_PERSIAN_DIGITS = str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹")
_BARE_SUIT = re.compile("[♠♥♦♣](?!\ufe0f)")


class Html(str):
    """Text that is already safe as HTML. `Words` escapes any other string."""


class Words:
    def __init__(self, language: Language) -> None:
        self.language = language
        self._is_persian = language is Language.PERSIAN
        self._bundle = FluentBundle([language], use_isolating=False)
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
        """As plain text with no marks, for a button or a menu."""
        return _plain(self(key, **values))

    def plain(self, line: Html) -> str:
        return _plain(line)

    def toast(self, line: Html) -> str:
        return _plain(self.page(line))

    def page(self, *lines: str | None) -> str:
        """Lines of HTML as one message. An empty one parts paragraphs, and None is left out."""
        text = "\n".join(line for line in lines if line is not None)
        text = re.sub("\n{3,}", "\n\n", text.strip("\n"))
        # As emoji the suits are red and black, and far easier to tell apart.
        text = _BARE_SUIT.sub("\\g<0>\ufe0f", text)
        return "\n".join(_directed(line, self._is_persian) for line in text.split("\n"))

    def number(self, value: int) -> str:
        return str(value).translate(_PERSIAN_DIGITS) if self._is_persian else str(value)

    def duration(self, seconds: float, *, roughly: bool = False) -> Html:
        """In the largest unit of which it is a whole number, or `roughly` several."""
        for unit, length in (("days", 86400), ("hours", 3600), ("minutes", 60)):
            if seconds >= length and (seconds % length == 0 or (roughly and seconds > 2 * length)):
                return self(unit, count=round(seconds / length))
        return self("seconds", count=max(1, round(seconds)))

    def foreign(self, text: str) -> Html:
        """Someone's own text, escaped, and kept from turning the rest of its line around."""
        if self._is_persian:
            return Html(html.escape(text) + direction.RLM)
        return Html(html.escape(text) + direction.LRM * direction.has_right_to_left(text))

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
        if isinstance(value, int):
            # Fluent prints Latin digits in any language. Persian has no plurals to select on, so
            # it loses nothing by getting its numbers as text.
            return self.number(value) if self._is_persian else value
        return value if isinstance(value, Html) else html.escape(value)


@cache
def words_in(language: Language) -> Words:
    return Words(language)


@lru_cache(maxsize=4096)
def _directed(line: str, is_persian: bool) -> str:
    return direction.directed(line, right_to_left=is_persian)


@lru_cache(maxsize=4096)
def _plain(text: str) -> str:
    return html.unescape(re.sub("<[^>]*>", "", text))
