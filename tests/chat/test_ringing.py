"""When a phone makes a sound."""

import asyncio
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from tests.phones import card_buttons, find_button, on_screen, play_until

HOUR = 3600


def rings(chat, since=0):
    return [message for message in chat.history[since:] if message.rang and not message.is_edited]


async def take_25_seconds_a_card(phone, is_over, before_a_move=None):
    while await phone.until(lambda: is_over() or phone.is_passing or phone.legal) and not is_over():
        if phone.is_passing:
            for card in phone.cards()[:3]:
                await asyncio.sleep(25)
                await phone.tap_card(card)
            await phone.tap("📤")
            await phone.until(lambda: not phone.is_passing)
            continue
        await asyncio.sleep(25)
        if before_a_move:
            await before_a_move()
        await phone.move()


@pytest.fixture
async def family(backstage):
    await backstage.start(nudge_seconds=15, turn_seconds=120)
    return await backstage.friends(["Sara"]).deal("local 200 easy")


@pytest.mark.long
async def test_a_slow_player_who_asks_for_quiet_is_rung_under_ten_times_in_a_local_200(family):
    sara = family.host
    await family.stage.ask(sara, "/settings")
    await sara.tap("only as my time runs out")
    await take_25_seconds_a_card(sara, lambda: on_screen(sara.chat, "🏆"))
    assert len(on_screen(sara.chat, "is over")) >= 8
    assert not on_screen(family.group, "stands in")
    assert len(rings(sara.chat)) + len(rings(family.group)) < 10


async def test_someone_who_asked_for_quiet_is_still_rung_before_the_computer_stands_in(timed):
    phone = timed.on_turn
    await timed.stage.ask(phone, "/settings")
    for label in ("every turn", "as my time runs out"):
        await phone.tap(label)
    await asyncio.sleep(3)
    assert [
        b["text"] for b in find_button(phone.chat, "✓")[0].buttons if "✓ Ring" in b["text"]
    ] == ["✓ Ring only as my time runs out"]
    known = len(phone.chat.history)
    await asyncio.sleep(45)
    assert not rings(phone.chat, known)
    await asyncio.sleep(30)
    assert ["Your turn" in message.text for message in rings(phone.chat, known)] == [True]


async def test_a_later_rounds_hand_arrives_without_a_sound(game):
    known = len(game.host.chat.history)
    await game.finish_the_round()
    await game.stage.read(game.host.chat, "Round 2")
    assert not rings(game.host.chat, known)


async def slow_game_at(stage, hour):
    await stage.start(quiet_hours="23-8")
    stage.set_clock(datetime(2026, 6, 1, hour, 30, tzinfo=ZoneInfo("Asia/Tehran")))
    return await stage.friends().deal("slow")


async def test_a_slow_turn_arrives_silently_at_night_and_rings_once_in_the_morning(backstage):
    friends = await slow_game_at(backstage, 23)
    sara, kian, *_ = friends.phones
    await kian.move()
    await backstage.stay_down(8 * HOUR)
    await asyncio.sleep(600)
    assert not any(rings(chat) for chat in (sara.chat, kian.chat, friends.group))
    await asyncio.sleep(HOUR / 2)
    await backstage.restart()
    await asyncio.sleep(600)
    assert rings(sara.chat) == [sara.hand]
    assert not rings(kian.chat), "he has had his turn"


async def test_a_slow_turn_rings_at_once_by_day(backstage):
    friends = await slow_game_at(backstage, 22)
    assert friends.host.hand.id in [message.id for message in rings(friends.host.chat)]


async def test_at_night_a_live_game_rings_and_its_champion_does_not(backstage):
    await backstage.start(quiet_hours="23-8")
    backstage.set_clock(datetime(2026, 6, 30, 23, 30, tzinfo=ZoneInfo("Asia/Tehran")))
    friends = await backstage.friends().deal()
    assert friends.host.hand.rang
    assert (await friends.finish_in_one_round()).rang
    await backstage.skip(HOUR)
    assert not (await backstage.read(friends.group, "The champion")).rang


async def test_a_buried_slow_turn_comes_down_when_the_game_above_it_ends(stage):
    slow = await stage.friends(["Sara"]).deal("slow")
    sara = slow.host
    await stage.ask(sara, "/daily")
    await stage.ask(sara, "/endgame", reply_to=sara.hand)
    await sara.tap("End the game now")
    await asyncio.sleep(10)
    last = on_screen(sara.chat)[-1]
    assert ("slow game" in last.text, len(card_buttons(last)), last.rang) == (True, 13, False)


async def test_a_slow_turn_stays_above_a_live_game_when_a_third_one_ends(game):
    sara, kian, *_ = game.phones
    await game.stage.ask(sara, "/pause", game.group)
    await game.stage.ask(kian, "/newgame slow")
    await kian.tap("▶")
    await asyncio.sleep(5)
    await game.stage.ask(kian, "/practice")
    await game.stage.ask(sara, "/endgame")
    await sara.tap("End the game now")
    await asyncio.sleep(10)
    assert "Practice" in kian.hand.text


async def test_a_slow_game_that_is_resumed_at_night_rings_in_the_morning(backstage):
    friends = await slow_game_at(backstage, 6)
    sara, kian, *_ = friends.phones
    await backstage.ask(sara, "/pause", friends.group)
    await backstage.skip(3 * HOUR)
    await backstage.skip(21 * HOUR)
    await backstage.ask(sara, "/resume", friends.group)
    await backstage.skip(2 * HOUR)
    assert rings(kian.chat) == [kian.hand]


@pytest.mark.parametrize("command", ["/practice", "/learn", "/daily"])
async def test_a_game_alone_has_no_clock_no_ring_and_no_pause(backstage, command):
    await backstage.start(nudge_seconds=15, turn_seconds=120)
    sara, state = backstage.phone("Sara"), backstage.core.state
    await backstage.ask(sara, "/settings")
    await sara.tap("every turn")
    known = len(sara.chat.history)
    await backstage.ask(sara, command)
    await play_until([sara], lambda: len(sara.cards()) == 11 and sara.legal)
    [table] = state.tables.values()
    await backstage.skip(20 * 3600)
    await asyncio.sleep(1000)
    assert (state.tables[table.id], backstage.core.clocks.time_left(table.id)) == (table, {})
    assert not any(message.rang for message in sara.chat.history[known:] if card_buttons(message))
    assert "has no clock" in (await backstage.ask(sara, "/pause")).text
    await backstage.skip(7 * 24 * 3600)
    assert (state.tables, sara.hand) == ({}, None)
