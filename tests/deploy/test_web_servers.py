"""The shipped files for Caddy and nginx, in front of the real process."""

import asyncio
import re
from random import Random

import aiohttp
import pytest
from yarl import URL

from bot.config import Settings
from bot.web.diagnosis import fault_in, why_no_certificate
from tests.deploy.servers import DEPLOY, Loopback, caddy_with_pebble, nginx, write_certificate
from tests.processes import free_port
from tests.web.pages import Page, web_settings

pytestmark = pytest.mark.real_time

SITES_OWN_RULES = """add_header Content-Security-Policy "default-src 'none'";
location ~ \\.(js|css)$ { expires 7d; }
"""


def shipped_nginx(live):
    return (DEPLOY / "nginx.conf").read_text().replace("8080", str(live.settings["web_port"]))


async def play_a_trick(live, url, trust):
    friends = await live.seat(live.friends())
    connector = aiohttp.TCPConnector(ssl=trust, resolver=Loopback())
    async with aiohttp.ClientSession(connector=connector) as client:
        async with client.get(url.removesuffix("/")) as index:
            assert 'id="page"' in await index.text()
        launches = [live.world.launch_data(phone.user) for phone in friends.phones]
        pages = [await Page.open(client, url, launch=launch) for launch in launches]
        for page in pages:
            await page.move(Random(1))
        await asyncio.gather(*map(play_one_card, pages))
        for page in pages:
            await page.until(lambda page=page: page.round["trickNumber"] == 2, 30)
            assert len(page.round["hand"]) == 12


async def play_one_card(page):
    await page.until(lambda: page.round["legal"], 30)
    await page.move(Random(1))


async def test_caddy_gets_a_certificate_and_carries_a_trick_and_the_webhook(live):
    port, hook_port, settings = free_port(), free_port(), web_settings(live.world)
    url = f"https://bidel.test:{port}/table/"
    await live.start(**settings | {"web_url": url})
    ports = {"web_port": settings["web_port"], "webhook_port": hook_port}
    async with caddy_with_pebble(live.folder, port, site="bidel.test", **ports) as trust:
        await play_a_trick(live, url, trust)

        await live.stop()
        hook = {"webhook_host": "127.0.0.1", "webhook_port": hook_port}
        await live.start(wait=False, webhook_url=f"https://127.0.0.1:{port}/bidel", **hook)
        await live.until(lambda: live.api.calls["setWebhook"])
        connector = aiohttp.TCPConnector(ssl=trust, resolver=Loopback())
        async with aiohttp.ClientSession(connector=connector) as client:
            unsigned = await client.post(f"https://bidel.test:{port}/bidel", json={})
        assert unsigned.status == 403


async def test_nginx_carries_a_trick_whatever_rules_its_site_has_and_check_agrees(live):
    port, trust = free_port(), write_certificate(live.folder)
    url = f"https://127.0.0.1:{port}/table/"
    await live.start(**web_settings(live.world) | {"web_url": url})
    async with nginx(live.folder, port, SITES_OWN_RULES + shipped_nginx(live)):
        await play_a_trick(live, url, trust)
        before = live.on_disk().count(str(live.world.bot.id).encode())
        trusting, wary = await asyncio.gather(
            live.run("check", ssl_cert_file=live.folder / "authority.pem"), live.run("check")
        )
        assert trusting[0] == 0, trusting[1]
        assert "a certificate that phones would refuse" in wary[1]
        assert live.on_disk().count(str(live.world.bot.id).encode()) == before, "it signed up"


async def test_check_finds_each_usual_mistake_of_a_web_server(live):
    port = free_port()
    url = f"http://127.0.0.1:{port}/table/"
    await live.start(**web_settings(live.world) | {"web_url": url})
    good = shipped_nginx(live)
    own_header = "add_header X-Robots-Tag noindex;"
    mistakes = {
        "but not its socket": good.replace("proxy_set_header Upgrade $http_upgrade;", ""),
        "does not lead to the page": good.replace(
            "location = /table {", "location = /table { return 404;"
        ),
        "sets a Content-Security-Policy": SITES_OWN_RULES + good.replace(own_header, ""),
        "start.js does not (404)": SITES_OWN_RULES + good.replace("^~", ""),
        "comes as": good.replace(own_header, "proxy_hide_header Content-Type;"),
        "another page (200)": "location / { return 200 welcome; }",
        "an old page": """location / { return 200 'id="line-of-text"'; }""",
        "answers with 502": good.replace(str(live.settings["web_port"]), str(free_port())),
    }
    settings = Settings(**live.settings)
    for fault, lines in mistakes.items():
        async with nginx(live.folder, port, lines, tls=False):
            assert fault in await fault_in(settings, URL(url))
    async with nginx(live.folder, port, good, tls=False):
        assert await fault_in(settings, URL(url)) is None
        another = Settings(**live.settings | {"bot_token": "1:another"})
        assert "another token" in await fault_in(another, URL(url))


async def test_check_knows_that_phones_cannot_reach_loopback():
    settings = Settings(bot_token="1:token")
    url = URL(f"https://127.0.0.1:{free_port()}/")
    assert "phones cannot reach" in await fault_in(settings, url)


@pytest.mark.parametrize(("service", "other"), [("sslip.io", "nip.io"), ("nip.io", "sslip.io")])
def test_check_names_the_shared_quota_and_the_other_wildcard_service(service, other):
    assert re.search(f"quota.* 203-0-113-7.{other} ", why_no_certificate(f"203-0-113-7.{service}"))
    assert "quota" not in why_no_certificate("cards.example.org")
