"""What Telegram's client hands a Mini App as it opens it."""

import hmac
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import quote, urlencode

_VERSION, _PLATFORM = "8.0", "weba"  # Telegram Web, which also shows apps in a frame
_COLORS = {  # light, dark
    "bg_color": ("#ffffff", "#17212b"),
    "secondary_bg_color": ("#f1f1f1", "#232e3c"),
    "section_bg_color": ("#ffffff", "#17212b"),
    "header_bg_color": ("#ffffff", "#17212b"),
    "bottom_bar_bg_color": ("#ffffff", "#17212b"),
    "text_color": ("#000000", "#f5f5f5"),
    "hint_color": ("#999999", "#708499"),
    "subtitle_text_color": ("#999999", "#708499"),
    "link_color": ("#168acd", "#6ab3f3"),
    "accent_text_color": ("#168acd", "#6ab2f2"),
    "section_header_text_color": ("#168acd", "#6ab3f3"),
    "destructive_text_color": ("#d14e4e", "#ec3942"),
    "section_separator_color": ("#e7e7e7", "#111921"),
    "button_color": ("#40a7e3", "#5288c1"),
    "button_text_color": ("#ffffff", "#ffffff"),
}


@dataclass(frozen=True)
class Launch:
    url: str  # with the launch parameters in its fragment
    is_compact: bool = False


def is_local(url: str) -> bool:
    """Tell whether the app is on loopback. Only such apps are shown, and they need no HTTPS."""
    return bool(re.match(r"http://127\.0\.0\.1(:\d+)?([/?#]|$)", url))


def theme_params(*, is_dark: bool) -> dict[str, str]:
    return {name: dark if is_dark else light for name, (light, dark) in _COLORS.items()}


def with_launch_parameters(url: str, data: str, *, is_dark: bool) -> str:
    parameters = {
        "tgWebAppData": data,
        "tgWebAppVersion": _VERSION,
        "tgWebAppPlatform": _PLATFORM,
        "tgWebAppThemeParams": json.dumps(theme_params(is_dark=is_dark), separators=(",", ":")),
    }
    # A fragment of the app's own stays in front.
    address, _, own = url.partition("#")
    joint = "" if not own else "&" if "=" in own else "?"
    return f"{address}#{own}{joint}{urlencode(parameters, quote_via=quote)}"


def sign(token: str, fields: Mapping[str, str]) -> str:
    """Return the fields as a query string, with a hash that only the token's holders can make."""
    key = hmac.digest(b"WebAppData", token.encode(), "sha256")
    text = "\n".join(f"{name}={fields[name]}" for name in sorted(fields))
    signature = hmac.digest(key, text.encode(), "sha256").hex()
    return urlencode({**fields, "hash": signature}, quote_via=quote)
