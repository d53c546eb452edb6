"""What /forget leaves of a person, whatever else is going on."""

import asyncio
import re
import shutil
from dataclasses import replace

import pytest

from bot.store import league, open_database, reads
from bot.table import Person
from tests.phones import find_button, seen
from tests.stage import run_sql
from tests.store.make_fixture import FIXTURES
from tests.store.test_restore import forget


async def told(friends, command):
    return seen((await friends.stage.ask(friends.host, command, friends.group)).text)


@pytest.mark.parametrize("head_start", [0, 0.3, 0.9])
@pytest.mark.parametrize("is_in_line", [False, True])
async def test_a_rematch_at_the_same_moment_writes_no_name_back(game, head_start, is_in_line):
    stage, kian, roya = game.stage, game.phones[1], game.stage.phone("Roya", game.group)
    await stage.ask(roya, "/start")
    await roya.tap("🪑", game.group)
    await game.finish_in_one_round()
    leaver = roya if is_in_line else kian
    await stage.ask(leaver, "/forget")
    stage.api.latency = 0.4
    rematch = asyncio.create_task(game.host.tap("🔁", game.group))
    await asyncio.sleep(head_start)
    await leaver.press(*find_button(leaver.chat, "Yes, delete"))
    await rematch
    await asyncio.sleep(10)
    assert game.table.is_lobby
    states = str(run_sql(stage.database, "SELECT state FROM tables"))
    assert (leaver.name in states, str(leaver.id) in states) == (False, False)


async def test_a_table_that_was_read_outside_a_change_cannot_be_written(game):
    stage, early = game.stage, game.table
    await game.on_turn.move()
    with pytest.raises(RuntimeError, match="read outside"):
        async with stage.core.sequencer.change() as change:
            change.put(replace(early, is_warned=True))
    await game.finish_in_one_round()
    closed = await stage.stored(early.id)
    with pytest.raises(RuntimeError, match="read outside"):
        async with stage.core.sequencer.change() as change:
            change.put(replace(closed, is_warned=True))


async def test_a_list_that_was_read_before_a_forgetting_stores_no_name(game):
    stage, kian = game.stage, game.phones[1]
    await game.finish_in_one_round()
    await forget(stage, kian)
    await stage.core.sequencer.numbered(game.group.id, [Person(kian.id, "Kian"), Person(7, "Kian")])
    assert b"kian" not in stage.on_disk()


async def test_rivals_keep_their_ratings_and_the_forgotten_stay_people(stage):
    friends = stage.friends(["Sara", "Kian", "Neda"])
    for _ in range(2):
        await (await friends.deal()).finish_in_one_round()
    [own] = re.findall("Sara: .*", await told(friends, "/top"))
    for phone in friends.phones[1:]:
        await forget(stage, phone)
    await stage.stop()
    run_sql(stage.database, "DELETE FROM standings")
    await stage.start()

    await asyncio.sleep(5)
    assert re.findall(r"(?m)^\d\. (.*)", await told(friends, "/top")) == [own]
    games = await told(friends, "/games")
    assert [games.count(name) for name in ("Player (1)", "Player (2)", "🤖")] == [2, 2, 2]


async def test_a_forgetting_in_the_midst_of_rating_anew_changes_no_rating(stage, monkeypatch):
    friends = stage.friends(["Sara", "Kian"])
    for _ in range(3):
        await (await friends.deal()).finish_in_one_round()
    [own] = re.findall("Sara: .*", await told(friends, "/top"))
    await stage.stop()
    run_sql(stage.database, "DELETE FROM standings")
    read = league.group_games

    async def slowly(database, chat_id, after, _):
        await asyncio.sleep(10 * (after is not None))
        return await read(database, chat_id, after, 3)

    monkeypatch.setattr(league, "group_games", slowly)
    await stage.start()
    await forget(stage, friends.phones[1])
    await asyncio.sleep(200)
    assert re.findall(r"(?m)^\d\. (.*)", await told(friends, "/top")) == [own]


@pytest.mark.real_time
async def test_an_upgrade_tells_the_forgotten_apart_and_finds_names_written_back(tmp_path):
    path = shutil.copy(FIXTURES / "format-9.db", tmp_path / "bidel.db")
    [(table_id,)] = run_sql(path, "SELECT id FROM tables WHERE closed_at")
    for seat in ("$.seats[1]", "$.seats[2]"):
        blank = f"""'{seat}.person', json('{{"id":0,"name":""}}'), '{seat}.presence', 'left'"""
        run_sql(path, f"UPDATE tables SET state = json_set(state, {blank}) WHERE closed_at")
    run_sql(path, "DELETE FROM mentions")
    run_sql(path, "INSERT INTO mentions VALUES (0, ?)", table_id)
    async with open_database(path) as database:
        table = await reads.table(database, table_id)
        assert await reads.tables_naming(database, table.people[0].id) == [table_id]
    assert [person.is_forgotten for person in table.people] == [False, True, True, False]
    assert len(set(table.people)) == len(table.held) == 4
