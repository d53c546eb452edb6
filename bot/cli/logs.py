"""Logging to stderr, with no secret in it."""

import logging
from urllib.parse import quote, urlsplit

from bot.config import Settings


class _WithoutSecrets(logging.Formatter):
    """Libraries put URLs, and so the token, into the text of their errors."""

    def __init__(self, secrets: set[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")
        self._secrets = secrets

    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record)
        for secret in self._secrets:
            text = text.replace(secret, "***")
        return text


def start_logging(settings: Settings) -> None:
    secrets = set()
    if settings.bot_token:
        token = settings.bot_token.get_secret_value()
        secrets |= {token, quote(token)}
    if settings.proxy_url and (
        password := urlsplit(settings.proxy_url.get_secret_value()).password
    ):
        secrets.add(f":{password}@")
    handler = logging.StreamHandler()
    handler.setFormatter(_WithoutSecrets(secrets))
    # Below this level the libraries log whole requests, with names and hands in them.
    logging.basicConfig(level=logging.ERROR, handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(settings.log_level)
    logging.getLogger("telegram").setLevel(logging.CRITICAL)  # what it logs, it also raises
    logging.getLogger("aiohttp.server").setLevel(logging.CRITICAL)  # any scanner's bad request
