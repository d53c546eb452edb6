"""The Mini App's HTTP side. It speaks plain HTTP, behind whatever holds the certificate."""

import contextlib
import json
from collections.abc import AsyncIterator
from pathlib import Path
from urllib.parse import urlsplit

from aiohttp import web

from bot.config.addresses import THIS_MACHINE
from bot.language import Language
from bot.listening import listening, most_connections
from bot.rules import Card
from bot.service.service import Service
from bot.table import Preference
from bot.view.offers import Offer
from bot.web.sockets import Sockets
from bot.words import Words, words_in

_STATIC = Path(__file__).parent / "static"
_PREFERENCES = [each for each in Preference if each is not Preference.SUIT_PICTURES]
_WORDS_SHARED_WITH_THE_CHAT = (
    *(f"button-{offer}" for offer in Offer),
    *(f"button-preference-{preference}" for preference in _PREFERENCES),
    "button-hint",
    "button-review",
    "language-name",
    "you",
    "zero",
)


@contextlib.asynccontextmanager
async def serving(service: Service) -> AsyncIterator[None]:
    """Serve the Mini App, if there is a WEB_URL."""
    settings, url = service.settings, service.settings.web_url
    if url is None:
        yield
        return
    host, port = settings.web_host, settings.web_port
    named = f"WEB_PORT {port} of WEB_HOST {host}"
    sockets = Sockets(service, most := most_connections())
    served, policy = _application(service, sockets, url), _policy(url)
    async with listening(
        served, host, port, named=named, policy=policy, most=most, kept=sockets.signed_in
    ):
        yield


def _application(service: Service, sockets: Sockets, url: str) -> web.Application:
    """The application answers under any path, so a proxy may keep that of `url` or strip it."""
    folder = urlsplit(url).path
    files = {file.name: file for file in _STATIC.iterdir()}
    languages = {language: _words(words_in(language)) for language in Language}
    words = {"default": service.settings.default_language, "languages": languages}
    words_json = json.dumps(words, ensure_ascii=False)

    async def answer(request: web.Request) -> web.StreamResponse:
        if f"{request.path}/" == folder:
            raise web.HTTPFound(request.rel_url.with_path(folder, keep_query=True))
        name = request.path.rpartition("/")[2] or "index.html"
        if name == "socket":
            return await sockets.serve(request)
        if name != "words.json" and name not in files:
            raise web.HTTPNotFound
        response = (
            web.FileResponse(files[name]) if name in files else web.json_response(text=words_json)
        )
        response.headers.update({"Cache-Control": "no-cache", "Vary": "Accept-Encoding"})
        # aiohttp would write a compressed body even after a 304 or a HEAD, which have none.
        if request.method == "GET" and not (request.if_none_match or request.if_modified_since):
            response.enable_compression()
        return response

    served = web.Application()
    served.router.add_get("/{path:.*}", answer)
    served.on_shutdown.append(lambda _: sockets.close())
    return served


def _words(words: Words) -> dict[str, str]:
    cards = {
        str(card): words.label(
            "card-name",
            rank=words("ranks").split()[card.rank - 2],
            suit=words(f"suit-{card.suit.name.lower()}"),
        )
        for card in Card
    }
    keys = (*words.keys("app-"), *_WORDS_SHARED_WITH_THE_CHAT)
    return cards | {key: words.label(key) for key in keys}


def _policy(url: str) -> str:
    parts = urlsplit(url)
    socket = f"{'wss' if parts.scheme == 'https' else 'ws'}://{parts.netloc}"  # for older Safaris
    framers = "https://web.telegram.org"
    if parts.hostname in THIS_MACHINE:  # as under the sandbox
        framers += " http://127.0.0.1:* http://localhost:*"
    return (
        f"default-src 'self'; connect-src 'self' {socket}; object-src 'none'; base-uri 'none';"
        f" form-action 'none'; frame-ancestors {framers}"
    )
