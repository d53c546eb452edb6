import asyncio

import pytest

from bot.chat.outgoing.pacing import ChatPace
from bot.chat.outgoing.stale import Urgency
from bot.config import Settings
from bot.sandbox.chats import GROUP_LIMITS, PRIVATE_LIMITS, Meter
from bot.service.loop import loop_time


async def calls(pace, seconds, urgency=Urgency.TURN):
    """The times of the calls that someone makes who has always more to say."""
    times, end = [], loop_time() + seconds
    while loop_time() < end:
        if (wait := pace.wait(urgency)) > 0:
            await asyncio.sleep(max(wait, 0.001))
        else:
            pace.count()
            times.append(loop_time())
    return times


def pace_of(is_private):
    return ChatPace(Settings(), is_private=is_private)


@pytest.mark.parametrize(
    ("is_private", "limits", "least"), [(True, PRIVATE_LIMITS, 55), (False, GROUP_LIMITS, 17)]
)
async def test_a_chat_uses_nearly_all_of_its_limit_and_a_restart_does_not_break_it(
    is_private, limits, least
):
    times = await calls(pace_of(is_private), 120)
    assert len(times) >= 2 * least
    restarted = pace_of(is_private)
    restarted.assume_burst(times[-1])
    meter = Meter(limits)
    for at in times + await calls(restarted, 120):
        meter.require_room(at)
        meter.count(at)


async def test_onlookers_stop_at_half_and_leave_room_for_the_turn():
    pace = pace_of(is_private=True)
    assert len(await calls(pace, 59, Urgency.WATCHING)) == 30
    assert pace.wait(Urgency.TURN) <= 0


async def test_a_flood_wait_blocks_a_chat_then_slows_it_for_a_while():
    pace = pace_of(is_private=False)
    pace.flooded(30)
    assert pace.wait(Urgency.TURN) == pace.wait(None) == 30
    await asyncio.sleep(30)
    slowed = len(await calls(pace, 120))
    await asyncio.sleep(600)
    assert slowed < 0.75 * len(await calls(pace, 120))


async def test_failures_back_off_until_a_call_succeeds():
    pace, waits = pace_of(is_private=True), []
    for _ in range(7):
        pace.failed()
        waits.append(round(pace.wait(Urgency.TURN), 1))
    pace.succeeded()
    pace.failed()
    assert [*waits, round(pace.wait(Urgency.TURN), 1)] == [0.1, 0.2, 0.5, 1, 2, 5, 5, 0.1]
