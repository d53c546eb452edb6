"""Which proxy, if any, carries the calls to Telegram."""

from dataclasses import dataclass, field
from urllib.parse import unquote, urlsplit
from urllib.request import getproxies, proxy_bypass

from bot.config.addresses import THIS_MACHINE, proxy_address
from bot.config.settings import Settings, not_valid


@dataclass(frozen=True)
class Proxy:
    setting: str  # the variable that names it
    scheme: str
    host: str
    port: int
    user: str
    password: str = field(repr=False)

    @property
    def address(self) -> str:
        """Return the address without its login, so that it is fit to show."""
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"{self.scheme}://{host}:{self.port}"


def proxy_for(settings: Settings) -> Proxy | None:
    """Return the proxy of PROXY_URL, or else the one that the environment gives every program."""
    if settings.proxy_url:
        return _proxy("PROXY_URL", settings.proxy_url.get_secret_value())
    api, proxies = urlsplit(settings.bot_api_url), getproxies()
    kind = next((kind for kind in (api.scheme, "all") if proxies.get(kind)), None)
    # The machine's proxy could not reach an API that is on this machine.
    if not kind or api.hostname in THIS_MACHINE or proxy_bypass(api.netloc.rpartition("@")[2]):
        return None
    text = proxies[kind].strip()
    return _proxy(f"{kind.upper()}_PROXY", text if "://" in text else f"http://{text}")


def _proxy(setting: str, text: str) -> Proxy:
    try:
        parts = urlsplit(proxy_address(text))
    except ValueError as error:
        raise not_valid(setting, "proxy_url", error) from None
    assert parts.hostname
    assert parts.port
    user, password = unquote(parts.username or ""), unquote(parts.password or "")
    return Proxy(setting, parts.scheme, parts.hostname, parts.port, user, password)
