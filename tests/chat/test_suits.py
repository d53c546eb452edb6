import asyncio
import re

import pytest

from tests.phones import card_buttons

PICTURES, OUTLINES = re.compile("[♠♣]"), re.compile("[♤♧]")


def written(messages):
    return " ".join(f"{m.text} {[b['text'] for b in m.buttons]}" for m in messages)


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
    other = next(button for card, button in card_buttons(phone.hand).items() if card != "2♣")
    assert "2♣" in await raw_toast(phone, phone.hand, other)
    await phone.tap_card("2♣")
    await asyncio.sleep(20)
    assert "2♧" in friends.board.text
