"""The link of `bidel check` that leads to the Mini App. It goes the way that a phone does."""

import aiohttp

_PATIENCE = aiohttp.ClientTimeout(total=10)


async def fault_at(url: str) -> str | None:
    """With its cure. None if the page and its socket both answer."""
    async with aiohttp.ClientSession(timeout=_PATIENCE) as client:
        try:
            async with client.get(url, allow_redirects=False, raise_for_status=True) as page:
                if b"data-hand" not in await page.read():
                    return f"{url} is another page. Forward WEB_URL to WEB_PORT, with no redirect."
            async with client.ws_connect(f"{url}socket"):
                return None
        except aiohttp.WSServerHandshakeError:
            return "the page loads, but not its socket. Have the web server pass WebSockets on."
        except aiohttp.ClientConnectorCertificateError:
            return f"{url} has a certificate that phones would refuse. Renew it."
        except (aiohttp.ClientError, TimeoutError):
            return f"{url} does not answer. Start the bot, and forward WEB_URL to WEB_PORT."
