"""How quickly a tap reaches all four pages of a table."""

import asyncio
import os
import resource
import time
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

import aiohttp

from bot.app import collect_garbage_less_often
from bot.sandbox.world import now
from bot.store import open_database, writes
from bot.table import FRIENDS, Options, Person, Place, Table, moves, seating
from tests.benchmarks.stored import peak_megabytes
from tests.benchmarks.timed import for_seconds, live_stage, p95, start_as_deployed
from tests.web.pages import Page, web_settings


async def page():
    """One table on four pages and a watcher's at 1 s a card, under Telegram's limits."""
    return await _on_pages(count=1, think_seconds=1, seconds=40)


async def pages():
    """1,000 such tables at 5 s a card."""
    return await _on_pages(count=1000, think_seconds=5, seconds=60)


async def _on_pages(count, think_seconds, seconds):
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    collect_garbage_less_often()  # or the players' own pauses would be timed
    unlimited, lags = aiohttp.TCPConnector(limit=0), []
    async with live_stage() as stage, aiohttp.ClientSession(connector=unlimited) as client:
        groups = [stage.friends() for _ in range(count)]
        await _deal(stage.database, groups)
        await start_as_deployed(stage, **web_settings(stage.world), turn_seconds=1e6)
        open_page = partial(_open_page, stage, client)
        # The watchers come first, since a server that is nearly full lets only players in.
        watchers = [
            await open_page(stage.phone("Roya", friends.group), table_id)
            for table_id, friends in enumerate(groups, start=1)
        ]
        tables = [
            await asyncio.gather(*(open_page(phone, table_id) for phone in friends.phones))
            for table_id, friends in enumerate(groups, start=1)
        ]
        spent = processor_seconds(stage.bot.pid)
        await for_seconds(
            seconds,
            *(_play(each, Random(n), think_seconds, lags) for n, each in enumerate(tables)),
        )
        spent = processor_seconds(stage.bot.pid) - spent
        assert not any(page.reading.done() for page in watchers), "a watcher was turned away"
        assert "Traceback" not in stage.log, stage.log
        return {
            "cards a second": len(lags) / seconds,
            "on all four pages, p50 (ms)": 1000 * median(lags),
            "on all four pages, p95 (ms)": 1000 * p95(lags),
            "the bot's processor time for a card (ms)": 1000 * spent / len(lags),
            "peak memory (MB)": peak_megabytes(stage.bot.pid),
        }


async def _open_page(stage, client, phone, table_id):
    launch = stage.world.launch_data(phone.user)
    return await Page.open(client, stage.world.main_app_url, launch=launch, table=table_id)


def processor_seconds(pid):
    """Add up the process's time in user mode and in the kernel. It needs Linux."""
    user, kernel = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(kernel)) / os.sysconf("SC_CLK_TCK")


async def _deal(path, groups):
    """Straight into the database, since the flood limits would make a thousand lobbies slow."""
    rng, statements = Random(1), []
    for table_id, friends in enumerate(groups, start=1):
        table = Table(table_id, FRIENDS, Place(friends.group.id), Options(), None)
        for phone in friends.phones:
            phone.chat.refusal = None
            table = seating.join(table, Person(phone.id, phone.name))
        table = moves.deal(table, rng)
        for seat in range(4):
            table = moves.pass_for(table, seat, frozenset(sorted(table.game.round.hand(seat))[:3]))
        statements += writes.save_table(replace(table, changed_at=time.time()), None)
    async with open_database(path) as database:
        await database.commit(statements)


async def _play(four, rng, think_seconds, lags):
    await asyncio.sleep(think_seconds * rng.random())
    while True:
        if page := next((page for page in four if page.round["legal"]), None):
            card, tapped_at = rng.choice(page.round["legal"]), now()
            shown = (each.until(partial(_shows, each, card)) for each in four)
            answer, *_ = await asyncio.gather(page.do("play", card=card), *shown)
            assert answer["isDone"], answer
            lags.append(now() - tapped_at)
        await asyncio.sleep(think_seconds * rng.uniform(0.5, 1.5))


def _shows(page, card):
    tricks = (page.round["trick"], page.round["lastTrick"])
    return any(card in trick["cards"] for trick in tricks if trick)
