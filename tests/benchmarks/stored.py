"""What a large database costs."""

import asyncio
import re
import time
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import median

import aiohttp

from bot.app import open_core
from bot.config import Settings
from bot.players import computer
from bot.players.levels import play_round
from bot.rules import Round, Scoring, Standings, shuffled_hands
from bot.sandbox.world import now
from bot.store import reads, writes
from bot.table import Ending, Game, Mover
from tests.benchmarks.timed import TimedTable, live_stage, start_as_deployed
from tests.web.pages import Page, web_settings

FINISHED, OPEN = 10_000, 1_000
_CARDS_TIMED = 300


async def stored():
    """10,000 finished and 1,000 open games, against an empty database. Needs Linux."""
    async with live_stage() as stage:
        await stage.start()
        empty = await _move_cost(await TimedTable(stage).deal())

    async with live_stage() as stage:
        await stage.start(**web_settings(stage.world))
        table = await TimedTable(stage).deal()
        for _ in range(OPEN // 50):
            await asyncio.gather(*(TimedTable(stage).deal() for _ in range(50)))
        await stage.stop()
        await _fill(stage.database, table.friends.group.id)

        figures = {"database (MB)": stage.database.stat().st_size / 1e6}
        figures["start to first answer (s)"] = await _first_answer(table, stage.start)
        await _until_redrawn(stage)
        figures["move when empty, p50 (ms)"] = 1000 * empty
        figures["move when full, p50 (ms)"] = 1000 * await _move_cost(table)
        figures |= await _going_back(stage, table.friends)
        figures["peak memory (MB)"] = peak_megabytes(stage.bot.pid)

        await stage.stop()
        figures["start to first answer, under limits (s)"] = await _first_answer(
            table, lambda **options: start_as_deployed(stage, **options)
        )
    return figures


async def _going_back(stage, friends):
    """Time the commands and the page's orders that read old games, each five times."""
    host, url = friends.host, stage.world.main_app_url
    async with aiohttp.ClientSession() as client:
        page = await Page.open(client, url, launch=stage.world.launch_data(host.user), is_home=True)
        requests = {
            "/top": lambda: stage.ask(host, "/top", friends.group),
            "/stats": lambda: stage.ask(host, "/stats", friends.group),
            "/games in the group": lambda: stage.ask(host, "/games", friends.group),
            "/games in private": lambda: stage.ask(host, "/games"),
            "home": lambda: page.do("home"),
            "a replay": lambda: _replay(page, page.home["games"][-1]["id"]),
        }
        return {f"{name} (ms)": await _median_time(request) for name, request in requests.items()}


async def _replay(page, table_id):
    await page.do("look", table=table_id, round=2)
    assert page.replay


async def _median_time(request):
    times = []
    for _ in range(5):
        await asyncio.sleep(0.5)  # for any redraw that the last one caused
        asked_at = now()
        await request()
        times.append(1000 * (now() - asked_at))
    return median(times)


async def _move_cost(table):
    table.think_seconds = 0.05  # long enough for the last move's redraws to be over
    await table.play(_CARDS_TIMED)
    return median(table.answers[-_CARDS_TIMED:])


async def _first_answer(table, start):
    phone, started_at = table.friends.host, now()
    await start(wait=False)
    await phone.tap_card(phone.cards()[0])
    return now() - started_at


async def _until_redrawn(stage):
    while True:
        calls = stage.api.calls.total()
        await asyncio.sleep(2)
        if stage.api.calls.total() == calls:
            return


async def _fill(path, group_id):
    """The finished games are all that one group's, which is the worst case for its league."""
    games, rounds = _whole_game()
    async with open_core(Settings(database_path=path)) as core:
        database = core.database
        tables = await reads.open_tables(database)
        own = next(table for table in tables if table.group.chat_id == group_id)
        for table in tables:
            if table is not own:
                await database.commit(writes.save_table(replace(table, game=games[-2]), table))
        finished = replace(own, game=games[-1], ending=Ending.FINISHED, changed_at=time.time())
        for table_id in range(FINISHED):
            table = replace(finished, id=table_id)
            logs = [writes.log_round(table_id, game) for game in rounds]
            results = await core.league.count_games([table])
            await database.commit([*writes.save_table(table, None), *logs, *results])


def _whole_game():
    """A game to 100 halfway through each round, and at its end; and its rounds."""
    rng, players = Random(1), [computer("normal")] * 4
    games, rounds, game = [], [], None
    while not (game and game.standings.winners):
        deal = Round.deal(shuffled_hands(rng), len(rounds) + 1, Scoring.LOCAL)
        end = play_round(deal, players)
        game = replace(game or Game(deal, Standings()), round=replace(end, tricks=end.tricks[:6]))
        games.append(game)
        rounds.append(game := game.after(end, 0, Mover.PERSON))
    return [*games, game], rounds


def peak_megabytes(pid):
    status = Path(f"/proc/{pid}/status").read_text()
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) * 1024 / 1e6
