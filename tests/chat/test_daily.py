import asyncio
import re
from datetime import datetime
from random import Random
from zoneinfo import ZoneInfo

import pytest

from bot.players import computer
from bot.players.levels import play_round
from bot.rules import Round
from bot.service.computers.worker import Worker
from bot.store.daily import add_member
from bot.table import Person
from bot.table.preferences import DailyScore
from tests.phones import CARD, find_button, last_text, on_screen, play_until, seen
from tests.stage import run_sql

DAY = 24 * 3600
TEHRAN = ZoneInfo("Asia/Tehran")


def at(day, hour=12, minute=0):
    return datetime(2026, 6, day, hour, minute, tzinfo=TEHRAN)


@pytest.fixture
async def friends(stage):
    stage.set_clock(at(10))
    return stage.friends()


async def deal(phone):
    phone.say("/daily")
    await phone.until(lambda: phone.is_passing)
    return phone.cards()


async def finish(phone):
    """Returns their points."""
    known = len(on_screen(phone.chat, "Your points"))
    await play_until([phone], lambda: on_screen(phone.chat, "Your points")[known:])
    return int(
        re.search(r"Your points: (\d+)", seen(on_screen(phone.chat, "Your points")[-1].text))[1]
    )


async def board(friends, phone):
    return seen((await friends.stage.ask(phone, "/daily", friends.group)).text)


async def test_two_people_play_the_same_deal_and_the_group_sees_their_scores(friends):
    sara, kian, neda, omid = friends.phones
    assert "No score: Sara" in await board(friends, sara)
    for phone in (sara, kian):
        await phone.tap("Today's deal", friends.group)
        await phone.until(lambda phone=phone: phone.is_passing)
    assert sara.cards() == kian.cards() == await deal(omid)
    assert not find_button(sara.chat, "💡")
    forged = {"callback_data": f"hint:{friends.stage.core.state.profile(sara.id).daily_table}:1:0"}
    assert "Hints are off" in await sara.press(sara.hand, forged)
    points = {phone.name: await finish(phone) for phone in (sara, kian, omid)}

    text = await board(friends, neda)
    rows = re.findall(r"\d\. (\w+): (\d+)", text)
    assert rows == sorted(((n, str(points[n])) for n in ("Sara", "Kian")), key=lambda r: int(r[1]))
    assert "Omid" not in text, "he has neither asked nor played here"
    assert re.search(r"hard computer, with the same cards: \d+", text)[0] in last_text(omid.chat)
    assert "No score: Neda" in text
    assert not any(CARD.search(seen(message.text)) for message in friends.group.history)
    assert "Games:" not in (await friends.stage.ask(sara, "/stats")).text, "it is not the league's"


async def test_the_board_lists_those_who_have_played_in_the_group_while_they_are_in_it(game):
    await game.finish_in_one_round()
    await deal(game.phones[1])
    await finish(game.phones[1])
    game.stage.world.leave(game.phones[2].user, game.group)
    text = await board(game, game.host)
    assert "1. Kian" in text
    assert "No score: Sara and Omid" in text


async def test_the_same_moves_meet_the_same_replies_across_restarts(friends):
    stage, rounds = friends.stage, []
    for phone in friends.phones[:2]:
        phone.rng = Random(7)
        await deal(phone)
        for _ in range(5):
            await phone.until(lambda phone=phone: phone.is_passing or phone.legal)
            await phone.move()
            if rounds:
                await stage.restart()
        await finish(phone)
        rounds.append((await stage.stored(stage.core.state.profile(phone.id).daily_table)).game)
    assert rounds[0].round == rounds[1].round


async def test_a_deal_comes_from_a_secret_that_is_drawn_on_its_day(friends):
    stage, sara = friends.stage, friends.host
    assert run_sql(stage.database, "SELECT * FROM days") == []
    first = await deal(sara)
    await stage.stop()
    run_sql(stage.database, "DELETE FROM days")
    await stage.start()
    assert await deal(friends.phones[1]) != first


@pytest.mark.parametrize("way", ["wait", "/pause", "/practice", "/leave", "/endgame"])
async def test_it_can_be_put_down_and_picked_up(friends, way):
    stage, sara = friends.stage, friends.host
    await stage.restart(turn_seconds=120 if way == "wait" else 1e6)
    await deal(sara)
    await play_until([sara], lambda: len(sara.cards()) == 9 and sara.legal)
    cards, legal = sara.cards(), sara.legal
    if way != "wait":
        await stage.ask(sara, way)
    if way == "/endgame":
        await sara.tap("End the game")
    await asyncio.sleep(600)
    sara.say("/daily")
    await asyncio.sleep(10)
    assert (sara.cards(), sara.legal) == (cards, legal)
    points = await finish(sara)
    table = await stage.stored(stage.core.state.profile(sara.id).daily_table)
    assert points == table.game.round.scores[0]


async def test_the_par_is_what_hard_scores_from_the_same_seat_against_normal(friends):
    stage = friends.stage
    await deal(friends.host)
    [table] = stage.core.state.tables.values()

    def score_of(level):
        players = [computer(level, seed=table.day), *[computer("normal")] * 3]
        return play_round(Round.deal(table.game.round.dealt), players).scores[0]

    assert score_of("hard") not in (score_of("easy"), score_of("normal")), "or it proves nothing"
    assert f"with the same cards: {score_of('hard')}\n" in await board(friends, friends.host)


async def test_a_group_that_becomes_a_supergroup_keeps_its_daily_board(stage):
    friends = stage.friends(kind="group")
    await board(friends, friends.phones[1])
    friends.group = stage.world.upgrade(friends.group, friends.host.user)
    await asyncio.sleep(5)
    assert "No score: Sara and Kian" in await board(friends, friends.host)


async def test_there_is_one_try_which_forget_does_not_give_back_before_midnight(friends):
    stage, kian = friends.stage, friends.phones[1]
    await board(friends, kian)
    first = await deal(kian)
    points = await finish(kian)
    assert f"Your points: {points}" in (await stage.ask(kian, "/daily")).text
    kian.say("/forget")
    await kian.tap("Yes, delete")
    await stage.read(kian.chat, "I have deleted")
    for trace in (b"Kian", str(kian.id).encode(), kian.id.to_bytes(6)):
        assert trace not in stage.on_disk()
    await stage.restart()
    stage.set_clock(at(10, 23, 58))
    assert "had today's try" in (await stage.ask(kian, "/daily")).text
    assert "Kian" not in await board(friends, friends.host)
    await stage.skip(120)
    assert run_sql(stage.database, "SELECT * FROM tries") == []
    assert await deal(kian) != first


async def test_a_streak_counts_days_and_a_deal_begun_before_midnight_counts_for_its_day(friends):
    stage, sara, streaks = friends.stage, friends.host, []
    for moment in (at(10), at(11, 23, 59), at(12, 18), at(14)):
        stage.set_clock(moment)
        await deal(sara)
        await stage.skip(60)
        await finish(sara)
        streaks.append(re.findall(r"(\d) days in a row", last_text(sara.chat)))
    assert streaks == [[], ["2"], ["3"], []]


async def test_a_deal_that_was_put_down_goes_quietly_after_the_next_day(friends):
    stage, sara = friends.stage, friends.host
    await deal(sara)
    await stage.ask(sara, "/pause")
    await asyncio.sleep(5)
    known = len(sara.chat.history)
    await stage.skip(DAY)
    assert sara.hand
    await stage.skip(DAY)
    assert not stage.core.state.tables
    assert not sara.hand
    assert len(sara.chat.history) == known


async def test_a_private_server_deals_it_to_the_members_of_its_groups(backstage):
    friends, stranger = backstage.friends(), backstage.phone("Roya")
    await backstage.start(allowed_chats=str(friends.group.id))
    assert "private server" in (await backstage.ask(stranger, "/daily")).text
    await board(friends, friends.host)
    await friends.phones[1].tap("Today's deal", friends.group)
    await friends.phones[1].until(friends.phones[1].cards)


async def test_a_deal_begun_before_midnight_is_finished_and_is_on_its_own_days_board(friends):
    stage, sara = friends.stage, friends.host
    old = await stage.ask(sara, "/daily", friends.group)
    cards = await deal(sara)
    await stage.ask(sara, "/pause")
    await stage.skip(DAY)
    assert await deal(sara) == cards
    points = await finish(sara)
    assert "hard computer" in last_text(sara.chat)
    await sara.press(old, old.buttons[0])
    await asyncio.sleep(10)
    [refreshed] = on_screen(friends.group, f"1. Sara: {points}")
    assert (refreshed.id, "10 June" in refreshed.text) == (old.id, True)

    assert "11 June 2026\n" in (today := await board(friends, sara))
    assert "No score: Sara" in today
    await sara.tap("Yesterday", friends.group)
    await stage.until(lambda: len(on_screen(friends.group, f"1. Sara: {points}")) == 2)
    assert await deal(sara) != cards
    await stage.skip(8 * DAY)
    assert "over a week old" in await sara.press(old, old.buttons[0])


async def test_a_board_from_before_boards_knew_their_day_is_not_overwritten(friends):
    old = await friends.stage.ask(friends.host, "/daily", friends.group)
    await friends.stage.skip(DAY)
    await friends.host.press(old, {"callback_data": "day"})
    await friends.stage.read(friends.group, "11 June")
    assert friends.group.messages[old.id] is old


async def test_a_par_that_hard_could_not_finish_is_not_shown_and_is_tried_again(
    friends, monkeypatch
):
    with monkeypatch.context() as busy:
        busy.setattr(Worker, "ask", lambda *_: asyncio.sleep(3600))
        assert "hard computer" not in await board(friends, friends.host)
        await asyncio.sleep(700)
    assert run_sql(friends.stage.database, "SELECT par FROM days") == [(None,)]
    assert "hard computer" in await board(friends, friends.host)


@pytest.mark.parametrize(("hour", "zone"), [(1, "America/Toronto"), (23, "Asia/Tokyo")])
async def test_a_new_time_zone_gives_no_second_try(friends, hour, zone):
    stage, sara = friends.stage, friends.host
    stage.set_clock(at(10, hour))
    await deal(sara)
    await finish(sara)
    await stage.restart(time_zone=zone)
    await asyncio.sleep(60)
    assert "Your points" in (await stage.ask(sara, "/daily")).text


@pytest.mark.parametrize("way", ["a new name", "an old button", "unnoticed"])
async def test_someone_removed_from_a_group_has_no_way_back_to_its_daily_deal(backstage, way):
    stage, friends = backstage, backstage.friends()
    await stage.start(allowed_chats=str(friends.group.id))
    await friends.deal()
    kian, old = friends.phones[1], await stage.ask(friends.host, "/daily", friends.group)
    if way == "unnoticed":
        del friends.group.statuses[kian.id]
    else:
        stage.world.leave(kian.user, friends.group)
    await asyncio.sleep(5)
    stage.world.rename(kian.user, "Kian again")
    await (kian.press(old, old.buttons[-1], follow=False) if "button" in way else kian.tap("☰"))
    await stage.ask(kian, "/leave")
    await asyncio.sleep(30)
    assert "private server" in (await stage.ask(kian, "/daily")).text
    assert ("Kian" in await board(friends, friends.host)) == (way == "unnoticed")


async def test_a_board_of_fifty_long_names_is_sent_whole(friends):
    stage, day = friends.stage, at(10).toordinal()
    async with stage.core.sequencer.change() as change:
        for number in range(1, 61):
            change.records += add_member(friends.group.id, Person(number, "👨‍👩‍👧‍👦" * 9))
            change.edit_profile(
                number, daily_score=DailyScore(day, 26, 999) if number % 2 else None
            )
    text = await board(friends, friends.host)
    assert len(re.findall(r"… \(\d+\)", text)) == 50
