"""One table, two front ends."""

import asyncio
import re
from random import Random

import pytest

from bot.players.coach.review import Review
from bot.sandbox.botapi import Held
from bot.web.page import READING_SECONDS
from tests.chat.test_review import blunder
from tests.phones import on_screen, play_until, seen


def rings(chat):
    return sum(message.rang and not message.is_edited for message in chat.history)


async def play_on(page):
    rng = Random(1)
    while await page.until(lambda: page.is_due or "ending" in page.table) and page.round:
        await asyncio.sleep(2)
        assert (await page.move(rng))["isDone"]


async def test_a_page_and_three_keyboards_finish_a_game_and_the_chat_catches_up_in_silence(
    game, page_of
):
    await game.skip_to(40)
    sara = game.phones.pop(0)
    page, known, rung = await page_of(sara, game.table), list(sara.chat.history), rings(sara.chat)
    _, ranking = await asyncio.gather(play_on(page), game.finish())
    ending = page.table["ending"]
    assert re.search(r"🏆 (\w+)", seen(ranking.text))[1] == ending["places"][0]["name"]
    assert sara.chat.history == known

    await page.socket.close()
    await asyncio.sleep(20)
    assert len(on_screen(sara.chat, "is over")) == len(page.table["sheets"])
    assert "🏆" in on_screen(sara.chat)[-1].text
    assert not sara.hand
    assert rings(sara.chat) == rung


async def test_anyone_can_change_over_in_mid_trick(game, page_of):
    phone = game.on_turn
    others = [other for other in game.phones if other is not phone]
    page = await page_of(phone, game.table)
    for hide in ("show", "a tap in the chat"):
        await play_until(others, lambda: page.is_due)
        stale = phone.cards()
        await page.move(Random(1))
        await asyncio.sleep(5)
        assert phone.cards() == stale
        await (page.do("show", is_visible=False) if hide == "show" else phone.tap("🔍"))
        await asyncio.sleep(5)
        assert len(phone.cards()) == len(stale) - 1
        await play_until(others, lambda: phone.legal)
        await phone.move()
        assert len(page.round["hand"]) == len(stale) - 2
        await page.do("show", is_visible=True)


async def test_a_page_in_view_starts_the_clock_and_holds_back_no_ring(timed, page_of):
    phone = timed.phones[(timed.table.game.round.turn + 1) % 4]
    page, rung = await page_of(phone, timed.table), rings(phone.chat)
    await timed.on_turn.tap_card(timed.on_turn.legal[0])
    await page.until(lambda: page.is_due)
    await asyncio.sleep(13)
    assert rings(phone.chat) == rung
    await asyncio.sleep(27)
    assert (rings(phone.chat), bool(phone.legal)) == (rung + 1, True)
    await page.do("show", is_visible=False)
    left, length = page.table["seats"][page.table["seat"]]["time"]
    assert (75 < left < 81, length) == (True, 120)
    await asyncio.sleep(83)
    assert page.offers == ["come-back"]
    await page.do("come-back")
    assert page.offers == []


async def test_a_hidden_page_does_not_start_its_players_clock(timed, page_of):
    phone = timed.phones[(timed.table.game.round.turn + 1) % 4]
    page = await page_of(phone, timed.table, is_visible=False)
    timed.stage.api.fault = lambda _, fields: (
        Held(15) if str(fields.get("chat_id")) == str(phone.id) else None
    )
    await play_until([p for p in timed.phones if p is not phone], lambda: page.is_due)
    await asyncio.sleep(10)
    assert not phone.legal, "the chat has yet to show the turn"
    assert page.table["seats"][page.table["seat"]]["time"] is None, "its clock is not running"
    await page.until(lambda: page.table["seats"][page.table["seat"]]["time"] == [120, 120])


async def test_the_page_has_each_seats_own_total_and_its_scores_in_the_order_of_the_seats(
    game, page_of
):
    await game.finish_the_round()
    scores, page = game.table.game.sheets[0].scores, await page_of(game.host, game.table)
    assert scores != scores[::-1], "or it proves nothing"
    assert [seat["total"] for seat in page.table["seats"]] == list(scores)
    assert [(each["scores"], each["out"]) for each in page.table["sheets"]] == [(list(scores), [])]
    assert [seat["name"] for seat in page.table["seats"]] == [p.name for p in game.phones]


async def test_a_refused_card_says_why_and_a_repeated_move_is_harmless(game, page_of):
    page = await page_of(game.on_turn, game.table)
    round_ = page.round
    illegal = next(card for card in round_["hand"] if card not in round_["legal"])
    assert "so you must play one" in (await page.do("play", card=illegal))["text"]
    move = {"card": round_["legal"][0], "trick": round_["trickNumber"]}
    assert [(await page.do("play", **move))["isDone"] for _ in range(2)] == [True, False]
    assert len(page.round["hand"]) == len(round_["hand"]) - 1
    assert "Hints are off" in (await page.do("hint"))["text"]


async def test_talk_and_settings_are_shared_with_the_chat(game, page_of):
    sara, kian = game.phones[:2]
    page = await page_of(sara, game.table)
    await page.do("say", text="<b>hi")
    kian.say("hello")
    await asyncio.sleep(4)
    assert "Sara: <b>hi" in kian.hand.text
    assert [line["text"] for line in page.table["talk"]] == ["<b>hi", "hello"]
    await page.do("habit", preference="mute", on=True)
    await page.do("language", language="fa")
    assert page.table["talk"] == []
    assert game.stage.core.state.profile(sara.id).preferences == {"mute"}
    assert "دست" in page.round["progress"]


async def test_a_vote_reaches_those_whose_chat_is_resting(game, page_of):
    pages = [await page_of(phone, game.table) for phone in game.phones[2:]]
    game.phones[1].say("/endgame")
    for page in pages:
        ballot = await page.until(lambda page=page: page.table["ballot"])
        await page.choose(ballot["rows"][0], "End the game now")
    assert pages[1].table["ending"]["title"] == "The table is closed."


async def test_a_hint_and_a_rematch(stage, page_of):
    sara = stage.phone("Sara")
    await stage.ask(sara, "/practice")
    [table] = stage.core.state.tables.values()
    page = await page_of(sara, table)
    hint = await page.do("hint")
    assert len(set(hint["cards"]) & set(page.round["hand"])) == 3
    assert hint["text"].startswith("Pass ")
    sara.say("/endgame")
    await sara.tap("last round")
    await play_on(page)
    await page.do("rematch")
    assert page.table["id"] != table.id
    assert page.round["mustPass"]


async def test_the_lesson_ends_on_the_page_as_it_does_in_the_chat(stage, page_of):
    sara = stage.phone("Sara")
    await stage.ask(sara, "/learn")
    page = await page_of(sara, *stage.core.state.tables.values())
    await play_on(page)
    await page.do("show", is_visible=False)
    ending, chat = page.table["ending"], await stage.read(sara.chat, "a whole round")
    text = seen(chat.text)
    for line in (ending["title"], *ending["notes"], *(each["took"] for each in ending["places"])):
        assert seen(line) in text
    assert page.offers == ["review", "open"]
    await page.choose(page.table["offers"], "practice game")
    [practice] = stage.core.state.tables.values()
    assert (page.table["id"], practice.options.level) == (practice.id, "normal")


async def test_a_review_comes_to_the_page_that_asked_for_it(stage, page_of):
    game = await (await stage.friends().deal("local 200")).play(1)
    table, phone = game.table, await blunder(game)
    page, other = await page_of(phone, table), await page_of(game.phones[phone is game.host], table)
    assert "No trick" in (await page.do("review", round=9))["text"]
    assert (await page.do("review", round=1))["isDone"]
    review = await page.until(lambda: page.replay["review"])
    remark = next(each for each in review["remarks"] if "Trick 4" in each["heading"])
    assert (remark["trick"], remark["worse"], remark["better"]) == (
        4,
        ["KD"],
        ["6D"],
    )
    await asyncio.sleep(5)
    assert not other.replay
    assert not on_screen(phone.chat, "Your play")


async def test_a_review_that_comes_late_is_not_marked_on_another_round(stage, page_of, monkeypatch):
    async def in_a_minute(job):
        await asyncio.sleep(60)
        return Review((), None)

    game = await (await stage.friends(["Sara"]).deal("200")).play(1)
    await play_until(game.phones, lambda: game.table.game.round.number == 3)
    page = await page_of(game.host, game.table)
    monkeypatch.setattr(stage.core.reviews.worker, "ask", in_a_minute)
    for number in (1, 2):
        await page.do("review", table=game.table.id, round=number)
    await asyncio.sleep(90)
    assert (page.replay["round"], page.replay["review"]) == (2, None)
    await page.until(lambda: page.replay["review"])


async def test_reading_a_rounds_scores_costs_none_of_the_next_turn(game, page_of):
    await game.stage.restart(turn_seconds=120)
    await game.skip_to(44)
    page = await page_of(game.host, game.table)
    others = asyncio.create_task(play_until(game.phones[1:], lambda: page.table["sheets"]))
    while not page.table["sheets"]:
        await (page.move(game.host.rng) if page.is_due else asyncio.sleep(0.1))
    others.cancel()
    await asyncio.sleep(READING_SECONDS + 10)
    left = game.stage.core.clocks.time_left(game.table.id)[game.host.id].seconds
    assert left == pytest.approx(110, abs=0.5)


async def test_a_rematch_gathers_on_the_page(game, page_of):
    pages = [await page_of(phone, game.table, is_visible=False) for phone in game.phones[:2]]
    old = game.table
    await game.finish_in_one_round()
    for page in pages:
        await page.do("rematch", table=old.id)
    assert [page.offers for page in pages] == [["start"], []]
    assert "Only the host" in (await pages[1].do("start"))["text"]
    await pages[0].do("start")
    assert await pages[1].until(lambda: pages[1].is_due)
