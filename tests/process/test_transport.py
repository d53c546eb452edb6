"""The HTTP client on real sockets."""

import asyncio
import contextlib
import ssl

import pytest
import trustme
from aiohttp import web
from telegram.error import NetworkError, TimedOut

from bot.chat import transport
from bot.chat.api import open_bot
from bot.config import Settings
from bot.sandbox.botapi import BotApi
from bot.sandbox.server import serving
from bot.sandbox.world import World
from tests.proxies import LOGIN, BadLine, real_proxy

pytestmark = pytest.mark.real_time


@pytest.fixture
def tls(tmp_path, monkeypatch):
    """A server's side, from an authority that the client is told to trust."""
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
    return context


@pytest.fixture
def hasty(monkeypatch):
    monkeypatch.setattr(transport, "CONNECT_SECONDS", 0.5)
    monkeypatch.setattr(transport, "REPLY_SECONDS", 0.5)


@contextlib.asynccontextmanager
async def bot_through(proxy_url, tls=None, api=None):
    api = api or BotApi(World())
    async with serving(api, tls=tls) as url:
        settings = Settings(bot_token=api.world.token, bot_api_url=url, proxy_url=proxy_url)
        async with open_bot(settings) as bot:
            yield bot


@pytest.mark.parametrize("is_secure", [False, True])
@pytest.mark.parametrize("scheme", ["socks5", "socks5h", "socks", "http", "https"])
async def test_every_kind_of_proxy_carries_calls_and_files(tmp_path, tls, scheme, is_secure):
    api = BotApi(World())
    group = api.world.add_group("Friends", [api.world.add_person("Sara")])
    async with (
        real_proxy(scheme, tmp_path) as port,
        BadLine(port).open(tls if scheme == "https" else None) as line,
        bot_through(
            f"{scheme}://{LOGIN}@127.0.0.1:{line.port}", tls if is_secure else None, api
        ) as bot,
    ):
        assert (await bot.get_me()).username == "sandbox_bot"
        await bot.send_photo(group.id, b"\x89PNG", "سلام")
    assert [(m.photo, m.text) for m in group.history] == [(b"\x89PNG", "سلام")]
    assert line.connections == (1 if is_secure or "socks" in scheme else 2)


@pytest.mark.parametrize("scheme", ["socks5", "http"])
async def test_a_wrong_password_is_the_proxys_refusal(tmp_path, tls, scheme):
    async with (
        real_proxy(scheme, tmp_path) as port,
        bot_through(f"{scheme}://bidel:guess@127.0.0.1:{port}", tls) as bot,
    ):
        with pytest.raises(NetworkError, match=r"proxy refused.*password"):
            await bot.get_me()


@pytest.mark.parametrize("scheme", ["socks5", "http", "https"])
async def test_a_silent_proxy_costs_one_deadline_however_many_calls_met_it(
    tmp_path, tls, hasty, scheme
):
    async with (
        real_proxy(scheme, tmp_path) as port,
        BadLine(port).open(tls if scheme == "https" else None) as line,
        bot_through(f"{scheme}://{LOGIN}@127.0.0.1:{line.port}", tls) as bot,
    ):
        line.is_deaf = True
        failures = await asyncio.gather(*(bot.get_me() for _ in range(20)), return_exceptions=True)
        assert {type(failure) for failure in failures} == {TimedOut}
        line.is_deaf = False
        transport.CONNECT_SECONDS = 30
        assert await bot.get_me(read_timeout=30)


async def test_one_dead_connection_retires_its_fellows(tmp_path):
    async with (
        real_proxy("socks5", tmp_path) as port,
        BadLine(port).open() as line,
        bot_through(f"socks5://{LOGIN}@127.0.0.1:{line.port}") as bot,
    ):
        await asyncio.gather(*(bot.get_me() for _ in range(5)))
        line.forget_connections()
        with pytest.raises(TimedOut):
            await bot.get_me(read_timeout=0.2)
        assert await bot.get_me()


async def test_an_untrusted_certificate_is_refused(tls, monkeypatch):
    monkeypatch.delenv("SSL_CERT_FILE")
    async with bot_through(None, tls) as bot:
        with pytest.raises(NetworkError, match="TLS failed"):
            await bot.get_me()


@pytest.mark.parametrize("status", [200, 302, 403, 404])
@pytest.mark.parametrize("text", ["<h1>Filtered</h1>", '{"message": "Forbidden"}'])
async def test_a_filters_page_is_not_taken_for_telegrams_word(status, text):
    async def page(_):
        return web.Response(status=status, text=text, headers={"Location": "/"})

    async with (
        serving(BotApi(World()), routes=[web.post("/filter/{rest:.*}", page)]) as url,
        open_bot(Settings(bot_token="1:x", bot_api_url=f"{url}/filter")) as bot,
    ):
        with pytest.raises(NetworkError, match="not the Bot API"):
            await bot.get_me()
