import asyncio
import itertools
import json
import re
import shutil
from pathlib import Path

import pytest

from bot.language import Language
from bot.rules import Scoring
from bot.sandbox.botapi import Lost
from bot.store import StoreError, codec, open_database, reads, schema
from bot.table import FRIENDS, LESSON, PRACTICE, Pace, Preference
from tests.phones import last_text, on_screen, seen
from tests.solo import finish_alone
from tests.stage import run_sql
from tests.store.make_fixture import FIXTURES


@pytest.mark.parametrize("version", range(1, schema.VERSION + 1))
async def test_a_database_of_every_format_opens_whole_and_its_games_go_on(backstage, version):
    shutil.copy(FIXTURES / f"format-{version}.db", backstage.database)
    finished, playing, paused, gathering = (backstage.friends() for _ in range(4))
    for chat in backstage.world.chats.values():
        chat.refusal = None  # everyone had opened the bot
    backstage.world.ids = itertools.count(10**6)  # past those of the fixture's messages
    await backstage.start()
    await asyncio.sleep(10)

    assert run_sql(backstage.database, "PRAGMA user_version") == [(schema.VERSION,)]
    assert "(1 game, 1 win)" in (await backstage.ask(finished.host, "/top", finished.group)).text
    for chat in (finished.group, finished.phones[3].chat):
        await backstage.ask(finished.phones[3], "/games", chat)
        await finished.phones[3].tap("🔍 1", chat)
        await backstage.read(chat, "Round 2: ")
    await finished.phones[3].tap("🔍 2")
    await backstage.read(finished.phones[3].chat, "Round 2, looking back")
    assert len(playing.table.game.round.public.played) == 6
    assert playing.table.format == FRIENDS
    phone, round_ = playing.on_turn, playing.table.game.round
    old_button = {
        "callback_data": f"play:{playing.table.id}:1:2:{min(round_.legal_cards(round_.turn))}"
    }
    assert await phone.press(phone.hand, old_button) == ""
    assert await playing.finish_in_one_round()
    await paused.host.tap("Resume")
    await asyncio.sleep(5)
    assert len(paused.host.cards("success")) == 3
    assert [person.name for person in gathering.table.people] == ["Sara", "Kian"]
    assert backstage.core.state.language(gathering.group.id) is Language.PERSIAN


@pytest.mark.parametrize(
    ("kind", "pace", "format_"),
    [
        ("group", "slow", FRIENDS.at(Pace.RELAXED)),
        ("invite", "usual", FRIENDS),
        ("practice", "usual", PRACTICE),
        ("lesson", "usual", LESSON),
    ],
)
@pytest.mark.real_time
async def test_an_old_tables_kind_becomes_its_format_and_a_damaged_one_stops_nothing(
    tmp_path, kind, pace, format_
):
    path = shutil.copy(FIXTURES / "format-2.db", tmp_path / "bidel.db")
    run_sql(path, "UPDATE tables SET state = json_set(state, '$.kind', ?)", kind)
    run_sql(path, "REPLACE INTO groups SELECT chat_id, json_object('pace', ?) FROM tables", pace)
    for table_id, damage in enumerate(("{not json", b"\xff\xfe")):
        run_sql(path, "INSERT INTO tables VALUES (?, NULL, NULL, NULL, ?)", table_id, damage)
    async with open_database(path) as database:
        tables = await reads.open_tables(database)
    assert [getattr(table, "format", None) for table in tables] == [None] * 2 + [format_] * 3


@pytest.mark.real_time
async def test_an_old_latecomers_seat_is_theirs_from_the_round_in_play(tmp_path):
    path = shutil.copy(FIXTURES / "format-2.db", tmp_path / "bidel.db")
    late = "json_set(state, '$.seats[2].is_latecomer', json('true'))"
    run_sql(path, f"UPDATE tables SET state = {late} WHERE closed_at")
    async with open_database(path) as database:
        [table] = await reads.closed_rated_tables(database)
    assert [seat.since.round for seat in table.seats] == [1, 1, len(table.game.sheets), 1]


async def test_an_upgrade_lists_and_counts_the_kept_games_as_if_they_had_just_ended(game):
    stage, (sara, kian, *_) = game.stage, game.phones
    await stage.ask(kian, "/leave")
    game.phones[1] = stage.phone("Roya", game.group)
    await game.finish_the_round()
    await game.phones[1].tap("🪑", game.group)
    await game.finish_in_one_round()
    for command in ("/learn", "/practice easy", "/daily"):
        await finish_alone(stage, sara, command)
    await stage.stop()

    def rows():
        names = ("listed_games", "solo_results")
        return [run_sql(stage.database, f"SELECT * FROM {name} ORDER BY 1, 2") for name in names]

    before = rows()
    assert list(map(len, before)) == [9, 2]
    for undoing in (
        "DROP TABLE listed_games",
        "DROP TABLE solo_results",
        "ALTER TABLE standings RENAME rounds TO unused",
        "ALTER TABLE days RENAME par_moves TO unused",
        "DROP TABLE mistakes",
        "DROP TABLE evenings",
        "DROP TABLE forgotten",
        "DROP TABLE sightings",
        "ALTER TABLE results DROP scoring",
        "PRAGMA user_version=8",
    ):
        run_sql(stage.database, undoing)
    async with open_database(stage.database):
        assert rows() == before


async def test_a_restart_redraws_what_the_crash_had_not_shown(game):
    phone = game.on_turn
    card = phone.legal[0]
    game.stage.api.fault = lambda method, _: Lost.REQUEST if method.startswith("edit") else None
    await phone.tap_card(card)
    await game.stage.stop()
    assert card in phone.cards()
    game.stage.api.fault = lambda *_: None
    await game.stage.start()
    await asyncio.sleep(4)
    assert card not in phone.cards()
    assert card in seen(game.board.text)


@pytest.mark.parametrize(
    "damage",
    [
        "'{not json'",
        "x'fffe'",
        "json_set(state, '$.seats', json('[]'))",
        "json_set(state, '$.game.round.tricks[0].leader', 9)",
        "json_set(state, '$.game.round.tricks[0].cards[1]', '2C')",
    ],
)
async def test_a_table_that_cannot_be_read_is_set_aside_and_the_others_go_on(game, damage):
    stage, others = game.stage, await game.stage.friends().deal()
    table_id = game.table.id
    await stage.stop()
    run_sql(stage.database, f"UPDATE tables SET state = {damage} WHERE id = ?", table_id)
    await stage.start()
    await others.play(4)
    await stage.restart()
    await asyncio.sleep(10)
    assert len(on_screen(game.group, "damaged")) == 1
    assert "damaged" in last_text(game.host.chat)
    assert run_sql(stage.database, "SELECT count(*) FROM tables WHERE id = ?", table_id) == [(1,)]
    await game.deal()


async def test_a_full_disk_refuses_the_move_and_play_resumes_once_there_is_room(stage, caplog):
    friends = await (await stage.friends(["Sara", "Kian"]).deal()).play(3)
    database, phone = stage.core.database, friends.on_turn
    await database.rows("PRAGMA query_only=ON")
    before, card = friends.table, phone.legal[0]
    assert "can't save" in await phone.tap_card(card)
    assert "can't save" in (await stage.ask(phone, "/leave")).text
    known = len(phone.chat.history)
    phone.say("/hand")
    await asyncio.sleep(60)
    assert len(phone.chat.history) == known + 1, "sent once, though it could not be recorded"
    assert friends.table is before
    assert caplog.text.count("cannot write") == 1

    await database.rows("PRAGMA query_only=OFF")
    await phone.tap_card(card)
    await database.rows("PRAGMA query_only=ON")  # now it is a computer that cannot move
    await asyncio.sleep(10)
    await database.rows("PRAGMA query_only=OFF")
    await stage.restart()
    await friends.play(12)


@pytest.mark.real_time
async def test_a_commit_that_runs_out_of_room_leaves_nothing_behind(tmp_path):
    async with open_database(tmp_path / "bidel.db") as database:
        await database.rows("PRAGMA max_page_count=1")
        rows = [("INSERT INTO names VALUES (?, ?)", (n, "x" * 10**n)) for n in (1, 6)]
        with pytest.raises(StoreError, match="full"):
            await database.commit(rows)
        assert await database.rows("SELECT * FROM names") == []
        await database.commit(rows[:1])


@pytest.mark.parametrize(
    ("statement", "complaint"),
    [("PRAGMA user_version=99", "newer release"), ("CREATE TABLE recipes (x)", "another program")],
)
@pytest.mark.real_time
async def test_a_database_that_is_not_ours_to_read_is_refused_untouched(
    tmp_path, statement, complaint
):
    path = tmp_path / "bidel.db"
    run_sql(path, statement)
    before = path.read_bytes()
    with pytest.raises(StoreError, match=complaint):
        async with open_database(path):
            pass
    assert path.read_bytes() == before


def test_no_other_room_writes_sql():
    source, sql = Path(schema.__file__).parents[1], re.compile(r'"(SELECT|\w+ INTO|UPDATE|DELETE) ')
    rooms = {f.parent.name for f in source.rglob("*.py") if sql.search(f.read_text("utf-8"))}
    assert rooms == {"store"}


def test_a_profile_is_stored_under_the_names_that_earlier_releases_used():
    profile = codec.PROFILE.decode('{"habits": ["mute"]}')
    assert profile.preferences == {Preference.MUTE_TALK}
    assert '"habits":["mute"]' in codec.PROFILE.encode(profile)


@pytest.mark.parametrize(
    ("set_by_an_admin", "expected"),
    [(("classic", 100), (Scoring.LOCAL, 50)), (("classic", 200), (Scoring.CLASSIC, 200))],
)
@pytest.mark.real_time
async def test_an_old_groups_next_game_is_like_its_last_unless_an_admin_had_chosen(
    tmp_path, set_by_an_admin, expected
):
    path = shutil.copy(FIXTURES / "format-6.db", tmp_path / "bidel.db")
    [(chat_id,)] = run_sql(path, "SELECT chat_id FROM tables WHERE closed_at")
    state = "json_object('options', json_object('scoring', ?, 'target', ?))"
    run_sql(path, f"REPLACE INTO groups VALUES (?, {state})", chat_id, *set_by_an_admin)
    async with open_database(path) as database:
        options = (await reads.groups(database))[chat_id].options
    assert (options.scoring, options.target) == expected


def test_no_sql_needs_a_newer_sqlite_than_3_34():
    newer = r"ON CONFLICT\W+DO UPDATE|RETURNING|DROP COLUMN|MATERIALIZED|STRICT|->>|unixepoch\("
    files = list(Path(schema.__file__).parent.glob("*.py"))
    assert files
    assert not [file.name for file in files if re.search(newer, file.read_text(encoding="utf-8"))]


async def test_a_released_game_with_two_in_its_line_goes_on_as_an_evening(backstage):
    shutil.copy(FIXTURES / "format-9.db", backstage.database)
    _, playing, *_ = (backstage.friends() for _ in range(4))
    waiting = [backstage.phone(name, playing.group) for name in ("Roya", "Mina")]
    line = json.dumps([{"id": phone.id, "name": phone.name, "number": 0} for phone in waiting])
    query = "UPDATE tables SET state = json_set(state, '$.line', json(?)) WHERE chat_id = ?"
    run_sql(backstage.database, query, line, playing.group.id)
    for chat in backstage.world.chats.values():
        chat.refusal = None
    backstage.world.ids = itertools.count(10**6)
    await backstage.start()
    await asyncio.sleep(10)
    assert "Sitting out: " in (await playing.finish_in_one_round()).text
    await waiting[1].tap("🔁", playing.group)
    assert all(playing.table.holds_seat(phone.id) for phone in waiting)
