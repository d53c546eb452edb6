import asyncio
import re

import pytest

from bot.chat.api import Description
from bot.language import Language
from bot.words import words_in
from tests.phones import find_button, last_text, seen

OURS = {language: words_in(language).label(Description.LONG) for language in Language}


async def descriptions_after_a_start(stage, **written):
    for code, text in written.items():
        stage.world.descriptions["description", code.replace("all", "")] = text
    await stage.restart()
    await asyncio.sleep(5)
    return [stage.world.descriptions.get(("description", code), "") for code in ("", "fa", "en")]


async def test_the_bot_describes_itself_in_both_languages_and_only_once(backstage):
    assert await descriptions_after_a_start(backstage) == [OURS["en"], OURS["fa"], OURS["en"]]
    assert "بیدل" in backstage.world.descriptions["short_description", "fa"]
    await descriptions_after_a_start(backstage)
    assert backstage.api.calls["setMyDescription"] == 3


async def test_an_operators_description_is_neither_replaced_nor_hidden(backstage):
    assert await descriptions_after_a_start(backstage, fa="ما") == [OURS["en"], "ما", OURS["en"]]
    assert await descriptions_after_a_start(backstage, all="Ours") == ["Ours", "ما", ""]


async def test_one_tap_on_the_greeting_opens_a_table_and_the_next_sits_at_it(stage):
    friends = stage.friends()
    stage.world.add_bot(friends.group, friends.host.user)
    greeting = await stage.read(friends.group, "Hello")
    for phone in friends.phones[:2]:
        await phone.press(greeting, greeting.buttons[0])
        await asyncio.sleep(5)
        assert find_button(phone.chat, "Group"), "a newcomer is shown the way back"
    assert "Sara (host)\n👤 Kian\n\nTap Join. With 2 more seated" in last_text(friends.group)


@pytest.mark.parametrize("is_practising", [False, True])
async def test_hello_in_private_gets_a_greeting_and_things_to_do(stage, is_practising):
    phone = stage.phone("Sara")
    if is_practising:
        await stage.ask(phone, "/practice")
    answer = await stage.ask(phone, "سلام")
    assert answer.text.startswith("Hello!")
    assert find_button(phone.chat, "My cards" if is_practising else "Learn")[0] == answer


async def test_join_is_the_lobbys_one_wide_button_and_empty_seats_take_no_room(stage):
    friends = stage.friends()
    lobby = await friends.open()
    assert [[seen(b["text"]) for b in row] for row in lobby.keyboard] == [
        ["🪑 Join"],
        ["▶ Start", "⚙ Options", "Leave"],
    ]
    assert "free" not in lobby.text


async def next_lobby(friends, options=""):
    lobby = await friends.open(options, seated=1)
    await friends.choose("Cancel")
    await asyncio.sleep(30)
    return re.search(r"(\w+) scoring.*\nTo (\d+)", lobby.text).groups()


async def test_what_newgame_does_not_name_is_as_in_the_last_game_unless_it_has_a_default(game):
    await game.finish_in_one_round()
    await game.stage.restart()
    assert await next_lobby(game) == ("Local", "50")
    assert await next_lobby(game, "classic 200") == ("Classic", "200")
    assert await next_lobby(game, "100") == ("Local", "100"), "a cancelled lobby is no game"
    await game.stage.ask(game.host, "/settings", game.group)
    await game.host.tap("Classic", game.group)
    assert await next_lobby(game) == ("Classic", "50")
    await game.host.tap("Like the last", game.group)
    assert await next_lobby(game) == ("Local", "50")


async def test_a_games_length_follows_the_groups_own_pace_without_its_pauses(stage):
    friends = await stage.friends().deal("local 200")
    await asyncio.sleep(15 * 60)
    await stage.ask(friends.host, "/pause", friends.group)
    await asyncio.sleep(400)
    await stage.ask(friends.host, "/resume", friends.group)
    for phone in friends.phones[1:]:
        await phone.tap("🙋")
    await asyncio.sleep(5)
    await friends.finish_in_one_round()
    shortest, longest = map(
        int, re.search(r"(\d+) to (\d+) min", (await friends.open()).text).groups()
    )
    assert 150 <= shortest <= 170, "ten rounds of about sixteen minutes"
    assert 240 <= longest <= 275


async def test_a_game_of_one_person_and_computers_sets_no_pace(stage):
    friends = await stage.friends(["Sara"]).deal("local 200")
    await friends.finish_in_one_round()
    assert "60 to 120 minutes" in (await friends.open()).text


async def test_the_bot_sets_its_picture_once_and_never_over_the_operators(backstage):
    photos = backstage.world.bot_photos
    for _ in range(2):
        await descriptions_after_a_start(backstage)
    assert len(photos) == 1
    photos[:] = [b"the operator's"]
    await descriptions_after_a_start(backstage)
    assert photos == [b"the operator's"]
