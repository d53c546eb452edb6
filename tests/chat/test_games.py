"""Going back to finished games in the chat, and sending a round to others."""

import asyncio
import re

from bot.words.cards import by_suit
from tests.phones import CARD, find_button, last_text, on_screen, seen
from tests.solo import finish_alone
from tests.stage import run_sql

DAY = 24 * 3600


async def games(phone, stage, chat=None):
    return await stage.ask(phone, "/games", chat)


def labels(message):
    return [seen(button["text"]) for button in message.buttons]


async def test_a_group_lists_its_games_and_a_person_their_own_with_the_newest_first(game):
    stage, sara = game.stage, game.host
    assert "no finished game" in (await games(sara, stage, game.group)).text
    await game.finish_the_round()
    await game.finish_in_one_round()
    await stage.skip(DAY)
    await finish_alone(stage, sara, "/practice")
    await finish_alone(stage, sara, "/daily")
    await game.deal()  # which is not finished

    own = await games(sara, stage)
    assert re.findall(r"(?m)^\d\. .*", seen(own.text)) == [
        "1. 30 May: 📅 Daily deal",
        "2. 30 May: 🃏 Practice, one round",
        "3. 29 May: 🍋 Lemon table, in Friends, 2 rounds",
    ]
    assert labels(own) == ["🔍 1", "🔍 2", "🔍 3"]
    roya = stage.phone("Roya", game.group)
    assert "no finished game" in (await games(roya, stage)).text
    assert labels(await games(roya, stage, game.group)) == ["🔍 1"]

    await roya.tap("🔍 1", game.group)
    rounds = await stage.read(game.group, "Round 2: ")
    assert labels(rounds) == ["🔍 1", "🔍 2", "All games"]
    await roya.press(rounds, rounds.buttons[1])
    looked = await stage.read(roya.chat, "Round 2, looking back")
    assert labels(looked) == ["🎯 Try this round again"], (
        "she has nothing to review, and it is not hers to send"
    )


async def test_older_games_are_a_tap_away(stage):
    sara = stage.phone("Sara")
    ids = [(await finish_alone(stage, sara, "/practice")).id for _ in range(6)]
    assert labels(await games(sara, stage))[-2:] == ["🔍 5", "Older"]
    await sara.tap("Older")
    oldest = await stage.read(sara.chat, "6. ")
    assert labels(oldest) == ["🔍 6", "Newer"]
    assert oldest.buttons[0]["callback_data"] == f"look:{ids[0]}:1"
    run_sql(stage.database, "UPDATE tables SET state = '{}' WHERE id = ?", ids[-1])
    assert labels(await games(sara, stage))[-2:] == ["🔍 4", "Older"], (
        "a damaged one hides no other"
    )


async def test_the_list_follows_its_group_and_loses_what_is_forgotten_or_too_old(stage):
    friends = await stage.friends(kind="group").deal()
    await friends.finish_in_one_round()
    sara, kian, *_ = friends.phones
    friends.group = stage.world.upgrade(friends.group, sara.user)
    await asyncio.sleep(10)
    await stage.ask(kian, "/forget")
    await kian.tap("Yes, delete")
    await stage.read(kian.chat, "I have deleted")
    assert "no finished game" in (await games(kian, stage)).text
    for chat in (None, friends.group):
        text = (await games(sara, stage, chat)).text
        assert ("Kian" in text, "Neda" in text) == (False, True)
    await stage.skip(91 * DAY)
    assert "no finished game" in (await games(sara, stage, friends.group)).text
    assert run_sql(stage.database, "SELECT * FROM listed_games") == []


async def test_one_group_cannot_be_shown_anothers_game(game):
    table, other = game.table, game.stage.friends()
    await game.finish_in_one_round()
    other.group.statuses[game.host.id] = "member"
    listing = await games(game.host, game.stage, other.group)
    assert await game.host.press(listing, {"callback_data": f"game:{table.id}:0"})
    await asyncio.sleep(5)
    assert not on_screen(other.group, "Round 1")


async def test_a_player_sends_a_round_to_the_group_where_only_a_member_opens_it(game):
    stage, sara = game.stage, game.host
    await game.finish_in_one_round()
    await games(sara, stage)
    await sara.tap("🔍 1")
    assert "sent this round to the group" in await sara.tap("📨")
    sent = await stage.read(game.group, "Sara would like you to see this round.\nRound 1: ")
    roya, stranger = stage.phone("Roya", game.group), stage.phone("Mina")
    for phone in (roya, stranger):
        await phone.press(sent, sent.buttons[0])
    await stage.read(roya.chat, "Round 1, looking back")
    await stage.read(stranger.chat, "only for members")
    assert not CARD.findall(last_text(stranger.chat))

    assert "Wait a minute" in [await sara.tap("📨") for _ in range(2)][-1]
    await asyncio.sleep(60)
    game.group.statuses[sara.id] = "kicked"
    assert "only for members" in await sara.tap("📨")


async def test_a_daily_deal_is_secret_from_anyone_who_could_still_play_it(stage):
    sara, kian, neda, omid = stage.friends().phones
    await stage.ask(neda, "/daily")
    await stage.ask(neda, "/pause")
    table = await finish_alone(stage, sara, "/daily")
    await sara.tap("Look back")
    assert "Forward it" in await sara.tap("📨")
    sent = await stage.read(sara.chat, "how Sara played the daily deal")
    assert all("url" in button for button in sent.buttons), "or a forward would lose it"

    async def opens(phone):
        payload = sent.buttons[0]["url"].partition("start=")[2]
        text = seen((await stage.ask(phone, f"/start {payload}")).text)
        assert ("stay hidden" in text) != bool(CARD.findall(text))
        return "looking back" in text

    assert [await opens(phone) for phone in (kian, neda, omid)] == [False, False, False]
    forged = {"callback_data": f"offer:{table.id}:par"}
    assert "only to its players" in await kian.press(on_screen(kian.chat)[-1], forged)
    await finish_alone(stage, kian, "/daily")
    assert await opens(kian)
    await stage.skip(DAY)
    assert [await opens(phone) for phone in (neda, omid)] == [False, True], "she has begun it"


async def test_after_the_daily_deal_one_tap_shows_hards_play_and_another_the_review(stage):
    sara = stage.phone("Sara")
    table = await finish_alone(stage, sara, "/daily")
    result = await stage.read(sara.chat, "Your points")
    assert labels(result)[:2] == ["🤖 How the hard computer played", "🎓 Review my play"]
    await sara.press(result, result.buttons[0])
    played = seen((await stage.read(sara.chat, "played by the hard computer")).text)
    assert "Sara" not in played
    assert all(seen(by_suit(hand)) in played for hand in table.game.round.dealt)
    [(par,)] = run_sql(stage.database, "SELECT par FROM days")
    assert sum(map(int, re.findall(r"Hard \+(\d+)", played))) == par

    await stage.skip(10 * DAY)  # its moves are gone by then, as are those of an earlier release
    await finish_alone(stage, sara, "/daily")
    await stage.skip(DAY)
    assert "still playing" in await sara.press(result, result.buttons[0])
    await asyncio.sleep(5)
    await sara.press(result, result.buttons[0])
    await stage.until(lambda: len(on_screen(sara.chat, "played by the hard computer")) == 2)
    assert last_text(sara.chat) == played
    assert find_button(sara.chat, "🎓")


async def test_a_game_that_ends_between_two_pages_puts_no_game_on_both(stage):
    sara = stage.phone("Sara")
    ids = [(await finish_alone(stage, sara, "/practice")).id for _ in range(7)]
    first = await games(sara, stage)
    await finish_alone(stage, sara, "/practice")
    await sara.press(first, first.buttons[-1])
    second = await stage.read(sara.chat, "6. ")
    data = [button["callback_data"] for button in (*first.buttons, *second.buttons)]
    assert [each for each in data if "look" in each] == [f"look:{id_}:1" for id_ in reversed(ids)]
