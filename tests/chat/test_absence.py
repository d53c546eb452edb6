import asyncio

import pytest

from bot.sandbox.botapi import Lost
from bot.sandbox.refusal import Refusal
from tests.phones import find_button, last_text, on_screen, play_until, seen

DAY = 24 * 3600


def rings(phone):
    return sum(message.rang and not message.is_edited for message in phone.chat.history)


def is_away(phone):
    return bool(find_button(phone.chat, "🙋"))


async def test_a_waiting_player_is_rung_once_and_the_old_copy_still_counts(timed):
    phone = timed.on_turn
    old, before = phone.hand, rings(phone)
    await asyncio.sleep(14)
    assert rings(phone) == before
    await asyncio.sleep(40)
    assert rings(phone) == before + 1
    assert old.id not in phone.chat.messages
    assert await phone.tap_card(phone.legal[0], old) == ""


async def test_one_slow_turn_does_not_turn_ringing_on(timed):
    phone = timed.on_turn
    others = [other for other in timed.phones if other is not phone]
    await asyncio.sleep(20)
    before = rings(phone)
    await phone.move()
    await play_until(others, lambda: phone.legal)
    assert rings(phone) == before
    assert "The first three" in (await timed.stage.ask(phone, "/settings")).text


@pytest.mark.parametrize("way", ["🙋", "a card"])
async def test_a_player_is_mentioned_then_stood_in_for_until_they_return(timed, way):
    phone, held = timed.on_turn, len(timed.on_turn.cards())
    await asyncio.sleep(58)
    assert not on_screen(timed.group, "waiting for you")
    await asyncio.sleep(60)
    [mention] = on_screen(timed.group, "waiting for you")
    assert f"tg://user?id={phone.id}" in [run.href for run in mention.runs]
    assert not is_away(phone)
    await asyncio.sleep(8)
    assert on_screen(timed.group, f"{phone.name} ran out of time")
    assert len(phone.cards()) < held

    await timed.play(24)
    held = phone.cards()
    assert "Welcome back" in await (phone.tap("🙋") if way == "🙋" else phone.tap_card(held[0]))
    assert timed.table.seats[timed.phones.index(phone)].is_here
    assert await play_until([p for p in timed.phones if p is not phone], lambda: phone.legal)


async def test_the_host_may_cut_the_wait_short_from_half_time(timed):
    phone, (number, trick) = timed.on_turn, timed.table.game.decision
    cut = {"callback_data": f"cut:{timed.table.id}:{number}:{trick}:{timed.phones.index(phone)}"}
    await asyncio.sleep(5)
    assert await timed.host.press(timed.board, cut) == "Give them a little longer."
    assert await phone.tap("Host: let", timed.group) == "Only the host can do that."
    await timed.host.tap("Host: let", timed.group)
    await timed.stage.until(lambda: is_away(phone), seconds=3)
    assert "Too late" in await timed.host.press(timed.board, cut)
    await timed.stage.read(timed.group, "The host has asked the computer")
    assert not on_screen(timed.group, "ran out of time")


async def test_a_stand_in_completes_a_half_chosen_pass(backstage):
    await backstage.start(turn_seconds=120)
    friends = await backstage.friends().deal()
    *others, omid = friends.phones
    chosen = omid.cards()[:2]
    for card in chosen:
        await omid.tap_card(card)
    await play_until(others, lambda: "From" in last_text(friends.host.chat))
    assert set(chosen) <= set(friends.host.cards())


@pytest.mark.parametrize("delay", [119.9, 120, 120.04, 120.08, 120.12, 120.2, 120.4])
async def test_a_tap_that_races_its_time_out_has_one_outcome(timed, delay):
    phone = timed.on_turn
    hand, card = phone.hand, phone.legal[0]
    await asyncio.sleep(delay)
    toast = await phone.tap_card(card, hand)
    await asyncio.sleep(5)
    assert not is_away(phone)
    assert (card in phone.legal) == ("Welcome back" in toast) == (toast != "")


async def test_a_groups_pace_leaves_a_running_game_alone(timed):
    await timed.stage.ask(timed.host, "/settings", timed.group)
    await timed.host.tap("1 min", timed.group)
    await timed.stage.until(lambda: find_button(timed.group, "✓ 1 min"))
    await timed.on_turn.move()
    await asyncio.sleep(3)
    phone = timed.on_turn
    await asyncio.sleep(110)
    assert not is_away(phone)


async def test_a_groups_pace_sets_the_length_of_a_turn_at_its_new_tables(backstage):
    await backstage.start(turn_seconds=120)
    friends = backstage.friends(["Sara"])
    await backstage.ask(friends.host, "/settings", friends.group)
    await friends.host.tap("1 min", friends.group)
    await friends.deal()
    await asyncio.sleep(55)
    assert not is_away(friends.host)
    await asyncio.sleep(10)
    assert is_away(friends.host)


async def test_a_screen_of_an_earlier_turn_starts_no_clock(timed):
    phone, earlier = timed.on_turn, timed.table
    others = [other for other in timed.phones if other is not phone]
    await asyncio.sleep(5)
    await phone.tap_card(phone.legal[0])
    timed.stage.api.fault = lambda _, fields: (
        Refusal.flood(3000) if fields.get("chat_id") == str(phone.id) else None
    )
    seat = timed.phones.index(phone)
    await play_until(others, lambda: seat in timed.table.awaited)
    timed.stage.core.clocks.shown(earlier, phone.id)
    await asyncio.sleep(200)
    assert timed.table.seats[seat].is_here


async def test_nobody_is_timed_out_while_a_flood_wait_holds_their_screen_back(timed):
    phone = timed.on_turn
    timed.stage.api.fault = lambda method, fields: (
        Refusal.flood(300) if fields.get("chat_id") == str(phone.id) else None
    )
    await asyncio.sleep(20)
    timed.stage.api.fault = lambda *_: None
    await asyncio.sleep(400)
    assert not is_away(phone)
    await asyncio.sleep(30)
    assert is_away(phone)


@pytest.mark.parametrize("starts_at", [1, 119])
async def test_nobody_is_timed_out_for_an_outage_which_is_logged_once(timed, caplog, starts_at):
    phone = timed.on_turn
    await asyncio.sleep(starts_at)
    timed.stage.api.fault = lambda *_: Lost.REQUEST
    await asyncio.sleep(600)
    timed.stage.api.fault = lambda *_: None
    await asyncio.sleep(100)
    assert not is_away(phone)
    assert caplog.text.count("Telegram cannot be reached") == caplog.text.count("is back") == 1
    await asyncio.sleep(50)
    assert is_away(phone)


async def test_a_pause_stops_the_clocks_and_resuming_rings_the_others(timed):
    phone = timed.on_turn
    hand, card = phone.hand, phone.legal[0]
    await timed.stage.ask(timed.phones[1], "/pause", timed.group)
    await asyncio.sleep(300)
    assert await phone.tap_card(card, hand) == "The game is paused."
    assert not timed.on_turn
    assert "don't have a seat" in await timed.stage.phone("Roya").tap("Resume", timed.group)
    before = [rings(each) for each in timed.phones]
    await timed.phones[3].tap("Resume", timed.group)
    await asyncio.sleep(10)
    assert [rings(each) for each in timed.phones] == [count + 1 for count in before]
    assert await phone.tap_card(card) == ""


async def test_a_paused_table_lets_people_sit_elsewhere_and_then_counts_them_away(game):
    kian, elsewhere = game.phones[1], game.stage.friends(["Roya"])
    await game.stage.ask(game.host, "/pause", game.group)
    await elsewhere.open()
    elsewhere.group.statuses[kian.id] = "member"
    assert await kian.tap("🪑", elsewhere.group) == "You have a seat."
    await elsewhere.host.tap("🪑", elsewhere.group)
    await asyncio.sleep(1)
    await elsewhere.host.tap("▶", elsewhere.group)
    assert "in a game with Roya" in await kian.tap("Resume", game.group)
    await game.host.tap("Resume", game.group)
    assert "in a game with Roya" in await kian.tap("🙋")
    await kian.tap("Leave that game")
    await asyncio.sleep(5)
    assert "Welcome back" in await kian.tap("🙋 I'm back")


async def test_a_new_game_over_a_paused_one_offers_to_resume_or_replace_it(game):
    roya = game.stage.phone("Roya", game.group)
    await game.stage.ask(game.host, "/pause", game.group)
    offer = await game.stage.ask(game.phones[1], "/newgame 200", game.group)
    assert "Resume it, or replace it?" in offer.text
    assert "paused for a day" in await roya.tap("Replace", game.group)
    assert "you rank last" in offer.text
    await game.host.tap("Replace", game.group)
    await game.stage.read(game.group, "To 200")
    assert game.table.is_lobby


async def test_a_paused_table_closes_after_a_week_with_a_days_notice(game):
    await game.stage.ask(game.host, "/pause", game.group)
    await game.stage.skip(6 * DAY - 100)
    assert not on_screen(game.group, "closes in a day")
    await game.stage.skip(100)
    await game.stage.restart()
    await game.stage.skip(DAY - 200)
    for chat in (game.group, *(phone.chat for phone in game.phones)):
        assert [message.rang for message in on_screen(chat, "closes in a day")] == [True]
    assert game.table
    await game.stage.skip(200)
    assert all(part in last_text(game.group) for part in ("a week", "doesn't count", "/newgame"))
    assert not game.host.hand


async def test_a_superseded_message_too_old_to_delete_loses_its_keyboard(game):
    await game.stage.ask(game.host, "/pause", game.group)
    old = game.host.hand
    asyncio.get_running_loop().now += 3 * DAY
    await game.stage.ask(game.host, "/hand")
    await asyncio.sleep(10)
    assert game.host.chat.messages[old.id].keyboard == []


@pytest.mark.parametrize("how", ["blocked", "blocked unannounced", "deactivated", "left the group"])
async def test_someone_who_is_gone_is_stood_in_for_at_once_and_can_return(game, how):
    world, omid = game.stage.world, game.phones[3]
    await play_until(game.phones, lambda: game.table.game.round.turn != 3)
    game.phones.remove(omid)
    if how == "blocked":
        world.block(omid.user)
    elif how == "left the group":
        world.leave(omid.user, game.group)
    else:
        omid.chat.refusal = Refusal(
            403, "user is deactivated" if how == "deactivated" else "blocked"
        )
    await game.play(30)
    assert on_screen(game.group, "Omid is away")
    assert len([r for r in game.stage.api.refusals if r is omid.chat.refusal]) <= 2
    await game.stage.ask(omid, "/start")
    assert "Welcome back" in await omid.tap("🙋")


async def test_a_leavers_seat_goes_to_the_computer(game):
    sara = game.phones.pop(0)
    await game.stage.ask(sara, "/leave")
    notice = await game.stage.read(game.group, "Sara has left")
    assert "Kian is now the host" in seen(notice.text)
    await game.play(20)
    assert not sara.hand
