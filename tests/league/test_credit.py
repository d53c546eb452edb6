"""Whose a seat's result is. The ranking, /top and /stats must agree on it."""

import asyncio
import itertools
import re
import shutil

import pytest

from bot.rules import Standings
from tests.phones import seen
from tests.stage import run_sql
from tests.store.make_fixture import FIXTURES

FAR_APART = Standings(200, (150, 0, 50, 100))  # no one round can change the order


async def league(friends):
    """Each name with its rating and wins, the best first."""
    text = seen((await friends.stage.ask(friends.host, "/top", friends.group)).text)
    rows = re.findall(r"\d\. (\w+): (\d+)\? \(1 game, (\d) win", text)
    return {name: (int(rating), int(wins)) for name, rating, wins in rows}


def winners(ranking):
    return re.findall(r"🏆 (.+):", seen(ranking.text))


@pytest.mark.parametrize("cards", [0, 47], ids=["early", "late"])
async def test_a_leavers_seat_is_the_computers_and_the_leaver_ranks_last(stage, cards):
    friends = await stage.friends().deal()
    await friends.rig(standings=FAR_APART)
    if cards:
        await friends.skip_to(cards)
    kian = friends.phones.pop(1)
    await stage.ask(kian, "/leave")
    ranking = await friends.finish_in_one_round()
    assert winners(ranking) == ["🤖 Hoopoe"]
    assert "\n🤖 Hoopoe played in the seat of Kian.\nLeft, so ranked last: Kian" in seen(
        ranking.text
    )
    rows = await league(friends)
    assert (list(rows), rows["Kian"][1]) == (["Neda", "Omid", "Sara", "Kian"], 0)
    assert "Games: 1\nWins: 0" in (await stage.ask(kian, "/stats")).text


@pytest.mark.parametrize(("cards", "counts"), [(None, True), (16, True), (32, False)])
async def test_a_latecomer_is_counted_if_they_played_most_of_it(stage, cards, counts):
    friends = await stage.friends(["Sara", "Kian", "Neda"]).deal()
    await friends.rig(standings=Standings(200, (150, 50, 100, 0)))
    if cards:
        await friends.skip_to(cards)
    friends.phones.append(roya := stage.phone("Roya", friends.group))
    await roya.tap("🪑", friends.group)
    notice = await stage.read(friends.group, "Roya has taken a seat")
    assert "plays most of it" in notice.text or not cards
    ranking = await friends.finish_in_one_round()
    assert winners(ranking) == ["Roya" if counts else "🤖 Canary"]
    assert ("too late for it to count: Roya" in seen(ranking.text)) != counts
    assert ((await league(friends)).get("Roya", (0, 0))[1] == 1) == counts
    assert ("Wins: 1" in (await stage.ask(roya, "/stats")).text) == counts


async def test_a_latecomer_who_leaves_ranks_last_too(stage):
    friends = await (await stage.friends(["Sara", "Kian", "Neda"]).deal()).skip_to(40)
    roya = stage.phone("Roya", friends.group)
    await roya.tap("🪑", friends.group)
    await roya.until(roya.cards)
    await stage.ask(roya, "/leave")
    await friends.finish_in_one_round()
    assert list(await league(friends))[3] == "Roya"


@pytest.mark.parametrize(("cards", "was_away"), [(8, True), (36, False)])
async def test_someone_away_for_most_of_a_game_ranks_after_those_who_played(game, cards, was_away):
    await game.rig(standings=FAR_APART)
    await game.skip_to(cards)
    kian = game.phones.pop(1)
    game.stage.world.leave(kian.user, game.group)
    await asyncio.sleep(1)
    await game.skip_to(44)
    await kian.tap("🙋")
    game.phones.append(kian)
    ranking = await game.finish_in_one_round()
    assert winners(ranking) == ["🤖 Hoopoe" if was_away else "Kian"]
    assert ("Away for most of it" in ranking.text) == was_away
    rows = await league(game)
    assert (list(rows).index("Kian"), rows["Kian"][1]) == ((3, 0) if was_away else (0, 1))


async def test_the_loser_of_an_extra_round_is_second(game):
    await game.rig(standings=Standings(50, (40, 67, 59, 61), frozenset({0, 1})))
    lines = seen((await game.finish()).text).splitlines()[2:6]
    order = [re.search(r"(\w+):", line)[1] for line in lines]
    assert order[2:] == ["Neda", "Omid"]
    assert list(await league(game)) == order


@pytest.mark.parametrize("way", ["ends it", "replaces it", "leaves, and ends it as an admin"])
async def test_a_host_who_ends_a_rated_game_alone_ranks_last(game, way):
    stage, sara = game.stage, game.host
    await game.finish_the_round()
    await game.rig(standings=Standings(200, (60, 0, 50, 100)))
    if way != "ends it":
        await stage.ask(sara, "/pause" if way == "replaces it" else "/leave")
    sara.say("/newgame" if way == "replaces it" else "/endgame", game.group)
    await stage.read(game.group, "you rank last, and the others by their totals")
    assert game.button("Ask for a vote")
    await sara.tap("Replace" if way == "replaces it" else "End the game", game.group)
    ranking = await stage.read(game.group, "ended early")
    assert winners(ranking) == ["Kian"]
    assert "4. Sara: 60" in seen(ranking.text)
    await asyncio.sleep(60)
    rows = await league(game)
    assert (list(rows), rows["Kian"][1]) == (["Kian", "Neda", "Omid", "Sara"], 1)


@pytest.mark.parametrize("way", ["leaves", "blocks"])
async def test_someone_whose_only_rival_has_gone_may_end_it_by_the_totals(stage, way):
    friends = await stage.friends(["Sara", "Kian"]).deal()
    sara, kian = friends.phones
    await friends.finish_the_round()
    await friends.rig(standings=Standings(100, (0, 90, 50, 50)))
    kian.say("/leave") if way == "leaves" else stage.world.block(kian.user)
    await asyncio.sleep(1)
    sara.say("/endgame")
    await stage.read(sara.chat, "ranked by the totals")
    await sara.tap("End the game")
    assert winners(await stage.read(friends.group, "ended early")) == ["Sara"]
    assert list(await league(friends)) == ["Sara", "Kian"]


async def test_a_latecomer_who_misses_a_move_or_two_is_not_called_away(stage):
    friends = await (await stage.friends(["Sara", "Kian", "Neda"]).deal()).skip_to(20)
    roya = stage.phone("Roya", friends.group)
    await roya.tap("🪑", friends.group)
    await roya.until(roya.cards)
    stage.world.leave(roya.user, friends.group)
    await asyncio.sleep(1)
    await friends.skip_to(29)
    await roya.tap("🙋")
    friends.phones.append(roya)
    assert "too late for it to count: Roya" in (await friends.finish_in_one_round()).text


async def test_a_game_that_is_ended_before_any_score_has_a_last_place_and_no_winner(game):
    game.host.say("/endgame")
    await game.host.tap("End the game")
    assert winners(await game.stage.read(game.group, "ended early")) == []
    rows = await league(game)
    assert (list(rows)[3], {wins for _, wins in rows.values()}) == ("Sara", {0})
    assert "Games: 1" in (await game.stage.ask(game.phones[1], "/stats")).text


async def test_a_game_that_is_ended_by_vote_does_not_count_and_says_so(game):
    game.host.say("/endgame")
    await game.host.tap("Ask for a vote")
    assert "doesn't count" in (await game.stage.read(game.group, "It takes 3")).text
    for phone in game.phones[1:3]:
        await phone.tap("End the game")
    assert "doesn't count" in (await game.stage.read(game.group, "is closed")).text
    assert await league(game) == {}


async def test_nothing_that_the_loser_does_alone_lowers_what_the_winner_earns(stage):
    earned = {}
    for way in ("plays", "/leave", "/forget", "blocks"):
        friends = await stage.friends(["Sara", "Kian"]).deal()
        await friends.rig(standings=Standings(200, (0, 150, 50, 100)))
        if way != "plays":
            kian = friends.phones.pop()
            stage.world.block(kian.user) if way == "blocks" else kian.say(way)
        if way == "/forget":
            await kian.tap("Yes, delete")
        await friends.finish_in_one_round()
        earned[way] = (await league(friends))["Sara"]
    assert len(set(earned.values())) == 1, earned


async def test_an_old_databases_ratings_are_worked_out_anew_once(backstage):
    shutil.copy(FIXTURES / "format-2.db", backstage.database)
    friends = backstage.friends()
    for phone, place in zip(friends.phones, (1, 1, 3, 4), strict=True):
        query = "UPDATE results SET place = ? WHERE person_id = ?"
        run_sql(backstage.database, query, place, phone.id)
    backstage.world.ids = itertools.count(10**6)
    await backstage.start()
    ratings = [rating for rating, _ in (await league(friends)).values()]
    assert list(await league(friends))[2:] == ["Neda", "Omid"]
    assert ratings[0] == ratings[1] > ratings[2] > ratings[3]
    assert len(run_sql(backstage.database, "SELECT * FROM standings WHERE period <> 'all'")) == 8

    await backstage.stop()
    run_sql(backstage.database, "UPDATE results SET place = 1")
    await backstage.start()
    assert [rating for rating, _ in (await league(friends)).values()] == ratings
