"""Games whose turns take hours."""

import asyncio
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from tests.phones import card_buttons, last_text, on_screen, play_until, seen

HOUR, DAY = 3600, 24 * 3600


@pytest.fixture
async def slow(stage):
    return await (await stage.friends().deal("slow local 50")).play(6)


def rings(chat):
    return sum(message.rang and not message.is_edited for message in chat.history)


@pytest.mark.parametrize("word", ["SLOW", "آرام"])
async def test_the_lobby_says_how_long_it_takes_and_lasts_days(stage, word):
    friends = stage.friends()
    lobby = await friends.open(f"100 {word}", seated=3)
    assert "may take 12 hours.\nTo 100: about 21 days, at an hour a card" in lobby.text
    await stage.skip(2 * DAY)
    await friends.phones[3].tap("🪑", friends.group)
    await stage.until(lambda: all(phone.is_passing for phone in friends.phones), seconds=10)


async def test_an_idle_lobby_closes_after_three_days_and_is_not_in_a_live_ones_way(stage):
    friends = stage.friends()
    await friends.open("slow", seated=2)
    await friends.deal()
    assert len(stage.core.state.tables_of(friends.host.id)) == 2
    await stage.skip(3 * DAY)
    assert on_screen(friends.group, "Nothing happened for 3 days")


async def test_a_turn_rings_once_with_one_reminder_and_its_deadline_outlives_restarts(slow):
    stage, group_rings = slow.stage, rings(slow.group)
    others = [p for p in slow.phones if p is not slow.on_turn]
    before = [rings(phone.chat) for phone in others]
    await slow.on_turn.move()
    phone = await stage.until(lambda: slow.on_turn)
    before = before[others.index(phone)]
    for hours, rung, is_here in (5, 1, True), (2, 2, True), (4.8, 2, True), (0.3, 3, False):
        await stage.stay_down(hours * HOUR)
        await asyncio.sleep(20)
        seat = slow.table.seats[slow.phones.index(phone)]
        assert (rings(phone.chat) - before, seat.is_here) == (rung, is_here)
    assert rings(slow.group) == group_rings


async def test_each_turn_has_its_own_reminder(slow):
    phone, reminders = slow.on_turn, []
    for _ in range(2):
        await play_until(slow.phones, lambda: phone.legal)
        await asyncio.sleep(20)
        before = rings(phone.chat)
        await slow.stage.stay_down(7 * HOUR)
        await asyncio.sleep(20)
        reminders.append(rings(phone.chat) - before)
        await phone.move()
    assert reminders == [1, 1]


async def test_a_game_runs_for_days_across_restarts_beside_a_live_one(slow):
    stage, table_id, started_at = slow.stage, slow.table.id, slow.stage.now()
    group_rings, asked = rings(slow.group), []
    await slow.rig(is_last_round=True)
    for moves in range(60):
        if moves == 5:
            live = stage.friends(["Roya"])
            live.group.statuses[slow.host.id] = "member"
            live.phones.append(slow.host)
            await live.deal()
            assert "table, in Friends" in seen(slow.host.hand.text).splitlines()[0]
            await live.finish_in_one_round()
            await stage.ask(slow.host, "/hand")
        await asyncio.sleep(15)
        if not (phone := slow.on_turn):
            break
        asked.append(len(phone.legal))
        await stage.stay_down(3 * HOUR)
        await phone.move()
    table = await stage.stored(table_id)
    assert table.has_ranking
    assert stage.now() - started_at > 3 * DAY
    assert min(asked) > 1, "forced cards play themselves"
    assert [seat.missed for seat in table.seats] == [0] * 4
    assert rings(slow.group) == group_rings
    assert (await stage.ask(slow.host, "/top", slow.group)).text.count("(1 game") == 4


async def test_a_tap_made_in_time_counts_though_the_bot_comes_back_after_the_deadline(slow):
    phone = slow.on_turn
    hand, card = phone.hand, phone.legal[0]
    await slow.stage.stop()
    asyncio.get_running_loop().now += 13 * HOUR
    tap = asyncio.create_task(phone.tap_card(card, hand))
    await slow.stage.start()
    assert await tap == ""
    assert slow.table.here == [0, 1, 2, 3]


async def test_a_slow_turn_leaves_the_live_hand_lowest_and_each_refusal_its_own_suit(slow):
    phone = slow.on_turn
    hand, illegal = phone.hand, next(card for card in phone.cards() if card not in phone.legal)
    refusal = await phone.tap_card(illegal)
    await slow.stage.stay_down(6 * HOUR - 300)
    await slow.stage.ask(phone, "/practice")
    assert await phone.tap_card(illegal, hand) == refusal
    await asyncio.sleep(320)
    reminder, live = on_screen(phone.chat)[-2:]
    assert (reminder.rang, live.rang) == (True, False)
    assert "Practice" in live.text


async def test_a_vote_lasts_days_and_nobody_is_called_after_a_pause(slow):
    stage, kian = slow.stage, slow.phones[1]
    await stage.ask(kian, "/pause")
    assert "within 2 days" in (await stage.ask(kian, "/endgame")).text
    await stage.skip(DAY)
    assert not on_screen(slow.group, "did not carry")
    await stage.skip(DAY)
    assert on_screen(slow.group, "did not carry")
    await kian.tap("Resume")
    assert slow.table.is_running


async def test_a_person_has_five_slow_games_and_is_asked_which_a_command_means(stage):
    sara = stage.phone("Sara")
    for _ in range(5):
        await stage.ask(sara, "/newgame slow")
        await sara.tap("▶")
        await asyncio.sleep(5)
    assert "5 slow games" in (await stage.ask(sara, "/newgame slow")).text
    hands = [seen(m.text).splitlines()[0] for m in on_screen(sara.chat) if card_buttons(m)]
    assert len(set(hands)) == 5
    await stage.ask(sara, "/practice")
    await stage.ask(sara, "/leave", reply_to=sara.hand)
    await asyncio.sleep(20)
    hands = [seen(m.text).splitlines()[0] for m in on_screen(sara.chat) if card_buttons(m)]
    assert len(stage.core.state.tables_of(sara.id)) == 5, "the one replied to is meant"
    assert "which table" in (await stage.ask(sara, "/leave")).text
    await sara.tap(hands[2])
    await asyncio.sleep(5)
    assert [seen(m.text).splitlines()[0] for m in on_screen(sara.chat) if card_buttons(m)] == [
        *hands[:2],
        *hands[3:],
    ]


async def test_four_slow_tables_leave_a_group_room_for_a_live_one(stage):
    friends = stage.friends(["Sara"])
    for _ in range(4):
        await friends.deal("slow")
        await asyncio.sleep(60)
    assert "of 4 tables" in (await stage.ask(friends.host, "/newgame slow", friends.group)).text
    await friends.deal()
    assert len(stage.core.state.tables) == 5


async def test_a_rematch_is_slow_too_and_practice_cannot_be(slow):
    await slow.finish_in_one_round()
    await slow.host.tap("🔁", slow.group)
    assert not slow.table.format.time_control.is_live
    slow.host.say("/practice slow")
    await asyncio.sleep(10)
    assert "I don't know “slow”" in last_text(slow.host.chat)


async def test_a_hand_says_when_its_turn_ends_as_a_date_that_telegram_localises(backstage):
    sent = []
    backstage.api.fault = lambda _, fields: sent.append(fields.get("text", ""))
    await backstage.start(time_zone="Asia/Tehran")
    friends = await backstage.friends().deal("slow")
    ends_at = friends.table.deadlines[0]
    in_tehran = datetime.fromtimestamp(ends_at, ZoneInfo("Asia/Tehran"))
    assert f"You have until 29 May, {in_tehran:%H:%M}" in friends.host.hand.text
    assert f'<tg-time unix="{ends_at:.0f}" format="wdt">' in "".join(sent)
    await friends.host.move()
    assert "You have until" not in friends.host.hand.text
