"""What is told of games and rounds that someone goes back to."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import NamedTuple

from bot.rules import HAND_SIZE, SEATS
from bot.table import THE_PASS, Decision, Mover, Table
from bot.table.credit import credits_of, sitter_at
from bot.table.game import Replay
from bot.table.own_moves import own_moves
from bot.view import practice
from bot.view.choices import Choice, Panel, choice
from bot.view.intents import (
    Intent,
    Offer,
    ReviewRound,
    SendRound,
    ShowGame,
    ShowGames,
    ShowRound,
    TryAgain,
)
from bot.view.reader import Names, Reader, day_name, table_name
from bot.view.results import ranked_seats
from bot.words import Html, Words

_ROUNDS_IN_A_ROW = 5


class FinishedGame(NamedTuple):
    table: Table
    day: date  # on which it ended


class GamesPage(NamedTuple):
    """`skip`, `newer` and `older` are the offsets of this page and of its two neighbours."""

    games: list[FinishedGame]
    newest: int | None  # the table that heads the first page
    skip: int
    newer: int | None
    older: int | None


class ListedGame(NamedTuple):
    table_id: int
    title: Html
    result: Html
    rounds: int


class LookBack(NamedTuple):
    words: Words
    table_id: int
    key: str | None  # for a link to the round, if a link can open it
    replay: Replay
    title: Html
    names: list[list[Html]]  # of whoever had each seat, at the pass and at each trick
    computers: set[int]  # the seats that no person had during the round
    own_seat: int | None
    rounds: list[Choice]  # each round of the game, and for a daily deal how `hard` played it
    par: Choice | None = None
    sending: Choice | None = None
    review: Choice | None = None
    retry: Choice | None = None
    cards_gone: Sequence[Html] = ()  # for the player of a round that goes on

    def name_of(self, seat: int) -> Html:
        """Name all who had the seat during the round."""
        return self.words.in_a_row(dict.fromkeys(self.names[seat]), "and-then")

    def is_by_stand_in(self, seat: int, trick: int) -> bool:
        return self.replay.movers.of(seat, trick) is Mover.STAND_IN


def games_panel(words: Words, page: GamesPage, *, in_private: bool) -> Panel:
    lines, opening = [], []
    for number, game in enumerate(page.games, start=page.skip + 1):
        listed, table_id = listed_game(words, game, with_group=in_private), game.table.id
        lines += ["", words("games-line", number=number, title=listed.title), listed.result]
        whole = ShowGame(table_id, page.skip, page.newest)
        opening.append(
            _opening(words, number, whole if listed.rounds > 1 else ShowRound(table_id, 1))
        )
    title = words("games-own" if in_private else "games-here")
    empty = words("games-empty", command="/practice" if in_private else "/newgame")
    return Panel(words.page(title, *(lines or [empty])), [opening, turning(words, page, ShowGames)])


def turning(words: Words, page: GamesPage, to: Callable[[int, int | None], Intent]) -> list[Choice]:
    pages = (("app-newer", page.newer), ("app-older", page.older))
    return [
        Choice(words.label(key), to(skip, page.newest)) for key, skip in pages if skip is not None
    ]


def rounds_panel(words: Words, game: FinishedGame, back: ShowGames, *, in_private: bool) -> Panel:
    listed = listed_game(words, game, with_group=in_private)
    rounds = [_opening(words, n, ShowRound(game.table.id, n)) for n in range(1, listed.rounds + 1)]
    rows = [rounds[at : at + _ROUNDS_IN_A_ROW] for at in range(0, len(rounds), _ROUNDS_IN_A_ROW)]
    text = words.page(f"<b>{listed.title}</b>", listed.result, "", *round_lines(words, game.table))
    return Panel(text, [*rows, [choice(words, "all-games", back)]])


def _opening(words: Words, number: int, intent: Intent) -> Choice:
    return Choice(words.label("button-open", number=number), intent)


def listed_game(words: Words, game: FinishedGame, *, with_group: bool) -> ListedGame:
    table, rounds = game.table, len(game.table.dealt_game.sheets)
    places = ranked_seats(table, words, Names(table, words), credits_of(table))
    scores = words.in_a_row(words("score", name=each.name, points=each.total) for each in places)
    if table.day:
        title = words("game-daily", day=day_name(words, date.fromordinal(table.day)))
    else:
        name = table_name(words, table, with_group=with_group)
        title = words("game-title", day=day_name(words, game.day), name=name, rounds=rounds)
    return ListedGame(table.id, title, scores, rounds)


def round_lines(words: Words, table: Table) -> list[Html]:
    """Give each scored round a line, which names those who took its points or shot its moon."""
    lines = []
    for number, sheet in enumerate(table.dealt_game.sheets, start=table.dealt_game.first_round):
        named = [last for *_, last in _sitters(table, words, number)]
        if sheet.shooter is None:
            takers = sorted(filter(sheet.scores.__getitem__, SEATS), key=lambda s: -sheet.scores[s])
            scores = (words("score", name=named[s], points=sheet.scores[s]) for s in takers)
            lines.append(words("game-round", number=number, scores=words.in_a_row(scores)))
        else:
            lines.append(words("game-round-moon", number=number, name=named[sheet.shooter]))
    return lines


def look_back_view(table: Table, reader: Reader, replay: Replay) -> LookBack:
    words, person_id, number = reader.words, reader.person_id, replay.view.number
    seat = None if person_id is None else table.seat_of(person_id)
    title = words("look-title" if replay.view.is_over else "look-so-far", number=number)
    rounds = [
        Choice(words.toast(line), ShowRound(table.id, each))
        for each, line in enumerate(round_lines(words, table), start=table.dealt_game.first_round)
    ]
    par = [choice(words, "par", Offer.PAR.at(table.id))] if table.day and table.has_ranking else []
    is_theirs, whom = seat is not None and replay.view.is_over, "group" if table.group else "friend"
    has_moves = person_id is not None and any(own_moves(table, replay, person_id))
    return LookBack(
        words=words,
        table_id=table.id,
        key=table.round_key if replay.view.is_over else None,
        replay=replay,
        title=title,
        names=_sitters(table, words, number),
        computers={s for s in SEATS if not any(sitter_at(table, s, d) for d in _decisions(number))},
        own_seat=seat,
        rounds=rounds + par,
        par=par[0] if par and is_theirs else None,
        sending=choice(words, f"send-to-{whom}", SendRound(table.id, number, THE_PASS))
        if is_theirs and not table.position
        else None,
        review=choice(words, "review", ReviewRound(table.id, number)) if has_moves else None,
        retry=choice(words, "try-again", TryAgain(table.id, number))
        if person_id and replay.view.is_over
        else None,
        cards_gone=_cards_gone(table, words, seat) if not replay.view.is_over else (),
    )


def _cards_gone(table: Table, words: Words, seat: int | None) -> list[Html]:
    if seat is None or not table.format.way.shows_cards_gone:
        return []
    return practice.cards_gone(words, table.dealt_game.round.view(seat), Names(table, words))


def par_view(table: Table, words: Words, replay: Replay) -> LookBack:
    """Show a daily deal with the hard computer in its player's seat."""
    look, [seat] = look_back_view(table, Reader(words), replay), table.held
    look.names[seat] = [words("computer-hard")] * len(look.names[seat])
    return look._replace(key=None, title=words("look-par"), own_seat=seat, computers=set(SEATS))


def _sitters(table: Table, words: Words, number: int) -> list[list[Html]]:
    named = Names(table, words)
    return [[named.of(sitter_at(table, s, d), s) for d in _decisions(number)] for s in SEATS]


def _decisions(number: int) -> list[Decision]:
    return [Decision(number, trick) for trick in range(THE_PASS, HAND_SIZE + 1)]
