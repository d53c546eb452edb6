import asyncio
import itertools
import re

from bot.league.results import Result
from bot.league.rows import LeagueRow, Rating, after_game, champions_of, ranked, rated
from bot.table import Person
from tests.league import simulation
from tests.phones import on_screen, seen


def test_ratings_follow_the_places():
    points = [rating.points for rating in rated([None] * 4, [3, 1, 4, 2], [10] * 4)]
    assert points[1] > points[3] > points[0] > points[2]


def test_among_equals_a_better_place_never_earns_less():
    for places in itertools.combinations_with_replacement(range(1, 5), 4):
        points = [rating.points for rating in rated([None] * 4, places, [10] * 4)]
        for (a, gain), (b, other) in itertools.pairwise(zip(places, points, strict=True)):
            assert gain == other if a == b else gain > other, places


def test_a_game_against_computers_alone_moves_no_rating():
    assert rated([None], [1], [10]) == [None]
    assert rated([Rating(30, 2)], [1], [10]) == [Rating(30, 2)]


def test_beating_computers_lifts_nobody_above_a_friend_who_always_loses():
    table = {1: LeagueRow("farmer", 99, 99, None), 2: LeagueRow("friend", 9, 0, Rating(1, 8))}
    assert [table[id_].name for id_ in ranked(table)] == ["friend", "farmer"]


async def top(friends):
    return seen((await friends.stage.ask(friends.host, "/top", friends.group)).text)


async def test_a_finished_game_counts_once_and_survives_a_restart_and_an_upgrade(stage):
    friends = await stage.friends(kind="group").deal("local 50")
    table_id = friends.table.id
    ranking = seen((await friends.finish()).text)
    await stage.restart()
    friends.group = stage.world.upgrade(friends.group, friends.host.user)
    await asyncio.sleep(1)
    lines = (await top(friends)).splitlines()[2:6]
    assert re.search(r"🏆 (\w+)", ranking)[1] in lines[0]
    assert [line.split("(")[1] for line in lines] == ["1 game, 1 win)"] + ["1 game, 0 wins)"] * 3

    game = (await stage.stored(table_id)).game
    total, rounds = game.standings.totals[0], len(game.sheets)
    for chat in (friends.group, None):
        stats = seen((await stage.ask(friends.host, "/stats", chat)).text)
        assert "Games: 1\n" in stats
        assert f"Points a round (local): {total / rounds:.1f}" in stats
        assert f"Q♠ taken: {sum(sheet.queen_taker == 0 for sheet in game.sheets)}" in stats
        assert f"Best game (local): {total} in {rounds} rounds" in stats


async def test_privacy_states_how_long_moves_are_kept(backstage):
    await backstage.start(move_log_days=30)
    assert "30 days" in (await backstage.ask(backstage.phone("Sara"), "/privacy")).text


async def test_forget_removes_a_person_from_the_disk_and_leaves_the_others_whole(game):
    stage, kian = game.stage, game.phones[1]
    await game.finish_in_one_round()
    before = await top(game)
    await stage.ask(kian, "/practice")
    await game.deal()
    await stage.ask(kian, "/callme", game.group)
    await stage.ask(kian, "/forget")
    assert "Kian" in await top(game), "not before the confirming tap"
    await kian.tap("Yes, delete")
    await stage.read(kian.chat, "I have deleted")

    assert b"Sara" in stage.on_disk()
    for trace in (b"Kian", str(kian.id).encode(), kian.id.to_bytes(6)):
        assert trace not in stage.on_disk()
    await asyncio.sleep(15)
    others = [line[3:] for line in before.splitlines()[2:6] if "Kian" not in line]
    assert [line[3:] for line in (await top(game)).splitlines()[2:5]] == others

    sheet = on_screen(game.group, "Round 1 is over")[0]
    await game.host.press(sheet, sheet.buttons[0])
    assert " to Player" in seen((await stage.read(game.host.chat, "looking back")).text)
    game.phones.remove(kian)
    assert "ranked last: Player (1)" in (await game.finish_in_one_round()).text


async def test_a_rating_builds_on_the_earlier_games(game):
    async def uncertainties():
        query = "SELECT sigma FROM standings WHERE period = 'all' ORDER BY person_id"
        return [sigma for (sigma,) in await game.stage.core.database.rows(query)]

    await game.finish_in_one_round()
    first = await uncertainties()
    await (await game.deal()).finish_in_one_round()
    assert sum(await uncertainties()) < sum(first)
    assert (await top(game)).count("2 games") == 4


def test_each_game_moves_a_rating_on_from_where_it_stood():
    sara, kian = Person(1, "Sara"), Person(2, "Kian")
    results = [(sara, Result(1, True, False)), (kian, Result(2, False, False))]
    once = after_game({}, results)
    twice = after_game(once, results)
    assert twice[sara.id].rating.mu > once[sara.id].rating.mu > Rating().mu
    assert (twice[sara.id].games, twice[sara.id].wins, twice[kian.id].wins) == (2, 2, 0)


def test_a_game_weighs_by_its_length():
    gains = [
        rated([None] * 4, [1, 2, 3, 4], [rounds] * 4)[0].points - 1000 for rounds in (1, 4, 10)
    ]
    assert 0 < gains[0] < 70 < gains[1] < gains[2] < 200


def test_a_leaver_loses_as_in_a_long_game_but_settles_no_rating_by_it():
    stayed, left = Result(1, True, False, rounds=12), Result(9, False, True)
    rows = after_game({}, [(Person(1, "Sara"), stayed), (Person(2, "Kian"), left)])
    assert [row.rating.rounds for row in rows.values()] == [12, 0]
    assert rows[2].rating.points == rated([None] * 2, [1, 2], [12, 12])[1].points


def test_a_provisional_rating_is_champion_only_where_none_is_settled():
    lucky = LeagueRow("lucky", rating=Rating(30, 8, rounds=19))
    steady = LeagueRow("steady", rating=Rating(26, 6, rounds=20))
    assert champions_of([lucky, steady]) == [steady]
    assert champions_of([lucky, LeagueRow("new", rating=Rating(rounds=1))]) == [lucky]


async def test_a_rating_is_marked_until_it_rests_on_enough_rounds(game, monkeypatch):
    monkeypatch.setattr("bot.league.rows.SETTLED_AFTER_ROUNDS", 2)
    for marks in (4, 0):
        ranking = seen((await game.finish_in_one_round()).text)
        assert ("Ratings: " in ranking, "?" in ranking) == (not marks, False)
        assert len(re.findall(r"\d\?", await top(game))) == marks
        assert ("provisional" in await top(game)) == bool(marks)
        await game.deal()


def test_the_table_finds_the_true_order_sooner_than_one_in_which_all_games_weigh_the_same():
    played = simulation.rounds_by_table(100)
    ours, unweighted = (
        simulation.pairs_in_order(order_of, played, games=20, leagues=60)
        for order_of in (simulation.by_length, simulation.unweighted)
    )
    assert ours > unweighted + 0.02
