"""Chat screens as the sandbox draws them on a phone of 360 pixels, with no bot behind them."""

import contextlib
from dataclasses import asdict, replace
from pathlib import Path

from bot import sandbox
from bot.chat.screens.board import board
from bot.chat.screens.hand import hand
from bot.chat.screens.links import DeepLinks
from bot.rules import DECK, Round, Standings
from bot.sandbox.markup import read_text
from bot.table import FRIENDS, Options, Person, Place, Table, moves, seating
from bot.table.game import Game
from bot.view.reader import Reader
from bot.view.table import Extras, table_view
from bot.words import words_in
from tests.evenings import evening_at
from tests.positions import cards
from tests.sandbox.browser import chromium

STATIC = Path(sandbox.__file__).with_name("static")
LINKS = DeepLinks("bot", "https://example.org/", has_main_app=True)
EIGHT_CLUBS = cards("2C 3C 5C 7C 9C 10C QC AC 4S QS 10H 6D 10D")
DRAW = """async ([messages, kind]) => {
  const { drawMessage } = await import("/message.js");
  for (const message of messages) {
    const chat = Object.assign(document.createElement("div"), { className: `chat ${kind}` });
    chat.style = "flex: none; width: 360px; padding: 8px; justify-content: end";
    chat.append(drawMessage(message, { showSender: false }));
    document.body.append(chat);
  }
}"""


def a_round(names, format_=FRIENDS, options=Options(hints=True)):  # noqa: B008
    """List the table before each move. Seat 0 holds eight clubs, and the totals are high."""
    table = Table(1, format_, Place(-1) if format_.takes_guests else None, options, None)
    for number, name in enumerate(names, start=1):
        table = seating.join(table, Person(number, name))
    others = sorted(DECK - EIGHT_CLUBS)
    deal = Round.deal([EIGHT_CLUBS, *(others[seat::3] for seat in range(3))], 12, options.scoring)
    tables = [replace(table, game=Game(deal, Standings(200, (188, 104, 166, 140))))]
    while (seat := tables[-1].game.round.turn) is not None:
        tables.append(
            moves.play_for(tables[-1], seat, max(tables[-1].game.round.legal_cards(seat)))
        )
    return tables[:-1]


def board_of(table, language, line=()):
    view = table_view(table, Reader(words_in(language)), Extras(evening_at(table, line)))
    return board(view, view.round, LINKS, has_heading=False).in_outline()


def hand_of(table, language):
    view = table_view(table, Reader(words_in(language), 1), Extras())
    return hand(view, view.round, LINKS).in_outline()


@contextlib.asynccontextmanager
async def drawn(screens, kind, theme="light"):
    """Yield a page that has each screen in a chat of its own. `kind` is "group" or "private"."""
    messages = [
        {
            "isBot": True,
            "runs": [asdict(run) for run in read_text(screen.html, "HTML", 4096)],
            "keyboard": [
                [{"text": b.label, "style": b.style} for b in row] for row in screen.keyboard
            ],
        }
        for screen in screens
    ]
    index = f"""<html class="{theme}"><link rel="stylesheet" href="/style.css">
        <body style="flex-flow: row wrap; height: auto; gap: 6px">"""

    async def serve(route):
        name = route.request.url.rpartition("/")[2]
        await (
            route.fulfill(path=STATIC / name)
            if name
            else route.fulfill(body=index, content_type="text/html")
        )

    async with chromium() as browser:
        page = await browser.new_page(viewport={"width": 1830, "height": 800})
        await page.route("**/*", serve)
        await page.goto("http://localhost/")
        await page.evaluate(DRAW, [messages, kind])
        yield page
