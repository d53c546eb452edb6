import asyncio
import re

import pytest

from bot.config import SettingsError
from bot.sandbox.botapi import Lost
from bot.sandbox.refusal import Refusal
from tests.phones import last_text, seen


def count_calls(stage, chat):
    """A list that gains each later call to that chat."""
    calls = []
    stage.api.fault = lambda method, fields: (
        calls.append(method) if fields.get("chat_id") == str(chat.id) else None
    )
    return calls


@pytest.mark.parametrize("announce", [True, False])
async def test_a_group_becomes_a_supergroup_in_mid_trick(stage, announce):
    friends = stage.friends(kind="group")
    await stage.ask(friends.host, "/language fa", friends.group)
    await (await friends.deal("local 50")).play(6)
    friends.group = stage.world.upgrade(friends.group, friends.host.user, announce=announce)
    await friends.on_turn.move()
    await stage.read(friends.group, "نوبت")
    await friends.finish_in_one_round()
    assert "Kian" in (await stage.ask(friends.host, "/top", friends.group)).text


async def test_each_topic_of_a_forum_has_its_own_table(stage):
    first, second = stage.friends(), stage.friends(["Roya", "Bijan"])
    first.group.topics = {7: True, 9: True}
    first.group.statuses |= second.group.statuses
    first.topic, second.topic, second.group = 7, 9, first.group
    await first.deal()
    await second.deal()
    await asyncio.gather(first.play(20), second.play(20))
    assert {m.topic for m in first.group.history if "Sara" in m.text} == {7}
    assert {m.topic for m in first.group.history if "Roya" in m.text} == {9}
    assert not stage.floods

    first.group.topics[7] = False
    await first.finish_in_one_round_unseen()
    await second.finish_in_one_round()


async def test_a_deleted_board_hand_or_lobby_is_sent_anew(game):
    world, others = game.stage.world, game.stage.friends()
    phone, lobby = game.on_turn, await others.open()
    watcher = next(other for other in game.phones if other is not phone)
    for message in (game.board, watcher.hand, lobby):
        world.delete(message)
    await phone.move()
    await others.host.press(lobby, lobby.buttons[0])
    await asyncio.sleep(15)
    assert game.board
    assert watcher.hand
    assert "Sara (host)" in last_text(others.group)


async def test_a_muted_bot_plays_on_in_private_and_owes_the_result(game):
    game.group.refusal = Refusal(400, "not enough rights to send text messages to the chat")
    calls, started = count_calls(game.stage, game.group), game.stage.now()
    await game.finish_in_one_round_unseen()
    assert len(calls) <= 3 + (game.stage.now() - started) / 30
    game.group.refusal = None
    await game.stage.read(game.group, "🏆", seconds=90)


async def test_a_removed_bot_stops_writing_there_until_it_is_added_again(game):
    game.stage.world.remove_bot(game.group, game.host.user)
    calls = count_calls(game.stage, game.group)
    await game.play(30)
    await asyncio.sleep(600)
    assert len(calls) == 1
    game.stage.world.add_bot(game.group, game.host.user)
    await game.stage.read(game.group, "trick 8/13", seconds=10)


async def test_where_photos_are_forbidden_the_ranking_is_text(game):
    game.group.allows_photos = False
    ranking = await game.finish_in_one_round()
    assert ranking.photo is None
    assert game.button("🔁")


async def test_commands_that_are_not_for_us_are_ignored(stage):
    friends = stage.friends()
    for text in ("/newgame@another_bot", "/weather", "hello"):
        friends.host.say(text, friends.group)
    friends.host.say("/newgame", friends.group)
    stage.world.updates[-1]["edited_message"] = stage.world.updates[-1].pop("message")
    await asyncio.sleep(10)
    assert friends.group.history == []


@pytest.mark.parametrize("text", ["\u200f/newgame ۵۰", "/NewGame@Sandbox_Bot 50", "/newgame\n50"])
async def test_a_command_is_obeyed_however_it_is_dressed(stage, text):
    friends = stage.friends()
    assert "To 50" in (await stage.ask(friends.host, text, friends.group)).text


async def test_an_update_that_cannot_be_parsed_is_skipped_and_logged(stage, caplog):
    stage.world.push(message={"text": "secret words"})
    stage.world.push(my_chat_member=[1])
    assert "Bidel" in (await stage.ask(stage.phone("Sara"), "/start")).text
    assert caplog.text.count("cannot be parsed") == 2
    assert "secret" not in caplog.text


async def test_a_tap_on_an_inaccessible_message_counts_and_so_does_one_answered_late(game):
    phone, world = game.on_turn, game.stage.world
    card = phone.legal[0]
    tapping = asyncio.create_task(phone.tap_card(card))
    await asyncio.sleep(0)
    query = world.updates[-1]["callback_query"]
    query["message"] = {"chat": query["message"]["chat"], "message_id": 1, "date": 0}
    world.taps.clear()
    await game.stage.until(lambda: card not in phone.cards())
    tapping.cancel()
    assert "query is too old" in game.stage.api.refusals[-1].description


async def test_awkward_names_stay_text_and_are_told_apart(stage):
    friends = stage.friends(["<b>&", "\u3164", "\u202eSara\n", "Sara"])
    await (await friends.deal()).play(2)
    for name in ("<b>&", "Player", "Sara (1)", "Sara (2)"):
        assert name in seen(friends.board.text)
        assert any(name in seen(phone.hand.text) for phone in friends.phones)


async def test_a_new_name_shows_from_the_next_tap(game):
    phone = game.on_turn
    game.stage.world.rename(phone.user, "Roya")
    await phone.move()
    await game.stage.read(game.group, "Roya", seconds=5)


async def test_one_person_hammering_delays_nobody_and_leaves_the_group_its_messages(game):
    pest, board = game.stage.phone("Roya", game.group), game.board
    known, started = len(game.group.history), game.stage.now()

    async def hammer():
        for number in range(300):
            pest.say(
                ("/rules", "/help", "/table", f"/newgame {number}", "/top")[number % 5], game.group
            )
            pest.say("/help")
            game.stage.world.tap(pest.user, board, "blank")
            await asyncio.sleep(0.2)

    hammering = asyncio.create_task(hammer())
    await asyncio.sleep(5)
    for _ in range(10):
        phone = game.on_turn
        await phone.move()
        await game.stage.until(lambda: game.on_turn, seconds=0.3)
        await asyncio.sleep(4)
    await hammering
    assert game.stage.now() - started < 61
    assert sum(not message.is_edited for message in game.group.history[known:]) <= 11
    assert not game.stage.floods


async def test_the_throttle_answers_every_command_and_says_how_long_to_wait(game):
    sara = game.host
    await asyncio.sleep(60)
    for _ in range(5):
        for command in ("/pause", "/resume"):
            sara.say(command)
    await game.stage.read(sara.chat, "Try again in one minute")
    await asyncio.sleep(20)
    assert re.search("in [34]. seconds", (await game.stage.ask(sara, "/pause")).text)
    await asyncio.sleep(40)
    was_paused = game.table.is_paused
    sara.say("/resume" if was_paused else "/pause")
    await asyncio.sleep(1)
    assert game.table.is_paused != was_paused


async def test_a_game_without_a_group_is_not_throttled(stage):
    sara = stage.phone("Sara")
    await stage.ask(sara, "/newgame")
    await sara.tap("▶")
    for command in ("/pause", "/resume") * 10:
        sara.say(command)
        await asyncio.sleep(1)
        assert stage.core.state.tables_of(sara.id)[0].is_paused == (command == "/pause")


async def test_a_player_cannot_flood_the_group_by_pausing_in_private(game):
    known = len(game.group.history)
    for _ in range(100):
        game.host.say("/pause")
        game.host.say("/resume")
        await asyncio.sleep(0.5)
    assert len(game.group.history) - known <= 10


async def test_many_tables_share_one_tokens_limit(stage):
    tables = [stage.friends() for _ in range(12)]
    await asyncio.gather(*(friends.deal() for friends in tables))
    await asyncio.gather(*(friends.play(8) for friends in tables))
    shown = sorted(m.shown_at for chat in stage.world.chats.values() for m in chat.history)
    assert min(later - first for first, later in zip(shown, shown[26:], strict=False)) < 1, (
        "it was busy"
    )
    assert not stage.floods


async def test_the_bot_waits_for_telegram_at_start_up(backstage, caplog):
    backstage.api.fault = lambda *_: Lost.REQUEST
    await backstage.start(wait=False)
    await asyncio.sleep(600)
    backstage.api.fault = lambda *_: None
    assert await backstage.ask(backstage.phone("Sara"), "/start")
    assert caplog.text.count("cannot be reached") == 1


async def test_a_token_revoked_in_mid_run_stops_the_bot(game):
    game.stage.world.token = "1:another"
    bot, game.stage.bot = game.stage.bot, None
    with pytest.raises(SettingsError, match="BOT_TOKEN"):
        await asyncio.wait_for(bot, 60)


async def test_a_second_poller_is_named_plainly(stage, caplog):
    await stage.api.handle(stage.world.token, "getUpdates", {})
    await asyncio.sleep(1)
    assert "another program is using this BOT_TOKEN" in caplog.text
