"""HTTP for python-telegram-bot, by aiohttp, with a deadline on everything."""

import contextlib
import logging
import ssl
import time
from collections import Counter
from collections.abc import AsyncIterator
from email.utils import mktime_tz, parsedate_tz
from http import HTTPStatus

import aiohttp
import aiohttp_socks
import certifi
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData

from bot.config.proxy import Proxy
from bot.service.loop import SET_THE_CLOCK

log = logging.getLogger(__name__)

CONNECT_SECONDS = 10  # for the name, the connection, the proxy's greeting and TLS together
REPLY_SECONDS = 10  # unless the call gives its own
_IDLE_SECONDS = 55  # servers and home routers tend to drop a connection after a minute
_CLOCKS_MAY_DIFFER_SECONDS = 120  # which is longer than any reply takes
_SOCKS_KINDS = ("socks4", "socks5")


class Transport(BaseRequest):
    """Errors say what failed in words of our own, since aiohttp's quote the URL and token."""

    def __init__(self, proxy: Proxy | None) -> None:
        self._proxy, self._tls = proxy.url if proxy else None, _tls_context()
        self._session: aiohttp.ClientSession | None = None
        self._calls: Counter[aiohttp.ClientSession] = Counter()  # in flight
        self.clock_fault: str | None = None  # by the date on the latest reply

    @property
    def read_timeout(self) -> float:
        return REPLY_SECONDS

    async def initialize(self) -> None:
        """The first call opens the session."""

    async def shutdown(self) -> None:
        session, self._session = self._session, None
        if session:
            await session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: object = None,
        write_timeout: object = None,
        connect_timeout: object = None,
        pool_timeout: object = None,
    ) -> tuple[int, bytes]:
        seconds = read_timeout if isinstance(read_timeout, int | float) else REPLY_SECONDS
        try:
            async with self._pooled(url) as session:
                status, body = await self._exchange(session, url, method, request_data, seconds)
        except Exception as error:
            raise self._explained(error) from None
        if not (body.lstrip().startswith(b"{") and b'"ok"' in body):
            # PTB goes by the status alone, and would take a filter's 403 page for being blocked.
            raise self._not_telegram(status)
        return status, body

    async def _exchange(
        self,
        session: aiohttp.ClientSession,
        url: str,
        method: str,
        data: RequestData | None,
        seconds: float,
    ) -> tuple[int, bytes]:
        deadlines = aiohttp.ClientTimeout(
            connect=CONNECT_SECONDS, sock_read=seconds, total=CONNECT_SECONDS + seconds
        )
        proxy = self._proxy if self._proxy and self._proxy.scheme not in _SOCKS_KINDS else None
        async with session.request(
            method,
            url,
            data=_body(data),
            timeout=deadlines,
            allow_redirects=False,
            proxy=proxy,
        ) as response:
            self._compare_clocks(response.headers.get("Date", ""))
            return response.status, await response.read()

    def _compare_clocks(self, date: str) -> None:
        ahead = time.time() - mktime_tz(parts) if (parts := parsedate_tz(date)) else 0
        was_wrong, self.clock_fault = self.clock_fault, None
        if abs(ahead) > _CLOCKS_MAY_DIFFER_SECONDS:
            how = f"{abs(ahead) / 60:.0f} minutes {'fast' if ahead > 0 else 'slow'}"
            self.clock_fault = f"this server's clock is {how}. {SET_THE_CLOCK}"
            if not was_wrong:
                log.warning("%s", self.clock_fault)

    @contextlib.asynccontextmanager
    async def _pooled(self, url: str) -> AsyncIterator[aiohttp.ClientSession]:
        """Lend the shared session, whose connections stay open until a call times out.

        The other connections have then probably died too, and each would cost a time-out to find
        out. So later calls get a new session, and the old one is closed after its last call.
        """
        session = self._session = self._session or self._new_session(url)
        self._calls[session] += 1
        try:
            yield session
        except TimeoutError:
            if session is self._session:
                self._session = None
            raise
        finally:
            self._calls[session] -= 1
            if session is not self._session and not self._calls[session]:
                del self._calls[session]
                await session.close()

    def _new_session(self, url: str) -> aiohttp.ClientSession:
        proxy = self._proxy
        if proxy and proxy.scheme in _SOCKS_KINDS:
            connector: aiohttp.TCPConnector = aiohttp_socks.ProxyConnector.from_url(
                str(proxy),
                rdns=True,  # where Telegram is filtered, so is its name
                ssl=self._tls,
                keepalive_timeout=_IDLE_SECONDS,
            )
        elif proxy and not url.startswith("https:"):
            # Without a tunnel, some proxies hang up after each reply and do not say that they will.
            connector = aiohttp.TCPConnector(ssl=self._tls, force_close=True)
        else:
            connector = aiohttp.TCPConnector(ssl=self._tls, keepalive_timeout=_IDLE_SECONDS)
        return aiohttp.ClientSession(
            connector=connector,
            headers={"User-Agent": self.USER_AGENT},
            cookie_jar=aiohttp.DummyCookieJar(),
        )

    def _explained(self, error: Exception) -> NetworkError:
        match error:
            case aiohttp.ConnectionTimeoutError():
                through = " through the proxy" if self._proxy else ""
                return TimedOut(f"No connection{through} within {CONNECT_SECONDS} s")
            case TimeoutError():
                return TimedOut("No reply in time")
            case aiohttp.ClientSSLError() | ssl.SSLError():
                return NetworkError("TLS failed: a wrong certificate, or no TLS at that address")
            case aiohttp.ClientHttpProxyError():
                return self._refused_by_proxy(error.status)
            case aiohttp_socks.ProxyError():
                return NetworkError(f"The SOCKS proxy refused the call: {error}")
            case aiohttp_socks.ProxyConnectionError() | aiohttp.ClientProxyConnectionError():
                return NetworkError("The proxy takes no connections")
            case aiohttp.ClientConnectorDNSError() if self._proxy:
                return NetworkError("The proxy's name was not found")
            case aiohttp.ClientConnectorDNSError():
                return NetworkError("The server's name was not found")
            case aiohttp.ClientConnectorError():
                return NetworkError("The server takes no connections")
        return NetworkError(f"The connection broke ({type(error).__name__})")

    def _not_telegram(self, status: int) -> NetworkError:
        if self._proxy and status == HTTPStatus.PROXY_AUTHENTICATION_REQUIRED:
            return self._refused_by_proxy(status)
        return NetworkError(f"What answers at BOT_API_URL is not the Bot API (HTTP {status})")

    @staticmethod
    def _refused_by_proxy(status: int) -> NetworkError:
        is_login = status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.PROXY_AUTHENTICATION_REQUIRED)
        what = "user and password" if is_login else "call"
        return NetworkError(f"The proxy refused the {what} (HTTP {status})")


def _tls_context() -> ssl.SSLContext:
    """Trust the system's authorities and SSL_CERT_FILE's, and certifi's in case it has none."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


def _body(data: RequestData | None) -> aiohttp.FormData | aiohttp.BytesPayload:
    if not (data and data.contains_files):
        payload = data.json_payload if data else b"{}"
        return aiohttp.BytesPayload(payload, content_type="application/json")
    form = aiohttp.FormData(data.json_parameters)
    for name, (filename, content, kind) in data.multipart_data.items():
        form.add_field(name, content, filename=filename, content_type=kind)
    return form
