"""DeepLinks into the bot, and back to a group."""

import re
from dataclasses import dataclass
from urllib.parse import quote, urlencode

from bot.table import Place

_SUPERGROUP_IDS_FROM = -1_000_000_000_000
_JOIN = re.compile(r"join_([0-9]{1,18})_([0-9a-f]{32})")


@dataclass(frozen=True)
class DeepLinks:
    username: str

    @property
    def private_chat(self) -> str:
        return f"https://t.me/{self.username}"

    @property
    def add_to_group(self) -> str:
        return f"{self.private_chat}?startgroup=play"

    def join(self, table_id: int, key: str) -> str:
        return f"{self.private_chat}?start=join_{table_id}_{key}"


def read_join(payload: str) -> tuple[int, str] | None:
    """The table and key that a join link's payload names."""
    match = _JOIN.fullmatch(payload)
    return (int(match[1]), match[2]) if match else None


def share(url: str, text: str) -> str:
    return "https://t.me/share/url?" + urlencode({"url": url, "text": text}, quote_via=quote)


def to_group(place: Place | None) -> str | None:
    """Only a supergroup has such a link."""
    if place is None or place.chat_id > _SUPERGROUP_IDS_FROM:
        return None
    # The link must name a message. The board's id keeps changing, so it names one past the newest.
    return f"https://t.me/c/{_SUPERGROUP_IDS_FROM - place.chat_id}/{place.topic or 999_999_999}"
