"""What each kind of reader is told, at every moment of a game."""

import gc
import json
from dataclasses import replace
from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from bot.chat.screens.board import board
from bot.chat.screens.links import DeepLinks
from bot.chat.screens.lobby import lobby as lobby_screen
from bot.chat.screens.results import ranking
from bot.language import Language
from bot.rules import Card, Standings
from bot.table import Ending, Place, Preference, Presence, Table, moves, presence, seating, votes
from bot.view.evening import TalkLine
from bot.view.intents import Offer
from bot.view.reader import Reader
from bot.view.round import HandView
from bot.view.table import Extras, table_view
from bot.web import messages
from bot.web.frame import frame
from bot.words import Words, words_in
from tests.evenings import evening_at
from tests.table.test_table import PEOPLE, dealt, lobby
from tests.web.pages import cards_in

ENGLISH = words_in(Language.ENGLISH)
LINKS = DeepLinks("bidel_bot")
WATCHER = 999
TALK = [TalkLine(PEOPLE[0].id, "hello", 0)]
FRAME = TypeAdapter(messages.Table)


def moments(seed):
    """Yield a table from its empty lobby to its ranking, with mishaps and an extra round."""
    rng = Random(seed)
    yield from (lobby(1), lobby(3), lobby(3).with_seat(1, is_called=True))
    table = moves.deal(lobby(3), rng)
    while table.is_open:
        game, seat = table.game, rng.choice(sorted(table.game.deciding))
        view = game.round.view(seat)
        cards = rng.sample(sorted(view.legal_cards or view.hand), 3 if view.is_passing else 1)
        yield (table := table.with_seat(seat, selected=frozenset(cards[:2])))
        if rng.random() < 0.1:
            yield from mishaps(table, rng.choice(PEOPLE[:3]).id)
        table = moves.move_for(table, seat, frozenset(cards))
        if moves.awaits_deal(table):
            tied = Standings(100, (100, 40, 40, 60), contenders=frozenset({1, 2}))
            game = replace(table.game, standings=tied, is_last_round=True)
            table = moves.deal(replace(table, game=game), rng)
    yield table


def mishaps(table, person_id):
    yield presence.pause(table, person_id)
    yield presence.step_away(table, person_id, Presence.TIMED_OUT)
    yield seating.leave(table, person_id)
    yield votes.propose(table, person_id)
    yield table.with_seat(table.seat_of(person_id), is_called=True)
    yield table.closed(Ending.ENDED)


def cards_within(value):
    """Find every card that can be reached from a value, as an object or in its words."""
    assert not isinstance(value, Table), "a view is no table"
    if isinstance(value, Card):
        return {str(value)}
    if isinstance(value, str):
        return cards_in(value)
    is_leaf = isinstance(value, type | Words) or callable(value)
    return set() if is_leaf else set().union(*map(cards_within, gc.get_referents(value)))


def may_know(table, person_id):
    if table.game is None:
        return {"QS"}  # the lobby says what she costs
    round_, known = table.game.round, set(table.game.round.public.played)
    for sheet in table.game.sheets:
        known |= {*sheet.last_trick.cards, Card.QUEEN_OF_SPADES}
    seat = table.seat_of(person_id)
    if table.holds_seat(person_id) and not table.game.standings.is_out(seat):
        known |= round_.dealt[seat] | round_.view(seat).received
    return set(map(str, known))


@settings(max_examples=3, phases=[Phase.generate])  # a seed cannot be shrunk
@given(st.integers(), st.sampled_from(Language))
def test_no_view_or_frame_holds_a_card_that_its_reader_may_not_know(seed, language):
    for table in moments(seed):
        for person_id in (None, WATCHER, *(person.id for person in PEOPLE[:3])):
            reader = Reader(words_in(language), person_id, frozenset(Preference))
            view = table_view(table, reader, Extras())
            assert cards_within(view) <= may_know(table, person_id)
            told = json.loads(FRAME.dump_json(frame(view)))
            assert cards_in(told) <= may_know(table, person_id)


def test_the_search_for_cards_finds_a_players_whole_hand():
    table = dealt()
    view = table_view(table, Reader(ENGLISH, PEOPLE[1].id), Extras())
    assert cards_within(view) == set(map(str, table.game.round.hand(1)))


@pytest.mark.parametrize("language", Language)
def test_both_front_ends_lay_out_every_moment_for_a_reader_with_no_seat(language):
    words, seen = words_in(language), set()
    for table in moments(1):
        view = table_view(table, Reader(words, WATCHER), Extras(evening_at(table), TALK))
        assert (view.own_seat, view.hand, view.roll_call) == (None, HandView(), None)
        assert (view.talk, view.can_talk) == ([], False)
        assert {each.intent.kind for each in view.offers} <= {
            Offer.JOIN,
            Offer.TAKE_OVER,
            Offer.WAIT,
            Offer.REMATCH,
        }
        assert view.headline == table_view(table, Reader(words), Extras()).headline

        told = FRAME.validate_python(frame(view), strict=True)
        [stage] = [name for name in ("lobby", "round", "ending") if getattr(view, name)]
        if view.round:
            screen = board(view, view.round, LINKS, has_heading=False)
            trick = table.game.round.public.trick
            assert told["round"]["hand"] == []
            assert not trick or told["round"]["trick"]["cards"] == list(trick.cards)
            assert not trick or set(map(str, trick.cards)) <= cards_in(screen.html)
        elif view.lobby:
            screen = lobby_screen(view, view.lobby, LINKS)
            assert PEOPLE[0].name in screen.html
        else:
            screen = ranking(view, view.ending, LINKS)
            assert ("🏆" in screen.html) == bool(told["ending"]["places"]) == table.has_ranking
        seen.add(stage)
    assert seen == {"lobby", "round", "ending"}


def test_only_those_who_sit_at_a_table_with_no_group_get_its_key():
    def key(table, person_id):
        return table_view(table, Reader(ENGLISH, person_id), Extras(evening_at(table))).lobby.key

    private, in_group = (replace(lobby(2), group=group) for group in (None, Place(-1)))
    assert key(private, PEOPLE[1].id) == "key"
    assert (key(private, WATCHER), key(in_group, PEOPLE[1].id)) == (None, None)
