"""Ending a table early: by the host, by an admin, and by vote."""

import asyncio

import pytest

from bot.table import Vote
from tests.phones import find_button, last_text, on_screen


def votes(game):
    return [seat.vote for seat in game.table.seats]


async def test_an_admin_who_is_not_playing_ends_a_game_with_no_result(game):
    roya = game.stage.phone("Roya")
    game.group.statuses[roya.id] = "administrator"
    assert "doesn't count" in (await game.stage.ask(roya, "/endgame", game.group)).text
    assert await game.phones[1].tap("End the game", game.group) == "Only the host can do that."
    assert game.table
    await roya.tap("End the game", game.group)
    await asyncio.sleep(10)
    assert game.table is None
    assert not on_screen(game.group, "🏆")
    assert all("closed" in last_text(each.chat) and not each.hand for each in game.phones)


async def test_another_players_endgame_opens_a_vote(game):
    roya = game.stage.phone("Roya", game.group)
    assert "don't have a seat" in (await game.stage.ask(roya, "/endgame", game.group)).text
    assert "It takes 3 votes" in (await game.stage.ask(game.phones[1], "/endgame", game.group)).text
    assert "don't have a seat" in await roya.tap("End the game", game.group)
    for phone in game.phones[1:3] * 2:
        await phone.tap("End the game", game.group)
    await game.stage.restart()
    assert game.table
    await game.phones[3].tap("End the game", game.group)
    assert game.table is None


async def test_the_last_round_ends_with_a_ranking(stage):
    friends = await stage.friends().deal("200")
    friends.host.say("/endgame", friends.group)
    await friends.host.tap("last round", friends.group)
    assert "after one round" in (await friends.finish()).text


@pytest.mark.parametrize("voter", [0, 2], ids=["host", "admin"])
async def test_the_hosts_or_an_admins_tap_on_a_ballot_is_one_vote(game, voter):
    game.group.statuses[game.phones[2].id] = "administrator"
    game.phones[1].say("/endgame", game.group)
    assert await game.phones[voter].tap("End the game", game.group) == "Your vote is in."
    assert votes(game).count(Vote.END) == 2


async def test_sending_endgame_again_changes_nobodys_vote(game):
    sara, kian, neda, omid = game.phones
    kian.say("/endgame")
    await neda.tap("Don't end")
    await kian.tap("last round")
    for phone in (kian, neda, omid, sara):
        await game.stage.ask(phone, "/endgame")
    await sara.tap("Ask for a vote")
    assert votes(game) == [None, Vote.LAST_ROUND, Vote.PLAY_ON, None]


async def test_a_vote_counts_those_who_are_here(game):
    sara, kian, neda, omid = game.phones
    for phone in (neda, omid):
        game.stage.world.leave(phone.user, game.group)
    await asyncio.sleep(5)
    assert "I'm back" in (await game.stage.ask(omid, "/endgame")).text
    assert "I'm back" in (await game.stage.ask(omid, "/pause")).text
    assert "It takes 2 votes" in (await game.stage.ask(kian, "/endgame")).text
    assert "I'm back" in await neda.tap("End the game")
    await sara.tap("End the game")
    assert game.table is None


async def test_a_vote_that_cannot_carry_is_neither_offered_nor_left_open(stage):
    friends = await stage.friends(["Sara", "Kian"]).deal()
    question = await stage.ask(friends.host, "/endgame")
    await friends.host.tap("Ask for a vote")
    await stage.read(friends.group, "It takes 2 votes")
    stage.world.leave(friends.phones[1].user, friends.group)
    await stage.read(friends.group, "did not carry", seconds=20)
    assert "vote" not in str((await stage.ask(friends.host, "/endgame")).as_json()).lower()
    assert "A vote takes two" in await friends.host.press(question, question.buttons[0])


async def test_a_vote_needs_two_where_two_have_seats_and_lapses(stage):
    friends = await stage.friends(["Sara", "Kian"]).deal()
    friends.host.say("/endgame")
    await friends.host.tap("Ask for a vote")
    await stage.read(friends.group, "It takes 2 votes")
    await asyncio.sleep(200)
    await stage.restart()
    assert votes(friends)[0] is Vote.END
    await asyncio.sleep(140)
    assert on_screen(friends.group, "did not carry")
    assert not find_button(friends.group, "End the game")
    assert friends.table.is_running


@pytest.mark.parametrize("asker", [0, 1], ids=["question", "ballot"])
async def test_a_question_about_the_lobby_dies_with_the_deal(stage, asker):
    friends = stage.friends()
    await friends.open(seated=3)
    friends.phones[asker].say("/endgame", friends.group)
    question, close = await stage.until(lambda: friends.button("Close the table"))
    await friends.phones[3].tap("🪑", friends.group)
    await stage.until(lambda: friends.host.is_passing)
    assert "Too late" in await friends.host.press(question, close)
    await asyncio.sleep(15)
    assert friends.table.is_running
    assert not friends.button("Close the table")


async def test_a_question_about_a_round_dies_with_that_round(game):
    question = await game.stage.ask(game.host, "/endgame")
    await game.finish_the_round()
    for button in question.buttons:
        assert "Too late" in await game.host.press(question, button)
    assert (game.table.game.is_last_round, votes(game)) == (False, [None] * 4)


async def test_a_button_that_understates_its_cost_asks_again(game):
    question = await game.stage.ask(game.host, "/endgame")
    toast = await game.host.press(question, {"callback_data": f"end:{game.table.id}:1:n:end"})
    assert "read the question again" in toast
    assert game.table
