"""The `bidel` command."""

import argparse
import os
import sys
import time
from datetime import UTC, datetime
from importlib.metadata import version
from itertools import accumulate
from pathlib import Path

from bot.cli.logs import start_logging
from bot.config import Settings, SettingsError, load_settings
from bot.language import Language
from bot.store import StoreError, health, offline
from bot.store.backups import Backups
from bot.store.health import Health
from bot.store.tallies import Tally
from bot.table.format import DAY, HOUR

_SANDBOX_PORT = 8765
_WEEK = 7 * DAY
_INTERRUPTED = 130  # as shells report Ctrl-C


def main() -> int:
    arguments = _parser().parse_args()
    try:
        if arguments.command == "check":  # it reports bad settings itself
            return _check()
        settings = load_settings()
        try:
            return int(arguments.run(settings, arguments) or 0)
        except StoreError as error:
            raise SettingsError(f"DATABASE_PATH {settings.database_path}: {error}.") from None
    except SettingsError as error:
        print(f"bidel: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        if arguments.command in (None, "sandbox"):  # that is how they are meant to end
            return 0
        print("bidel: interrupted before it was done.", file=sys.stderr)
        return _INTERRUPTED


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="bidel",
        description="Bidel, Iranian Hearts, for Telegram. With no command, it runs the bot.",
        epilog="Settings come from the environment or from .env; only BOT_TOKEN is required.",
    )
    parser.add_argument("--version", action="version", version=f"bidel {version('bidel-bot')}")
    parser.add_argument(
        "--or-sandbox", action="store_true", help="with no BOT_TOKEN, open the sandbox"
    )
    parser.set_defaults(run=_run, port=_SANDBOX_PORT, language=None)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", dest="command")

    sandbox = commands.add_parser("sandbox", help="play in a browser, with no token")
    sandbox.add_argument(
        "--port", type=_port, default=_SANDBOX_PORT, help="default: %(default)s; 0 picks a free one"
    )
    sandbox.add_argument(
        "--language", type=Language, choices=list(Language), help="default: DEFAULT_LANGUAGE"
    )
    sandbox.set_defaults(run=_sandbox)

    backup = commands.add_parser("backup", help="copy the database, even while the bot runs")
    backup.add_argument("file", metavar="FILE", help="or a folder, for a dated file in it")
    backup.set_defaults(run=_backup)

    restore = commands.add_parser("restore", help="put a backup back, while the bot is stopped")
    restore.add_argument("file", type=Path, metavar="FILE")
    restore.set_defaults(run=_restore)

    status = commands.add_parser("status", help="report on the bot, and exit with 0 if it is alive")
    status.set_defaults(run=_status)

    commands.add_parser("check", help="try each link to Telegram, and say what to mend")
    return parser


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def _run(settings: Settings, arguments: argparse.Namespace) -> None:
    if arguments.or_sandbox and not settings.bot_token:
        print("No BOT_TOKEN is set, so this is the sandbox.")
        print("To go live, copy .env.example to .env and put in a token from @BotFather.")
        _sandbox(settings, arguments)
        return
    from bot.app import run_bot, run_until_stopped  # slow to import, and `status` runs often

    start_logging(settings)
    run_until_stopped(run_bot(settings))


def _sandbox(settings: Settings, arguments: argparse.Namespace) -> None:
    from bot.app import run_until_stopped
    from bot.cli.demo import run_sandbox

    run_until_stopped(run_sandbox(settings, arguments.port, arguments.language))


def _backup(settings: Settings, arguments: argparse.Namespace) -> None:
    copy = Path(arguments.file)
    if copy.is_dir() or arguments.file.endswith(("/", os.sep)):
        copy /= Backups.of(settings).name(time.time(), "-%H%M%S")
    Backups.of(settings).write_for_host(copy)
    print(f"Copied {settings.database_path} to {copy}")


def _restore(settings: Settings, arguments: argparse.Namespace) -> None:
    saved = Backups.of(settings).restore(arguments.file, time.time())
    print(f"Restored {settings.database_path} from {arguments.file}")
    print(f"What it held before is in {saved}" if saved else "There was no database there before.")


def _status(settings: Settings, _: argparse.Namespace) -> int:
    database, now = settings.database_path, time.time()
    found = health.examine(database, now)
    print(*status_report(Backups.of(settings), found, now), sep="\n")
    return 0 if found.condition is health.Condition.RUNNING else 1


def _check() -> int:
    from bot.cli.check import check

    return 0 if check() else 1


def status_report(backups: Backups, health: Health, now: float) -> list[str]:
    database, backup = backups.database, "none"
    for latest in backups.newest_first()[:1]:
        backup = f"{latest} ({(now - latest.stat().st_mtime) / HOUR:.0f} h ago)"
    people, groups = offline.count_players(database, since=now - _WEEK)
    contact = "none since it started"
    if health.heard_at:
        moment = datetime.fromtimestamp(health.heard_at, UTC)
        contact = f"{moment:%Y-%m-%d %H:%M:%S} UTC ({now - health.heard_at:.0f} s ago)"
    tallies = offline.last_days_tallies(database, now)
    count = {what: sum(tallies[what].values()) for what in Tally}
    waits, trips = tallies[Tally.FLOOD_WAIT], tallies[Tally.ROUND_TRIP]
    turns, calls = count[Tally.TURN_TIMED_OUT], count[Tally.CALL_TIMED_OUT]
    longest = f" (the longest {max(waits):g} s)" if waits else ""
    return [
        f"Bot: {health.condition}",
        f"Open tables: {offline.count_open_tables(database)}",
        f"Last contact with Telegram: {contact}",
        f"Last backup: {backup}",
        f"People who played in the last week: {people}",
        f"Groups that played in the last week: {groups}",
        "In the last day:",
        f"  Games: {count[Tally.GAME_BEGUN]} begun, {count[Tally.GAME_FINISHED]} finished",
        f"  Time-outs: {turns} of turns, {calls} of calls",
        f"  Moves that normal made for hard: {count[Tally.SEARCH_MISSED]}",
        f"  Flood waits: {count[Tally.FLOOD_WAIT]}{longest}",
        f"  Calls held: {count[Tally.CALL_HELD]}",
        f"  Round trips: {_round_trips(trips) if trips else 'none'}",
    ]


def _round_trips(counts: dict[float, int]) -> str:
    total = sum(counts.values())

    def percentile(share: float) -> str:
        below = zip(counts, accumulate(counts.values()), strict=True)
        return f"{1000 * next(seconds for seconds, n in below if n >= share * total):g} ms"

    return f"{percentile(0.5)} at p50 and {percentile(0.95)} at p95, of {total} calls"
