"""Who gets in, and the limits on those who try."""

import asyncio
import re
import shutil
from pathlib import Path
from urllib.parse import parse_qsl, urlencode

import pytest

from bot.sandbox.world import World
from bot.web import files, sockets
from tests.phones import find_button
from tests.web.pages import Page

DAY = 24 * 3600
STATIC = Path(sockets.__file__).parent / "static"


def altered(data, **changes):
    fields = dict(parse_qsl(data)) | changes
    return urlencode({key: value for key, value in fields.items() if value is not None})


def bad_launches(world, user, other, now):
    """Each kind of bad launch data, and why it is turned away."""
    good, another_bot = world.launch_data(user, signed_at=now), World()
    another_bot.token, another_bot.chats = "1:another", world.chats
    theirs = dict(parse_qsl(world.launch_data(other, signed_at=now)))
    return [
        ("", "app-unsigned"),
        (altered(good, hash=None), "app-unsigned"),
        (altered(good, hash="é" * 64), "app-unsigned"),
        (another_bot.launch_data(user, signed_at=now), "app-unsigned"),
        (altered(urlencode(theirs), user=dict(parse_qsl(good))["user"]), "app-unsigned"),
        (altered(good, start_param="1"), "app-unsigned"),
        (f"{good}&{urlencode({'user': theirs['user']})}", "app-unsigned"),
        (world.launch_data(user, signed_at=now - DAY - 60), "app-stale"),
        (world.launch_data(user, signed_at=now + 360), "app-wrong-clock"),
        (urlencode(theirs), "app-no-seat"),
    ]


async def test_bad_launch_data_and_strangers_get_a_reason_and_no_card(game, page_of):
    stage, stranger = game.stage, game.stage.phone("Roya")
    for launch, why in bad_launches(stage.world, game.host.user, stranger.user, stage.now()):
        page = await page_of(game.host, game.table, launch=launch)
        assert (page.refusal, page.heard) == (why, 1), launch


async def test_the_hand_and_the_board_both_open_that_table(game, client):
    world, url = game.stage.world, game.stage.world.main_app_url
    assert find_button(game.host.chat, "🎴")[1]["web_app"] == {
        "url": f"{url}?table={game.table.id}"
    }
    cards, app = game.board.keyboard[-1]
    assert "🃏" in cards["text"]
    start_param = re.search(r"startapp=(\w+)&mode=compact", app["url"])[1]
    launch = world.launch_data(
        game.phones[1].user, signed_at=game.stage.now(), start_param=start_param
    )
    page = await Page.open(client, url, launch=launch)
    assert (page.table["id"], page.table["seat"]) == (game.table.id, 1)


@pytest.mark.parametrize(("web_url", "on_hand"), [(True, True), (False, False)])
async def test_the_board_needs_a_main_app_and_nothing_changes_without_web_url(
    game, web_url, on_hand
):
    if web_url:
        game.stage.world.main_app_url = None
    await game.stage.restart(**({} if web_url else {"web_url": None}))
    await asyncio.sleep(10)
    assert not game.button("🎴")
    assert bool(find_button(game.host.chat, "🎴")) == on_hand


async def test_an_open_page_is_shut_once_its_sign_in_is_a_day_old(game, page_of):
    page = await page_of(game.phones[1], game.table)
    await game.stage.skip(DAY)
    await game.on_turn.move()
    await page.until(page.reading.done)
    assert page.refusal == "app-stale"


@pytest.mark.parametrize(
    "message",
    ["x" * 9000, "{", '{"id": 1, "do": "cheat"}', '{"id": 1, "do": "play"}', b"bytes"],
    ids=lambda message: str(message[:24]),
)
async def test_a_message_that_no_page_would_send_ends_the_socket(game, page_of, message):
    page, before = await page_of(game.host, game.table), game.table
    await (page.socket.send_str if isinstance(message, str) else page.socket.send_bytes)(message)
    await page.until(page.reading.done, seconds=3)
    assert game.table is before


async def test_a_flood_of_orders_ends_the_socket(game, page_of):
    page = await page_of(game.host, game.table)
    for number in range(300):
        await page.socket.send_json({"id": number, "do": "ping"})
    await page.until(page.reading.done, seconds=3)
    assert page.heard == 240, "the sign-in counts as one"
    assert (await page_of(game.host, game.table)).table is None, "coming back gives no more"
    await asyncio.sleep(60)
    assert (await page_of(game.host, game.table)).table


async def test_past_the_limit_a_page_is_told_to_use_the_chat(game, page_of, monkeypatch):
    monkeypatch.setattr(sockets, "MOST_PAGES", 2)
    await game.stage.restart()
    pages = [await page_of(phone, game.table) for phone in game.phones[:3]]
    assert [page.refusal for page in pages] == [None, None, "app-crowded"]
    await pages[0].socket.close()
    assert (await page_of(game.phones[2], game.table)).table


async def test_a_fifth_page_of_one_person_shuts_their_first(game, page_of):
    pages = [await page_of(game.host, game.table) for _ in range(5)]
    await asyncio.sleep(2)
    assert [page.refusal for page in pages] == ["app-elsewhere", None, None, None, None]


async def test_sockets_that_do_not_sign_in_are_few_and_brief_and_keep_nobody_out(
    game, page_of, client, monkeypatch
):
    monkeypatch.setattr(sockets, "MOST_UNSIGNED", 5)
    url = f"{game.stage.world.main_app_url}socket"
    idle = [Page(await client.ws_connect(url)) for _ in range(8)]
    assert (await page_of(game.host, game.table)).table
    await asyncio.sleep(2)
    assert [page.reading.done() for page in idle] == [True] * 4 + [False] * 4
    await asyncio.sleep(10)
    assert all(page.reading.done() for page in idle)


async def test_a_page_that_stops_reading_is_dropped_and_the_chat_takes_over(game, page_of):
    page = await page_of(game.host, game.table)
    page.reading.cancel()
    await asyncio.sleep(20)
    assert not game.stage.core.viewers.is_viewing(game.table.id, game.host.id)


async def test_a_drop_in_the_middle_of_a_commit_leaves_memory_and_disk_agreed(
    game, page_of, monkeypatch
):
    database, page = game.stage.core.database, await page_of(game.on_turn, game.table)
    commit = database.commit

    async def slowly(statements):
        await commit(statements)
        await asyncio.sleep(30)

    with monkeypatch.context() as patch:
        patch.setattr(database, "commit", slowly)
        playing = asyncio.create_task(page.do("play", card=page.round["legal"][0]))
        await asyncio.sleep(0.5)
        playing.cancel()
        await page.socket.close()
    await asyncio.sleep(60)
    assert len(game.table.game.round.public.played) == 7
    assert await game.stage.stored(game.table.id) == game.table


async def test_the_page_is_small_guarded_and_found_with_or_without_its_path(stage, client):
    url, size = stage.world.main_app_url, 0
    index = await client.get(url)
    named = re.findall(r'(?:src|href)="([^#"]+)"', await index.text())
    first = {name.split("/")[1] for name in named}
    assert {"start.js", "app.js", "table.js", "styles.css"} <= first
    assert not first & {"replay.js", "home.js", "sounds.js", "art.svg"}, "they follow the cards"
    for name in named:
        async with client.get(url + name, raise_for_status=True) as response:
            size += response.content_length
            assert b"https://" not in await response.read()
            assert "immutable" in response.headers["Cache-Control"]
    assert size < 60_000
    assert (await client.get(url, headers={"If-None-Match": index.headers["ETag"]})).status == 304
    for address in (url, url.removesuffix("/"), url.removesuffix("table/")):
        async with client.get(f"{address}?table=1") as response:
            assert 'id="page"' in await response.text()
            assert response.url.path.endswith("/")
            assert response.url.query["table"] == "1"
    policy = response.headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'self'")
    assert "frame-ancestors https://web.telegram.org" in policy
    assert "unsafe" not in policy
    assert "X-Frame-Options" not in response.headers
    assert (await client.get(f"{url}..%2Fserver.py")).status == 404


async def test_after_an_upgrade_no_old_address_gives_a_new_file(
    stage, client, tmp_path, monkeypatch
):
    url = stage.world.main_app_url
    index = await client.get(url)
    old = re.search(r"\w+/app\.js", await index.text())[0]
    newer = shutil.copytree(STATIC, tmp_path / "static")
    (newer / "clock.js").write_text("// A newer release")
    monkeypatch.setattr(files, "_STATIC", newer)
    assert (await client.get(url + old)).status == 200, "a running bot keeps the files that it had"
    await stage.restart()
    assert [(await client.get(url + name)).status for name in (old, "app.js")] == [404, 404]
    assert (await client.get(url, headers={"If-None-Match": index.headers["ETag"]})).status == 200
