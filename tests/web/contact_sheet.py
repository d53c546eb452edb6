"""Draws the page at nine moments, in both languages and themes, at full and half height.

python -m tests.web.contact_sheet FILE
"""

import asyncio
import io
import sys
from dataclasses import replace
from datetime import date
from itertools import product
from random import Random

from PIL import Image

from bot.language import Language
from bot.league.rows import LeagueRow, Rating
from bot.players import computer
from bot.players.coach.review import review
from bot.rules import Card, Standings
from bot.service.asker import Asker
from bot.table import FRIENDS, Movers, Options, Person, Place, Table, moves, seating
from bot.table.game import Replay
from bot.table.own_moves import own_moves
from bot.view.coach import review_view
from bot.view.evening import TalkLine
from bot.view.home import Circle, GroupLeague, home_view
from bot.view.intents import ReviewRound, ShowRound
from bot.view.past import FinishedGame, GamesPage, look_back_view
from bot.view.reader import Reader
from bot.view.record import RecordView
from bot.view.table import TimeLeft
from bot.web.files import Files
from bot.web.past import home_frame, replay_frame
from bot.web.replays import OpenReplay
from bot.words import words_in
from tests.sandbox.browser import chromium
from tests.web.screens import screen_of, told

WIDTH, HEIGHTS, GAP = 390, (760, 380), 12
THEMES = ({"bg_color": "#ffffff"}, {"bg_color": "#17212b"})
NAMES = {
    "en": ["Sara", "Kian", "Omid", "Roya", "Mina"],
    "fa": ["سارا", "کیان", "امید", "رویا", "مینا"],
}
GROUP = {"en": "Thursday Friends", "fa": "بچه‌های پنجشنبه"}
TALK = {"en": "Who has the queen?", "fa": "بی‌بی دست کیه؟"}


def played_out(table):
    """List the table after each move of its round, and after any deal that follows."""
    player, tables = computer("easy", seed=2), [table]
    while table.is_open and table.game.deciding:
        view = table.game.round.view(min(table.game.deciding))
        cards = player.choose_pass(view) if view.is_passing else [player.choose_card(view)]
        tables.append(table := moves.move_for(table, view.seat, frozenset(cards)))
    return [*tables[:-1], moves.deal(table, Random(4)) if moves.awaits_deal(table) else table]


def moments(language):
    """Return each moment's messages, and what to wait for once they have been told."""
    people = [Person(number, name) for number, name in enumerate(NAMES[language], start=1)]
    lobby = Table(1, FRIENDS, None, Options(), None)
    for person in people[:3]:
        lobby = seating.join(lobby, person)
    first = moves.deal(lobby, Random(7))
    first = replace(first, game=replace(first.game, standings=Standings(100, (21, 48, 64, 57))))
    round_ = played_out(first)
    ended = played_out(replace(first, game=replace(first.game, is_last_round=True)))[-1]

    def tell(table, reader=1, **extras):
        clocks = {table.seats[seat].person.id: TimeLeft(84, 120) for seat in table.awaited}
        return told(table, reader, language, NAMES[language][3:], time_left=clocks, **extras)

    def down(table):
        return table.game.round.public.trick.cards if table.game.round.public.trick else ()

    passing = first
    for card in sorted(first.game.round.hand(0))[-2:]:
        passing = moves.select(passing, 1, 1, card, on=True)
    on_turn = next(t for t in round_[14:] if t.game.round.turn == 0 and len(down(t)) >= 2)
    queen = next(
        n for n, t in enumerate(round_) if Card.QUEEN_OF_SPADES in t.game.round.public.played
    )
    late = next(t for t in round_[40:] if len(down(t)) == 3)
    home, replay = home_and_replay(language, people, on_turn, ended)
    return [
        ([home], ".tile"),
        ([tell(lobby)], ".terms"),
        ([tell(passing)], "#pass"),
        ([tell(on_turn, talk=[TalkLine(2, TALK[language], 1.0)])], "[data-legal]"),
        ([tell(replace(round_[queen + n], id=2)) for n in (-1, 0)], ".banner"),
        ([tell(replace(each, id=3)) for each in round_[-2:]], "#summary"),
        ([tell(replace(ended, id=4))], ".hero"),
        ([tell(replace(late, id=5), 20, watchers=2)], ".played"),
        ([replay], ".held"),
    ]


def home_and_replay(language, people, playing, ended):
    reader, group = Reader(words_in(Language(language)), 1), Place(-1, title=GROUP[language])
    rows = [
        LeagueRow(person.name, 9, 3, Rating(30 - 2 * number, 2, rounds=99), person_id=person.id)
        for number, person in enumerate(reversed(people))
    ]
    circle = Circle(dict(zip(people, (4, 0, 13), strict=False)), [GroupLeague(group.title, rows)])
    games = GamesPage([FinishedGame(ended, date(2026, 5, 28))], 1, 0, None, None)
    record = RecordView([], is_empty=True)
    home = home_view(reader, [replace(playing, group=group)], games, record, circle)
    replay = Replay.of(ended.game.round, Movers("p" * 56))
    look = look_back_view(ended, reader, replay)
    reviewed = review(list(own_moves(ended, replay, 1)), Standings(), seed=0, playouts=96)
    opened = OpenReplay(Asker(people[0], Place(1)), ShowRound(1, 1), look, None)
    opened.review = review_view(reader.words, ReviewRound(1, 1), replay.round, reviewed)
    return home_frame(home, Files(Language.ENGLISH).version), replay_frame(opened, is_due=False)


async def photographs(browser, scenes, theme, height):
    async with screen_of(browser, WIDTH, height, theme=theme) as screen:
        page, taken = screen.page, []
        page.set_default_timeout(5000)
        for messages, sign in scenes:
            for message in messages:
                await screen.tell(message)
            await page.locator(sign).first.wait_for()
            await page.locator("#bird-0").wait_for(state="attached")
            if sign == ".held":
                await page.locator(".marks .key").first.click()
            taken.append(Image.open(io.BytesIO(await page.screenshot())))
        return taken


async def draw(file):
    scenes = {language: moments(language) for language in NAMES}
    async with chromium() as browser:
        rows = [
            await photographs(browser, scenes[language], theme, height)
            for height, language, theme in product(HEIGHTS, NAMES, THEMES)
        ]
    size = len(rows[0]) * (WIDTH + GAP), sum(row[0].height + GAP for row in rows)
    sheet, y = Image.new("RGB", size, "#888888"), GAP // 2
    for row in rows:
        for column, picture in enumerate(row):
            sheet.paste(picture, (GAP // 2 + column * (WIDTH + GAP), y))
        y += row[0].height + GAP
    sheet.save(file)


if __name__ == "__main__":
    asyncio.run(draw(sys.argv[1]))
