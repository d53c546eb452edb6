import asyncio
from collections import Counter

from bot.chat.outgoing.limiter import TokenLimiter, rank
from bot.chat.outgoing.stale import Mark, Urgency
from bot.service.loop import loop_time

KINDS = (Urgency.TURN, Urgency.ANSWER, Urgency.BOARD, Urgency.WELCOME, Urgency.RECHECK)


async def admitted(kinds, seconds, *, per_second=30, is_busy=False, round_trip=0.1):
    """The time and kind of each call, while fifty callers of each kind never let up."""
    limiter, calls = TokenLimiter(per_second, lambda: is_busy), []

    async def call_for_ever(kind):
        while True:
            ticket = asyncio.get_running_loop().create_future()
            limiter.request(kind, loop_time(), ticket)
            await ticket
            calls.append((loop_time(), kind))
            await asyncio.sleep(round_trip)
            limiter.leave(called=True)

    callers = [asyncio.create_task(call_for_ever(kind)) for kind in kinds * 50]
    await asyncio.sleep(seconds)
    for caller in callers:
        caller.cancel()
    return calls


async def test_every_kind_gets_a_share_and_the_more_urgent_a_larger_one():
    counts = Counter(kind for _, kind in await admitted(KINDS, 60))
    assert [kind for kind, _ in counts.most_common()][:2] == [Urgency.TURN, Urgency.ANSWER]
    assert counts[Urgency.TURN] > counts.total() / 2
    assert all(counts[kind] >= 10 for kind in KINDS)


async def test_no_second_holds_more_calls_than_the_limit_however_late_they_are_counted():
    starts = [at for at, _ in await admitted(KINDS, 10, round_trip=0.4)]
    assert len(starts) > 200
    assert all(
        later - first >= 1.4 - 1e-6 for first, later in zip(starts, starts[30:], strict=False)
    )


async def test_routine_calls_make_way_while_moves_are_queueing():
    free = await admitted((Urgency.BOARD,), 5, per_second=1000)
    busy = await admitted((Urgency.BOARD,), 5, per_second=1000, is_busy=True)
    assert 40 < len(busy) < len(free) / 10


def test_each_urgency_has_its_queue_and_onlookers_wait_behind_the_boards():
    assert [rank(Mark(kind, 0)) for kind in KINDS] == [(kind, 0) for kind in KINDS]
    assert (
        rank(Mark(Urgency.BOARD, 5))
        < rank(Mark(Urgency.OWN_MOVE, 0))
        < rank(Mark(Urgency.WATCHING, 0))
    )
