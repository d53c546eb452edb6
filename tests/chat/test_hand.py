import asyncio
import re

import pytest

from bot.rules import Scoring
from tests.phones import CARD, find_button, last_text, on_screen, play_until, seen
from tests.positions import position, random_round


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
    assert seen(dealt.text).startswith("Pass 3 cards right, to Kian")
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
    await stage.read(sara.chat, "Still choosing: Kian, Neda and Omid")
    await friends.play()
    received = next(
        line for line in last_text(friends.phones[1].chat).splitlines() if "From" in line
    )
    assert set(received.split()) == {"From", "Sara:", b, c, d}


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
    assert "table is closed" in await phone.press(hand, {"callback_data": "play:1:1:2:2C"})
    assert game.table is before

    first, second = await asyncio.gather(
        phone.tap_card(legal[0], hand), phone.tap_card(legal[-1], hand)
    )
    assert (first, second) == ("", "It isn't your turn.")
    assert (
        await phone.tap("\N{BRAILLE PATTERN BLANK}") == "That is not a card. Tap one of your cards."
    )
    await game.play(9)
    assert "Too late" in await phone.tap_card(legal[-1], hand)


async def test_the_hand_holds_the_whole_table(game):
    await game.play(46)
    text, view = seen(game.on_turn.hand.text), game.table.game.round.public
    for card in (*view.trick.cards, *view.tricks[-1].cards):
        assert card.face + {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}[card.suit] in text
    assert text.startswith("Your turn")
    assert "trick 12/13 · ♥ broken" in text
    [this_round] = [line for line in text.splitlines() if line.startswith("This round")]
    assert re.findall(r"\d+", this_round) == [str(points) for points in view.points if points]
    await game.host.tap("☰")
    assert (await game.stage.until(lambda: find_button(game.host.chat, "💬")))[1]["url"].startswith(
        "https://t.me/c/"
    )


async def test_the_board_moves_down_silently_when_it_is_buried_and_on_request(game):
    first = game.board
    await asyncio.sleep(300)
    await game.play(14)
    assert game.board.id == first.id, "not while nothing is below it"
    game.group.statuses[game.stage.world.bot.id] = "administrator"  # so it hears chatter
    game.host.say("nice one", game.group)
    await asyncio.sleep(30)
    assert game.board.id == first.id, "not in mid-trick"
    await game.play(16)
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


async def test_a_forced_card_plays_itself_as_soon_as_that_is_asked_for_and_says_so(stage):
    friends = await stage.friends().deal()
    await friends.play()
    await asyncio.sleep(100)
    phone = friends.on_turn
    assert phone.legal == ["2♣"]
    await settings(stage, phone, "only legal card")
    assert friends.table.game.round.public.played
    await asyncio.sleep(4)

    others = [other for other in friends.phones if other is not phone]
    while len(await play_until(others, lambda: phone.legal)) > 1:
        await asyncio.sleep(20)
        await phone.move()
    [card] = phone.legal
    assert seen(phone.hand.text).startswith(f"{card} is your only move")
    await asyncio.sleep(5)
    assert card in phone.cards(), "among people it takes about as long as a choice"
    await settings(stage, phone, "only legal card")
    await asyncio.sleep(100)
    assert seen(phone.hand.text).startswith("Your turn")
    assert phone.legal == [card]


async def test_against_computers_a_forced_card_does_not_wait(stage):
    sara = stage.phone("Sara")
    await settings(stage, sara, "only legal card")
    sara.say("/practice")
    while len(await sara.until(lambda: sara.legal or (sara.is_passing and sara.cards()))) > 1:
        await asyncio.sleep(8)
        await sara.move()
    [table] = stage.core.state.tables.values()
    [card] = table.game.round.legal_cards(0)
    await asyncio.sleep(1.5)  # her chat may show it later, since it takes one edit a second
    assert card in stage.core.state.tables[table.id].game.round.public.played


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
    coast = {"callback_data": f"offer:{game.table.id}:coast:1"}
    assert await game.host.press(game.host.hand, coast) == "There are still points to be taken."
    await game.rig(round=round_that_settles_early())
    assert "No points are left" in seen(game.board.text)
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
        named, _, reason = hint.partition("\n")
        advised = set(CARD.findall(named))
        assert advised <= set(phone.legal or phone.cards())
        if advised != set(phone.legal):  # or else it is forced, or they are all alike
            assert (len(advised), len(reason) > 10) == (3 if phone.is_passing else 1, True)
        assert await phone.tap("💡") == hint
        await phone.move()


async def test_hints_are_off_in_a_group_unless_the_host_turns_them_on(game):
    phone = game.on_turn
    forged = {"callback_data": f"hint:{game.table.id}:1:2"}
    assert not find_button(phone.chat, "💡")
    assert await phone.press(phone.hand, forged) == "Hints are off at this table."

    others = game.stage.friends(["Roya"])
    await others.open(seated=1)
    await others.choose("Hints", "Hard")
    await others.host.tap("▶", others.group)
    assert (await others.host.tap("💡")).startswith("Pass ")
    assert others.table.options.level == "hard"


async def test_the_next_turn_is_at_the_foot_of_the_chat_whatever_came_between(game):
    phone = next(phone for phone in game.phones if not phone.legal)
    others = [other for other in game.phones if other is not phone]
    for interruption in ("/help", "🔍", "restart", None):
        before = phone.hand
        if interruption == "🔍":
            await phone.tap("🔍")
        elif interruption:
            await game.stage.ask(phone, "/help")
        await asyncio.sleep(3)
        if interruption == "restart":
            await game.stage.restart()
        await play_until(others, lambda: phone.legal)
        assert on_screen(phone.chat)[-1] is phone.hand
        assert (phone.hand.id == before.id) == (interruption is None)
        assert not phone.hand.rang or interruption is None
        await asyncio.sleep(3)
        await phone.move()
        while phone.legal:  # they took the trick
            await phone.move()


async def test_the_winning_card_is_marked_with_the_points_at_stake(game):
    await game.rig(round=position("2S", after="2C 3C 4C 5C 6S KS QS", scoring=Scoring.LOCAL))
    assert seen(game.phones[2].hand.text).splitlines()[1:7] == [
        "Omid: 6♠",
        "Sara: K♠ 👑",
        "Kian: Q♠",
        "This trick holds 17 points",
        "Last trick to Omid",
        "Sara led 2♣ › 3♣ › 4♣ › 5♣",
    ]
    assert seen(game.board.text).splitlines()[:6] == [
        "Neda to play",
        "6♠ Omid: 0",
        "K♠ 👑 Sara: 0",
        "Q♠ Kian: 0",
        "👉 Neda: 0",
        "Last: 2♣ › 3♣ › 4♣ › 5♣",
    ]


async def test_in_persian_the_last_trick_runs_from_the_right(game):
    await game.stage.ask(game.host, "/language fa", game.group)
    await game.rig(round=position("2S", after="2C 3C 4C 5C 6S"))
    [line] = [line for line in game.board.text.splitlines() if "2♧" in line]
    assert len(re.findall("\u200f[^\u200e]*›", line)) == 3, "each card is a run of its own"
    assert not re.search("[·🔴🔵🟢🟡۰]", game.board.text + game.host.hand.text)


async def test_a_button_that_cannot_be_read_brings_the_current_screen(game):
    hand, board = game.host.hand, game.board
    for message in (hand, board):
        assert "no longer works" in await game.host.press(message, {"callback_data": "gone:1"})
    await asyncio.sleep(10)
    assert game.host.hand.id > hand.id
    assert game.board.id > board.id
