"""The last link of `bidel check`, which opens the card table as a phone does."""

import ipaddress
import re
import time
from http import HTTPStatus
from itertools import permutations

import aiohttp
from yarl import URL

from bot.config import Settings
from bot.config.addresses import TELEGRAM_API
from bot.web.files import Files, content_type
from bot.web.launch import own_launch
from bot.web.server import security_policy

_PATIENCE_SECONDS = 10
_WILDCARD_SERVICES = ("sslip.io", "nip.io")
_FORWARD = "Forward WEB_URL and all that is under it to WEB_PORT."
_PASS_SOCKETS = "Have the web server pass WebSockets on."


class _Fault(Exception):
    """Its message says what is wrong, and how to mend it."""


async def fault_in(settings: Settings, url: URL) -> str | None:
    """Return what would keep a phone from playing, or None."""
    if settings.bot_api_url == TELEGRAM_API and _is_local(url.host or ""):
        return f"phones cannot reach {url.host}. Set WEB_URL to this server's public address."
    async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(_PATIENCE_SECONDS)) as client:
        try:
            await _load_page(client, url, Files(settings.default_language))
            await _load_without_last_slash(client, url)
            await _sign_in(client, url, settings.require_token())
        except _Fault as fault:
            return str(fault)
        except aiohttp.ClientConnectorCertificateError:
            return f"{url} has a certificate that phones would refuse. Renew it, chain and all."
        except aiohttp.ClientConnectorSSLError:
            return f"{url} has no certificate yet. {why_no_certificate(url.host or '')}"
        except aiohttp.ClientConnectorDNSError:
            return f"the name {url.host} was not found. Point it at this server."
        except (aiohttp.ClientError, TimeoutError):
            return f"{url} does not answer. Start the bot, and forward WEB_URL to WEB_PORT."
    return None


def why_no_certificate(host: str) -> str:
    cure = "Read Caddy's log, and see that ports 80 and 443 are open."
    for service, other in permutations(_WILDCARD_SERVICES):
        if host.endswith(f".{service}"):
            return (
                f"All users of {service} share one quota of certificates. If that has run out, "
                f"write {host.removesuffix(service)}{other} in WEB_URL. {cure}"
            )
    return cure


def _is_local(host: str) -> bool:
    try:
        return not ipaddress.ip_address(host).is_global
    except ValueError:
        return host == "localhost"


async def _load_page(client: aiohttp.ClientSession, url: URL, files: Files) -> None:
    async with client.get(url, allow_redirects=False) as page:
        text = await page.text(errors="replace")
    if page.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        raise _Fault(f"{url} answers with {page.status}. Start the bot. {_FORWARD}")
    if 'id="line-of-text"' not in text:
        raise _Fault(f"{url} is another page ({page.status}). {_FORWARD} Use no redirect.")
    if files.version not in text:
        raise _Fault(f"{url} is an old page. Restart the bot, and let no web server cache it.")
    if page.content_type != "text/html":
        raise _Fault(f"{url} comes as {page.content_type}. Leave the bot's headers as they are.")
    for policy in page.headers.getall("Content-Security-Policy", ()):
        if policy != security_policy(str(url)) and re.search("-src|frame-anc|sandbox", policy):
            raise _Fault("the web server sets a Content-Security-Policy. Leave that to the bot.")
    for name in re.findall(rf'"{files.version}/([^"]+)"', text):
        async with client.get(url / files.version / name, allow_redirects=False) as file:
            if await file.read() != files.plain[name]:
                raise _Fault(f"the page loads, but its {name} does not ({file.status}). {_FORWARD}")
            if file.content_type != content_type(name):
                raise _Fault(f"{name} comes as {file.content_type}. Leave the bot's headers alone.")


async def _load_without_last_slash(client: aiohttp.ClientSession, url: URL) -> None:
    """That is how people often give the address to BotFather."""
    if url.path == "/":
        return
    bare = url.with_path(url.path.rstrip("/"))
    async with client.get(bare, allow_redirects=False) as answer:
        if bare.join(URL(answer.headers.get("Location", ""))) != url:
            raise _Fault(f"{bare} does not lead to the page. Forward it to WEB_PORT as well.")


async def _sign_in(client: aiohttp.ClientSession, url: URL, token: str) -> None:
    hello = {"launch": own_launch(token, time.time()), "is_home": True, "is_visible": False}
    try:
        async with client.ws_connect(url / "socket", origin=str(url.origin())) as socket:
            await socket.send_json(hello)
            told = await socket.receive(_PATIENCE_SECONDS)
    except (aiohttp.WSServerHandshakeError, TimeoutError):
        raise _Fault(f"the page loads, but not its socket. {_PASS_SOCKETS}") from None
    if told.type is not aiohttp.WSMsgType.TEXT:
        raise _Fault(f"the page's socket closes at once. {_PASS_SOCKETS}")
    if told.json().get("why") == "app-unsigned":
        raise _Fault(f"{url} leads to a bot with another token. {_FORWARD}")
