import asyncio
from random import Random
from types import SimpleNamespace

from hypothesis import given
from hypothesis import strategies as st

from bot.league import Aftermath
from bot.service.changes.state import State
from bot.table import Language, moves
from bot.web.frame import frame
from tests.table.test_table import PEOPLE, lobby
from tests.web.pages import cards_in


async def no_aftermath(_):
    return Aftermath({}, [])


def service(language):
    return SimpleNamespace(
        state=State(language),
        talk=SimpleNamespace(heard_by=lambda *_: []),
        clocks=SimpleNamespace(time_left=lambda *_: None, plays_itself=lambda *_: True),
        league=SimpleNamespace(aftermath=no_aftermath),
    )


@given(st.integers(), st.integers(0, 130), st.sampled_from(Language))
def test_no_frame_holds_a_card_of_another_seats_hand(seed, steps, language):
    rng = Random(seed)
    table = moves.deal(lobby(4), rng)
    for _ in range(steps):
        view = table.game.round.view(rng.choice(sorted(table.game.deciding)))
        cards = rng.sample(sorted(view.legal_cards or view.hand), 3 if view.is_passing else 1)
        table = moves.move_for(table, view.seat, frozenset(cards))
        table = moves.deal(table, rng) if moves.awaits_deal(table) else table
    round_ = table.game.round
    for seat in round_.public.choosing:
        table = table.with_seat(seat, selected=frozenset(sorted(round_.hand(seat))[:2]))

    for seat, person in enumerate(PEOPLE[:4]):
        told = asyncio.run(frame(table, person.id, service(language)))
        hand = {str(card) for card in round_.hand(seat)}
        if sheet := told.pop("lastSheet"):  # of the round before, whose queen has been taken
            last = {str(card) for card in table.game.sheets[-1].last_trick.cards}
            assert cards_in(sheet) <= last | {"QS"}
        assert hand <= cards_in(told) <= hand | {str(card) for card in round_.public.played}
