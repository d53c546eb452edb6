"""The `bidel` command."""

import argparse
import sys
import time
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

from bot import health
from bot.config import Settings, SettingsError, load_settings
from bot.logs import start_logging
from bot.store import StoreError, offline
from bot.table import Language

_SANDBOX_PORT = 8765


def main() -> int:
    arguments = _parser().parse_args()
    try:
        settings = load_settings()
        try:
            return int(arguments.run(settings, arguments) or 0)
        except StoreError as error:
            raise SettingsError(f"DATABASE_PATH {settings.database_path}: {error}.") from None
    except SettingsError as error:
        print(f"bidel: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 0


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
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    sandbox = commands.add_parser("sandbox", help="play in a browser, with no token")
    sandbox.add_argument(
        "--port", type=_port, default=_SANDBOX_PORT, help="default: %(default)s; 0 picks a free one"
    )
    sandbox.add_argument(
        "--language", type=Language, choices=list(Language), help="default: DEFAULT_LANGUAGE"
    )
    sandbox.set_defaults(run=_sandbox)

    backup = commands.add_parser("backup", help="copy the database, even while the bot runs")
    backup.add_argument("file", type=Path, metavar="FILE")
    backup.set_defaults(run=_backup)

    status = commands.add_parser("status", help="report on the bot, and exit with 0 if it is alive")
    status.set_defaults(run=_status)
    return parser


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def _run(settings: Settings, arguments: argparse.Namespace) -> None:
    if settings.bot_token:
        from bot.app import run_bot, run_until_stopped  # slow to import, and `status` runs often

        start_logging(settings)
        run_until_stopped(run_bot(settings))
    elif arguments.or_sandbox:
        print("No BOT_TOKEN is set, so this is the sandbox.")
        print("To go live, copy .env.example to .env and put in a token from @BotFather.")
        _sandbox(settings, arguments)
    else:
        raise SettingsError(
            "BOT_TOKEN is not set: get one from @BotFather and put it in .env, "
            "or play without one: bidel sandbox"
        )


def _sandbox(settings: Settings, arguments: argparse.Namespace) -> None:
    from bot.app import run_until_stopped
    from bot.demo import run_sandbox

    run_until_stopped(run_sandbox(settings, arguments.port, arguments.language))


def _backup(settings: Settings, arguments: argparse.Namespace) -> None:
    offline.backup(settings.database_path, arguments.file)
    print(f"Copied {settings.database_path} to {arguments.file}")


def _status(settings: Settings, _: argparse.Namespace) -> int:
    report = health.examine(settings.database_path)
    state = "running" if report.is_responsive else "hung" if report.is_running else "not running"
    contact = "none since it started"
    if report.heard_at:
        moment = datetime.fromtimestamp(report.heard_at, UTC)
        contact = f"{moment:%Y-%m-%d %H:%M:%S} UTC ({time.time() - report.heard_at:.0f} s ago)"
    print(f"Bot: {state}\nOpen tables: {report.open_tables}\nLast contact with Telegram: {contact}")
    return 0 if report.is_responsive else 1


if __name__ == "__main__":
    sys.exit(main())
