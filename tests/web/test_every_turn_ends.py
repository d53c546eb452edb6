"""Whatever a page or a chat does, a live turn ends."""

import asyncio
import contextlib

import pytest

from bot.sandbox.refusal import Refusal
from tests.phones import play_until
from tests.web.test_playing import rings

HOUR = 3600


def is_here(friends, phone):
    return friends.table.seats[friends.phones.index(phone)].is_here


def fail_calls_to(stage, phone, refusal):
    stage.api.fault = lambda _, fields: (
        refusal if str(fields.get("chat_id")) == str(phone.id) else None
    )


async def test_a_failed_call_stops_no_clock_while_a_page_shows_the_turn(timed, page_of):
    phone = timed.on_turn
    await page_of(phone, timed.table)
    fail_calls_to(timed.stage, phone, Refusal.flood(600))
    await asyncio.sleep(130)
    assert not is_here(timed, phone)


async def test_a_turn_that_no_screen_can_show_ends_ten_minutes_late(timed):
    phone = timed.phones[(timed.table.game.round.turn + 1) % 4]
    fail_calls_to(timed.stage, phone, Refusal(502, "Bad Gateway"))
    others = [each for each in timed.phones if each is not phone]
    await play_until(others, lambda: timed.table.due_from(phone.id))
    await asyncio.sleep(700)
    assert is_here(timed, phone)
    await asyncio.sleep(30)
    assert not is_here(timed, phone)


@pytest.mark.parametrize("starts_in_it", [False, True])
async def test_but_not_while_the_bot_itself_is_cut_off(timed, starts_in_it):
    timed.stage.api.fault = lambda *_: Refusal(502, "Bad Gateway")
    if starts_in_it:
        await timed.stage.restart(wait=False)
    await asyncio.sleep(HOUR / 4)  # longer than even a turn that cannot be shown
    timed.stage.api.fault = lambda *_: None
    await asyncio.sleep(60)
    assert len(timed.table.here) == 4


@pytest.mark.parametrize("signs_in", [True, False])
async def test_a_socket_that_pings_and_never_reads_is_dropped(timed, client, signs_in):
    stage, phone = timed.stage, timed.on_turn
    socket = await client.ws_connect(f"{stage.world.main_app_url}socket")
    if signs_in:
        launch = stage.world.launch_data(phone.user, signed_at=stage.now())
        await socket.send_json({"launch": launch, "table": timed.table.id})
    pings = 0
    with contextlib.suppress(ConnectionError):
        for pings in range(1, 30):  # noqa: B007
            await socket.ping(b"x" * 100)
            await socket.pong(b"a guess")
            await asyncio.sleep(1)
    assert 10 <= pings <= 20
    assert not stage.core.viewers.is_viewing(timed.table.id, phone.id)


async def test_a_page_on_a_desk_holds_back_neither_a_slow_turn_nor_its_reminder(stage, page_of):
    await stage.restart(slow_turn_seconds=600)
    slow = await (await stage.friends().deal("slow")).play(1)
    phone = next(each for each in slow.phones if not each.legal)
    page, rung = await page_of(phone, slow.table), rings(phone.chat)
    await play_until([each for each in slow.phones if each is not phone], lambda: page.is_due)
    await asyncio.sleep(10)
    assert rings(phone.chat) == rung + 1
    await asyncio.sleep(300)
    assert rings(phone.chat) == rung + 2


async def test_a_page_that_comes_back_by_itself_does_not_show_that_anyone_is_there(game, page_of):
    stage, kian = game.stage, game.phones[1]
    launch = stage.world.launch_data(kian.user, signed_at=stage.now())
    await stage.ask(game.host, "/pause")
    await stage.skip(700)
    await page_of(kian, game.table, launch=launch)
    game.host.say("/resume")
    assert (await stage.read(kian.chat, "Are you there?", seconds=10)).rang
