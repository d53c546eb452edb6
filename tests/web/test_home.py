"""The page with no table named, and its menu."""

import asyncio

import pytest

from tests.phones import on_screen
from tests.solo import finish_alone
from tests.web.test_playing import play_on


async def choose(page, answer, label):
    return await page.choose(
        [each for row in answer["reading"]["panel"]["rows"] for each in row], label
    )


async def test_the_menu_button_opens_the_page_only_if_the_profile_does_not(stage):
    world, url = stage.world, stage.world.main_app_url
    for main_app, web_url in ((url, url), (None, url), (url, url), (None, url), (None, None)):
        world.main_app_url = main_app
        await stage.restart(web_url=web_url)
        await asyncio.sleep(5)
        wanted = {"url": url} if web_url and not main_app else None
        assert world.menu_button.get("web_app") == wanted
    world.menu_button = own = {
        "type": "web_app",
        "text": "Shop",
        "web_app": {"url": "https://x.test"},
    }
    await stage.restart(web_url=url)
    await asyncio.sleep(5)
    assert world.menu_button == own


async def test_it_opens_their_table_if_they_have_one(game, page_of):
    page = await page_of(game.host)
    assert page.table["id"] == game.table.id
    await page.do("home")
    assert [each["choice"]["label"] for each in page.home["tables"]] == [
        "🍋 Lemon table, in Friends"
    ]
    assert (await page_of(game.host, is_home=True)).home


async def test_tables_that_wait_come_first_and_the_list_keeps_up(stage, page_of):
    first = await stage.friends(["Sara", "Kian"]).deal("slow")
    sara, kian = first.phones
    await sara.move()
    await stage.ask(sara, "/newgame slow")
    await sara.tap("▶")
    await asyncio.sleep(5)
    await kian.tap_card(kian.cards()[0])  # which makes the first table the one that changed last
    page = await page_of(sara)
    assert [each["isWaiting"] for each in page.home["tables"]] == [True, False]
    assert page.home["tables"][1]["detail"] == "Still choosing: Kian"
    await stage.ask(kian, "/pause", first.group)
    await page.until(lambda: "paused" in page.home["tables"][1]["detail"])
    await page.do("back-to-cards", table=first.table.id)
    assert page.table["id"] == first.table.id
    stranger = await page_of(stage.phone("Roya"))
    assert not (await stranger.do("back-to-cards", table=first.table.id))["isDone"]
    assert not (await stranger.do("look", table=first.table.id, round=1))["isDone"]


async def test_someone_who_never_opened_the_bot_finishes_the_daily_deal_from_home(stage, page_of):
    page = await page_of(stage.phone("Sara"))
    assert page.home["tables"] == []
    await page.do("daily")
    await play_on(page)
    result = page.table["ending"]
    await page.do("home")
    await page.do("daily")
    assert page.table["ending"]["notes"][0] == result["notes"][0], "there is no second try"


async def test_the_lesson_asks_before_it_replaces_a_practice_game(stage, page_of):
    page = await page_of(stage.phone("Sara"))
    await page.do("open", opening="practice")
    practice = page.table["id"]
    await page.do("home")
    question = await page.do("open", opening="lesson")
    await choose(page, question, "Resume")
    assert page.table["id"] == practice
    await choose(page, question, "Replace")
    assert "Points are bad" in page.round["lesson"]


async def test_the_menu_pauses_reads_and_ends(game, page_of):
    page, guest = [await page_of(phone, game.table) for phone in game.phones[:2]]
    assert [[choice["label"] for choice in each.table["menu"][2:]] for each in (page, guest)] == [
        ["⏸ Pause the game", "🏁 Make this the last round", "Leave", "End the game"],
        ["⏸ Pause the game", "Leave", "🗳 Vote to end it"],
    ]
    assert sum(map(len, (await page.do("rules"))["reading"]["panel"]["rows"])) == 8
    assert (await page.choose([page.round["tricks"]], "🔍"))["reading"]["tricks"] == [
        page.round["lastTrick"]
    ]
    await guest.do("pause")
    assert game.table.is_paused
    question = await page.do("ask-to-end")
    assert not (await choose(guest, question, "End the game now"))["isDone"]
    assert "you rank last" in question["reading"]["panel"]["lines"][1]
    await choose(page, question, "End the game now")
    await asyncio.sleep(10)
    assert on_screen(game.group, "Ended it without a vote, so ranked last: Sara")


@pytest.mark.parametrize("closes_the_page", [False, True])
async def test_someone_who_began_on_a_page_gets_their_hand_on_opening_the_chat(
    stage, page_of, closes_the_page
):
    page = await page_of(sara := stage.phone("Sara"))
    await page.do("open", opening="practice")
    await asyncio.sleep(10)  # the computers have passed, so nothing else changes the table
    async with stage.outbox.editing() as posts:
        posts.drop_all(lambda post: post.place.chat_id == sara.id)  # as after a refused ring
    if closes_the_page:
        await page.socket.close()
    sara.say("/help")
    await stage.until(lambda: sara.is_passing, 30)


async def test_home_shows_the_leagues_and_daily_scores_of_groups_that_one_is_in(game, page_of):
    stage, (sara, kian, *_) = game.stage, game.phones
    await game.finish_in_one_round()
    await stage.ask(kian, "/daily", game.group)
    await finish_alone(stage, kian, "/daily")
    await stage.ask(sara, "/top", game.group)
    home = (await page_of(sara, is_home=True)).home
    [league] = home["leagues"]
    assert (league["title"], [row["name"] for row in home["dailyScores"]]) == ("Friends", ["Kian"])
    assert [row["name"] for row in league["rows"] if row["isOwn"]] == ["Sara"]
    del game.group.statuses[sara.id]  # of which the bot hears only by asking
    await stage.skip(3600)
    home = (await page_of(sara, is_home=True)).home
    assert (home["leagues"], home["dailyScores"]) == ([], [])


async def test_home_opens_a_table_whose_invitation_seats_a_friend(stage, page_of):
    page, kian = await page_of(stage.phone("Sara")), stage.phone("Kian")
    await page.choose([page.home["friends"]], "friends")
    stage.world.follow(kian.user, page.table["invitation"])
    await page.until(lambda: page.table["seats"][1]["name"] == "Kian")


async def test_practice_from_home_has_the_level_and_scoring_that_were_chosen(stage, page_of):
    page = await page_of(stage.phone("Sara"))
    answer = await page.choose([page.home["practice"]], "Practice")
    for label in ("Easy", "Local", "Deal"):
        answer = await choose(page, answer, label)
    [table] = stage.core.state.tables.values()
    assert (table.options.level, table.options.scoring) == ("easy", "local")


async def test_quick_computers_save_most_of_a_rounds_pauses(stage, page_of):
    async def seconds_for_a_round(name, is_quick):
        page = await page_of(stage.phone(name))
        await page.do("habit", preference="quick", on=is_quick)
        start = stage.now()
        await page.do("daily")
        await play_on(page)
        return stage.now() - start

    assert await seconds_for_a_round("Sara", True) < await seconds_for_a_round("Kian", False) - 20


async def test_puzzles_on_a_page_leave_nothing_in_the_chat(stage, page_of):
    await stage.ask(sara := stage.phone("Sara"), "/help")
    page = await page_of(sara, is_home=True)
    for _ in range(3):
        await page.do("puzzle")
        await asyncio.sleep(2)
        await page.do("play", card=page.round["legal"][0])
        assert (page.table["headline"][0] in "✅❌", bool(page.round["lesson"])) == (True, True)
    await page.socket.close()
    await asyncio.sleep(30)
    assert len(on_screen(sara.chat)) == 1
