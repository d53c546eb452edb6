"""The steps of `bidel check` that test the connection to Telegram.

They only read, since a poll or a change of webhook would take updates from a running bot.
"""

from collections.abc import AsyncIterator
from statistics import median
from typing import NamedTuple
from urllib.parse import urlsplit

from telegram import Bot, User
from telegram.error import InvalidToken, TelegramError

from bot.chat.api import open_bot
from bot.chat.incoming.poller import token_refused
from bot.chat.transport import Transport
from bot.config import Settings
from bot.config.addresses import TELEGRAM_API, THIS_MACHINE
from bot.config.proxy import Proxy
from bot.service.loop import loop_time

_CLOCK_HOLDS = "no reply from the Bot API disagrees with it"
_ROUND_TRIPS = 3
_SLOW_SECONDS = 1.5  # a card takes two round trips to reach the next player


class Finding(NamedTuple):
    holds: bool
    text: str  # with the cure, if it does not hold


async def diagnose(settings: Settings, proxy: Proxy | None) -> AsyncIterator[Finding]:
    """Try the proxy, the token, the round trip, groups, the webhook and then the clock."""
    way = (
        f"{proxy.url.origin()}, from {proxy.setting},"
        if proxy
        else "none is set, and the direct way"
    )
    async with open_bot(settings, transport := Transport(proxy)) as bot:
        try:
            me = await bot.get_me()
        except InvalidToken:
            me = None
        except TelegramError as error:
            yield Finding(False, f"{way} fails. {error}. {_cure(settings, proxy)}")
            return
        yield Finding(True, f"{way} reaches {urlsplit(settings.bot_api_url).hostname}")
        if me is None:
            yield Finding(False, token_refused(settings))
            return
        yield Finding(True, f"it is @{me.username}'s")
        yield await _round_trip(bot)
        yield _groups(me, settings)
        yield await _webhook(bot, settings.webhook_url)
        yield Finding(not transport.clock_fault, transport.clock_fault or _CLOCK_HOLDS)


def _cure(settings: Settings, proxy: Proxy | None) -> str:
    is_telegram = settings.bot_api_url == TELEGRAM_API
    if proxy is None:
        return "Where Telegram is filtered, set PROXY_URL." if is_telegram else "Check BOT_API_URL."
    cure = f"See that it runs, and check the kind, port and password in {proxy.setting}"
    cure += "." if is_telegram else ", and then BOT_API_URL."
    if proxy.url.host in THIS_MACHINE:
        return f"{cure} In a container, the host is host.docker.internal."
    return cure


async def _round_trip(bot: Bot) -> Finding:
    times = []
    for _ in range(_ROUND_TRIPS):
        started_at = loop_time()
        try:
            await bot.get_me()
        except TelegramError as error:
            return Finding(False, f"the line comes and goes. {error}. Try another proxy.")
        times.append(loop_time() - started_at)
    text = f"{1000 * median(times):.0f} ms"
    if median(times) > _SLOW_SECONDS:
        return Finding(False, f"{text}, so every card will lag. Try a nearer proxy or server.")
    return Finding(True, text)


def _groups(me: User, settings: Settings) -> Finding:
    if me.can_join_groups is False:
        return Finding(False, "the bot may not join any. Send /setjoingroups to @BotFather.")
    if settings.web_url and not me.has_main_web_app:
        cure = "Give WEB_URL to @BotFather as the main Mini App, and boards will open it too."
        return Finding(True, f"the bot may join them. {cure}")
    return Finding(True, "the bot may join them")


async def _webhook(bot: Bot, wanted: str | None) -> Finding:
    try:
        info = await bot.get_webhook_info()
    except TelegramError as error:
        return Finding(False, f"Telegram would not say. {error}. Try again.")
    if not info.url:
        return Finding(True, "the bot will register it when it starts" if wanted else "none is set")
    host = urlsplit(info.url).hostname  # its path is often a secret
    if info.url != wanted:
        return Finding(
            False,
            f"one at {host} is left over. Stop whatever else uses this token, "
            f"and start the bot, which {'replaces' if wanted else 'removes'} it.",
        )
    if info.last_error_message and info.pending_update_count:  # an old error stays on record
        return Finding(
            False,
            f"Telegram cannot deliver to {host} ({info.last_error_message}). "
            "See that the bot runs, and that WEBHOOK_URL is forwarded to WEBHOOK_PORT.",
        )
    return Finding(True, f"Telegram delivers to {host}")
