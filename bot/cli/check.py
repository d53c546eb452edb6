"""`bidel check`: tries each link in the chain from the settings to Telegram. It changes nothing."""

import asyncio
import contextlib
from collections.abc import AsyncIterator

from yarl import URL

from bot.chat.diagnosis import Finding, diagnose
from bot.config import Settings, SettingsError, load_settings
from bot.config.proxy import proxy_for
from bot.store import StoreError, offline
from bot.store.backups import Backups
from bot.web.diagnosis import fault_in

LINKS = ("Settings", "Database", "Proxy", "Token", "Round trip", "Groups", "Webhook", "Clock")


def check() -> bool:
    """Print a line for each link as soon as it is known, and tell whether all of them hold."""

    async def run() -> bool:
        holds, links = True, iter(LINKS)
        async for finding in _findings():
            holds &= _report(next(links), finding)
        for link in links:
            print(f"{'-':5} {link}: not tried")
        if app := await _mini_app():
            holds &= _report("Mini App", app)
        return holds

    return asyncio.run(run())


async def _findings() -> AsyncIterator[Finding]:
    """Yield a finding for each of LINKS in order, and stop at a fault that blocks the rest."""
    try:
        settings = load_settings()
        settings.require_token()
        settings.require_usable_web_url()
        proxy = proxy_for(settings)
    except SettingsError as error:
        yield Finding(False, str(error))
        return
    yield Finding(True, f"valid, and set for {'a webhook' if settings.webhook_url else 'polling'}")
    yield _database(settings)
    async for finding in diagnose(settings, proxy):
        yield finding


async def _mini_app() -> Finding | None:
    """Try the Mini App if there is a WEB_URL, whatever became of the links to Telegram."""
    with contextlib.suppress(SettingsError):  # the first link has said so
        settings = load_settings()
        settings.require_usable_web_url()
        if url := settings.web_url:
            fault = await fault_in(settings, URL(url))
            return Finding(not fault, fault or f"{url} serves the page and its socket")
    return None


def _database(settings: Settings) -> Finding:
    path = settings.database_path.absolute()
    try:
        offline.require_usable(path)
        Backups.of(settings).require_database()
        if not path.exists():
            return Finding(True, f"{path} will be made at the first start")
        return Finding(True, f"{path} is sound{', and a bot runs on it' * offline.is_in_use(path)}")
    except (StoreError, OSError) as error:
        return Finding(False, f"DATABASE_PATH {path}: {error}.")


def _report(link: str, finding: Finding) -> bool:
    print(f"{'ok' if finding.holds else 'FAULT':5} {link}: {finding.text}", flush=True)
    return finding.holds
