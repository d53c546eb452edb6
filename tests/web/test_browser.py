"""The page in Chromium, against the real process."""

import asyncio
import re
import time
from dataclasses import replace
from random import Random
from urllib.parse import urlencode

import pytest
from playwright.async_api import expect

from bot.language import Language
from bot.rules import Card, Standings, Trick
from bot.store import open_database, writes
from bot.table import FRIENDS, Options, Person, Sheet, Table, moves, seating
from bot.words import words_in
from bot.words.cards import face
from tests.phones import on_screen, play_until, seen
from tests.processes import LiveStage
from tests.sandbox.browser import opened
from tests.web.pages import web_settings
from tests.web.test_sign_in import bad_launches

pytestmark = pytest.mark.real_time

NAME = "<img src=x>"
HELD = "[data-hand] button[data-card]"


async def make_the_pass(page):
    for count in (1, 2, 3):
        await page.locator(HELD).nth(4 * count).click()
        await expect(page.locator(f'{HELD}[aria-pressed="true"]')).to_have_count(count)
    await page.locator('[data-action="pass"]').click()
    await expect(page.locator('[data-action="pass"]')).to_be_hidden()


async def play_card(page):
    card = await page.locator(f"{HELD}[data-legal]").first.get_attribute("data-card")
    await page.locator(f'{HELD}[data-card="{card}"]').click()
    assert await page.locator(f'{HELD}[data-card="{card}"]').count() == 0, "a tap shows at once"
    return card


async def test_the_page_draws_each_seats_own_total_and_its_own_column_of_scores(tmp_path):
    async with LiveStage(tmp_path).serving() as stage:
        phones = stage.friends().phones
        table = Table(1, FRIENDS, None, Options(), None)
        for phone in phones:
            table = seating.join(table, Person(phone.id, phone.name))
        table, scores = moves.deal(table, Random(1)), (3, 14, 0, 9)
        standings = Standings().after(scores)
        sheet = Sheet(scores, standings, frozenset(), None, 1, Trick(0, tuple(Card)[:4]))
        table = replace(table, game=replace(table.game, standings=standings, sheets=(sheet,)))
        async with open_database(stage.database) as database:
            await database.commit(writes.save_table(table, None))
        await stage.start(**web_settings(stage.world))
        url = stage.world.launch_url(phones[1].user, f"{stage.world.main_app_url}?table=1")
        async with opened(url, 375, 667) as visitor:
            page, cells = visitor.page, [str(points) for points in scores]
            await expect(page.locator(".seat .total")).to_have_text([f"Total {n}" for n in cells])
            await page.locator('#table [data-panel="menu"]').click()
            await page.get_by_role("button", name="Scores").click()
            await expect(page.locator("thead bdi")).to_have_text([phone.name for phone in phones])
            await expect(page.locator("tbody td")).to_have_text(cells)
            await expect(page.locator("tfoot td")).to_have_text(cells)
            await check_a_redraw_does_not_wind_the_clock_back(page)


async def check_a_redraw_does_not_wind_the_clock_back(page):
    """A refused pass redraws the table as it was last told, as the answer to a ping does."""

    async def seconds_left():
        hours, minutes, seconds = (await page.locator(".foot [role=timer]").inner_text()).split(":")
        return 3600 * int(hours) + 60 * int(minutes) + int(seconds)

    await expect(page.locator(".foot [role=timer]")).to_be_visible()
    before = await seconds_left()
    await page.evaluate(
        "{ const now = performance.now.bind(performance); performance.now = () => now() + 1e6; }"
    )
    await page.evaluate("document.querySelector('#pass').click()")
    await expect(page.locator("#toast")).to_contain_text("three cards")
    assert await seconds_left() <= before - 1000


@pytest.mark.whole_game
async def test_one_person_on_the_page_and_three_on_keyboards_finish_a_game_through_kill_9(tmp_path):
    async with LiveStage(tmp_path).serving() as stage:
        await stage.start(**web_settings(stage.world))
        friends = await stage.seat(stage.friends(["Sara", NAME, "Neda", "Omid"]))
        sara, *others = friends.phones
        sara.say("/endgame")
        await sara.tap("last round")
        [url] = [b["web_app"]["url"] for b in sara.hand.buttons if "web_app" in b]
        async with opened(stage.world.launch_url(sara.user, url), 320, 568) as visitor:
            page, problems, origin = visitor.page, [], url.partition("/table/")[0]
            page.on("pageerror", problems.append)
            page.on("request", lambda r: r.url.startswith(origin) or problems.append(r.url))
            await page.emulate_media(reduced_motion="reduce")
            keyboards = asyncio.create_task(
                play_until(others, lambda: on_screen(friends.group, "🏆"))
            )
            await make_the_pass(page)
            others[0].say("<b>hi")
            await expect(page.locator(".right .bubble")).to_have_text("<b>hi")
            await expect(page.locator(".seat.right .name")).to_have_text(NAME)
            await page.locator('[data-panel="talk"]').click()
            await page.locator("#panel input").fill("typed")
            await page.keyboard.press("Enter")
            await stage.read(others[1].chat, "Sara: typed")
            others[0].say("/endgame")
            await page.locator("#ballot").click()
            await page.locator("#panel .key", has_text="Don't end").click()
            await stage.read(friends.group, "Sara: don't end it")

            for _ in range(4):
                await play_card(page)
            await page.locator(f"{HELD}[data-legal]").first.wait_for()
            await stage.stop()
            await expect(page.locator("#offline")).to_be_visible()
            await play_card(page)  # it is sent once the bot is back
            await stage.start()
            await expect(page.locator("#offline")).to_be_hidden()
            for _ in range(7):
                await play_card(page)
            winner = re.search(r"🏆 (.+):", (await keyboards)[0].text)[1]
            await expect(page.locator(".ranking .won").first).to_contain_text(winner)
            assert await page.locator("img").count() == 0

            await page.locator(".offers .key", has_text="Review my play").click()
            await expect(page.locator(".replay .right .name")).to_have_text(NAME)
            assert await page.locator("img").count() == 0
            await page.locator("#leave-replay").click()
            await expect(page.locator(".ranking")).to_be_visible()
            assert problems == []


async def play_to_the_end(page):
    await make_the_pass(page)
    for _ in range(12):
        await play_card(page)


async def test_a_watcher_follows_a_round_joins_the_line_and_plays_the_rematch(tmp_path):
    async with LiveStage(tmp_path).serving() as stage:
        await stage.start(**web_settings(stage.world))
        friends = await stage.seat(stage.friends())
        roya, sara = stage.phone("Roya", friends.group), friends.host
        sara.say("/endgame")
        await sara.tap("last round")
        link = (await stage.until(lambda: friends.button("🎴")))[1]["url"]
        await stage.ask(roya, "/start")
        async with opened(
            stage.world.follow_to_app(roya.user, friends.group, link).url, 375, 400
        ) as visitor:
            page = visitor.page
            await page.get_by_role("button", name="I'm next").click()
            await stage.read(friends.group, "In line: Roya")
            await play_until(friends.phones, lambda: len(sara.cards()) == 11)
            await expect(page.locator("#progress")).to_contain_text(re.compile("trick [23]/13"))
            assert await page.locator(HELD).count() == 0
            await play_until(friends.phones, lambda: on_screen(friends.group, "🏆"))
            await expect(page.locator(".ranking .won").first).to_be_visible()
            await page.get_by_role("button", name="🔁").click()
            for phone in friends.phones:
                await phone.tap("🔁", friends.group)
            await make_the_pass(page)
            others = asyncio.create_task(play_until(friends.phones, lambda: False))
            card = await play_card(page)
            # The others cannot pass her next turn, so her card stays in this trick or the last.
            await stage.until(lambda: seen(face(Card.parse(card))) in seen(friends.board.text))
            others.cancel()

            stranger = stage.world.follow_to_app(stage.phone("Mina").user, friends.group, link)
            await page.goto("about:blank")
            await page.goto(stranger.url)
            await expect(page.locator("#notice")).to_contain_text("only for its players")
            assert "Sara" not in await page.content()


async def test_someone_opens_home_and_finishes_the_daily_deal(tmp_path):
    async with LiveStage(tmp_path).serving() as stage:
        settings, stage.world.main_app_url = web_settings(stage.world), None
        await stage.start(**settings)
        await stage.until(lambda: "web_app" in stage.world.menu_button)
        sara = stage.phone("Sara")
        async with opened(stage.world.tap_menu_button(sara.user).url, 375, 667) as visitor:
            page = visitor.page
            await page.get_by_role("button", name="Today's deal").click()
            await play_to_the_end(page)
            await expect(page.locator(".ranking")).to_contain_text("Your points")
            await expect(page.get_by_role("button", name="hard computer")).to_be_visible()

            await page.route("**/cloth.js", lambda route: route.abort(), times=1)
            await page.reload()
            await expect(page.locator(".ranking")).to_contain_text("Your points")

            stranger, url = stage.phone("Roya"), page.url.partition("#")[0]
            for launch, why in bad_launches(stage.world, sara.user, stranger.user, time.time()):
                await page.goto("about:blank")
                await page.goto(f"{url}#{urlencode({'tgWebAppData': launch})}")
                text = words_in(Language.ENGLISH).label(why)
                await expect(page.locator("#notice")).to_have_text(text)
                assert await page.locator("[data-card]").count() == 0
