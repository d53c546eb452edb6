"""How quickly tables move, alone and in a crowd."""

import asyncio
from statistics import median

from tests.benchmarks.timed import TimedTable, for_seconds, live_stage, p95, start_as_deployed
from tests.phones import find_button, on_screen, until
from tests.stage import NAMES, PATIENT


async def pace():
    """One table at 1 s a card, under Telegram's limits."""
    return await _under_limits(count=1, think_seconds=1, seconds=40)


async def load():
    """80 tables at 5 s a card, under Telegram's limits."""
    return await _under_limits(count=80, think_seconds=5, seconds=60)


async def fuller():
    """110 tables at 5 s a card, under Telegram's limits."""
    return await _under_limits(count=110, think_seconds=5, seconds=60)


async def group():
    """Twelve people finish three games to 50 in one group, at 1 s a card, under the limits."""
    async with live_stage() as stage:
        await start_as_deployed(stage)
        first, tables = stage.friends(), []
        others = (stage.more_friends(first.group, [f"{n} {t}" for n in NAMES]) for t in "BC")
        for friends in (first, *others):
            tables.append(await TimedTable(stage, 1, friends).deal("local 50"))
            await asyncio.sleep(10)  # so that the next one's lobby is the next message
        async with asyncio.TaskGroup() as tasks:
            playing = [tasks.create_task(table.play()) for table in tables]
            await until(stage.world, lambda: len(on_screen(first.group, "🏆")) == 3, 1200)
            for task in playing:
                task.cancel()
    hand_offs = [wait for table in tables for wait in table.hand_offs]
    return {
        "cards played": sum(len(table.plays) for table in tables),
        "next hand, p50 (s)": median(hand_offs),
        "next hand, p95 (s)": p95(hand_offs),
        "calls refused with 429": len(stage.floods),
    }


async def capacity():
    """20 tables that never think, with no limits."""
    async with live_stage() as stage:
        await stage.start()
        tables = await _ready(stage, count=20, think_seconds=0)
        await for_seconds(20, *(table.play() for table in tables))
    return {"cards a second": sum(len(table.plays) for table in tables) / 20}


async def thinking():
    """One table of people with no limits, alone and beside ten tables of hard computers."""
    figures = {}
    for count in (0, 10):
        async with live_stage() as stage:
            await stage.start(think_seconds=0.5)
            [table] = await _ready(stage, count=1, think_seconds=0.2)
            loners = [stage.phone(f"Player {number}") for number in range(count)]
            await for_seconds(30, table.play(), *map(_practise, loners))
        figures[f"tap answered beside {count}, p50 (ms)"] = 1000 * median(table.answers)
        figures[f"tap answered beside {count}, p95 (ms)"] = 1000 * p95(table.answers)
    return figures


async def _practise(phone):
    phone.say("/practice hard 200")
    while True:
        await phone.until(lambda: phone.is_passing or phone.legal or find_button(phone.chat, "🔁"))
        await (phone.move() if phone.is_passing or phone.legal else phone.tap("🔁"))


async def _ready(stage, count, think_seconds):
    tables = await asyncio.gather(*(TimedTable(stage, think_seconds).deal() for _ in range(count)))
    await asyncio.gather(*(table.make_the_pass() for table in tables))
    return tables


async def _under_limits(count, think_seconds, seconds):
    async with live_stage() as stage:
        # The turn clocks are off: the first tables wait minutes for the last to gather.
        await start_as_deployed(stage, **PATIENT)
        tables = await _ready(stage, count, think_seconds)
        await asyncio.sleep(5 + count / 5)
        await for_seconds(seconds, *(table.play() for table in tables))
        await asyncio.sleep(5 + count / 5)  # the boards catch up
    hand_offs = [wait for table in tables for wait in table.hand_offs]
    return {
        "cards a second": sum(len(table.plays) for table in tables) / seconds,
        "next hand, p50 (s)": median(hand_offs),
        "next hand, p95 (s)": p95(hand_offs),
        "board behind, p95 (s)": p95([lag for table in tables for lag in table.board_lags()]),
        "calls refused with 429": len(stage.floods),
    }
