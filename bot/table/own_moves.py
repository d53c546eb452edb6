"""The moves of a finished round that someone made themselves."""

from dataclasses import replace

from bot.rules import HAND_SIZE, SEATS, Cards, Round, Trick, View
from bot.table.credit import sitter_at
from bot.table.game import THE_PASS, Decision, Mover, Replay
from bot.table.table import Table


def own_moves(table: Table, replay: Replay, person_id: int) -> list[tuple[View, Cards]]:
    """Each with what they saw at the time. A forced card is no move of theirs."""
    public = replay.view
    if not public.is_over:
        return []
    round_ = Round(public.number, public.scoring, replay.dealt, replay.passes, public.tricks)
    moves = [
        move_at(round_, seat, trick)
        for trick in range(THE_PASS, HAND_SIZE + 1)
        for seat in SEATS
        if replay.movers.of(seat, trick) in (Mover.PERSON, Mover.NOBODY)
        and (sitter := sitter_at(table, seat, Decision(public.number, trick)))
        and sitter.id == person_id
    ]
    return [(view, cards) for view, cards in moves if cards and cards != view.legal_cards]


def move_at(round_: Round, seat: int, trick: int) -> tuple[View, Cards]:
    """What the seat saw, and what it chose. `trick` counts as in a `Decision`."""
    if trick == THE_PASS:
        dealt = Round(round_.number, round_.scoring, round_.dealt)
        return dealt.view(seat), round_.passes[seat]
    whole = round_.tricks[trick - 1]
    place = whole.order.index(seat)
    led = [Trick(whole.leader, whole.cards[:place])] if place else []
    before = replace(round_, tricks=(*round_.tricks[: trick - 1], *led))
    return before.view(seat), frozenset({whole.cards[place]})
