"""A replay in Chromium. The bot shares the test's loop, so that the test can move its calendar."""

import asyncio
import re
from dataclasses import replace

import pytest
from playwright.async_api import expect

from bot.rules import Card
from bot.sandbox.miniapp import with_launch_parameters
from bot.service.computers.worker import Worker
from bot.table import moves
from bot.table.game import Movers
from tests.chat.test_review import OPENING, as_the_first
from tests.phones import on_screen, play_until
from tests.positions import position
from tests.sandbox.browser import opened
from tests.stage import Stage
from tests.web.pages import web_settings
from tests.web.test_browser import HELD, play_card, play_to_the_end

pytestmark = pytest.mark.real_time

SHOWN = "[data-held]:not(.gone)"
FITS = """() => [...document.querySelectorAll("#replay button, .held, .played")]
    .map((node) => node.getBoundingClientRect())
    .every((box) => box.left > -1 && box.right < innerWidth + 1)
    && document.querySelector(".controls").getBoundingClientRect().bottom < innerHeight + 1"""


@pytest.fixture
async def stage(tmp_path, monkeypatch):
    """A worker would wait for an idle processor, which the other tests may not leave it."""
    monkeypatch.setattr(Worker, "ask", lambda _, job: asyncio.to_thread(job.answer))
    stage = Stage(tmp_path / "bidel.db")
    stage.api.latency, stage.patience = 0, 60
    await stage.start(paced=False, pause_seconds=0, **web_settings(stage.world))
    yield stage
    await stage.stop()


async def game_with_a_blunder(stage):
    """Finish a game whose last to the fourth trick takes the queen, and return them."""
    friends = stage.friends()
    await stage.ask(friends.host, "/newgame", friends.group)
    for phone in friends.phones:
        await phone.tap("🪑", friends.group)
        await stage.until(lambda phone=phone: phone.chat.history)
    await stage.until(lambda: all(phone.is_passing for phone in friends.phones))
    round_ = position("KD 6D 9C JC 4H 7H 10H 2S 6S 9S", OPENING)
    seat, round_ = round_.turn, as_the_first(round_.play(round_.turn, Card.KING_OF_DIAMONDS))
    only_that_move = Movers("a" * 56).after(seat, 4, "p")
    async with stage.core.sequencer.change() as change:
        game = replace(friends.table.game, round=round_, movers=only_that_move, is_last_round=True)
        table = replace(friends.table, game=game)
        while len(table.game.round.public.played) < 48:
            view = table.game.round.view(table.game.round.turn)
            table = moves.move_for(table, view.seat, frozenset({min(view.legal_cards)}))
        change.put(table)
    await stage.read(friends.group, "🏆")
    return friends, friends.phones[seat]


async def test_someone_finds_a_game_next_day_reads_why_a_card_was_bad_and_sends_it(stage):
    friends, loser = await game_with_a_blunder(stage)
    stage.skipped += 24 * 3600
    world = stage.world

    def launch(phone, start=""):
        signed = world.launch_data(phone.user, signed_at=stage.now(), start_param=start)
        query = f"?tgWebAppStartParam={start}" if start else ""
        return with_launch_parameters(world.main_app_url + query, signed, is_dark=False)

    async with opened(launch(loser), 360, 640) as visitor:
        page = visitor.page

        async def tap(name):
            await page.get_by_role("button", name=name).click()

        await tap(re.compile("🔍 .*one round"))
        await expect(page.locator(SHOWN)).to_have_count(52)
        await expect(page.locator(".foot .moving")).to_have_count(3)
        for name, held in (("Trick »", 48), ("Card ›", 47), ("« Trick", 48), ("‹ Card", 49)):
            await tap(name)
            await expect(page.locator(SHOWN)).to_have_count(held)

        await tap("⚠️ Trick 4")
        await expect(page.locator(".remark")).to_contain_text("Duck high. Stay out of this trick")
        await expect(page.locator(".foot .better")).to_have_attribute("data-held", "6D")
        await expect(page.locator(".played.foot.worse")).to_have_attribute("data-card", "KD")
        for width, height in ((320, 280), (320, 550), (360, 640)):
            await page.set_viewport_size({"width": width, "height": height})
            await page.wait_for_function(FITS)

        await page.get_by_role("button", name="Send to the group").dblclick()
        sent = await stage.read(friends.group, "Look at trick 4")
        assert len(on_screen(friends.group, "Look at trick 4")) == 1
        await page.reload()
        await expect(page.locator(".played.foot")).to_have_attribute("data-card", "KD")
        link = sent.buttons[-1]["url"].partition("startapp=")[2]
        await page.goto("about:blank")
        await page.goto(launch(stage.phone("Roya", friends.group), link))
        await expect(page.locator('[data-trick] [data-card="QS"]')).to_be_visible()
        await expect(page.locator(".marks, header .key:not(#leave-replay)")).to_have_count(0)
        await tap("Card ›")
        await expect(page.locator("#spoken p")).to_have_count(1)
        await tap("‹ Card")
        await page.route("**/replay.js", lambda route: route.abort(), times=1)
        await page.reload()
        await expect(page.locator('[data-trick] [data-card="QS"]')).to_be_visible()

        await page.goto("about:blank")
        await page.goto(launch(stage.phone("Mina"), link))
        await expect(page.locator("#toast")).to_contain_text("only for members")
        assert "Sara" not in await page.content()


async def test_a_daily_deals_replay_turns_between_ones_own_play_and_hards(stage, monkeypatch):
    monkeypatch.setattr("bot.service.computers.jobs._PAR_PLAYOUTS", 0)
    sara, world = stage.phone("Sara"), stage.world
    await stage.ask(sara, "/daily")
    await play_until([sara], lambda: on_screen(sara.chat, "Your points"))
    signed = world.launch_data(sara.user, signed_at=stage.now())
    url = with_launch_parameters(world.main_app_url, signed, is_dark=False)
    async with opened(url, 360, 640) as visitor:
        page = visitor.page
        await page.get_by_role("button", name="Daily deal").click()
        for number, name in ((1, "Hard"), (0, "Sara")):
            await page.locator("header .rounds").click()
            await page.locator("#panel .key").nth(number).click()
            await expect(page.locator(".replay .foot .name")).to_have_text(name)


async def test_someone_solves_a_puzzle_tries_a_round_again_and_takes_a_card_back(stage):
    signed = stage.world.launch_data(stage.phone("Sara").user, signed_at=stage.now())
    url = with_launch_parameters(stage.world.main_app_url, signed, is_dark=False)
    async with opened(url, 360, 640) as visitor:
        page = visitor.page
        await page.get_by_role("button", name="Puzzles").click()
        await play_card(page)
        await expect(page.locator("#headline")).to_contain_text(re.compile("✅|❌"))
        await page.get_by_role("button", name="Next puzzle").click()
        await expect(page.locator("#headline")).to_contain_text("Your turn")

        await page.locator('#table [data-panel="menu"]').click()
        await page.get_by_role("button", name="Home").click()
        await page.get_by_role("button", name="Today's deal").click()
        await play_to_the_end(page)
        await page.get_by_role("button", name="🎓").click()
        await page.locator(".marks .key").first.wait_for()
        for _ in range(2):
            await page.get_by_role("button", name="Trick »").click()
        await page.locator("#retry").click()
        await page.get_by_role("button", name="Cards gone").click()
        await expect(page.locator("#panel")).to_contain_text("Cards that are gone")
        await page.locator("#panel-close").click()
        while await page.locator(f"{HELD}[data-legal]").count() < 2:
            await play_card(page)
            await page.locator(f"{HELD}[data-legal]").first.wait_for()
        card = await play_card(page)
        await page.locator('#table [data-panel="menu"]').click()
        await page.get_by_role("button", name="Take my card back").click()
        await expect(page.locator(f'{HELD}[data-legal][data-card="{card}"]')).to_be_visible()
