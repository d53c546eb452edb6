"""What someone is shown who is at no table: the bot's welcome, or the Mini App's home."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.language import Language
from bot.table import Table
from bot.view.choices import Choice, Panel, choice
from bot.view.intents import (
    GoHome,
    Offer,
    Open,
    OpenBeside,
    Opening,
    PlayDaily,
    ReadRules,
    SetLanguage,
    ShowRound,
)
from bot.view.offers import anywhere
from bot.view.past import GamesPage, listed_game, turning
from bot.view.reader import Names, Reader, table_name
from bot.view.record import RecordView
from bot.view.round import headline
from bot.words import Html, Words, words_in


class Entry(NamedTuple):
    choice: Choice
    detail: Html
    is_waiting: bool = False  # for the reader's move


class HomeView(NamedTuple):
    words: Words
    tables: list[Entry]
    alone: list[Choice]
    games: list[Entry]
    turning: list[Choice]
    record: list[Html]
    menu: list[Choice]


def home_view(
    reader: Reader, tables: Sequence[Table], page: GamesPage, record: RecordView
) -> HomeView:
    words = reader.words
    assert reader.person_id is not None
    own = [
        Entry(
            Choice(
                words.toast(table_name(words, table, with_group=True)),
                Offer.SHOW.at(table.id),
            ),
            headline(table, reader, Names(table, words)),
            table.due_from(reader.person_id) is not None,
        )
        for table in tables
    ]
    own.sort(key=lambda each: not each.is_waiting)
    listed = (listed_game(words, each, with_group=True) for each in page.games)
    games = [
        Entry(Choice(f"🔍 {words.toast(g.title)}", ShowRound(g.table_id, 1)), g.result)
        for g in listed
    ]
    lines, pages = [] if record.is_empty else record.lines, turning(words, page, GoHome)
    return HomeView(words, own, _ways_to_play_alone(words), games, pages, lines, anywhere(reader))


def welcome(words: Words) -> Panel:
    other = next(language for language in Language if language is not words.language)
    switch = Choice(words_in(other).label("language-name"), SetLanguage(other, "home"))
    rows = [
        *([each] for each in _ways_to_play_alone(words)),
        [choice(words, "rules", ReadRules()), switch],
    ]
    return Panel(words.page(words("welcome")), rows)


def greeting(words: Words) -> Panel:
    opening = choice(words, "open-table", OpenBeside(Opening.FRIENDS))
    return Panel(words.page(words("greeting")), [[opening], [choice(words, "rules", ReadRules())]])


def _ways_to_play_alone(words: Words) -> list[Choice]:
    return [
        choice(words, "practice", Open(Opening.PRACTICE)),
        choice(words, "daily", PlayDaily()),
        choice(words, "learn", Open(Opening.LESSON)),
    ]
