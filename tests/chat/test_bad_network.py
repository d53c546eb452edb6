"""Calls that are held, lost or refused, and a token that is shared with a crowd."""

import asyncio

import pytest

from bot.chat.outgoing.reports import DeliveryReports
from bot.sandbox.botapi import Held, Lost
from bot.sandbox.refusal import Refusal
from bot.table import Place
from tests.phones import card_buttons, on_screen, play_until, seen


def once(stage, method, fault, chat=None):
    """The next such call meets that fault."""

    def decide(name, fields):
        if name == method and (chat is None or fields.get("chat_id") == str(chat.id)):
            stage.api.fault = lambda *_: None
            return fault
        return None

    stage.api.fault = decide


def hands(phone):
    return [message for message in on_screen(phone.chat) if card_buttons(message)]


async def answers_in_a_while(stage, phone):
    known = len(phone.chat.history)
    for _ in range(40):
        phone.say("/help")
        await asyncio.sleep(0.5)
    return len(phone.chat.history) - known


@pytest.mark.parametrize("seconds", [4, 12, 25])
async def test_a_held_send_arrives_once_and_slows_only_its_own_chat(stage, seconds):
    sara, kian = stage.phone("Sara"), stage.phone("Kian")
    once(stage, "sendMessage", Held(seconds))
    sara.say("/start")
    await asyncio.sleep(90)
    assert len(sara.chat.history) == 1
    slowed, usual = await asyncio.gather(*(answers_in_a_while(stage, p) for p in (sara, kian)))
    assert slowed < 0.8 * usual
    await asyncio.sleep(600)
    assert await answers_in_a_while(stage, sara) >= usual - 1


@pytest.mark.parametrize("seconds", [15, 25, 70])
async def test_a_held_edit_does_not_stay_on_top_of_a_newer_one(game, seconds):
    watcher = next(phone for phone in game.phones if phone is not game.on_turn)
    once(game.stage, "editMessageText", Held(seconds), game.group)
    await game.on_turn.move()
    await asyncio.sleep(2)
    card = game.on_turn.legal[0]
    await game.on_turn.tap_card(card)
    await asyncio.sleep(seconds + 20)
    assert card in seen(game.board.text)
    assert card in seen(watcher.hand.text)


async def test_a_slow_line_is_not_taken_for_flooding(backstage):
    backstage.api.latency = 3
    await backstage.start()
    await backstage.ask(backstage.phone("Sara"), "/start")
    await asyncio.sleep(10)
    assert await backstage.core.database.rows("SELECT DISTINCT what FROM tallies") == [
        ("round-trip",)
    ]


@pytest.mark.parametrize("when", ["in play", "after the game", "after a restart"])
async def test_a_second_hand_is_removed_when_it_is_tapped(game, when):
    phone = game.on_turn
    once(game.stage, "sendMessage", Lost.REPLY)
    phone.say("/hand")
    await asyncio.sleep(10)
    copy, _ = hands(phone)
    card = phone.legal[0]
    if when == "after the game":
        await game.finish_in_one_round()
    elif when == "after a restart":
        await game.stage.restart()
    await phone.tap_card(card, copy)
    await asyncio.sleep(10)
    assert copy.id not in phone.chat.messages
    assert len(hands(phone)) == (when != "after the game")
    assert card not in phone.cards(), "the tap still counts"


async def test_a_second_lobby_is_removed_when_it_is_tapped(stage):
    friends = stage.friends()
    once(stage, "sendMessage", Lost.REPLY)
    copy = await friends.open(seated=1)
    assert copy.id not in friends.group.messages
    assert "Sara (host)" in seen(on_screen(friends.group)[0].text)


async def test_a_hand_that_is_tapped_before_its_send_returns_is_no_copy(game):
    phone, old = game.on_turn, game.on_turn.hand
    game.stage.api.latency = 2
    phone.say("/hand")
    await phone.until(lambda: phone.hand.id != old.id)
    game.stage.api.latency, new = 0.05, phone.hand
    await DeliveryReports(game.stage.outbox).remove_tapped(game.table.id, Place(phone.id), new.id)
    await asyncio.sleep(10)
    assert hands(phone) == [new]


async def test_a_late_tap_on_a_hand_spares_the_score_sheet_that_it_became(game):
    hand, card = game.host.hand, game.host.cards()[0]
    await play_until(game.phones, lambda: on_screen(game.host.chat, "Round 1 is over"))
    await asyncio.sleep(5)
    await game.stage.restart()
    await game.host.tap_card(card, hand)
    await asyncio.sleep(10)
    assert "Round 1 is over" in game.host.chat.messages[hand.id].text


@pytest.mark.parametrize("fault", [Refusal.flood(3), Refusal.flood(10), Lost.REQUEST, Held(5)])
async def test_a_toast_is_given_after_its_trouble_and_holds_up_no_later_tap(game, fault):
    phone = game.on_turn
    once(game.stage, "answerCallbackQuery", fault)
    first = asyncio.create_task(phone.press(phone.hand, {"callback_data": "blank"}))
    await asyncio.sleep(0.1)
    async with asyncio.timeout(0.5):
        await phone.tap_card(phone.legal[0])
    assert await first == "That is not a card. Tap one of your cards."
    assert game.stage.api.calls["answerCallbackQuery"] < 30


async def test_a_question_to_telegram_outlasts_a_short_flood_wait(stage):
    friends = stage.friends()
    await stage.ask(friends.host, "/settings", friends.group)
    waited_until = stage.now() + 3
    stage.api.fault = lambda method, _: (
        Refusal.flood(3) if method.startswith("getChat") and stage.now() < waited_until else None
    )
    assert await friends.host.tap("Local", friends.group) == "Saved."


async def test_a_question_to_telegram_outlasts_one_dead_connection(stage):
    friends = stage.friends()
    await stage.ask(friends.host, "/start")
    once(stage, "sendChatAction", Held(100))
    assert "Sara (host)" in seen((await friends.open()).text)


async def test_a_line_that_stalls_every_minute_does_not_keep_an_absent_player_on_turn(game):
    await game.stage.restart(turn_seconds=120)
    phone = game.on_turn
    for _ in range(3):
        once(game.stage, "getUpdates", Held(1000))
        await asyncio.sleep(60)
    assert phone.hand.text.startswith("The computer is playing for you")


async def test_a_poll_that_goes_silent_is_given_up_and_its_late_arrival_blames_nobody(
    stage, caplog
):
    once(stage, "getUpdates", Held(25))
    await asyncio.sleep(10)
    async with asyncio.timeout(25):
        await stage.ask(stage.phone("Sara"), "/start")
    await asyncio.sleep(30)
    assert "has stalled" in caplog.text
    assert "another program" not in caplog.text


@pytest.mark.parametrize("tables", [1, 6])
@pytest.mark.long
async def test_restarts_in_a_brisk_game_draw_no_429(stage, tables):
    games = await asyncio.gather(*(stage.friends().deal() for _ in range(tables)))

    async def restart_often():
        for seconds in (21, 0.5, 4, 9.3, 2):
            await asyncio.sleep(seconds)
            await stage.restart()

    await asyncio.gather(restart_often(), *(friends.play(48) for friends in games))
    assert not stage.floods


async def test_a_restart_in_a_brisk_practice_game_draws_no_429(backstage):
    await backstage.start(pause_seconds=0)
    phone = backstage.phone("Sara")
    phone.say("/practice 200")
    playing = asyncio.create_task(play_until([phone], lambda: False))
    for _ in range(3):
        await asyncio.sleep(50)
        await backstage.restart()
    playing.cancel()
    assert len(phone.chat.history) > 100, "it was brisk"
    assert not backstage.floods


async def test_a_flood_wait_outlasts_a_restart(game):
    once(game.stage, "editMessageText", Refusal.flood(200), game.group)
    known = len(game.group.history)
    await game.on_turn.move()
    await asyncio.sleep(5)
    await game.stage.restart()
    await asyncio.sleep(190)
    assert len(game.group.history) == known
    await asyncio.sleep(10)
    assert len(game.group.history) == known + 1


async def keeps_up(game, cards):
    """Each card reaches the next hand and the board in good time, and a command is answered."""
    for _ in range(cards):
        phone, known = game.on_turn, len(game.group.history)
        await phone.tap_card(phone.legal[0])
        await game.stage.until(lambda known=known: game.group.history[known:], seconds=5)
        await asyncio.sleep(3)
        assert game.on_turn
    async with asyncio.timeout(2):
        await game.stage.ask(game.host, "/rules")


@pytest.mark.parametrize(("command", "crowd"), [("/start", 1500), ("/learn", 300)])
@pytest.mark.long
async def test_a_crowd_of_strangers_and_a_game_share_the_token(game, command, crowd):
    strangers = [game.stage.phone(f"Guest {number}") for number in range(crowd)]
    for stranger in strangers:
        stranger.say(command)
    await asyncio.sleep(5)
    await keeps_up(game, cards=4)
    assert not all(stranger.chat.history for stranger in strangers), "the crowd was still waiting"
    await asyncio.sleep(crowd / 20)
    assert all(stranger.chat.history for stranger in strangers)
    assert not game.stage.floods


async def test_the_redraws_after_a_restart_do_not_hold_up_a_game(game):
    for number in range(500):
        game.stage.phone(f"Guest {number}").say("/newgame")
    await asyncio.sleep(60)
    await game.stage.restart()
    await asyncio.sleep(4)
    await keeps_up(game, cards=2)
