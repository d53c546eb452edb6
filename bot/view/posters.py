"""What the pictures of a game and of an evening say."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from bot.table import Person, Table
from bot.table.credit import credits_of, seat_places
from bot.view.results import RankedSeat
from bot.words import Html, Words, names

_MOST_GAMES, _MOST_PEOPLE = 6, 12  # that a picture has room for


class Row(NamedTuple):
    name: str
    has_won: bool
    cells: tuple[str, ...]


class Poster(NamedTuple):
    """Its texts are plain, and its rows are in order, the winners first."""

    title: str
    subtitle: str
    columns: tuple[str, ...]
    rows: tuple[Row, ...]


class EveningSummary(NamedTuple):
    words: Words
    caption: Html
    poster: Poster


def game_poster(words: Words, table: Table, places: Sequence[RankedSeat]) -> Poster:
    rows = tuple(
        Row(
            words.plain(each.name),
            each.has_won,
            (
                words.number(each.total),
                *(_count(words, n) for n in _moons_and_queens(table, each.seat)),
            ),
        )
        for each in sorted(places, key=lambda each: (not each.has_won, each.place))
    )
    winners = words.listed(each.name for each in places if each.has_won)
    columns = tuple(words.label(f"poster-{name}") for name in ("total", "moons", "queens"))
    scoring, rounds = words(f"scoring-{table.options.scoring}"), len(table.dealt_game.sheets)
    subtitle = words.label("poster-game", scoring=scoring, rounds=rounds)
    return Poster(words.label("poster-game-winner", names=winners), subtitle, columns, rows)


def evening_summary(words: Words, games: Sequence[Table]) -> EveningSummary | None:
    """The most wins take the evening. Between equals, the better average place does."""
    places: defaultdict[int, dict[int, int]] = defaultdict(dict)  # by person, then game
    counts: defaultdict[int, list[tuple[int, int, int]]] = defaultdict(list)
    people: dict[int, Person] = {}
    for number, table in enumerate(games):
        by_seat = seat_places(table)
        for credit in (each for each in credits_of(table) if each.owns_seat):
            people[id_ := credit.person.id] = credit.person
            places[id_][number] = by_seat[credit.seat]
            counts[id_].append((credit.has_won, *_moons_and_queens(table, credit.seat)))
    if not people:
        return None
    totals = {id_: [sum(column) for column in zip(*counts[id_], strict=True)] for id_ in people}
    merit = {id_: (-totals[id_][0], fmean(places[id_].values())) for id_ in people}
    order = sorted(people, key=lambda id_: (merit[id_], id_))[:_MOST_PEOPLE]
    named = dict(zip(order, names.of_people(words, [people[id_] for id_ in order]), strict=True))
    best = [id_ for id_ in order if merit[id_] == merit[order[0]]]
    shown = range(len(games))[-_MOST_GAMES:]
    rows = tuple(
        Row(
            words.plain(named[id_]),
            id_ in best,
            tuple(
                _count(words, n)
                for n in (*(places[id_].get(game, 0) for game in shown), *totals[id_][1:])
            ),
        )
        for id_ in order
    )
    columns = [words.label("poster-place", number=game + 1) for game in shown]
    columns += [words.label("poster-moons"), words.label("poster-queens")]
    winners = words.listed(named[id_] for id_ in best)
    title = words.label("poster-evening-winner", names=winners)
    subtitle = words.label("poster-evening", games=len(games))
    caption = words("evening-summary", names=winners, games=len(games))
    return EveningSummary(words, caption, Poster(title, subtitle, tuple(columns), rows))


def _moons_and_queens(table: Table, seat: int) -> tuple[int, int]:
    sheets = [sheet for sheet in table.dealt_game.sheets if seat not in sheet.out]
    return sum(each.shooter == seat for each in sheets), sum(
        each.queen_taker == seat for each in sheets
    )


def _count(words: Words, number: int) -> str:
    return words.digits(number) if number else "–"
