"""A round's tricks so far, and once it is over, its hands."""

from typing import NamedTuple

from bot.rules import HAND_SIZE, SEATS
from bot.table import THE_PASS, Decision, Table
from bot.table.credit import sitter_at
from bot.table.game import Replay
from bot.table.own_moves import own_moves
from bot.view.reader import Names, Reader
from bot.words import Html


class LookBack(NamedTuple):
    table_id: int
    replay: Replay
    names: list[list[Html]]  # of whoever had each seat, at the pass and at each trick
    offers_review: bool


def look_back_view(table: Table, reader: Reader, replay: Replay) -> LookBack:
    named, person_id = Names(table, reader.words), reader.person_id
    decisions = [Decision(replay.view.number, trick) for trick in range(THE_PASS, HAND_SIZE + 1)]
    names = [[named.of(sitter_at(table, s, each), s) for each in decisions] for s in SEATS]
    has_played = person_id is not None and any(own_moves(table, replay, person_id))
    return LookBack(table.id, replay, names, has_played)
