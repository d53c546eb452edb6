"""How Telegram signs the data that it launches a Mini App with."""

import hmac
from collections.abc import Mapping
from urllib.parse import quote, urlencode


def sign(token: str, fields: Mapping[str, str]) -> str:
    """The fields as a query string, with a hash that only the token's holders can make."""
    key = hmac.digest(b"WebAppData", token.encode(), "sha256")
    text = "\n".join(f"{name}={fields[name]}" for name in sorted(fields))
    signature = hmac.digest(key, text.encode(), "sha256").hex()
    return urlencode({**fields, "hash": signature}, quote_via=quote)
