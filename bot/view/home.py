"""What someone is shown who is at no table: the bot's welcome, or the Mini App's home."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.language import Language
from bot.league.rows import LeagueRow
from bot.table import Person, Table
from bot.view.choices import Choice, Panel, choice
from bot.view.intents import (
    ChoosePractice,
    GoHome,
    Offer,
    Open,
    OpenBeside,
    Opening,
    PlayDaily,
    ReadRules,
    SetLanguage,
    SetPuzzle,
    ShowRound,
)
from bot.view.offers import anywhere
from bot.view.past import GamesPage, listed_game, turning
from bot.view.reader import Names, Reader, table_name
from bot.view.record import RecordView
from bot.view.results import rating_text
from bot.view.round import headline
from bot.words import Html, Words, names, words_in

_ROWS_SHOWN = 3  # of a board, beside the reader's own


class Entry(NamedTuple):
    choice: Choice
    detail: Html
    is_waiting: bool = False  # for the reader's move


class GroupLeague(NamedTuple):
    title: str
    rows: list[LeagueRow]  # the best first


class Circle(NamedTuple):
    """The reader's groups give them friends to compare themselves with."""

    daily_points: dict[Person, int]  # of those who have played today's deal, the reader included
    leagues: list[GroupLeague]


class Ranked(NamedTuple):
    place: int
    name: Html
    score: Html
    is_own: bool


class Board(NamedTuple):
    title: Html
    rows: list[Ranked]


class HomeView(NamedTuple):
    words: Words
    tables: list[Entry]
    friends: Choice
    practice: Choice
    lesson: Choice
    puzzle: Entry  # on the principle that has cost them most, if there is one
    daily: Choice
    daily_scores: list[Ranked]
    leagues: list[Board]
    games: list[Entry]
    turning: list[Choice]
    record: list[Html]
    menu: list[Choice]


def home_view(
    reader: Reader, tables: Sequence[Table], page: GamesPage, record: RecordView, circle: Circle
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
    leagues = (_league(reader, each) for each in circle.leagues)
    return HomeView(
        words=words,
        tables=own,
        friends=choice(words, "with-friends", Open(Opening.FRIENDS)),
        practice=Choice(words.label("app-practice"), ChoosePractice()),
        lesson=choice(words, "lesson", Open(Opening.LESSON)),
        puzzle=_puzzle(words, record),
        daily=choice(words, "todays-deal", PlayDaily()),
        daily_scores=_daily_scores(reader, circle.daily_points),
        leagues=[board for board in leagues if board.rows],
        games=games,
        turning=turning(words, page, GoHome),
        record=[] if record.is_empty else record.lines,
        menu=anywhere(reader),
    )


def _puzzle(words: Words, record: RecordView) -> Entry:
    if record.costliest is None:
        return Entry(choice(words, "puzzles", SetPuzzle()), words("puzzles-how"))
    detail = words("puzzles-costliest", name=words(f"principle-{record.costliest}-name"))
    return Entry(choice(words, "puzzles", SetPuzzle(record.costliest)), detail)


def _daily_scores(reader: Reader, points: dict[Person, int]) -> list[Ranked]:
    words, people = reader.words, sorted(points, key=lambda person: (points[person], person.id))
    scores = [points[person] for person in people]
    return _top_and_own(
        Ranked(1 + scores.index(score), name, Html(words.number(score)), p.id == reader.person_id)
        for p, name, score in zip(people, names.of_people(words, people), scores, strict=True)
    )


def _league(reader: Reader, league: GroupLeague) -> Board:
    words, rated = reader.words, [(row, row.rating) for row in league.rows if row.rating]
    points, shown = [r.points for _, r in rated], names.of_people(words, [row for row, _ in rated])
    rows = (
        Ranked(
            1 + points.index(rating.points),
            name,
            Html(rating_text(words, rating.points, is_provisional=rating.is_provisional)),
            row.person_id == reader.person_id,
        )
        for name, (row, rating) in zip(shown, rated, strict=True)
    )
    return Board(words.foreign(names.tidy(league.title)), _top_and_own(rows))


def _top_and_own(rows: Iterable[Ranked]) -> list[Ranked]:
    return [row for number, row in enumerate(rows) if number < _ROWS_SHOWN or row.is_own]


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
        choice(words, "puzzle", SetPuzzle()),
        choice(words, "learn", Open(Opening.LESSON)),
    ]
