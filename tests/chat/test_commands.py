import asyncio

import pytest

from bot.chat.incoming.commands import commands
from tests.phones import find_button, last_text, on_screen, seen


@pytest.mark.parametrize("language", ["en", "fa"])
async def test_eight_commands_are_published_and_all_are_answered_and_in_the_help(
    backstage, language
):
    await backstage.start(default_language=language)
    await asyncio.sleep(1)
    for scope in ("all_group_chats", "all_private_chats"):
        menu = backstage.world.menus[scope, ""]
        assert menu == backstage.world.menus[scope, language]
        names = commands(in_private="private" in scope)
        assert len(menu) == 8
        assert "help" in [entry["command"] for entry in menu]
        for name in names:
            friends = backstage.friends(["Sara"])
            chat = friends.group if "group" in scope else None
            answer = await backstage.ask(friends.host, f"/{name}", chat)
            if name == "help":
                assert 3 <= sum(f"/{each}" in answer.text for each in names) <= 5
                await friends.host.press(answer, answer.buttons[0])
                await asyncio.sleep(5)
                whole = answer.chat.messages[answer.id]
                assert all(f"/{each}" in whole.text for each in names)


async def test_a_command_in_the_wrong_kind_of_chat_says_where_it_belongs(stage):
    friends = stage.friends()
    in_group = await stage.ask(friends.host, "/hand", friends.group)
    assert in_group.text == "/hand works in a private chat with me."
    assert (await stage.ask(friends.host, "/table")).text == "/table works in a group."


async def test_start_offers_a_group_a_practice_game_and_the_other_language(stage):
    phone = stage.phone("Sara")
    await stage.ask(phone, "/start")
    assert "startgroup" in find_button(phone.chat, "Add me")[1]["url"]
    await phone.tap("فارسی")
    await stage.until(lambda: find_button(phone.chat, "بازی تمرینی"))


async def test_the_bot_greets_a_group_once(stage):
    friends = stage.friends()
    stage.world.add_bot(friends.group, friends.host.user)
    friends.host.say("/start@sandbox_bot play", friends.group)
    await asyncio.sleep(20)
    assert [m.text.split("!")[0] for m in friends.group.history] == ["Hello"]


@pytest.mark.parametrize("language", ["en", "fa"])
async def test_the_rules_are_eight_sections_in_one_message(backstage, language):
    await backstage.start(default_language=language)
    phone = backstage.phone("Sara")
    page = await backstage.ask(phone, "/rules")
    for button in page.buttons:
        await phone.press(page, button)
        await asyncio.sleep(2)
    assert len({message.text for message in phone.chat.history}) == 8
    assert len(on_screen(phone.chat)) == 1


async def test_a_private_chat_follows_the_group_until_its_person_chooses(game):
    sara, kian, *_ = game.phones
    await game.stage.ask(kian, "/language English")
    await game.stage.ask(sara, "/language", game.group)
    await sara.tap("فارسی", game.group)
    await asyncio.sleep(10)
    assert "دور ۱" in seen(game.board.text)
    assert "دور ۱" in seen(sara.hand.text)
    assert "Round 1" in seen(kian.hand.text)


async def test_group_settings_become_the_defaults_and_rights_are_checked_at_the_tap(stage):
    friends = stage.friends()
    kian = friends.phones[1]
    friends.group.statuses[kian.id] = "administrator"
    await stage.ask(kian, "/settings", friends.group)
    assert await kian.tap("Local", friends.group) == "Saved."
    friends.group.statuses[kian.id] = "member"
    for label in ("To 50", "⏱", "Like the last", "فارسی"):
        assert "Only a group admin" in await kian.tap(label, friends.group)
    await stage.restart()
    lobby = await stage.ask(kian, "/newgame", friends.group)
    assert "Local scoring" in lobby.text
    assert "To 100" in lobby.text
    assert await kian.tap("⏱", friends.group) == "Saved.", "a host may"


async def test_a_rematch_keeps_the_options_and_calls_the_others(game):
    sara, kian, neda, _ = game.phones
    roya = game.stage.phone("Roya", game.group)
    ranking = await game.finish_in_one_round()
    assert "mention you once" in await roya.tap("🔔", game.group)
    await kian.tap("🔁", game.group)
    await game.stage.read(game.group, "Roya, here is the next table")
    await game.stage.until(lambda: all(find_button(each.chat, "🪑") for each in (sara, neda)))
    await sara.press(ranking, ranking.buttons[0])
    await neda.tap("🔁")
    await asyncio.sleep(10)
    assert all(
        part in last_text(game.group) for part in ("Kian (host)", "Sara", "Neda", "Local", "To 50")
    )

    await game.choose("Cancel", by=kian)
    assert "Roya" not in (await game.open()).text
