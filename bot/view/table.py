"""A table as one reader is told it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Literal, NamedTuple

from bot.league.results import Aftermath
from bot.rules import SEATS, Card, Standings
from bot.table import Format, Options, Person, Place, Preference, Sheet, Table
from bot.view import daily
from bot.view.offers import Offer, menu, offers, way_to_end
from bot.view.questions import Question, ballot
from bot.view.reader import Names, Reader, table_name
from bot.view.results import EndingView, Summary, ending_view, summary
from bot.view.round import HandView, RoundView, hand_view, headline, round_view
from bot.view.terms import terms
from bot.words import Html, Words, names

_NO_AFTERMATH = Aftermath({}, [])


class TalkLine(NamedTuple):
    seat: int
    person_id: int
    text: str
    said_at: float


class TimeLeft(NamedTuple):
    seconds: float
    turn_seconds: float


class Extras(NamedTuple):
    """The service knows these things about a table, though they are no part of its state."""

    talk: Sequence[TalkLine] = ()
    time_left: Mapping[int, TimeLeft] = MappingProxyType({})  # by person
    round_seconds: Sequence[float] = ()  # in its group's latest games
    watchers: int = 0
    aftermath: Aftermath = _NO_AFTERMATH
    daily_result: daily.Result | None = None


class SeatView(NamedTuple):
    person: Person | None
    name: Html
    is_free: bool
    is_host: bool
    stood_in: str | None  # "out", "away" or "left", while the computer plays a person's cards
    total: int
    points: int  # taken in this round
    has_hearts: bool
    has_queen: bool
    is_due: bool


class LobbyView(NamedTuple):
    standing_host: Html | None  # the host's name, while they have no seat
    key: str | None  # for the invitation, at a table that has no group
    is_calling_roll: bool
    terms: list[Html]  # the scoring, the length, and the computers


@dataclass(frozen=True, eq=False)
class SharedView:
    """Every reader of one language is told this much, so it is worked out once for them all."""

    table: Table
    words: Words
    names: Names
    name: Html
    seats: list[SeatView]
    summary: Summary | None
    ballot: Question | None
    round: RoundView | None


class TableView(NamedTuple):
    """It has exactly one of `lobby`, `round` and `ending`."""

    words: Words
    id: int
    key: str  # for its links, which only those who have been admitted are shown
    round_key: str
    name: Html
    group: Place | None
    format: Format
    options: Options
    preferences: frozenset[Preference]
    own_seat: int | None
    seats: list[SeatView]
    time_left: Mapping[int, TimeLeft]  # by person
    tie_order: list[int]  # the seats, as a list orders those whose scores are level
    sheets: tuple[Sheet, ...]
    summary: Summary | None  # of the last round that was scored
    headline: Html
    offers: list[Offer]
    menu: list[Offer]  # what is seldom needed
    roll_call: Html | None  # the question, while this reader is asked whether they are there
    ballot: Question | None
    way_to_end: Literal["ask-to-end", "vote-to-end"] | None
    onlookers: Html | None  # who is in line, and how many watch
    talk: Sequence[TalkLine]
    can_talk: bool
    hand: HandView  # empty unless the reader holds cards
    lobby: LobbyView | None
    round: RoundView | None
    ending: EndingView | None


def shared_view(table: Table, words: Words) -> SharedView:
    named, sheets = Names(table, words), table.game.sheets if table.game else ()
    return SharedView(
        table=table,
        words=words,
        names=named,
        name=table_name(words, table),
        seats=[_seat(table, each, named) for each in SEATS],
        summary=summary(table, words, len(sheets)) if sheets else None,
        ballot=ballot(table, words),
        round=round_view(table, words) if table.is_open and table.game else None,
    )


def table_view(table: Table, reader: Reader, extras: Extras) -> TableView:
    return view_with(shared_view(table, reader.words), reader, extras)


def view_with(shared: SharedView, reader: Reader, extras: Extras) -> TableView:
    """Add what is this reader's own to what all are told."""
    table, words, named = shared.table, shared.words, shared.names
    seat = reader.seat_at(table)
    is_playing = table.is_open and table.game is not None
    is_called = seat is not None and table.is_open and table.seats[seat].is_called
    question = "roll-call-game" if table.game else "roll-call-lobby"
    hears_talk = seat is not None and Preference.MUTE_TALK not in reader.preferences
    sheets, ending = table.game.sheets if table.game else (), None
    if not table.is_open:
        ending = ending_view(table, words, extras.aftermath, extras.daily_result)
    return TableView(
        words=words,
        id=table.id,
        key=table.key,
        round_key=table.round_key,
        name=shared.name,
        group=table.group,
        format=table.format,
        options=table.options,
        preferences=reader.preferences,
        own_seat=seat,
        seats=shared.seats,
        time_left=extras.time_left,
        tie_order=table.tie_order,
        sheets=sheets,
        summary=shared.summary,
        headline=ending.title if ending else headline(table, reader, named),
        offers=offers(table, reader),
        menu=menu(table, reader),
        roll_call=words(question) if is_called else None,
        ballot=shared.ballot,
        way_to_end=way_to_end(table, reader),
        onlookers=_onlookers(table, words, extras),
        talk=extras.talk if hears_talk else (),
        can_talk=seat is not None and table.has_listeners,
        hand=hand_view(table, seat, reader, named)
        if is_playing and seat is not None
        else HandView(),
        lobby=_lobby(table, reader, extras) if table.is_lobby else None,
        round=shared.round,
        ending=ending,
    )


def _seat(table: Table, seat: int, named: Names) -> SeatView:
    sitter, game = table.seats[seat], table.game
    person, standings = sitter.person, game.standings if game else Standings()
    taken, stood_in = game.round.public.taken[seat] if game else frozenset(), None
    if person and standings.is_out(seat):
        stood_in = "out"
    elif person and not sitter.is_here:
        stood_in = "away" if sitter.is_held else "left"
    return SeatView(
        person=person,
        name=named.at(seat),
        is_free=not (game or person),
        is_host=person is not None and table.is_host(person.id),
        stood_in=stood_in,
        total=standings.totals[seat],
        points=game.round.public.points[seat] if game else 0,
        has_hearts=bool(taken - {Card.QUEEN_OF_SPADES}),
        has_queen=Card.QUEEN_OF_SPADES in taken,
        is_due=table.is_open and (seat in game.deciding if game else sitter.is_called),
    )


def _onlookers(table: Table, words: Words, extras: Extras) -> Html | None:
    parts = []
    if table.line and table.is_open:
        parts.append(
            words("next-in-line", names=words.in_a_row(names.of_people(words, table.line)))
        )
    if extras.watchers and table.game and table.is_open:
        parts.append(words("watchers", count=extras.watchers))
    return words.in_a_row(parts, "between-remarks") if parts else None


def _lobby(table: Table, reader: Reader, extras: Extras) -> LobbyView:
    host, standing = table.host, None
    if host and not table.holds_seat(host.id):
        [standing] = names.distinct(reader.words, [host.name])
    may_invite = table.group is None and reader.seat_at(table) is not None
    told = terms(reader.words, table.format, table.options, extras.round_seconds)
    return LobbyView(standing, table.key if may_invite else None, bool(table.unanswered), told)
