"""A table as one reader is told it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import UTC, tzinfo
from types import MappingProxyType
from typing import NamedTuple

from cachetools import LRUCache, cached

from bot.league.results import RatingMove
from bot.rules import SEATS, Card, Standings
from bot.table import Ending, Evening, Options, Person, Place, Preference, Sheet, Table
from bot.view import daily
from bot.view.choices import Choice, Panel, choice, offered
from bot.view.evening import GuestView, Said, TalkLine, guest_view, talk, who_is_next
from bot.view.intents import CallMe, Leave, Offer, ReviewRound
from bot.view.offers import menu, offers
from bot.view.posters import Poster, game_poster
from bot.view.questions import ballot, roll_call
from bot.view.reader import Names, Reader, table_name
from bot.view.results import EndingView, Summary, ending_view, summary, verdict
from bot.view.round import HandView, RoundView, hand_view, headline, round_view
from bot.view.settings import host_options
from bot.view.terms import terms
from bot.words import Html, Words, names

_SHORT_NAME = 10  # characters


class TimeLeft(NamedTuple):
    seconds: float
    turn_seconds: float


class Extras(NamedTuple):
    """The service knows these things about a table, though they are no part of its state."""

    evening: Evening | None = None  # while the table is its latest
    talk: Sequence[TalkLine] = ()
    time_left: Mapping[int, TimeLeft] = MappingProxyType({})  # by person
    round_seconds: Sequence[float] = ()  # in its group's latest games
    watchers: int = 0
    ratings: Mapping[int, RatingMove] = MappingProxyType({})  # by person
    daily_result: daily.Result | None = None
    zone: tzinfo = UTC


class SeatView(NamedTuple):
    person: Person | None
    name: Html
    short_name: Html  # for a line that has much else on it
    is_free: bool
    is_kept: bool  # for someone who has yet to take it
    is_host: bool
    mark: Html | None  # says why the computer plays a person's cards
    total: int
    points: int  # taken in this round
    hearts: int
    has_queen: bool
    cards: int  # how many they hold
    is_due: bool


class LobbyView(NamedTuple):
    standing_host: Html | None  # the host's name, while they have no seat
    key: str | None  # for the invitation, at a table that has no group
    is_calling_roll: bool
    terms: list[Html]  # the scoring, the length, and the computers
    choices: list[Choice]
    options: Panel | None  # for the host
    call: Html | None  # mentions those who asked to hear of the group's next lobby


class SharedView(NamedTuple):
    """This part of a view is the same for all readers of a language, so it is worked out once."""

    table: Table
    names: Names
    name: Html
    seats: list[SeatView]
    ballot: Panel | None
    round: RoundView | None


class TableView(NamedTuple):
    """It has exactly one of `lobby`, `round` and `ending`."""

    words: Words
    id: int
    evening_id: int
    key: str  # for its links, which only those who have been admitted are shown
    round_key: str
    name: Html
    group: Place | None
    options: Options
    preferences: frozenset[Preference]
    own_seat: int | None
    seats: list[SeatView]
    time_left: Mapping[int, TimeLeft]  # by person
    tie_order: list[int]  # the seats, as a list orders those whose scores are level
    sheets: tuple[Sheet, ...]
    scored: range  # the numbers of their rounds
    summary: Summary | None  # of the last round that was scored
    review: Choice | None  # of that round
    headline: Html
    offers: list[Choice]
    menu: Panel
    roll_call: Panel | None  # while this reader is asked whether they are there
    ballot: Panel | None
    onlookers: Html | None  # who is in line, and how many watch
    line: list[Html]
    next_in_line: Html  # their short name, or nothing
    is_live: bool  # it is played at one sitting
    guest: GuestView | None
    talk: Sequence[Said]
    can_talk: bool
    hand: HandView  # empty unless the reader holds cards
    lobby: LobbyView | None
    round: RoundView | None
    ending: EndingView | None
    poster: Poster | None


# A table's readers all ask within a moment of its change, so a small cache is enough. Each entry
# holds its table, so no other table can reuse the id() in its key.
@cached(LRUCache(maxsize=200), key=lambda table, words: (id(table), words))
def _shared_view(table: Table, words: Words) -> SharedView:
    named = Names(table, words)
    return SharedView(
        table=table,
        names=named,
        name=table_name(words, table),
        seats=[_seat(table, each, words, named) for each in SEATS],
        ballot=ballot(table, words),
        round=round_view(table, words) if _shows_cards(table) else None,
    )


def _shows_cards(table: Table) -> bool:
    """A puzzle's cards stay on the table once it is answered."""
    return table.game is not None and table.ending in (None, Ending.ANSWERED)


def table_view(table: Table, reader: Reader, extras: Extras) -> TableView:
    shared, words = _shared_view(table, reader.words), reader.words
    named, seat, is_group = shared.names, reader.seat_at(table), reader.person_id is None
    is_playing = _shows_cards(table)
    is_called = seat is not None and table.is_open and table.seats[seat].is_called
    evening = extras.evening
    sheets, ending = table.game.sheets if table.game else (), None
    scored = table.game.scored if table.game else range(0)
    has_played = seat is not None and scored and table.seats[seat].since.round <= scored[-1]
    review = [choice(words, "review", ReviewRound(table.id, scored[-1]))] if has_played else []
    call_me = [choice(words, "call-me", CallMe())] if is_group and table.has_ranking else []
    if not (table.is_open or is_playing):
        ending = ending_view(table, words, extras.ratings, extras.daily_result)
        ending = ending._replace(
            verdict=verdict(ending, seat, words),
            who_is_next=who_is_next(evening, words) if evening else (),
        )
    return TableView(
        words=words,
        id=table.id,
        evening_id=table.evening_id,
        key=evening.key if evening else "",
        round_key=table.round_key,
        name=shared.name,
        group=table.group,
        options=table.options,
        preferences=reader.preferences,
        own_seat=seat,
        seats=shared.seats,
        time_left=extras.time_left,
        tie_order=table.tie_order,
        sheets=sheets,
        scored=scored,
        summary=summary(table, reader, scored[-1]) if sheets else None,
        review=review[0] if review else None,
        headline=ending.title if ending else headline(table, reader, named),
        offers=[*_after_the_game(table, reader, review), *offers(table, evening, reader), *call_me],
        menu=menu(table, reader),
        roll_call=roll_call(table, seat, words) if seat is not None and is_called else None,
        ballot=shared.ballot if is_group or seat is not None else None,
        onlookers=_onlookers(table, words, extras),
        line=names.of_people(words, evening.line) if evening else [],
        next_in_line=_short_name(words, evening.line[0]) if evening and evening.line else Html(""),
        is_live=is_playing and not table.format.timing.lasts_days,
        guest=guest_view(evening, reader) if evening else None,
        talk=talk(evening, extras.talk, reader) if evening else (),
        can_talk=bool(evening and evening.guest(reader.person_id) and len(evening.guests) > 1),
        hand=hand_view(table, seat, reader, named, extras.zone)
        if is_playing and seat is not None
        else HandView(),
        lobby=_lobby(table, reader, extras) if table.is_lobby else None,
        round=shared.round,
        ending=ending,
        poster=game_poster(words, table, ending.places) if ending and ending.is_charted else None,
    )


def _after_the_game(table: Table, reader: Reader, review: list[Choice]) -> list[Choice]:
    par = [offered(reader.words, Offer.PAR.at(table.id))] if table.day else []
    return par + review if table.has_ranking else []


def _seat(table: Table, seat: int, words: Words, named: Names) -> SeatView:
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
        short_name=_short_name(words, person) if person else named.at(seat),
        is_free=not (game or person),
        is_kept=sitter.is_offered,
        is_host=person is not None and table.is_host(person.id),
        mark=words(f"mark-{stood_in}") if stood_in else None,
        total=standings.totals[seat],
        points=game.round.public.points[seat] if game else 0,
        hearts=len(taken - {Card.QUEEN_OF_SPADES}),
        cards=len(game.round.hand(seat)) if game and _shows_cards(table) else 0,
        has_queen=Card.QUEEN_OF_SPADES in taken,
        is_due=table.is_open and (seat in game.deciding if game else sitter.is_called),
    )


def _short_name(words: Words, person: Person) -> Html:
    return names.of_people(words, [replace(person, name=names.tidy(person.name, _SHORT_NAME))])[0]


def _onlookers(table: Table, words: Words, extras: Extras) -> Html | None:
    parts, line = [], extras.evening.line if extras.evening and table.is_open else []
    if line:
        parts.append(words("next-in-line", names=words.in_a_row(names.of_people(words, line))))
    if extras.watchers and table.game and table.is_open:
        parts.append(words("watchers", count=extras.watchers))
    return words.in_a_row(parts, "between-remarks") if parts else None


def _lobby(table: Table, reader: Reader, extras: Extras) -> LobbyView:
    host, standing = table.host, None
    if host and not table.holds_seat(host.id):
        [standing] = names.distinct(reader.words, [host.name])
    may_invite = table.group is None and reader.seat_at(table) is not None
    told = terms(reader.words, table.format, table.options, extras.round_seconds)
    is_host = reader.person_id is None or table.is_host(reader.person_id)
    choices = [offered(reader.words, Offer.OPTIONS.at(table.id))] if is_host else []
    choices.append(choice(reader.words, "leave", Leave(table.id)))
    options = host_options(table, reader.words, told) if is_host else None
    key = extras.evening.key if extras.evening and may_invite else None
    callers = (
        [p for p in extras.evening.callers if not table.holds_seat(p.id)] if extras.evening else []
    )
    mentions = map(names.mention, (p.id for p in callers), names.of_people(reader.words, callers))
    call = reader.words("lobby-callers", names=reader.words.listed(mentions)) if callers else None
    return LobbyView(standing, key, bool(table.unanswered), told, choices, options, call)
