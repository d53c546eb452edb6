"""What the page does by itself, in Chromium, with frames that the test gives it."""

import asyncio
from dataclasses import replace
from random import Random

import pytest
from playwright.async_api import expect

from bot.language import Language
from bot.rules import Standings
from bot.table import FRIENDS, moves, votes
from bot.view.evening import TalkLine
from bot.view.reader import Reader
from bot.view.settings import own_settings
from bot.web.frame import panel_frame
from bot.words import words_in
from tests.positions import position
from tests.processes import eventually
from tests.sandbox.browser import chromium
from tests.web.screens import APP, screen_of, told
from tests.web.test_layout import round_of, seated

pytestmark = pytest.mark.real_time

TABLE = moves.deal(seated(FRIENDS, 4), Random(1))
HELD = "[data-hand] button"


def with_round(round_, **changes):
    return replace(TABLE, game=replace(TABLE.game, round=round_, **changes))


async def test_the_page_by_itself(subtests):
    """The checks share one browser, which takes longer to start than any of them does to run."""
    checks = {name: check for name, check in globals().items() if name.startswith("check_")}
    async with chromium() as browser:
        for name, check in checks.items():
            with subtests.test(name):
                await asyncio.wait_for(check(browser), 60)


async def double_tap(screen, locator, between):
    await locator.hover()  # which waits until it takes taps
    await screen.page.clock.pause_at(await screen.page.evaluate("Date.now() / 1000 + 1"))
    for _ in range(2):
        await screen.page.mouse.down()
        await screen.page.mouse.up()
        await between()
    await asyncio.sleep(0.2)


async def check_a_double_tap_plays_one_card(browser):
    round_ = position("AC KC QC JC 10C 9C 8C 7C 6C AD KD QD JD", after="2C 3C 4C")
    won = with_round(round_.play(3, max(round_.legal_cards(3))))
    async with screen_of(browser) as screen:
        await screen.tell(told(with_round(round_), 4))

        async def lead_again():
            await screen.tell(told(won, 4))
            await expect(screen.page.locator("#headline")).to_contain_text("lead")

        await double_tap(screen, screen.page.locator('[data-card="AC"]'), lead_again)
        assert [order["card"] for order in screen.orders] == ["AC"]


async def check_a_double_tap_on_the_rematch_starts_nothing(browser):
    *_, ended = round_of(with_round(TABLE.game.round, is_last_round=True))
    async with screen_of(browser, 320, 280) as screen:
        await screen.tell(told(ended, 1))

        async def open_the_lobby():
            await screen.tell(told(replace(seated(FRIENDS, 1), id=2), 1))
            await screen.page.locator("main.table .offers .key").first.hover(force=True)

        await double_tap(screen, screen.page.locator(".key", has_text="🔁"), open_the_lobby)
        assert [order["offer"] for order in screen.orders] == ["rematch"]
        assert "?table=2#" in screen.page.url, "a reload must find the new lobby"


async def check_the_pass_and_the_queen_are_shown_for_what_they_are(browser):
    passed = list(round_of(TABLE))[3]
    async with screen_of(browser) as screen:
        await screen.tell(told(passed, 1))
        await expect(screen.page.locator("#arrived")).to_contain_text("From Omid")
        await expect(screen.page.locator(f"{HELD}.received")).to_have_count(3)
        await screen.tell(told(with_round(position("", after="2C 3C 4C AC QS 2S 3S 4S")), 1))
        await expect(screen.page.locator("#arrived")).to_be_hidden()
        await expect(screen.page.locator(".pile .queen")).to_have_count(1)
        await expect(screen.page.locator(".hearts.none")).to_have_count(4)


async def check_a_rounds_end_shows_one_thing_at_a_time(browser):
    *_, last_card, next_round = round_of(with_round(TABLE.game.round, standings=Standings(200)))
    async with screen_of(browser) as screen:
        page = screen.page
        for table in (last_card, next_round):
            await screen.tell(told(table, 1))
        await expect(page.locator("[data-trick] [data-card]")).to_have_count(4)
        assert await page.locator(f"{HELD}, #summary").count() == 0
        await expect(page.locator("#summary")).to_contain_text("is over")
        assert await page.locator(f"{HELD}, [data-trick] [data-card]").count() == 0
        await page.get_by_role("button", name="Next round").click()
        assert await page.locator(HELD).count() == 13


async def check_a_flick_plays_a_card_and_the_trick_is_large(browser):
    round_ = position("AC KC QC JC 10C 9C 8C 7C 6C AD KD QD JD", after="2C 3C 4C")
    async with screen_of(browser, 390, 760) as screen:
        await screen.tell(told(with_round(round_), 4))
        box = await screen.page.locator(f'{HELD}[data-card="JD"] .face').bounding_box()
        assert box["y"] + box["height"] <= 760, "the front row is whole"
        assert (await screen.page.locator(".played").first.bounding_box())["width"] >= 84
        await screen.page.locator(f'{HELD}[data-card="AC"]').hover()
        await screen.page.mouse.down()
        await screen.page.mouse.move(195, 400, steps=5)
        await screen.page.mouse.up()
        await eventually(lambda: screen.orders)
        assert [order["card"] for order in screen.orders] == ["AC"]


async def check_the_rematch_and_a_ballots_choices_are_in_view_at_half_height(browser):
    *_, ended = round_of(with_round(TABLE.game.round, is_last_round=True))
    async with screen_of(browser, 320, 280, 130) as screen:
        await screen.tell(told(votes.propose(TABLE, 2), 1))
        await screen.page.locator("#ballot").click()
        await expect(screen.page.locator("#panel .key").last).to_be_in_viewport(ratio=0.99)
        await screen.page.locator("#panel-close").click()
        await screen.tell(told(ended, 1, line=["Roya", "Mina"]))
        await expect(screen.page.locator(".key", has_text="🔁")).to_be_in_viewport(ratio=0.99)


async def check_a_live_game_keeps_the_screen_on_and_a_lobby_shares_its_link(browser):
    counting = "navigator.wakeLock.request = async () => { asked.push('lock') };"
    async with screen_of(browser, before=APP + counting) as screen:
        await screen.tell(told(seated(FRIENDS, 1), 1))
        await screen.page.locator("#bird-0").wait_for(state="attached")
        await screen.page.get_by_role("button", name="Invite").click()
        asked = await screen.page.evaluate("asked")
        assert ("lock" in asked, "/share/url?url=https%3A%2F%2Ft.me" in asked[-1]) == (False, True)
        await screen.tell(told(TABLE, 1))
        await screen.page.wait_for_function("() => asked.includes('lock')")


async def check_talk_is_kept_and_so_is_a_line_that_is_refused(browser):
    async with screen_of(browser, 320, 280) as screen:
        page = screen.page
        await screen.tell(told(TABLE, 1))
        await page.locator('#table [data-panel="menu"]').click()
        await screen.tell(told(TABLE, 1, talk=[TalkLine(4, "hello", 1.0)]))
        await expect(page.locator("#unread")).to_have_text("1")
        await screen.tell(told(TABLE, 1))
        await screen.hear_from_the_app("back_button_pressed")
        await page.locator('[data-panel="talk"]').click()
        await expect(page.locator(".history")).to_have_text("Omid: hello")
        await page.locator("input").fill("x" * 81)
        await page.keyboard.press("Enter")
        await eventually(lambda: screen.orders)
        await screen.answer("That was not sent.", is_done=False)
        await expect(page.locator("#panel #toast")).to_be_in_viewport()
        await expect(page.locator("input")).to_have_value("x" * 81)
        await page.locator("#panel-close").click()
        await page.locator('#table [data-panel="menu"]').click()
        assert await page.evaluate("document.querySelector('#panel-body').scrollTop") == 0
        backs = [each for each in await page.evaluate("asked") if "back_button" in each]
        assert ["true" in each for each in backs] == [False, True] * 3


async def check_it_keeps_to_what_the_app_says_of_colours_and_edges(browser):
    async with screen_of(browser, theme={"bg_color": -14606047, "text_color": -1}) as screen:
        page = screen.page
        await screen.tell(told(TABLE, 9))
        await expect(page.locator("#table")).to_be_visible()
        await expect(page.locator("html")).to_have_css("background-color", "rgb(10, 20, 36)")
        assert 'web_app_set_header_color {"color":"#0a1424"}' in await page.evaluate("asked")
        assert "web_app_expand {}" not in await page.evaluate("asked"), "a watcher keeps the chat"
        await screen.tell(told(TABLE, 1))
        await screen.hear_from_the_app("safe_area_changed", top=20, left=7, right=5, bottom=30)
        await screen.hear_from_the_app("content_safe_area_changed", top=46)
        await screen.hear_from_the_app("viewport_changed", height=400)
        assert await page.locator("#table").bounding_box() == {
            "x": 7,
            "y": 66,
            "width": 363,
            "height": 304,
        }
        await page.wait_for_function("() => asked.includes('web_app_expand {}')")


async def check_sounds_are_made_until_they_are_switched_off(browser):
    counting = (
        "tones = 0; Object.assign(OscillatorNode.prototype, {start() { tones++ }, stop() {}})"
    )
    first, second, third = list(round_of(TABLE))[3:6]
    async with screen_of(browser, before=APP + counting) as screen:
        page = screen.page
        await screen.tell(told(first, 9))
        await page.locator('#table [data-panel="menu"]').click()
        # The first click may come before the sounds have loaded, and only a click wakes them.
        await page.locator("#panel-title").click()
        await screen.tell(told(second, 9))
        await page.wait_for_function("() => tones === 1")
        await page.get_by_role("button", name="Settings").click()
        await eventually(lambda: screen.orders)
        settings = own_settings(Reader(words_in(Language.ENGLISH), 9), nudge_seconds=15)
        await screen.answer(reading={"panel": panel_frame(settings)})
        await expect(page.locator('#panel [aria-current="true"]')).to_have_text(
            ["Ring me after 15 seconds", "English"]
        )
        await page.get_by_role("switch", name="Sounds").click()
        await screen.tell(told(third, 9))
        await expect(page.locator(".trick .played")).to_have_count(2)
        assert await page.evaluate("tones") == 1


async def check_an_old_web_view_is_sent_to_the_chat_and_never_signs_in(browser):
    async with screen_of(browser, before="delete window.HTMLDialogElement") as screen:
        await expect(screen.page.locator("#failed")).to_contain_text("play in the chat")
        await expect(screen.page.locator("#failed")).to_be_visible()
        assert not screen.said_hello.is_set()


async def check_a_page_that_cannot_start_lets_go_of_the_chat_and_offers_another_try(browser):
    async with screen_of(browser) as screen:
        await screen.page.evaluate("Node.prototype.insertBefore = null")
        await screen.tell(told(TABLE, 1))
        await asyncio.wait_for(screen.is_closed.wait(), 30)
        screen.said_hello.clear()
        await screen.page.get_by_role("button", name="Try again").click()
        await screen.tell(told(TABLE, 1))
        await expect(screen.page.locator("[data-hand] button")).to_have_count(13)


async def check_androids_early_events_count_and_its_errors_do_not(browser):
    android = """addEventListener("DOMContentLoaded", () => {
        Telegram.WebView.receiveEvent("viewport_changed", { height: 300 });
        Telegram.WebView.receiveEvent("popup_closed", null);
        Promise.reject(new Error("of the app's own"));
        throw new Error("of the app's own");
    });"""
    async with screen_of(browser, before=APP + android) as screen:
        await screen.tell(told(TABLE, 1))
        await expect(screen.page.locator("[data-hand]")).to_be_visible()
        await expect(screen.page.locator("html")).to_have_class("short")
        assert 'web_app_setup_back_button {"is_visible":false}' in await screen.page.evaluate(
            "asked"
        )
        await screen.page.evaluate("asked.length = 0")
        await screen.page.set_viewport_size({"width": 400, "height": 600})
        await screen.page.wait_for_function("() => asked.includes('web_app_request_viewport {}')")


async def check_an_error_after_the_start_does_not_end_the_page(browser):
    async with screen_of(browser) as screen:
        await screen.tell(told(TABLE, 1))
        await expect(screen.page.locator("[data-hand]")).to_be_visible()
        await screen.page.evaluate("Node.prototype.insertBefore = null")
        async with screen.page.expect_event("pageerror"):
            await screen.tell(told(list(round_of(TABLE))[5], 1))
        await expect(screen.page.locator("[data-hand]")).to_be_visible()


async def check_a_page_of_another_version_reloads_itself_at_the_same_table(browser):
    async with screen_of(browser) as screen:
        await screen.tell(told(TABLE, 1))
        await expect(screen.page.locator("[data-hand]")).to_be_visible()
        async with screen.page.expect_event("load"):
            await screen.tell({"type": "home", "version": "another"})
        assert f"?table={TABLE.id}#" in screen.page.url
