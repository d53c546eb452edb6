"""Who may watch a table, what they see, and the line for its seats."""

import asyncio
import re

import pytest

from bot.sandbox.refusal import Refusal
from bot.table.refusal import MOST_GUESTS, MOST_WATCHERS
from tests.phones import find_button, on_screen, seen
from tests.web.pages import cards_in


async def in_line(game, *names):
    phones = [game.stage.phone(name, game.group) for name in names]
    for phone in phones:
        await phone.tap("🪑 I'm next", game.group)
        await asyncio.sleep(5)
    return phones


async def leave_for_good(game, phone):
    assert "gets your seat for good" in (await game.stage.ask(phone, "/leave")).text
    await phone.tap("Leave")
    await asyncio.sleep(10)


async def test_a_watcher_sees_each_card_fall_and_no_hand_talk_or_ballot(game, page_of):
    player = await page_of(game.host, game.table)
    link = re.search(r"startapp=(\w+)", game.button("🎴")[1]["url"])[1]
    page = await page_of(game.stage.phone("Roya", game.group), link=link)
    await player.until(lambda: player.table["onlookers"] == "👁 1 watching")
    await player.do("say", text="secret")
    await player.do("show", is_visible=False)
    game.phones[1].say("/endgame")
    await game.play(7)
    assert len(page.round["trick"]["cards"]) == 3
    assert cards_in(page.table) <= set(map(str, game.table.game.round.public.played))
    assert (page.table["seat"], page.table["talk"], page.table["ballot"]) == (None, [], None)
    assert "👁" not in game.board.text + game.host.hand.text
    for order, details in (("say", {"text": "hi"}), ("hint", {}), ("vote", {"vote": "end"})):
        assert not (await page.do(order, **details))["isDone"]
    await page.socket.close()
    await player.until(lambda: player.table["onlookers"] is None)


@pytest.mark.parametrize(
    ("status", "has_link", "is_answered", "is_let_in"),
    [
        ("member", False, True, True),
        ("left", True, True, False),
        ("kicked", True, True, False),
        ("member", False, False, False),
    ],
)
async def test_only_someone_who_could_sit_may_watch(
    game, page_of, status, has_link, is_answered, is_let_in
):
    roya = game.stage.phone("Roya")
    game.group.statuses[roya.id] = status
    if not is_answered:
        unanswered = Refusal(400, "member list is inaccessible")
        game.stage.api.fault = lambda method, _: unanswered if method == "getChatMember" else None
    page = await page_of(
        roya, link=game.stage.link_to(game.table) if has_link else str(game.table.id)
    )
    assert (bool(page.table), page.refusal) == (is_let_in, None if is_let_in else "app-no-seat")


async def test_under_a_channels_post_the_link_is_enough(stage, page_of):
    friends = stage.friends()
    post = stage.world.post_in_channel(friends.group, "Cards tonight?")
    friends.host.say("/newgame", friends.group, reply_to=post)
    await asyncio.sleep(5)
    roya = stage.phone("Roya")
    assert (await page_of(roya, friends.table)).refusal
    assert (await page_of(roya, link=stage.link_to(friends.table))).table


async def test_a_table_with_no_group_takes_its_key_and_a_game_alone_takes_nobody(stage, page_of):
    sara, roya = stage.phone("Sara"), stage.phone("Roya")
    for command in ("/newgame", "/practice"):
        await stage.ask(sara, command)
    practice, invited = sorted(stage.core.state.tables.values(), key=lambda t: t.is_lobby)
    assert (await page_of(roya, invited)).refusal
    assert (await page_of(roya, link=stage.link_to(invited))).offers == ["join"]
    assert (await page_of(roya, link=stage.link_to(practice))).refusal


async def test_a_watcher_who_leaves_the_group_is_shut_out(game, page_of):
    roya = game.stage.phone("Roya", game.group)
    page = await page_of(roya, game.table)
    game.stage.world.leave(roya.user, game.group)
    await page.until(page.reading.done, seconds=5)
    assert page.refusal == "app-no-seat"


async def test_past_the_limit_a_watcher_is_refused_and_a_player_is_not(game, page_of):
    phones = [game.stage.phone(f"Guest {n}", game.group) for n in range(MOST_WATCHERS + 1)]
    pages = [await page_of(phone, game.table) for phone in phones]
    assert [page.refusal for page in pages] == [None] * MOST_WATCHERS + ["app-crowded"]
    [waiting] = await in_line(game, "Roya")
    assert (await page_of(waiting, game.table)).table, "the line is let in all the same"
    player = await page_of(game.on_turn, game.table)
    heard = [page.heard for page in pages]
    await player.do("play", card=player.round["legal"][0])
    assert [page.heard for page in pages[:-2]] == heard[:-2], "the player is answered first"


async def test_someone_who_leaves_on_the_page_watches_on_without_their_cards(game, page_of):
    page = await page_of(game.phones[1], game.table)
    question = (await page.choose(page.table["menu"], "Leave"))["reading"]["panel"]
    assert "you rank last" in question["lines"][-1]
    await page.choose(question["rows"][0], "Leave")
    assert (page.table["seat"], page.round["hand"], page.offers) == (
        None,
        [],
        ["take-over"],
    )
    await page.do("take-over")
    assert (page.table["seat"], len(page.round["hand"]) > 0) == (1, True)


async def test_the_line_is_shown_outlives_a_restart_and_has_the_first_free_seat(game):
    roya, mina = await in_line(game, "Roya", "Mina")
    assert "number 1 in line" in await roya.tap("🪑 I'm next", game.group)
    await game.stage.restart()
    await asyncio.sleep(10)
    assert "In line: Roya +1" in seen(game.board.text)
    assert not find_button(roya.chat, "table of"), "two are too few for a table of their own"
    kian = game.phones[1]
    await leave_for_good(game, kian)
    assert (roya.hand.rang, mina.hand) == (True, None)
    assert not find_button(kian.chat, "🙋"), "his seat is no longer there to take back"
    assert "In line: Mina" in seen(game.board.text)


async def test_someone_in_another_game_by_then_loses_their_place(game):
    roya, mina = await in_line(game, "Roya", "Mina")
    other = game.stage.friends(["Bijan"])
    other.group.statuses[roya.id] = "member"
    other.phones.append(roya)
    await other.deal()
    await leave_for_good(game, game.host)
    assert (game.table.seat_of(mina.id), game.evening.line) == (0, [])
    assert on_screen(roya.chat, "no longer in line")
    assert on_screen(game.group, "Kian is now the host")


@pytest.mark.parametrize("way", ["button", "/leave", "/forget", "leaving the group"])
async def test_someone_can_leave_the_line(game, way):
    [roya] = await in_line(game, "Roya")
    if way == "button":
        await roya.tap("👋", game.group)
    elif way == "/leave":
        await game.stage.ask(roya, way, game.group)
    elif way == "/forget":
        roya.say(way)
        await roya.tap("Yes, delete")
    else:
        game.stage.world.leave(roya.user, game.group)
    await asyncio.sleep(15)
    assert "Roya" not in game.board.text
    assert len(game.table.here) == 4


async def test_the_line_has_a_limit(game):
    await in_line(game, *(f"Guest {n}" for n in range(MOST_GUESTS - 4)))
    assert "line are full" in await game.stage.phone("Roya", game.group).tap("I'm next", game.group)


async def test_someone_who_cannot_be_rung_is_in_line_once_they_press_start(game, page_of):
    page = await page_of(roya := game.stage.phone("Roya", game.group), game.table)
    assert "press START" in (await page.do("wait"))["text"]
    assert not game.evening.line
    await game.stage.ask(roya, "/start")
    await page.until(lambda: page.offers == ["go-home"])
    await leave_for_good(game, game.host)
    assert (page.table["seat"], len(game.table.here)) == (0, 4)


async def test_someone_elses_rematch_brings_every_page_to_its_lobby_and_so_does_a_reload(
    game, page_of
):
    old, kian = game.table, game.phones[1]
    pages = [
        await page_of(p, old, is_visible=False)
        for p in (kian, game.stage.phone("Roya", game.group))
    ]
    await game.finish_in_one_round()
    await game.host.tap("🔁")
    await asyncio.sleep(1)
    for page in (*pages, await page_of(kian, old)):
        assert (page.table["id"], page.offers[:1]) == (game.table.id, ["join"])
    assert (await pages[0].do("rematch", table=old.id))["isDone"], "its tap was on its way"
    assert pages[0].table["seat"] == game.table.held_seat(kian.id)


async def test_watching_another_table_does_not_hide_that_a_player_cannot_be_reached(game, page_of):
    kian, others = game.phones[1], game.stage.more_friends(game.group, ["Roya"])
    await page_of(kian, (await others.deal()).table)
    game.stage.world.block(kian.user)
    await asyncio.sleep(5)
    assert game.table.seats[1].is_away
