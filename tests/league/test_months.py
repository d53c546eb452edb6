"""Months, champions, and what a ranking and /stats say of the league."""

import asyncio
import re
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.language import Language
from bot.league.calendar import Month
from bot.rules import Standings
from bot.store.league import group_games
from tests.phones import on_screen, seen
from tests.positions import played_out, position
from tests.stage import run_sql

TEHRAN = ZoneInfo("Asia/Tehran")


async def won_by(friends, seat, *, deal=True):
    if deal:
        await friends.deal()
    totals = tuple(0 if each == seat else 50 + 45 * each for each in range(4))
    await friends.rig(standings=Standings(200, totals))
    return seen((await friends.finish_in_one_round()).text)


@pytest.mark.parametrize(
    ("language", "last_day", "month", "after"),
    [
        ("fa", date(2025, 3, 20), "اسفند ۱۴۰۳", "فروردین ۱۴۰۴"),  # the 30th, of a leap year
        ("fa", date(2026, 3, 20), "اسفند ۱۴۰۴", "فروردین ۱۴۰۵"),  # the 29th
        ("en", date(2028, 2, 29), "February 2028", "March 2028"),
    ],
)
async def test_a_month_turns_at_tehrans_midnight_and_its_champion_is_told_once(
    backstage, language, last_day, month, after
):
    stage = backstage
    midnight = datetime.combine(last_day + timedelta(1), datetime.min.time(), TEHRAN)
    stage.set_clock(midnight - timedelta(hours=25))
    await stage.start(default_language=language)
    friends = stage.friends()
    await won_by(friends, 1)
    stage.set_clock(midnight - timedelta(minutes=2))
    await asyncio.sleep(100)
    assert not on_screen(friends.group, "🥇")
    await asyncio.sleep(60)
    await stage.restart()
    await asyncio.sleep(100)
    [champion] = on_screen(friends.group, "🥇")
    assert f"{month}: Kian" in seen(champion.text)

    await friends.host.press(champion, champion.buttons[0])
    await asyncio.sleep(10)
    assert len(on_screen(friends.group, month)) == 2
    await won_by(friends, 2)
    top = await stage.ask(friends.host, "/top", friends.group)
    await friends.host.press(top, top.keyboard[-1][0])
    for name, winner in (after, "Neda"), (month, "Kian"), (after, "Neda"):
        shown = await stage.until(
            lambda name=name: name in (m := friends.group.messages[top.id]).text and m
        )
        assert winner in seen(shown.text).splitlines()[2]
        [other] = shown.keyboard[0]
        await friends.host.press(shown, other)


async def test_a_month_that_ends_while_the_bot_is_down_is_told_in_the_games_topic(backstage):
    await backstage.start(time_zone="America/Toronto")
    backstage.set_clock(datetime(2026, 7, 1, 2, tzinfo=UTC))  # still June there
    friends = backstage.friends()
    friends.group.topics, friends.topic = {7: True}, 7
    await won_by(friends, 3)
    await backstage.stay_down(70 * 24 * 3600)
    await asyncio.sleep(60)
    [champion] = on_screen(friends.group, "🥇")
    assert (champion.topic, "June 2026: Omid" in champion.text) == (7, True)


async def test_a_group_that_becomes_a_supergroup_is_told_of_its_champion(stage):
    friends = stage.friends(kind="group")
    await won_by(friends, 1)
    group = stage.world.upgrade(friends.group, friends.host.user)
    await asyncio.sleep(5)
    await stage.skip(40 * 24 * 3600)
    [champion] = on_screen(group, "🥇")
    assert "Kian" in champion.text


async def test_a_month_against_computers_alone_has_no_champion(stage):
    friends = stage.friends(["Sara"])
    await won_by(friends, 0)
    await stage.skip(40 * 24 * 3600)
    assert not on_screen(friends.group, "🥇")


def test_every_month_ends_where_the_next_begins():
    for language in Language:
        for day in (date(2024, 1, 1) + timedelta(n) for n in range(0, 4000, 9)):
            month = Month.of(day, language)
            end = datetime.fromtimestamp(month.ends_at(TEHRAN), TEHRAN)
            assert Month.of((end - timedelta(seconds=1)).date(), language) == month
            assert Month.of(end.date(), language) > month


async def test_the_ranking_shows_each_ratings_change(stage, monkeypatch):
    monkeypatch.setattr("bot.league.rows.SETTLED_AFTER_ROUNDS", 1)
    friends, ratings = stage.friends(), dict.fromkeys(("Sara", "Kian", "Neda", "Omid"), 1000)
    for seat in (1, 0, 1, 2):
        await stage.skip(2 * 3600)
        ranking = await won_by(friends, seat)
        moved = re.findall(r"(\w+) (\d+) \(([+−]\d+)\)", ranking)
        assert len(moved) == 4
        for name, rating, change in moved:
            ratings[name] += int(change.replace("−", "-"))
            assert ratings[name] == int(rating)
    top = seen((await stage.ask(friends.host, "/top", friends.group)).text)
    assert all(f"{name}: {rating}" in top for name, rating in ratings.items())


async def test_stats_in_reply_shows_that_persons_record_here_and_the_head_to_head(stage):
    friends, elsewhere = stage.friends(), stage.friends(["Roya"])
    sara, kian = friends.phones[:2]
    for seat in (1, 1, 0):
        await won_by(friends, seat)
    elsewhere.phones += [sara, kian]
    elsewhere.group.statuses |= {sara.id: "member", kian.id: "member"}
    await won_by(elsewhere, 2)

    async def stats(phone, message):
        return seen((await stage.ask(phone, "/stats", friends.group, reply_to=message)).text)

    hello = stage.world.say(kian.user, friends.group, "hello")
    text = await stats(sara, hello)
    assert text.startswith("Kian, in this group\nGames: 3\nWins: 2")
    assert "\nGames with Sara: 3. Kian finished ahead in 2, and Sara in 1.\n" in text
    assert "Games with" not in await stats(kian, hello)
    assert (await stats(sara, on_screen(friends.group)[-1])).startswith("Sara, in this group")
    assert "no game together" in await stats(stage.phone("Mina", friends.group), hello)


async def test_a_new_time_zone_gives_no_second_champion(stage):
    friends = stage.friends()
    stage.set_clock(datetime(2026, 6, 30, 23, tzinfo=TEHRAN))
    await won_by(friends, 1)
    await stage.skip(3600)
    await stage.restart(time_zone="America/Toronto")
    await won_by(friends, 2)
    await stage.skip(24 * 3600)
    assert len(on_screen(friends.group, "🥇")) == 1


async def test_two_people_with_one_name_keep_their_numbers_in_every_list(stage):
    friends = stage.friends(["Sara", "Kian", "Sara", "Omid"])
    friends.phones.reverse()  # so they sit in another order than that of their ids
    friends.host = friends.phones[0]
    winner, ranking = friends.phones[1], await won_by(friends, 1)
    assert "🏆 Sara (2)" in ranking
    await stage.restart()
    assert "1. Sara (2)" in seen((await stage.ask(winner, "/top", friends.group)).text)
    assert (await stage.ask(winner, "/stats", friends.group)).text.startswith("Sara (2), in")
    assert "Sara (1), Kian, Sara (2)" in (await stage.ask(winner, "/daily", friends.group)).text
    winner.say("/forget")
    await winner.tap("Yes, delete")
    assert str(winner.id).encode() not in stage.on_disk()


async def test_level_players_are_in_one_order_on_the_sheet_the_ranking_and_the_league(stage):
    friends = stage.friends()
    friends.phones.reverse()
    friends.host = friends.phones[0]
    await friends.deal()
    await friends.rig(round=(round_ := position("", after="2C")), is_last_round=True)
    level = tuple(30 - score for score in played_out(round_).scores)
    await friends.rig(standings=Standings(100, level))
    await friends.skip_to(52)
    await asyncio.sleep(20)
    await stage.ask(friends.host, "/top", friends.group)
    for message in on_screen(friends.group)[-3:]:
        names = re.findall(r"(Sara|Kian|Neda|Omid): ", seen(message.text))
        assert names == ["Sara", "Kian", "Neda", "Omid"]


async def test_ratings_are_worked_out_anew_beside_a_game_and_again_after_a_stop(
    stage, monkeypatch, caplog
):
    async def slowly(*arguments):
        await asyncio.sleep(1000)
        return await group_games(*arguments[:-1], 5)

    def standings():
        return run_sql(stage.database, "SELECT * FROM standings ORDER BY 1, 2, 3")

    friends = stage.friends()
    for seat in (0, 1):
        await won_by(friends, seat)
    before = standings()
    await stage.stop()
    run_sql(stage.database, "DELETE FROM standings")
    monkeypatch.setattr("bot.store.league.group_games", slowly)
    await stage.start()
    await asyncio.sleep(1500)
    assert "working the ratings out" in (await stage.ask(friends.host, "/top", friends.group)).text
    assert "ratings of 1 groups anew" in caplog.text
    await stage.restart()
    await asyncio.sleep(5000)
    assert standings() == before

    await stage.stop()
    run_sql(stage.database, "DELETE FROM standings")
    await stage.start()
    await won_by(friends, 2)
    await asyncio.sleep(6000)
    assert (await stage.ask(friends.host, "/top", friends.group)).text.count("(3 games") == 4


async def test_a_month_that_ends_while_ratings_are_worked_out_anew_still_has_a_champion(stage):
    await won_by(friends := stage.friends(), 1)
    await stage.stop()
    run_sql(stage.database, "DELETE FROM standings")
    stage.skipped += 5 * 24 * 3600
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("bot.store.league.group_games", lambda *_: asyncio.sleep(1e6))
        await stage.start()
        await asyncio.sleep(100)
    await stage.restart()
    await stage.read(friends.group, "The champion of May 2026: Kian")
