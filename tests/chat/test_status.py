import asyncio

from bot.cli.commands import status_report
from bot.sandbox.botapi import Held, Lost
from bot.sandbox.refusal import Refusal
from bot.store.backups import Backups
from bot.store.health import Condition, Health


def last_day(stage):
    lines = status_report(
        Backups.of(stage.core.settings), Health(Condition.RUNNING, None), stage.now()
    )
    return dict(line.strip().split(": ") for line in lines[lines.index("In the last day:") + 1 :])


async def test_status_counts_the_last_day_across_restarts(game):
    stage, troubles = game.stage, [Refusal.flood(7), Held(6), Held(25)]
    stage.api.fault = lambda name, _: troubles.pop() if troubles and "edit" in name else None
    await game.finish_in_one_round()
    await stage.restart(turn_seconds=60)
    await stage.ask(game.host, "/newgame")
    await game.host.tap("▶")
    await asyncio.sleep(100)
    report = last_day(stage)
    assert report.pop("Round trips").startswith("50 ms at p50 and 50 ms at p95, of ")
    assert report == {
        "Games": "2 begun, 1 finished",
        "Time-outs": "1 of turns, 1 of calls",
        "Moves that normal made for hard": "0",
        "Flood waits": "1 (the longest 7 s)",
        "Calls held": "1",
    }
    await stage.skip(25 * 3600)
    assert (last_day(stage)["Games"], last_day(stage)["Round trips"]) == (
        "0 begun, 0 finished",
        "none",
    )


async def test_status_counts_the_searches_that_were_too_late(stage, monkeypatch):
    monkeypatch.setattr(stage.core.computers.worker, "ask", lambda _: asyncio.sleep(3600))
    await stage.ask(stage.phone("Sara"), "/practice hard")
    await asyncio.sleep(20)
    assert last_day(stage)["Moves that normal made for hard"] == "3"


async def test_a_bot_keeps_saying_when_it_will_try_again_all_through_an_outage(stage):
    stage.api.fault = lambda *_: Lost.REQUEST
    await asyncio.sleep(600)
    assert stage.core.connectivity.heard_at < stage.now() - 500
    assert stage.core.connectivity.next_try_at > stage.now() - 1


async def test_it_counts_who_has_played_this_week_and_names_the_last_backup(stage):
    def report():
        backups = Backups.of(stage.core.settings)
        lines = status_report(backups, Health(Condition.RUNNING, None), stage.now())
        return [line.partition(": ")[2] for line in lines[3:6]]

    await stage.friends(["Sara", "Kian"]).deal()
    await stage.ask(stage.phone("Roya"), "/practice")
    waiting = stage.friends()
    await stage.ask(waiting.host, "/newgame", waiting.group)
    assert report() == ["none", "3", "1"]
    Backups.of(stage.core.settings).write_todays(stage.now())
    await stage.stop()
    stage.skipped += 8 * 24 * 3600
    backup, *played = report()
    assert ("bidel.db.backups" in backup, played) == (True, ["0", "0"])
