"""The page's files and words, read once and served from memory."""

import gzip
import hashlib
import json
from pathlib import Path

from aiohttp import web

from bot.rules import Card
from bot.table import Habit, Language
from bot.words import Words, words_in
from bot.words.status import Offer

_STATIC = Path(__file__).parent / "static"
# Windows may call a script text/plain, which a module cannot be.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".json": "application/json",
}
_SHARED_WITH_THE_CHAT = (
    *(f"button-{offer}" for offer in Offer),
    *(f"button-habit-{habit}" for habit in Habit),
    "button-start",
    "button-rematch",
    "button-hint",
    "button-review",
    "language-name",
    "you",
)


class Files:
    def __init__(self, default_language: Language) -> None:
        bodies = {f.name: f.read_bytes() for f in _STATIC.iterdir() if f.suffix in _TYPES}
        words = {language: _words(words_in(language)) for language in Language}
        said = {"default": default_language, "languages": words}
        bodies["words.json"] = json.dumps(said, ensure_ascii=False).encode()
        self._files = {
            name: (body, gzip.compress(body), hashlib.sha256(body).hexdigest()[:16])
            for name, body in bodies.items()
        }

    def response(self, name: str, request: web.Request) -> web.Response:
        if name not in self._files:
            raise web.HTTPNotFound
        body, packed, etag = self._files[name]
        response = web.Response(content_type=_TYPES[Path(name).suffix], charset="utf-8")
        response.headers.update({"Cache-Control": "no-cache", "Vary": "Accept-Encoding"})
        response.etag = etag
        if any(known.value == etag for known in request.if_none_match or ()):
            response.set_status(web.HTTPNotModified.status_code)
        elif "gzip" in request.headers.get("Accept-Encoding", ""):
            response.body, response.headers["Content-Encoding"] = packed, "gzip"
        else:
            response.body = body
        return response


def _words(words: Words) -> dict[str, str]:
    cards = {
        str(card): words.label(
            "card-name",
            rank=words("ranks").split()[card.rank - 2],
            suit=words(f"suit-{card.suit.name.lower()}"),
        )
        for card in Card
    }
    keys = (*words.keys("app-"), *_SHARED_WITH_THE_CHAT)
    return cards | {key: words.label(key) for key in keys}
