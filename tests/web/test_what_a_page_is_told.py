"""The details of frames and answers, and what a page's comings and goings mean to the chat."""

import asyncio
from random import Random

import pytest

from bot.rules import Card
from bot.web.wire import send
from tests.phones import on_screen
from tests.positions import position
from tests.web.test_playing import play_on

SETTLED = position(
    "",
    after="2C 3C 4C AC  2H 3H 4H AH  5H 6H 7H KH  8H 9H 10H QH  JH QS 2D 3D",
)


async def test_a_pass_goes_right_comes_from_the_left_and_is_marked_when_it_arrives(stage, page_of):
    friends = await stage.friends().deal()
    page = await page_of(friends.phones[1], friends.table)
    assert (page.round["passTo"], page.round["passFrom"]) == (2, 0)
    await page.do("show", is_visible=False)
    await friends.play(0)
    assert page.round["received"] == [str(c) for c in sorted(friends.table.game.round.passes[0])]


async def test_a_settled_round_shows_who_has_the_queen_and_can_be_handed_to_the_computer(
    stage, page_of
):
    friends = await stage.friends().deal()
    await friends.rig(round=SETTLED)
    page = await page_of(friends.host, friends.table)
    taker = SETTLED.public.taker(Card.QUEEN_OF_SPADES)
    assert [n for n, seat in enumerate(page.table["seats"]) if seat["hasQueen"]] == [taker]
    assert page.offers == ["coast"]
    assert "will play out this round" in (await page.do("coast"))["text"]
    assert friends.table.seats[0].is_coasting


async def test_a_roll_call_is_answered_on_the_page_and_a_tap_there_spares_one(game, page_of):
    silent, tapping = [await page_of(phone, game.table) for phone in game.phones[1:3]]
    await game.stage.ask(game.host, "/pause")
    await game.stage.skip(700)
    await tapping.do("habit", preference="mute", on=True)
    game.host.say("/resume")
    await asyncio.sleep(5)
    assert (silent.offers, tapping.offers) == (["present"], [])
    await silent.do("present")
    assert game.table.unanswered == [3]


async def test_the_table_shows_a_move_before_its_answer_comes(game, page_of, monkeypatch):
    async def tables_slowly(socket, message):
        await asyncio.sleep(message["type"] == "table")
        await send(socket, message)

    page = await page_of(game.on_turn, game.table)
    monkeypatch.setattr("bot.web.page.send", tables_slowly)
    await page.move(Random(1))
    assert not page.is_due


async def test_the_chat_catches_up_on_a_game_once_the_page_has_gone_on_to_its_rematch(
    game, page_of
):
    await game.rig(is_last_round=True)
    page = await page_of(game.host, game.table)
    await game.skip_to(52)
    assert not on_screen(game.host.chat, "🏆")
    await page.do("rematch")
    await game.stage.read(game.host.chat, "🏆", seconds=10)


async def test_the_chat_rests_until_the_last_of_a_persons_pages_has_gone(game, page_of):
    first, second = [await page_of(game.host, game.table) for _ in range(2)]
    viewing = []
    for page in (first, second):
        await page.socket.close()
        await asyncio.sleep(1)
        viewing.append(game.stage.core.viewers.is_viewing(game.table.id, game.host.id))
    assert viewing == [True, False]


async def test_an_earlier_days_page_keeps_that_days_result(stage, page_of):
    sara, pages = stage.phone("Sara"), []
    for _ in range(2):
        await stage.ask(sara, "/daily")
        [table] = stage.core.state.tables.values()
        pages.append(await page_of(sara, table))
        await play_on(pages[-1])
        await stage.skip(24 * 3600)
    for page, has_streak in zip(pages, (False, True), strict=True):
        table = await stage.stored(page.table["id"])
        notes = (await page_of(sara, table)).table["ending"]["notes"]
        assert notes[0] == f"Your points: {table.game.standings.totals[0]}"
        assert any("2 days in a row" in note for note in notes) == has_streak


@pytest.mark.parametrize("is_over", [False, True])
async def test_a_forgotten_name_leaves_the_others_open_pages_at_once(game, page_of, is_over):
    page, kian = await page_of(game.host, game.table), game.phones[1]
    if is_over:
        await game.rig(is_last_round=True)
        await game.skip_to(52)
    assert "Kian" in str(page.table)
    kian.say("/forget")
    await kian.tap("Yes, delete")
    await asyncio.sleep(1)
    assert "Kian" not in str(page.table)
