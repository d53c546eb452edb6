import asyncio

import pytest

from bot.chat.screens.scene import faces
from tests.phones import CARD, card_buttons, find_button, last_text, on_screen, play_until, seen
from tests.positions import random_round


def layout(message):
    rows = [[seen(b["text"]).lstrip("▸") for b in row] for row in message.keyboard]
    return {label: (y - len(rows), x) for y, row in enumerate(rows) for x, label in enumerate(row)}


def round_that_settles_early():
    states = (state for seed in range(500) for state in random_round(seed, number=4))
    return next(r for r in states if r.public.is_settled and len(r.public.tricks) <= 10)


async def settings(stage, phone, label):
    await stage.ask(phone, "/settings")
    await phone.tap(label)
    await asyncio.sleep(3)


async def test_the_pass_takes_exactly_three_and_repeated_taps_are_harmless(stage):
    friends = await stage.friends().deal()
    sara = friends.host
    dealt, (a, b, c, d, *_) = sara.hand, sara.cards()
    assert seen(dealt.text).startswith("Pass 3 cards right, to 🔵 Kian")
    for card in (a, a, b):
        await sara.tap_card(card, dealt)
    assert await sara.tap("📤") == "Choose exactly three cards first."
    await sara.tap_card(c, dealt)
    assert "chosen three" in await sara.tap_card(d, dealt)
    await asyncio.sleep(3)
    await sara.tap_card(a)
    await sara.tap_card(d, dealt)
    await asyncio.sleep(3)
    assert sara.cards("success") == [b, c, d]
    await sara.tap("📤")
    assert "final" in await sara.tap_card(a, dealt)
    await stage.read(sara.chat, "Still choosing: 🔵 Kian, 🟢 Neda, 🟡 Omid")
    await friends.play()
    received = next(
        line for line in last_text(friends.phones[1].chat).splitlines() if "From" in line
    )
    assert set(received.split()) == {"From", "🔴", "Sara:", b, c, d}


async def test_four_passes_confirmed_at_once_all_count(stage):
    friends = await stage.friends().deal()
    await asyncio.gather(*(phone.select_three() for phone in friends.phones))
    assert await asyncio.gather(*(phone.tap("📤") for phone in friends.phones)) == ["Passed."] * 4
    assert (await stage.until(lambda: friends.on_turn)).legal == ["2♣"]


async def test_illegal_early_doubled_and_forged_taps_change_nothing(game):
    phone = game.on_turn
    waiting = next(other for other in game.phones if other is not phone)
    before, hand, legal = game.table, phone.hand, phone.legal
    illegal = next(card for card in phone.cards() if card not in legal)
    stranger = game.stage.phone("Roya")
    assert "so you must play one" in await phone.tap_card(illegal)
    assert await waiting.tap_card(waiting.cards()[0]) == "It isn't your turn."
    assert await waiting.tap_card(legal[0], hand) == "It isn't your turn."
    assert await stranger.tap_card(legal[0], hand) == "You don't have a seat at this table."
    assert await phone.press(hand, {"callback_data": "play:x"}) == "This button no longer works."
    assert await phone.press(hand, {"callback_data": "play:1:1:2:2C"}) == "That table is closed."
    assert await phone.tap("·") == "That card has been played."
    assert game.table is before

    first, second = await asyncio.gather(
        phone.tap_card(legal[0], hand), phone.tap_card(legal[-1], hand)
    )
    assert (first, second) == ("", "It isn't your turn.")
    await game.play(9)
    assert "Too late" in await phone.tap_card(legal[-1], hand)


async def test_a_card_keeps_its_place_all_round(game):
    places = layout(game.host.hand)
    await game.play(40)
    now = layout(game.host.hand)
    assert len(game.host.cards()) == 3
    assert all(now[card] == places[card] for card in game.host.cards())


async def test_the_hand_holds_the_whole_table(game):
    await game.play(46)
    text, view = seen(game.on_turn.hand.text), game.table.game.round.public
    for card in (*view.trick.cards, *view.tricks[-1].cards):
        assert card.face + {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}[card.suit] in text
    assert text.startswith("Your turn")
    assert "trick 12/13 · ♥ broken" in text
    assert all(f"(+{points})" in text for points in view.points if points)
    assert find_button(game.host.chat, "The group")[1]["url"].startswith("https://t.me/c/")


async def test_the_board_moves_down_silently_when_it_has_sunk_and_on_request(game):
    first = game.board
    await asyncio.sleep(30)
    assert game.board.id == first.id, "not in mid-trick"
    await game.play(8)
    second = game.board
    third = await game.stage.ask(game.host, "/table", game.group)
    await asyncio.sleep(1)
    assert first.id < second.id < third.id
    assert [message.id for message in on_screen(game.group)] == [third.id]
    assert (second.rang, third.rang) == (False, False)


async def test_a_second_tap_confirms_a_card_for_those_who_want_it(game):
    phone = game.on_turn
    await settings(game.stage, phone, "Tap twice")
    card, held = phone.legal[0], len(phone.cards())
    assert await phone.tap_card(card) == "Tap it again to play it."
    await asyncio.sleep(3)
    assert len(phone.cards()) == held
    await phone.tap_card(card)
    await asyncio.sleep(3)
    assert card not in phone.cards()


async def test_a_forced_card_plays_itself_only_on_request_and_after_a_wait(stage):
    friends = await stage.friends().deal()
    await friends.play()
    await asyncio.sleep(100)
    phone = friends.on_turn
    assert phone.legal == ["2♣"]
    await settings(stage, phone, "only legal card")
    await stage.ask(phone, "/pause")
    await stage.ask(phone, "/resume")
    await asyncio.sleep(1.5)
    assert "2♣" in phone.cards()
    await asyncio.sleep(8)
    assert "2♣" not in phone.cards()


async def test_a_player_can_ask_to_be_rung_on_every_turn(game):
    await settings(game.stage, game.host, "Ring me")
    await game.play(8)
    known = {phone: len(phone.chat.history) for phone in game.phones}
    await game.play(20)
    rings = {
        phone: sum(not m.is_edited and m.rang for m in phone.chat.history[n:])
        for phone, n in known.items()
    }
    assert rings.pop(game.host) >= 2
    assert set(rings.values()) == {0}


async def test_a_settled_round_can_be_handed_to_the_computer(game):
    coast = {"callback_data": f"coast:{game.table.id}:1"}
    assert await game.host.press(game.host.hand, coast) == "There are still points to be taken."
    await game.rig(round=round_that_settles_early())
    assert "the score is set" in seen(game.board.text)
    for phone in game.phones:
        await phone.tap("Play the rest")
    await game.stage.read(game.group, "Round 1 is over")
    await asyncio.sleep(30)
    assert all(phone.is_passing for phone in game.phones), "it lasts for that round only"


@pytest.mark.parametrize("language", ["en", "fa"])
async def test_a_hint_names_a_legal_move_and_a_reason(backstage, language):
    await backstage.start(default_language=language)
    phone = backstage.phone("Sara")
    await backstage.ask(phone, "/practice")
    for _ in range(8):
        await backstage.until(lambda: phone.is_passing or phone.legal)
        hint = await phone.tap("💡")
        named, _, reason = hint.partition(". ")
        assert len(set(CARD.findall(named)) & set(phone.legal or phone.cards())) == (
            3 if phone.is_passing else 1
        )
        assert len(reason) > 10
        assert await phone.tap("💡") == hint
        await phone.move()


async def test_hints_are_off_in_a_group_unless_the_host_turns_them_on(game):
    phone = game.on_turn
    forged = {"callback_data": f"hint:{game.table.id}:1:2"}
    assert not find_button(phone.chat, "💡")
    assert await phone.press(phone.hand, forged) == "Hints are off at this table."

    others = game.stage.friends(["Roya"])
    await others.open(seated=1)
    for label in ("Hints", "Hard", "▶"):
        await others.host.tap(label, others.group)
    assert (await others.host.tap("💡")).startswith("Pass ")
    assert others.table.options.level == "hard"


async def test_any_finished_round_can_be_looked_back_on_and_no_other(game):
    table_id = game.table.id
    early = {"callback_data": f"look:{table_id}:1"}
    assert await game.host.press(game.host.hand, early) == "That round isn't over yet."
    passed = game.table.game.round.passes[0]
    await game.finish()
    sheet = on_screen(game.group, "Round 1 is over")[0]
    await game.host.press(sheet, sheet.buttons[0])
    text = seen((await game.stage.read(game.group, "Round 1, looking back")).text)
    assert f"🔴 Sara to 🔵 Kian: {seen(faces(passed))}" in text
    assert len(set(CARD.findall(text))) == 52
    assert "\n13. " in text

    stranger = game.stage.phone("Roya")
    assert "don't have a seat" in await stranger.press(
        await game.stage.ask(stranger, "/start"), early
    )
    await game.stage.skip(91 * 24 * 3600)
    assert "no longer kept" in await game.host.press(sheet, sheet.buttons[0])
    assert "Games: 1" in (await game.stage.ask(game.host, "/stats")).text


async def test_the_lesson_explains_each_rule_in_one_round(stage):
    phone = stage.phone("Sara")
    phone.say("/start")
    await phone.tap("Learn")
    await play_until([phone], lambda: on_screen(phone.chat, "a whole round"))
    lines = [line for m in phone.chat.history for line in seen(m.text).splitlines() if "🎓" in line]
    assert len(set(lines)) == 7
    assert all(seen(m.text).count("🎓") <= 1 for m in phone.chat.history if card_buttons(m))
    assert "No finished games" in (await stage.ask(phone, "/stats")).text


async def test_the_lesson_has_a_fixed_deal_and_can_be_left(stage):
    phone, deals = stage.phone("Sara"), []
    for _ in range(2):
        await stage.ask(phone, "/learn")
        deals.append(phone.cards())
        await phone.tap("Leave the lesson")
        await asyncio.sleep(5)
        assert not phone.hand
    assert deals[0] == deals[1]
