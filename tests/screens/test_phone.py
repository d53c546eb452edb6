"""The board and the hand on a phone of 360 pixels."""

from dataclasses import replace
from random import Random

import pytest

from bot.chat.screens.buttons import Tap
from bot.language import Language
from bot.rules import Scoring
from bot.table import PRACTICE, Options, Presence, moves
from bot.view.intents import PlayCard
from tests.phones import CARD, seen
from tests.screens.drawn import a_round, board_of, drawn, hand_of

LONG_NAMES = ["Mohammad Hossein Ali", "محمدحسین عبدالعلی‌زاده", "Sara", "Sara"]
WRAPPED = "lines => lines.filter((line) => line.offsetHeight > 30).map((line) => line.textContent)"
CUT = (
    "keys => keys.filter((key) => key.scrollWidth > key.clientWidth).map((key) => key.textContent)"
)


@pytest.mark.real_time
async def test_a_board_has_at_most_seven_lines_and_none_wraps():
    tables = a_round(LONG_NAMES, options=Options(Scoring.LOCAL))
    late, passing = tables[39], moves.deal(tables[0], Random(1))
    tied = replace(late.game, standings=replace(late.game.standings, contenders=frozenset({0, 1})))
    tables += [passing, replace(passing, is_short_handed=True), replace(late, is_short_handed=True)]
    tables += [replace(late, game=tied), late.with_seats(is_called=True)]
    tables += [replace(late, is_paused=True).with_seats(presence=Presence.TIMED_OUT)]
    screens = [board_of(table, language) for table in tables for language in Language]
    screens += [board_of(late, language, LONG_NAMES) for language in Language]
    assert max(len(screen.html.splitlines()) for screen in screens) == 7
    async with drawn(screens, "group") as page:
        assert await page.locator(".line").evaluate_all(WRAPPED) == []


@pytest.mark.real_time
async def test_no_label_of_a_hand_is_cut():
    tables = [*a_round(LONG_NAMES), *a_round(["Sara"], PRACTICE)]
    screens = [hand_of(table, language) for table in tables for language in Language]
    async with drawn(screens, "private") as page:
        assert await page.locator(".key").evaluate_all(CUT) == []


def rows_of(table):
    return [
        [seen(b.label).lstrip("▸") for b in row]
        for row in hand_of(table, Language.ENGLISH).keyboard
        if all(isinstance(b.does, PlayCard | Tap) for b in row)
    ]


def test_above_the_actions_are_only_cards_with_the_black_suits_apart():
    assert len(hand_of(a_round(LONG_NAMES)[0], Language.ENGLISH).keyboard) == 6
    assert rows_of(a_round(LONG_NAMES)[0]) == [
        ["4♠", "Q♠"],
        ["10♥"],
        ["6♦", "10♦"],
        ["2♣", "3♣", "5♣", "7♣"],
        ["9♣", "10♣", "Q♣", "A♣"],
    ]


def test_a_card_leaves_a_blank_until_two_others_have_been_played_in_a_row():
    tables, checked = a_round(LONG_NAMES), 0
    for number, table in enumerate(tables[:-2]):
        if table.game.round.turn != 0:
            continue
        tapped, later = rows_of(table), [*map(rows_of, tables[number + 1 : number + 4])]
        for rows in later[:2]:
            assert [*map(len, rows)] == [*map(len, tapped)]
        if len(later) == 3 and 0 not in [
            each.game.round.turn for each in tables[number + 1 : number + 3]
        ]:
            assert all(CARD.fullmatch(label) for row in later[2] for label in row)
            checked += 1
    assert checked > 5
