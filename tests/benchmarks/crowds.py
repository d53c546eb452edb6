"""How a live table fares while the bot has much else to do. Each needs Linux."""

import asyncio
import contextlib
import signal
import sqlite3
import time
from dataclasses import replace
from datetime import date
from random import Random

from bot.chat.outgoing.posts import Post, Subject, save_post
from bot.sandbox.world import now
from bot.store import open_database, writes
from bot.table import DAILY, Options, Person, Place, Table, moves, presence, seating
from tests.benchmarks.stored import peak_megabytes
from tests.benchmarks.timed import TimedTable, live_stage, p95, start_as_deployed
from tests.processes import outcome
from tests.stage import run_sql

_SECONDS = 45


async def crowd():
    """500 and 5,000 people send /daily at once, beside a table at 1 s a card."""
    figures = {}
    for count in (500, 5000):
        async with live_stage() as stage:
            table = await _table_in_play(stage)
            await start_as_deployed(stage)
            phones = [stage.phone(f"Guest {number}") for number in range(count)]
            for phone in phones:
                phone.say("/daily")
            found = await _beside(table, asyncio.sleep(_SECONDS))
            found["dealt a second"] = sum(bool(phone.chat.history) for phone in phones) / _SECONDS
            figures |= {f"{count}: {label}": figure for label, figure in found.items()}
    return figures


async def expiry():
    """1,000 and 10,000 paused daily deals expire, beside a table at 1 s a card."""
    figures = {}
    for count in (1000, 10_000):
        async with live_stage() as stage:
            table = await _table_in_play(stage)
            await _write_old_deals(stage, count)
            await start_as_deployed(stage)
            query = "SELECT count(*) = 1 FROM tables WHERE closed_at IS NULL"
            found = await _beside(table, _until(lambda q=query: run_sql(stage.database, q)[0][0]))
            figures |= {f"{count}: {label}": figure for label, figure in found.items()}
    return figures


async def ratings():
    """The ratings of 10,000 and 100,000 games are worked out anew, beside a table at 1 s a card."""
    figures = {}
    for count in (10_000, 100_000):
        async with live_stage() as stage:
            table = await _table_in_play(stage)
            _write_results(stage.database, count)
            await start_as_deployed(stage)
            await asyncio.sleep(3)
            asked_at = now()
            stage.bot.send_signal(signal.SIGTERM)
            await outcome(stage.bot)
            stopped_in = now() - asked_at
            await stage.start()
            found = await _beside(table, _until(lambda: "are worked out" in stage.log))
            found["stop on SIGTERM (s)"] = stopped_in
            figures |= {f"{count}: {label}": figure for label, figure in found.items()}
    return figures


async def _table_in_play(stage):
    """Deal a game, and stop the bot."""
    await stage.start()
    table = await TimedTable(stage, think_seconds=1).deal("classic 200")
    await table.make_the_pass()
    await stage.stop()
    return table


async def _beside(table, work):
    stage, began_at = table.stage, now()
    playing = asyncio.create_task(table.play())
    await work
    assert not playing.done(), playing.exception()
    playing.cancel()
    assert "Traceback" not in stage.log
    history = table.friends.group.history
    return {
        "took (s)": now() - began_at,
        "taps": len(table.answers),
        "tap answered, p95 (s)": p95(table.answers),
        "tap answered, slowest (s)": max(table.answers),
        "next hand, p95 (s)": p95(table.hand_offs),
        "players timed out": sum("ran out of time" in message.text for message in history),
        "peak memory (MB)": peak_megabytes(stage.bot.pid),
    }


async def _until(condition):
    while not condition():  # noqa: ASYNC110 (it watches another process)
        await asyncio.sleep(1)


async def _write_old_deals(stage, count):
    statements, day = [], date.today().toordinal() - 3
    for number in range(1, count + 1):
        person = Person(stage.phone("Guest").id, "Guest")
        stage.world.chats[person.id].refusal = None
        table = seating.join(Table(number, DAILY, None, Options(), person), person)
        table = presence.pause(moves.deal(replace(table, day=day), Random(1)), person.id)
        hand = Post(10**6 + number, number, Place(person.id), Subject.HAND, time.time(), number)
        statements += [
            *writes.save_table(replace(table, changed_at=time.time()), None),
            save_post(hand),
        ]
    async with open_database(stage.database) as database:
        await database.commit(statements)


def _write_results(path, count):
    """All are one group's, among twelve people, and were finished over the last three years."""
    rng, first = Random(1), time.time() - 1e8
    rows = (
        (game, -1, first + 1e8 * game / count, person, place, place == 1, 0, 8, 50, 0, 2)
        for game in range(count)
        for place, person in enumerate(rng.sample(range(1, 13), 4), start=1)
    )
    with contextlib.closing(sqlite3.connect(path)) as connection, connection:
        connection.executemany(
            "INSERT INTO names VALUES (?, 'Guest')", [(n,) for n in range(1, 13)]
        )
        connection.executemany(f"INSERT INTO results VALUES ({'?, ' * 11}NULL, NULL)", rows)
