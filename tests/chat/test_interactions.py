"""Where two features, or two mishaps, meet."""

import asyncio

import pytest

from bot.sandbox.refusal import Refusal
from bot.store import StoreError
from bot.table import Place
from tests.phones import find_button, last_text, on_screen, play_until
from tests.stage import run_sql


@pytest.fixture
async def pair(stage):
    """Two friends and two computers, a trick into the game."""
    return await (await stage.friends(["Sara", "Kian"]).deal()).play(4)


@pytest.fixture
async def invited(stage):
    """Two friends who have started a table without a group."""
    sara, kian = stage.phone("Sara"), stage.phone("Kian")
    await stage.ask(sara, "/newgame 50")
    [table] = stage.core.state.tables.values()
    await stage.ask(kian, f"/start join_{stage.link_to(table)}")
    await sara.tap("▶")
    await asyncio.sleep(5)
    return sara, kian


async def with_a_full_disk(stage, happening):
    async def commit(_):
        raise StoreError("database or disk is full")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(stage.core.database, "commit", commit)
        outcome = happening()
        await asyncio.sleep(20)
    await asyncio.sleep(20)
    return outcome


async def test_a_host_who_blocks_the_bot_hands_on_the_hosting(pair):
    pair.stage.world.block(pair.host.user)
    assert "Kian is now the host" in (await pair.stage.read(pair.group, "stands in")).text


async def test_a_vote_does_not_wait_for_those_whom_it_cannot_reach(game):
    for phone in game.phones[2:]:
        game.stage.world.block(phone.user)
    await game.stage.ask(game.phones[1], "/endgame")
    await game.stage.read(game.group, "It takes 2 votes")


async def test_only_the_host_can_replace_a_game_on_the_day_of_its_pause(game):
    neda, omid = game.phones[2:]
    await game.stage.ask(omid, "/pause", game.group)
    omid.say("/newgame", game.group)
    for phone in (omid, neda):
        assert "only its host or an admin" in await phone.tap("Replace", game.group)
    game.group.statuses[game.host.id] = "member"
    await game.host.tap("Replace", game.group)
    assert game.table.is_lobby


async def test_an_absent_player_is_told_that_only_their_return_ends_the_pause_if_that_is_so(pair):
    sara, kian = pair.phones
    pair.stage.world.leave(kian.user, pair.group)
    await pair.stage.ask(sara, "/pause", pair.group)
    await asyncio.sleep(10)
    assert kian.hand.text.startswith("⏸ The game is paused\n")
    await pair.stage.ask(sara, "/leave", pair.group)
    await pair.stage.read(kian.chat, "Come back to play")


async def test_a_vote_goes_on_in_private_once_the_bot_is_out_of_the_group(game):
    game.stage.world.remove_bot(game.group, game.host.user)
    game.phones[1].say("/endgame")
    for phone in game.phones[2:]:
        await phone.tap("End the game now")
    await game.stage.read(game.host.chat, "The table is closed")


async def test_a_rematch_in_a_group_that_removed_the_bot_holds_nobody(pair):
    pair.stage.world.remove_bot(pair.group, pair.host.user)
    await pair.finish_in_one_round_unseen()
    await pair.host.tap("🔁")
    await pair.stage.read(pair.host.chat, "not allowed to write in that group")
    assert pair.table is None


async def test_a_lobby_in_a_muted_group_holds_nobody(stage):
    friends = stage.friends()
    await stage.ask(friends.host, "/start")
    friends.group.refusal = Refusal(400, "not enough rights to send text messages to the chat")
    friends.host.say("/newgame", friends.group)
    await stage.read(friends.host.chat, "not allowed to write in that group")
    assert friends.table is None


@pytest.mark.parametrize(("label", "told"), [("❌", "no longer have"), ("Cancel", "is closed")])
async def test_someone_who_waits_for_cards_hears_that_none_will_come(stage, label, told):
    friends = stage.friends()
    await friends.open(seated=2)
    await friends.choose(label)
    await stage.read(friends.phones[1].chat, told)


async def test_a_lobby_opened_just_before_the_upgrade_follows_the_group(stage):
    friends = stage.friends(kind="group")
    friends.phones[1].say("/newgame", friends.group)
    supergroup = stage.world.upgrade(friends.group, friends.host.user)
    await stage.read(supergroup, "who's playing?")
    assert stage.core.state.tables_at(Place(supergroup.id))


async def test_a_command_right_behind_the_upgrade_finds_the_table(stage):
    friends = await stage.friends(kind="group").deal()
    await stage.ask(friends.host, "/pause", friends.group)
    await stage.stop()
    supergroup = stage.world.upgrade(friends.group, friends.host.user)
    friends.phones[1].say("/resume", supergroup)
    await stage.start()
    await stage.read(supergroup, "The game is on again")


async def test_an_upgrade_on_a_full_disk_still_moves_the_league(stage):
    friends = await stage.friends(kind="group").deal()
    await friends.finish_in_one_round()
    supergroup = await with_a_full_disk(
        stage, lambda: stage.world.upgrade(friends.group, friends.host.user)
    )
    assert "Sara" in (await stage.ask(friends.host, "/top", supergroup)).text


async def test_someone_who_leaves_the_group_on_a_full_disk_is_still_stood_in_for(game):
    world = game.stage.world
    await with_a_full_disk(game.stage, lambda: world.leave(game.phones[3].user, game.group))
    assert game.table.seats[3].is_away


async def test_a_flood_wait_on_any_message_of_a_private_chat_stops_that_players_clock(backstage):
    await backstage.start(turn_seconds=120)
    friends = await backstage.friends(["Sara"]).deal()
    backstage.api.fault = lambda name, _: Refusal.flood(240) if name == "sendMessage" else None
    friends.host.say("/rules")
    await asyncio.sleep(2)
    backstage.api.fault = lambda *_: None
    await asyncio.sleep(300)
    assert friends.table.seats[0].is_here
    await asyncio.sleep(100)
    assert friends.table.seats[0].is_away


async def test_leaving_and_rejoining_over_and_over_leaves_the_group_room(game):
    omid, table = game.phones[3], game.table
    await asyncio.sleep(60)
    known = len(game.group.history)
    for command in ["/leave", f"/start join_{game.stage.link_to(table)}"] * 15:
        omid.say(command)
        await asyncio.sleep(6)
    assert (len(game.group.history) - known) / 3 < 15


async def test_reading_all_the_rules_does_not_keep_anyone_from_a_seat(stage):
    friends = stage.friends()
    await friends.open(seated=1)
    kian = friends.phones[1]
    rules = await stage.ask(kian, "/rules", friends.group)
    for button in rules.buttons * 2:
        await kian.press(rules, button)
    await kian.tap("🪑", friends.group)
    await stage.until(lambda: friends.table.holds_seat(kian.id))


async def test_being_forgotten_is_no_way_to_a_second_hand(pair):
    kian = pair.phones[1]
    kian.say("/forget")
    await kian.tap("Yes, delete")
    assert "next round" in await kian.tap("🪑", pair.group)


async def test_a_forged_tap_cannot_overwrite_a_score_sheet(game):
    await game.finish_in_one_round()
    [sheet] = on_screen(game.group, "Round 1 is over")
    await game.host.press(sheet, {"callback_data": "rules:goal"})
    await asyncio.sleep(10)
    assert on_screen(game.group, "Round 1 is over") == [sheet]


async def test_a_forged_tap_cannot_overwrite_a_hand(game):
    hand = game.host.hand
    await game.host.press(hand, {"callback_data": "rules:goal"})
    await asyncio.sleep(10)
    assert game.host.chat.messages[hand.id] == hand


async def test_the_league_shows_a_new_name(game):
    await game.finish_in_one_round()
    game.stage.world.rename(game.host.user, "Bahar")
    assert "Bahar" in (await game.stage.ask(game.host, "/top", game.group)).text


async def test_resuming_in_private_means_the_paused_game_and_its_language(game):
    stage, kian = game.stage, game.phones[1]
    await stage.ask(kian, "/pause", game.group)
    others = stage.friends(["Roya"])
    await stage.ask(others.host, "/language fa", others.group)
    await others.open()
    others.group.statuses[kian.id] = "member"
    await kian.tap("🪑", others.group)
    for command in ("/leave", "/practice", "/resume"):
        await stage.ask(kian, command)
        await asyncio.sleep(5)
    assert not game.table.is_paused
    assert "Round 1" in kian.hand.text


async def test_an_abandoned_lesson_does_not_hide_the_welcome(stage):
    sara = stage.phone("Sara")
    await stage.ask(sara, "/learn")
    await asyncio.sleep(700)
    await stage.ask(sara, "/start")
    assert find_button(sara.chat, "Add me")


async def test_an_invitation_to_a_rematch_still_seats_a_latecomer(stage, invited):
    sara, kian = invited
    sara.say("/endgame")
    await sara.tap("last round")
    await play_until(invited, lambda: on_screen(kian.chat, "🏆"))
    await sara.tap("🔁")
    await sara.tap("▶")
    await asyncio.sleep(10)
    await kian.tap("🪑")
    await stage.read(sara.chat, "Kian has taken a seat")


async def test_a_new_game_over_ones_own_paused_table_offers_to_resume_it(stage, invited):
    sara, _ = invited
    for command in ("/pause", "/newgame"):
        await stage.ask(sara, command)
        await asyncio.sleep(5)
    assert "Resume it" in last_text(sara.chat)


async def test_a_damaged_lobby_without_a_group_is_reported_in_private(stage):
    sara = stage.phone("Sara")
    await stage.ask(sara, "/newgame")
    await stage.stop()
    run_sql(stage.database, "UPDATE tables SET state = 'x'")
    await stage.start()
    await stage.read(sara.chat, "damaged")
