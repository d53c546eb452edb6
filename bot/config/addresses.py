"""Addresses as people paste them: mended where the meaning is plain, and refused where not."""

import re
from urllib.parse import SplitResult, parse_qsl, quote, unquote, urlsplit

from bot.config.values import BadValue

TELEGRAM_API = "https://api.telegram.org"
THIS_MACHINE = ("localhost", "127.0.0.1", "::1")

_PROXY_PORTS = {"http": 80, "https": 443, "socks4": 1080, "socks5": 1080}
# The proxy always looks up host names, so each of these schemes behaves like the one it maps to.
_PROXY_SYNONYMS = {"socks": "socks5", "socks5h": "socks5", "socks4a": "socks4"}
_VPN_SCHEMES = ("vless", "vmess", "ss", "trojan", "hysteria2", "hy2", "tuic", "wireguard")
_TELEGRAM_LINK = re.compile(
    r"(?:tg:/*|(?:https?://)?(?:www\.)?(?:t\.me|telegram\.me|telegram\.dog)(?:/|$))(\w*)/?\??(.*)",
    re.IGNORECASE,
)
_METHOD_PATH = re.compile(r"/bot(?:[0-9]+(?::|%3A)|<|\{|\$).*", re.IGNORECASE)


def proxy_address(text: str) -> str:
    """Return scheme://[user:password@]host:port, with the user and password percent-encoded."""
    if link := _TELEGRAM_LINK.fullmatch(text):
        text = _from_telegram_link(link[1].lower(), dict(parse_qsl(link[2])))
    scheme, _, rest = text.partition("://")
    scheme = _PROXY_SYNONYMS.get(scheme.lower(), scheme.lower())
    if scheme in _VPN_SCHEMES:
        raise BadValue(
            "that link is for a VPN client; run the client, and give its local port, "
            "such as socks5://127.0.0.1:10808"
        )
    login, at, place = rest.rpartition("@")  # a password may hold @, / or #
    parts = _split(f"{scheme}://{place}", *_PROXY_PORTS)
    is_page = parts.port is None and (parts.path.strip("/") or parts.query)
    if is_page or parts.path.endswith(".pac"):
        raise ValueError("a page, such as a subscription")
    login = ":".join(quote(unquote(part), safe="") for part in login.split(":", 1))
    host = re.sub(":[0-9]*$", "", parts.netloc)
    return f"{scheme}://{login}{at}{host}:{parts.port or _PROXY_PORTS[scheme]}"


def api_address(text: str) -> str:
    """Return the part of a Bot API address that comes before /bot<token>."""
    parts = _split(_METHOD_PATH.sub("", text), "http", "https")
    if parts.hostname == urlsplit(TELEGRAM_API).hostname:
        return TELEGRAM_API
    if _TELEGRAM_LINK.fullmatch(text) or parts.query or parts.fragment:
        raise ValueError("a link")
    return parts.geturl().rstrip("/")


def web_address(text: str) -> str:
    """Check an address, and add https:// if it has no scheme, since Telegram takes only https."""
    address = text if "://" in text else f"https://{text}"
    _split(address, "http", "https")
    return address


def page_address(text: str) -> str:
    """End the address with a slash, since the page finds its files beside itself."""
    parts = urlsplit(web_address(text))
    if parts.scheme == "http" and parts.hostname not in THIS_MACHINE:
        raise BadValue("Telegram opens a Mini App only over https; put one in front of WEB_PORT")
    if parts.query or parts.fragment or parts.username:
        raise ValueError("more than an address")
    return f"{parts.geturl().rstrip('/?#')}/"


def _from_telegram_link(kind: str, fields: dict[str, str]) -> str:
    if kind != "socks":
        raise BadValue(
            "Telegram's proxy links are MTProto, which carries only Telegram's apps and not a "
            "bot's HTTPS; set it to a proxy such as socks5://host:1080 or http://host:3128"
        )
    login = ":".join(quote(fields.get(name, ""), safe="") for name in ("user", "pass"))
    place = f"{fields.get('server', '')}:{fields.get('port', '')}"
    return f"socks5://{login}@{place}" if "user" in fields else f"socks5://{place}"


def _split(text: str, *schemes: str) -> SplitResult:
    parts = urlsplit(text)
    host = (parts.hostname or "").encode("idna").decode()
    is_host = re.fullmatch(r"[\w.:%-]+", host)
    if parts.scheme not in schemes or not is_host or parts.port == 0 or re.search(r"\s", text):
        raise ValueError("not an address")
    return parts
