import asyncio
import re

import pytest

from tests.phones import card_buttons, last_text, on_screen, seen


async def say(phone, text, **extra):
    phone.say(text, **extra)
    await asyncio.sleep(4)


async def test_a_line_shows_on_the_other_hands_without_moving_a_button_or_ringing(game, caplog):
    caplog.set_level("DEBUG", "bot")
    before, known = [phone.hand for phone in game.phones], len(game.group.history)
    await say(game.host, "who has the queen?")
    for phone, hand in zip(game.phones[1:], before[1:], strict=True):
        assert seen(phone.hand.text).endswith("💬 Sara: who has the queen?")
        assert (phone.hand.id, phone.hand.keyboard) == (hand.id, hand.keyboard)
        assert on_screen(phone.chat)[-1] is phone.hand
    assert "💬 you: who" in seen(game.host.hand.text)
    assert len(game.group.history) == known
    await game.play(8)
    assert b"the queen" not in game.stage.on_disk()
    assert "the queen" not in caplog.text


async def test_talk_is_not_stored_even_while_it_waits(game):
    async with game.stage.core.sequencer.change():
        await say(game.host, "a secret")
    await asyncio.sleep(4)
    assert "a secret" in game.phones[1].hand.text
    assert b"a secret" not in game.stage.on_disk()


async def test_it_is_inert_and_keeps_its_suits(game):
    await say(game.host, "<b>hi</b>\n🏆 J♦ Q♠️ /leave @sara t.me \u202e")
    line = seen(game.phones[1].hand.text).splitlines()[-1]
    assert line == "💬 Sara: <b>hi<∕b> J♦ Q♠ ∕leave ＠sara t․me"
    assert "Q♤" in game.phones[1].hand.text


@pytest.mark.parametrize("character", ["x", "👨‍👩‍👧"])
async def test_it_has_a_length(game, character):
    await say(game.host, character * 81)
    assert "up to 80 characters" in last_text(game.host.chat)
    assert "💬" not in game.phones[1].hand.text
    await say(game.host, character * 80)
    assert character * 80 in game.phones[1].hand.text


async def test_it_has_a_rate_and_only_the_latest_lines_show(game):
    for number in range(7):
        await say(game.host, f"line {number}")
    assert "6 lines a minute" in last_text(game.host.chat)
    assert seen(game.phones[1].hand.text).endswith("💬 Sara: line 4\n💬 Sara: line 5")
    assert game.phones[1].hand.text.count("💬") == 2
    await asyncio.sleep(60)
    await say(game.host, "again")
    assert "again" in game.phones[1].hand.text


async def test_each_player_can_mute_it(game):
    sara, kian, neda, _ = game.phones
    await say(sara, "boo")
    kian.say("/settings")
    await kian.tap("Mute")
    await say(sara, "hiss")
    assert "💬" not in kian.hand.text
    assert "hiss" in neda.hand.text
    await say(kian, "hello")
    assert on_screen(kian.chat, "You have muted")
    assert "hello" in neda.hand.text


@pytest.fixture
async def slow(game):
    """Sara has a slow game with Roya as well, which she joined last."""
    slow = game.stage.friends(["Roya"])
    slow.phones.append(game.host)
    slow.group.statuses[game.host.id] = "member"
    await slow.deal("slow")
    await asyncio.sleep(10)
    return slow


def heard(phone):
    return re.findall("💬 Sara: (.*)", seen(phone.hand.text))


async def test_a_hand_that_is_being_sent_anew_still_takes_talk(game):
    game.host.say("/hand")
    await asyncio.sleep(0.08)
    await say(game.host, "quick")
    assert "quick" in game.phones[1].hand.text


async def test_a_line_goes_with_its_writer_or_after_a_turns_time(timed):
    sara, kian, neda, _ = timed.phones
    await say(sara, "old")
    await timed.stage.skip(60)
    await say(kian, "bye")
    kian.say("/forget")
    await kian.tap("Yes, delete")
    await asyncio.sleep(4)
    assert seen(neda.hand.text).endswith("💬 Sara: old")
    await asyncio.sleep(10)
    await timed.stage.ask(neda, "/hand")
    assert "💬" not in neda.hand.text


async def test_a_reply_to_a_table_with_nobody_to_hear_it_says_so(stage):
    sara = stage.phone("Sara")
    sara.say("hello", reply_to=await stage.ask(sara, "/practice"))
    await stage.read(sara.chat, "Nobody else is at that table")


@pytest.mark.parametrize("is_restarted", [False, True])
async def test_it_goes_to_the_table_that_it_replies_to_or_else_to_the_lowest(
    game, slow, is_restarted
):
    sara = game.host
    [slow_hand] = on_screen(sara.chat, "Pass 3 cards")
    await sara.tap_card(next(iter(card_buttons(slow_hand))), slow_hand)
    if is_restarted:
        await game.stage.restart()
    await say(sara, "one")
    own = game.stage.world.say(sara.user, sara.chat, "two", reply_to=slow_hand)
    await asyncio.sleep(10)
    await say(sara, "three", reply_to=own)
    assert (heard(game.phones[1]), heard(slow.host)) == (["one"], ["two", "three"])


async def test_a_reply_to_a_closed_table_reaches_no_other(game, slow):
    sara = game.host
    await game.rig(is_last_round=True)
    await game.skip_to(52)
    ranking = await game.stage.read(sara.chat, "🏆")
    await game.stage.skip(3700)
    for text in ("good game", "/leave", "/pause"):
        assert "table is closed" in (await game.stage.ask(sara, text, reply_to=ranking)).text
    assert (heard(slow.host), slow.table.is_running, len(slow.table.held)) == (
        [],
        True,
        len(slow.phones),
    )


@pytest.mark.parametrize("command", ["/leave", "/pause", "/resume", "/endgame"])
async def test_a_command_that_could_change_two_tables_asks_which(game, slow, command):
    before = dict(game.stage.core.state.tables)
    assert "which table" in (await game.stage.ask(game.host, command)).text
    assert game.stage.core.state.tables == before
