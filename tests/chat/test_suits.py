import asyncio
import re

import pytest

from tests.phones import card_buttons, seen
from tests.positions import position

PICTURES, OUTLINES = re.compile("[♠♣]"), re.compile("[♤♧]")


def written(messages):
    return " ".join(f"{m.text} {[b['text'] for b in m.buttons]}" for m in messages)


def rows(phone):
    return [[seen(b["text"]).lstrip("▸") for b in row] for row in phone.hand.keyboard]


async def raw_toast(phone, message, button):
    return (await phone.world.tap(phone.user, message, button["callback_data"]))["text"]


@pytest.mark.parametrize("language", ["en", "fa"])
async def test_no_message_button_or_toast_has_a_black_picture(backstage, language):
    await backstage.start(default_language=language)
    friends = await (await backstage.friends().deal("local")).play(0)
    phone = friends.on_turn
    other = next(button for card, button in card_buttons(phone.hand).items() if card != "2♣")
    assert "2♧" in await raw_toast(phone, phone.hand, other)
    rules = await backstage.ask(phone, "/rules")
    await phone.press(rules, rules.buttons[2])
    await friends.play(5)
    for chat in (phone.chat, friends.group):
        assert OUTLINES.search(written(chat.history))
        assert not PICTURES.search(written(chat.history))


async def test_someone_can_have_the_pictures_back_in_their_own_chat(stage):
    friends = await (await stage.friends().deal()).play(0)
    phone = friends.on_turn
    await stage.ask(phone, "/settings")
    await phone.tap("Solid black suits")
    await asyncio.sleep(5)
    assert "2♣\ufe0f" in written([phone.hand])
    assert not OUTLINES.search(written([phone.hand]))
    assert not any("clubs" in row for row in rows(phone))
    other = next(button for card, button in card_buttons(phone.hand).items() if card != "2♣")
    assert "2♣" in await raw_toast(phone, phone.hand, other)
    await phone.tap_card("2♣")
    await asyncio.sleep(20)
    assert "2♧" in friends.board.text


async def test_each_black_suit_has_its_name_and_a_spent_suit_says_so_in_one_button(game):
    await game.rig(round=position("2S 3S 4S 5S 6S 2H 2C 3D 4D 5D 6D 7D 8D"))
    assert rows(game.host)[:-1] == [
        ["spades", "2♠", "3♠"],
        ["4♠", "5♠", "6♠"],
        ["2♥"],
        ["clubs", "2♣"],
        ["3♦", "4♦", "5♦"],
        ["6♦", "7♦", "8♦"],
    ]
    await game.host.tap_card("2♣")
    await asyncio.sleep(10)
    assert rows(game.host)[3] == ["no clubs left"]
