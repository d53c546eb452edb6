"""A table plays, and is governed, by those who are here."""

import asyncio

import pytest

from bot.rules import Standings
from tests.phones import find_button, last_text, on_screen, play_until, seen
from tests.stage import NAMES

MINUTE, DAY = 60, 24 * 3600


@pytest.fixture
async def deserted(timed):
    """Only Omid has gone on playing."""
    await play_until(timed.phones[3:], lambda: timed.table.is_paused)
    await asyncio.sleep(10)
    return timed


def is_called(phone):
    return any(message.rang for message in on_screen(phone.chat, "Are you there?"))


async def test_a_table_pauses_when_three_of_four_time_out_until_half_are_here(deserted):
    before = deserted.table.game
    await asyncio.sleep(300)
    assert deserted.table.game is before
    assert on_screen(deserted.group, "Too few players are here")
    assert deserted.table.host.name == "Omid"
    await deserted.phones[1].tap("🙋")
    await deserted.stage.read(deserted.group, "on again")
    assert deserted.table.is_rated


async def test_the_fourth_may_play_on_unrated(deserted):
    await deserted.phones[3].tap("Play on, unrated")
    await deserted.stage.read(deserted.group, "won't count")
    await deserted.stage.read(deserted.group, "(unrated)")
    assert "doesn't count" in (await deserted.finish_in_one_round()).text
    assert (
        "No game has counted"
        in (await deserted.stage.ask(deserted.host, "/top", deserted.group)).text
    )
    await deserted.phones[3].tap("🔁", deserted.group)
    assert deserted.table.is_rated


async def test_the_fourth_may_ring_the_others_or_end_it_at_no_cost(deserted):
    omid = deserted.phones[3]
    assert "rung the others" in await omid.tap("Ring them")
    await asyncio.sleep(5)
    assert [is_called(phone) for phone in deserted.phones] == [True, True, True, False]
    await asyncio.sleep(130)
    assert not any(map(is_called, deserted.phones))
    assert "doesn't count" in (await deserted.stage.ask(omid, "/endgame")).text


@pytest.mark.parametrize("cards", [None, 6], ids=["in the pass", "in a trick"])
async def test_four_idle_players_ring_the_group_twice(backstage, cards):
    await backstage.start(nudge_seconds=15, turn_seconds=120)
    friends = await backstage.friends().deal()
    if cards:
        await friends.play(cards)
    known = len(friends.group.history)
    await asyncio.sleep(20 * MINUTE)
    assert friends.table.is_paused
    assert sum(m.rang and not m.is_edited for m in friends.group.history[known:]) == 2


async def test_a_lobby_calls_those_not_heard_from_before_it_deals(backstage):
    await backstage.start(turn_seconds=120)
    friends = backstage.friends()
    sara, kian, neda, omid = friends.phones
    await friends.open(seated=3)
    await backstage.skip(50 * MINUTE)
    await backstage.ask(neda, "/stats")
    await asyncio.sleep(5 * MINUTE)
    await omid.tap("🪑", friends.group)
    await backstage.read(friends.group, "Waiting to hear from Sara and Kian")
    await asyncio.sleep(1)
    assert [is_called(phone) for phone in friends.phones] == [True, True, False, False]
    await sara.tap("🙋")
    await asyncio.sleep(5)
    assert not any(phone.hand for phone in friends.phones)
    await kian.tap("🪑", friends.group)
    await backstage.until(lambda: all(phone.is_passing for phone in friends.phones))
    await asyncio.sleep(5)
    assert not any(map(is_called, friends.phones))


@pytest.mark.parametrize("label", ["🪑", "▶"])
async def test_whoever_does_not_answer_loses_their_seat_in_the_lobby(backstage, label):
    await backstage.start(turn_seconds=120)
    friends = backstage.friends()
    await friends.open(seated=3)
    await backstage.skip(55 * MINUTE)
    await friends.phones[3 if label == "🪑" else 0].tap(label, friends.group)
    await friends.phones[2].tap("🙋")
    await asyncio.sleep(130)
    assert "no longer have a seat" in last_text(friends.phones[1].chat)
    names = [person.name for person in friends.table.people]
    assert (names, friends.table.is_lobby) == (
        (["Neda", "Omid"], True) if label == "🪑" else (["Sara", "Neda"], False)
    )


async def test_starting_the_bot_counts_as_hearing_from_everyone(stage):
    friends = stage.friends()
    await friends.open(seated=3)
    await stage.skip(55 * MINUTE)
    await stage.restart()
    await friends.phones[3].tap("🪑", friends.group)
    await stage.until(lambda: all(phone.is_passing for phone in friends.phones), seconds=10)


async def test_a_game_resumed_after_days_waits_for_the_roll_call_even_over_a_restart(timed):
    sara, kian, *_ = timed.phones
    await timed.stage.ask(sara, "/pause")
    await timed.stage.skip(3 * DAY)
    before = timed.table.game
    await kian.tap("Resume")
    await asyncio.sleep(5)
    assert [is_called(phone) for phone in timed.phones] == [True, False, True, True]
    await timed.stage.restart()
    assert "Welcome back" in await sara.tap_card(sara.cards()[0])
    await asyncio.sleep(100)
    assert timed.table.game == before
    assert not timed.on_turn
    await timed.stage.read(timed.group, "on again", seconds=60)
    assert timed.table.here == [0, 1]


@pytest.mark.parametrize(("people", "loser"), [(4, 0), (4, 1), (2, 0)])
async def test_a_loser_cannot_use_a_pause_to_get_rid_of_the_others(backstage, people, loser):
    await backstage.start(turn_seconds=120)
    friends = await backstage.friends(NAMES[:people]).deal()
    phone = friends.phones[loser]
    await friends.rig(standings=Standings(100, tuple(60 * (seat == loser) for seat in range(4))))
    await backstage.ask(friends.host, "/pause")
    await backstage.skip(DAY)
    await phone.tap("Resume")
    await asyncio.sleep(200)
    assert friends.table.is_paused
    assert not find_button(phone.chat, "unrated")
    forged = {"callback_data": f"offer:{friends.table.id}:short-handed"}
    assert "You are behind" in await phone.press(phone.hand, forged)
    assert "you rank last" in (await backstage.ask(phone, "/endgame")).text


async def test_a_losing_host_cannot_void_a_game_by_cutting_everyone_short(backstage):
    await backstage.start(turn_seconds=120)
    friends = await backstage.friends().deal()
    await friends.rig(standings=Standings(100, (60, 0, 0, 0)))
    for name in NAMES[1:]:
        await friends.host.tap(f"play for {name}", friends.group)
    assert friends.table.is_paused
    friends.host.say("/endgame")
    await backstage.read(friends.host.chat, "you rank last")


async def test_whoever_leads_may_go_on_when_nobody_answers_after_a_pause(timed):
    await timed.stage.ask(timed.host, "/pause")
    await timed.stage.skip(DAY)
    await timed.host.tap("Resume")
    await timed.host.tap("Play on, unrated")
    assert timed.table.is_running


@pytest.mark.parametrize("how", ["times out", "leaves"])
async def test_someone_present_hosts(timed, how):
    sara, kian, *others = timed.phones
    timed.stage.world.leave(kian.user, timed.group)
    await asyncio.sleep(1)
    if how == "leaves":
        sara.say("/leave")
    await play_until(others, lambda: on_screen(timed.group, "Neda is now the host"))
    assert timed.table.host.name == "Neda"


async def test_a_slip_of_leave_is_undone_from_the_private_chat(game):
    kian = game.phones[1]
    cards = kian.cards()
    await game.stage.ask(game.host, "/pause", game.group)
    kian.say("/leave", game.group)
    assert "you rank last" in (await game.stage.read(kian.chat, "You have left")).text
    assert "Welcome back" in await kian.tap("🙋")
    await game.host.tap("Resume")
    await asyncio.sleep(10)
    assert kian.cards() == cards
    assert "Left" not in (await game.finish_in_one_round()).text


async def test_a_fifth_friend_takes_a_leavers_seat_and_nobody_sees_two_hands_in_a_round(game):
    stage, (_, kian, neda, _) = game.stage, game.phones
    roya = stage.phone("Roya", game.group)
    await stage.ask(kian, "/leave")
    way_back = await stage.until(lambda: find_button(kian.chat, "🙋"))
    await roya.tap("🪑", game.group)
    await roya.until(roya.cards)
    assert game.table.held_seat(roya.id) == 1
    assert "Someone else has your seat" in await kian.press(*way_back)
    await asyncio.sleep(5)
    assert not find_button(kian.chat, "🙋"), "a button that no longer holds is taken down"
    await stage.ask(neda, "/leave")
    await asyncio.sleep(10)
    assert "next round" in await kian.tap("🪑", game.group)
    await stage.ask(roya, "/leave")
    await roya.tap("🪑", game.group)
    assert game.table.held_seat(roya.id) == 1

    game.phones[1:3] = [roya]
    await game.finish_the_round()
    assert await kian.tap("🪑", game.group) == "You have a seat."
    game.phones.append(kian)
    assert "Left, so ranked last: Kian" in seen((await game.finish_in_one_round()).text)
