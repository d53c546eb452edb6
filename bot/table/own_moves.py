"""The moves of a finished round that someone made themselves."""

from collections.abc import Iterator
from itertools import product

from bot.rules import HAND_SIZE, SEATS, Cards, View
from bot.table.credit import sitter_at
from bot.table.game import THE_PASS, Decision, Mover, Replay
from bot.table.position import move_at
from bot.table.table import Table


def own_moves(table: Table, replay: Replay, person_id: int) -> Iterator[tuple[View, Cards]]:
    """Yield each move that the person chose, with what they saw. A forced card is no choice."""
    public = replay.view
    if not public.is_over:
        return
    round_ = replay.round
    for trick, seat in product(range(THE_PASS, HAND_SIZE + 1), SEATS):
        sitter = sitter_at(table, seat, Decision(public.number, trick))
        is_by_hand = replay.movers.of(seat, trick) in (Mover.PERSON, Mover.NOBODY)
        if is_by_hand and sitter and sitter.id == person_id:
            view, cards = move_at(round_, seat, trick)
            if cards and cards != view.legal_cards:
                yield view, cards
