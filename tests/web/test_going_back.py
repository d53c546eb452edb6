"""Finished games on the page: home's list, replays, and who may have them."""

import asyncio
from random import Random

import pytest

from tests.solo import finish_alone
from tests.web.pages import cards_in


async def test_home_lists_games_and_a_record_and_a_replay_has_every_card(game, page_of):
    table = game.table
    await game.finish_the_round()
    await game.skip_to(8)
    page = await page_of(game.phones[1], is_home=True)
    going_on = await page.do("look", table=table.id, round=2)
    assert cards_in(going_on) == set(map(str, game.table.game.round.public.played))
    await game.finish_in_one_round()
    await page.until(lambda: page.home["games"])
    assert [each["choice"]["intent"]["table"] for each in page.home["games"]] == [table.id]
    assert "Games: 1" in page.home["record"]

    await page.do("look", table=table.id, round=1)
    replay, first = page.replay, table.game.round
    assert (replay["seat"], replay["names"][1], len(replay["rounds"])) == (1, "Kian", 2)
    assert replay["dealt"] == [[str(card) for card in sorted(hand)] for hand in first.dealt]
    assert replay["passTo"] == [1, 2, 3, 0]
    assert replay["tricks"][0]["cards"] == [str(card) for card in first.tricks[0].cards]
    assert len({card for trick in replay["tricks"] for card in trick["cards"]}) == 52
    assert len(replay["byStandIns"]) == 0

    review = await page.until(lambda: page.replay["review"])
    assert {remark["seat"] for remark in review["remarks"]} <= {1}


@pytest.mark.parametrize("order", ["look", "par", "review", "send"])
async def test_a_stranger_gets_nothing_of_a_round_even_with_its_link(game, page_of, order):
    table, heard = game.table, []
    await game.finish_in_one_round()
    page = await page_of(game.stage.phone("Mina"), is_home=True, on_message=heard.append)
    for key in ("", table.round_key):
        assert not (await page.do(order, table=table.id, round=1, key=key))["isDone"]
    assert (cards_in(heard), "Sara" in str(heard)) == (set(), False)


async def test_a_game_alone_opens_only_by_its_players_link(stage, page_of):
    table = await finish_alone(stage, stage.phone("Sara"), "/practice")
    page = await page_of(stage.phone("Kian"), is_home=True)
    answers = [
        await page.do("look", table=table.id, round=1, key=key) for key in ("", table.round_key)
    ]
    assert [answer["isDone"] for answer in answers] == [False, True]
    assert not (await page.do("send", table=table.id, round=1, key=table.round_key))["isDone"]


async def test_neither_a_daily_deal_nor_its_par_opens_before_ones_own_try(stage, page_of):
    table = await finish_alone(stage, stage.phone("Sara"), "/daily")
    page = await page_of(kian := stage.phone("Kian"), is_home=True)

    async def opened():
        asked = {"table": table.id, "round": 1, "key": table.round_key}
        return [(await page.do(order, **asked))["isDone"] for order in ("look", "par")]

    assert (await opened(), page.replay) == ([False, False], None)
    await finish_alone(stage, kian, "/daily")
    assert await opened() == [True, True]


def round_one(table, **more):
    return {"id": 0, "do": "look", "table": table.id, "round": 1} | more


async def test_a_replay_outlasts_the_ranking_and_the_next_lobby_and_leads_back_there(game, page_of):
    await game.finish_the_round()
    page = await page_of(game.host, table := game.table)
    await page.do("look", round=1)
    await game.finish_in_one_round()
    await game.phones[1].tap("🔁", game.group)
    await asyncio.sleep(5)
    assert (page.replay["table"], page.replay["cameFrom"]) == (table.id, table.id)
    await page.do("back")
    assert page.table["id"] == game.table.id != table.id


async def test_a_replay_that_a_link_opened_says_when_it_is_the_readers_turn(game, page_of):
    await game.finish_the_round()
    await asyncio.sleep(5)
    phone = next(phone for phone in game.phones if game.table.due_from(phone.id))
    page = await page_of(phone, is_home=True, replay=round_one(game.table))
    assert (page.heard, page.replay["isDue"]) == (1, True)
    await page.do("back")
    assert page.is_due


async def test_a_sign_in_opens_only_a_replay(game, page_of):
    page = await page_of(game.host, replay=round_one(game.table, do="offer", offer="pause"))
    assert (page.refusal, game.table.is_paused) == ("app-stale", False)


async def test_forget_closes_ones_own_replay_and_takes_the_name_off_the_others(game, page_of):
    table, (sara, kian, *_) = game.table, game.phones
    await game.finish_in_one_round()
    own, other = [await page_of(p, is_home=True, replay=round_one(table)) for p in (kian, sara)]
    kian.say("/forget")
    await kian.tap("Yes, delete")
    await asyncio.sleep(5)
    assert own.replay is None
    assert "Kian" not in str([own.home, other.replay["names"], other.replay["rounds"]])


async def test_a_ranking_and_a_replay_know_the_computers_from_the_person(stage, page_of):
    sara, rng = stage.phone("Sara"), Random(1)
    await stage.ask(sara, "/learn")
    [table] = stage.core.state.tables.values()
    page = await page_of(sara, table)
    while await page.until(lambda: page.is_due or page.table.get("ending")) is True:
        await page.move(rng)
    seats = [(place["isComputer"], place["name"]) for place in page.table["ending"]["places"]]
    await page.do("look", table=table.id, round=1)
    assert sorted(zip(page.replay["computers"], page.replay["names"], strict=True)) == sorted(seats)
    assert [name for is_computer, name in seats if not is_computer] == ["Sara"]
    assert "🤖" not in str(seats)
