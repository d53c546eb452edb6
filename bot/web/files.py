"""The page's files, read once, under an address that changes with them.

A phone can then keep them for ever, and an upgrade never gives it a mix of old files and new.
"""

import hashlib
import json
import re
from pathlib import Path
from string import Template

from aiohttp import ETag, web

from bot.language import Language
from bot.rules import Card
from bot.words import Words, words_in

_STATIC = Path(__file__).parent / "static"
_INDEX = "index.html"
_STYLES = ("page.css", "table.css", "cloth.css", "cards.css")
_LATER_STYLES = ("panels.css", "results.css", "home.css", "replay.css", "motion.css")
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


class Files:
    def __init__(self, default: Language) -> None:
        texts = {file.name: file.read_text(encoding="utf-8") for file in sorted(_STATIC.iterdir())}
        # The styles are joined because a phone fetches only six files at a time, so fewer files
        # make a first visit quicker.
        texts["styles.css"] = "".join(map(texts.pop, _STYLES))
        texts["later.css"] = "".join(map(texts.pop, _LATER_STYLES))
        languages = {language: _words(words_in(language)) for language in Language}
        words = json.dumps({"default": default, "languages": languages}, ensure_ascii=False)
        self.version = hashlib.sha256("".join((*texts.values(), words)).encode()).hexdigest()[:12]
        texts[_INDEX] = _index(texts, words, self.version, default)
        del texts["suits.svg"]  # the index holds it
        self.plain = {name: text.encode() for name, text in texts.items()}

    def answer(self, request: web.Request) -> web.Response:
        *_, folder, name = request.path.split("/")
        name = name or _INDEX
        if name not in self.plain or (name != _INDEX and folder != self.version):
            raise web.HTTPNotFound
        # A phone may keep the index too, since a page of an old version reloads itself. A shared
        # cache may not, or it would answer that reload with the old page again.
        keeping = "private, max-age=86400" if name == _INDEX else "max-age=31536000, immutable"
        response = web.Response(headers={"Cache-Control": keeping, "Vary": "Accept-Encoding"})
        response.etag = ETag(self.version, is_weak=True)
        if response.etag in (request.if_none_match or ()):
            raise web.HTTPNotModified(headers=response.headers)
        response.body, response.content_type, response.charset = (
            self.plain[name],
            content_type(name),
            "utf-8",
        )
        response.enable_compression()
        return response


def content_type(name: str) -> str:
    return _TYPES[Path(name).suffix]


def _index(texts: dict[str, str], all_words: str, version: str, default: Language) -> str:
    """Fill in the page's template.

    It preloads the scripts, or a phone would learn of each only after fetching its importer.
    """
    words = words_in(default)
    languages = sorted(Language, key=lambda language: language is not default)
    first = _imported_by("sign-in.js", texts)
    return Template(texts[_INDEX]).substitute(
        folder=version,
        language=default,
        title=words("app-title"),
        connecting=words("app-connecting"),
        failed="".join(
            f'<p lang="{each}" dir="auto">{words_in(each)("app-failed")}</p>' for each in languages
        ),
        retry=" · ".join(words_in(each)("app-retry") for each in languages),
        sprite=texts["suits.svg"],
        words=all_words.replace("<", "\\u003c"),  # or a line could end the element that holds it
        preloads="".join(
            f'<link rel="modulepreload" href="{version}/{name}">'
            for name in sorted(_imported_by("app.js", texts), key=lambda n: (n not in first, n))
        ),
    )


def _imported_by(first: str, texts: dict[str, str]) -> set[str]:
    """Find a script and all that it needs at once. What it imports only later is left out."""
    found, waiting = set[str](), [first]
    while waiting:
        found.add(name := waiting.pop())
        waiting += set(re.findall(r'from "\./(.+)";', texts[name])) - found
    return found


def _words(words: Words) -> dict[str, str]:
    cards = {
        str(card): words.label(
            "card-name",
            rank=words("ranks").split()[card.rank - 2],
            suit=words(f"suit-{card.suit.name.lower()}"),
        )
        for card in Card
    }
    keys = (*words.keys("app-"), "button-hint-short", "button-share", "share-text", "you", "zero")
    return cards | {key: words.label(key) for key in keys}
