"""Which proxy, if any, carries the calls to Telegram."""

from typing import NamedTuple
from urllib.request import getproxies, proxy_bypass

from yarl import URL

from bot.config.addresses import THIS_MACHINE, proxy_address
from bot.config.settings import Settings, not_valid


class Proxy(NamedTuple):
    setting: str  # the variable that names it
    url: URL  # only its origin is fit to show, since it may hold a login


def proxy_for(settings: Settings) -> Proxy | None:
    """Return the proxy of PROXY_URL, or else the one that the environment gives every program."""
    if settings.proxy_url:
        return _proxy("PROXY_URL", settings.proxy_url.get_secret_value())
    api, proxies = URL(settings.bot_api_url), getproxies()
    kind = next((kind for kind in (api.scheme, "all") if proxies.get(kind)), None)
    # The machine's proxy could not reach an API that is on this machine.
    if not kind or api.host in THIS_MACHINE or proxy_bypass(api.origin().authority):
        return None
    text = proxies[kind].strip()
    return _proxy(f"{kind.upper()}_PROXY", text if "://" in text else f"http://{text}")


def _proxy(setting: str, text: str) -> Proxy:
    try:
        return Proxy(setting, URL(proxy_address(text)))
    except ValueError as error:
        raise not_valid(setting, "proxy_url", error) from None
