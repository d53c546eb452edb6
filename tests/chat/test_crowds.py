"""A tap waits only for its own work, and a screen gets through whatever is on it."""

import asyncio

import pytest

from bot.chat.screens.chart import Chart
from bot.chat.screens.screen import Screen
from bot.sandbox.refusal import Refusal
from bot.store.database import Database
from tests.chat.test_updates import slow_disk
from tests.phones import on_screen

DAY = 24 * 3600


async def seconds_to_answer(friends):
    phone = await friends.stage.until(lambda: friends.on_turn)
    card, tapped_at = phone.legal[0], friends.stage.now()
    assert await phone.tap_card(card) == ""
    took = friends.stage.now() - tapped_at
    await phone.until(lambda: card not in phone.cards())
    return took


async def test_newcomers_queue_behind_a_game_and_are_all_dealt_in_the_end(game):
    stage = game.stage
    crowd = [stage.phone(f"Guest {number}") for number in range(150)]
    with slow_disk(0.02):
        for phone in crowd:
            phone.say("/daily")
        await asyncio.sleep(1)
        assert max([await seconds_to_answer(game) for _ in range(4)]) < 0.25
        assert not all(phone.hand for phone in crowd), "the crowd was still waiting"
        await asyncio.sleep(60)
    assert all(phone.is_passing for phone in crowd)


async def test_moves_that_queue_count_as_a_backlog_so_that_redraws_give_way(stage):
    friends = await stage.friends().deal()
    sequencer = stage.core.sequencer
    await asyncio.sleep(10)
    assert not sequencer.is_backed_up()
    async with sequencer.change():
        taps = [asyncio.create_task(each.tap_card(each.cards()[0])) for each in friends.phones]
        await asyncio.sleep(0.2)
        assert sequencer.is_backed_up()
    await asyncio.gather(*taps)


async def test_a_tap_that_waits_at_telegram_behind_a_crowd_is_not_timed_out(timed):
    stage, phone = timed.stage, timed.on_turn
    await asyncio.sleep(stage.core.clocks.time_left(timed.table.id)[phone.id].seconds - 1)
    stage.api.latency = 0.4
    for _ in range(800):
        stage.world.push(message=None)
    assert await phone.tap_card(phone.legal[0]) == ""
    assert len(timed.table.here) == 4


async def test_old_daily_deals_expire_a_few_at_a_time(stage, monkeypatch):
    closed, commit = [], Database.commit

    async def counting(self, statements):
        closed.append(sum("INTO tables" in query for query, _ in statements))
        await commit(self, statements)

    for number in range(25):
        phone = stage.phone(f"Guest {number}")
        phone.say("/daily")
        phone.say("/pause")
    await asyncio.sleep(20)
    monkeypatch.setattr(Database, "commit", counting)
    await stage.skip(2 * DAY)
    assert [count for count in closed if count] == [10, 10, 5]


@pytest.mark.parametrize("refused", ["<b>", "💬 Kian"])
async def test_a_hand_that_telegram_refuses_is_sent_again_without_its_extras(game, caplog, refused):
    def fault(_, fields):
        is_hers = str(fields.get("chat_id")) == str(game.host.id)
        return Refusal(400, "SOMETHING_NEW") if is_hers and refused in str(fields) else None

    game.stage.api.fault = fault
    game.phones[1].say("hello")
    await game.play(12)
    assert (len(game.host.cards()), len(game.table.here)) == (10, 4)
    assert "something_new" in caplog.text
    assert not on_screen(game.group, "stands in")


def test_a_screen_that_is_too_long_loses_its_picture_and_then_its_end():
    chart = Chart(50, ((0, 0, 0, 26),), (None,), (0, 1, 2, 3), ("",) * 4)
    assert Screen(f"<b>{'x' * 1024}</b>", picture=chart).fitted().picture == chart
    assert Screen("😀" * 513, picture=chart).fitted() == Screen("😀" * 513)
    assert Screen("&lt;" + "😀" * 3000).fitted().html == "&lt;" + "😀" * 2047 + "…"
