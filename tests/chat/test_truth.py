"""Each of these messages is read beside the state in which it is sent."""

import asyncio

from tests.phones import find_button, last_text, on_screen
from tests.solo import finish_alone


async def test_a_practice_game_is_not_said_to_be_left_out_of_the_record(stage):
    await finish_alone(stage, sara := stage.phone("Sara"), "/practice")
    assert "count" not in last_text(sara.chat)
    assert "won" in (await stage.ask(sara, "/stats")).text


async def test_leaving_the_daily_deal_says_that_it_can_be_picked_up(stage):
    await stage.ask(sara := stage.phone("Sara"), "/daily")
    cards = sara.cards()
    await sara.tap("☰")
    await sara.tap("Leave")
    await stage.read(sara.chat, "pick it up again until midnight")
    await sara.tap("Leave")
    told = (await stage.read(sara.chat, "put the daily deal aside")).text
    assert ("closed" in told, told.endswith("/daily")) == (False, True)
    await stage.ask(sara, "/daily")
    assert sara.cards() == cards


async def test_an_old_look_back_after_forget_speaks_of_no_invitation(stage):
    await finish_alone(stage, sara := stage.phone("Sara"), "/practice")
    old = find_button(sara.chat, "🔍")
    sara.say("/forget")
    await sara.tap("Yes, delete")
    assert "open only to its players" in await sara.press(*old)


async def test_the_only_person_at_a_table_is_not_told_that_leaving_ranks_them_last(stage):
    friends = await stage.friends(["Sara"]).deal()
    assert "ends and doesn't count" in (await stage.ask(friends.host, "/practice")).text


async def test_no_computer_is_said_to_stand_in_at_a_table_that_has_paused(backstage):
    await backstage.start(turn_seconds=120)
    friends = await backstage.friends(["Sara"]).deal()
    await asyncio.sleep(200)
    assert friends.table.is_paused
    assert not on_screen(friends.group, "stands in")
