"""What is told of games and rounds that someone goes back to."""

from datetime import date
from typing import NamedTuple

from bot.rules import HAND_SIZE, SEATS
from bot.table import THE_PASS, Decision, Table
from bot.table.credit import credits_of, sitter_at
from bot.table.game import Replay
from bot.table.own_moves import own_moves
from bot.view.reader import Names, Reader, day_name, table_name
from bot.view.results import ranked_seats
from bot.words import Html, Words


class FinishedGame(NamedTuple):
    table: Table
    day: date  # on which it ended


class GamesPage(NamedTuple):
    """Each number says how many of the newest games come before a page."""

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
    table_id: int
    key: str  # for its links
    replay: Replay
    title: Html
    names: list[list[Html]]  # of whoever had each seat, at the pass and at each trick
    own_seat: int | None
    offers_review: bool = False
    sending: str | None = (
        None  # the key of the label of the button that sends it, if the reader may
    )
    offers_par: bool = False

    def name_of(self, words: Words, seat: int) -> Html:
        """Name all who had the seat during the round."""
        return words.in_a_row(dict.fromkeys(self.names[seat]), "and-then")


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
    for number, sheet in enumerate(table.dealt_game.sheets, start=1):
        named = [last for *_, last in _sitters(table, words, number)]
        if sheet.shooter is None:
            takers = sorted(filter(sheet.scores.__getitem__, SEATS), key=lambda s: -sheet.scores[s])
            scores = (words("score", name=named[s], points=sheet.scores[s]) for s in takers)
            lines.append(words("game-round", number=number, scores=words.in_a_row(scores)))
        else:
            lines.append(words("game-round-moon", number=number, name=named[sheet.shooter]))
    return lines


def look_back_view(table: Table, reader: Reader, replay: Replay) -> LookBack:
    words, person_id, public = reader.words, reader.person_id, replay.view
    seat = None if person_id is None else table.seat_of(person_id)
    sending = "button-send-to-group" if table.group else "button-send-to-friend"
    is_theirs = seat is not None and public.is_over
    return LookBack(
        table_id=table.id,
        key=table.round_key,
        replay=replay,
        title=words("look-title" if public.is_over else "look-so-far", number=public.number),
        names=_sitters(table, words, public.number),
        own_seat=seat,
        offers_review=person_id is not None and any(own_moves(table, replay, person_id)),
        sending=sending if is_theirs else None,
        offers_par=is_theirs and table.day is not None,
    )


def par_view(table: Table, words: Words, replay: Replay) -> LookBack:
    """Show a daily deal with the hard computer in its player's seat."""
    [person] = table.people
    names = _sitters(table, words, replay.view.number)
    seat = table.seat_of(person.id)
    assert seat is not None
    names[seat] = [words("computer-hard")] * len(names[seat])
    return LookBack(table.id, table.round_key, replay, words("look-par"), names, seat)


def sent(words: Words, table: Table) -> Html:
    return words("sent-to-group" if table.group else "sent-to-own-chat")


def _sitters(table: Table, words: Words, number: int) -> list[list[Html]]:
    named = Names(table, words)
    decisions = [Decision(number, trick) for trick in range(THE_PASS, HAND_SIZE + 1)]
    return [[named.of(sitter_at(table, s, each), s) for each in decisions] for s in SEATS]
