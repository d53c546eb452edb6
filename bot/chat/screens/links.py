"""Links into the bot, and back to a group."""

import re
from dataclasses import dataclass
from urllib.parse import quote, urlencode

from bot.chat.screens.buttons import WebApp
from bot.table import Decision, Place
from bot.view import intents
from bot.view.answers import InPrivate
from bot.view.intents import Offer

_SUPERGROUP_IDS_FROM = -1_000_000_000_000
_TABLE, _KEY = "([0-9]{1,18})", "([0-9a-f]{32})"


@dataclass(frozen=True)
class DeepLinks:
    username: str
    web_url: str | None = None  # of the Mini App
    has_main_app: bool = False  # the operator has told @BotFather of it

    @property
    def private_chat(self) -> str:
        return f"https://t.me/{self.username}"

    @property
    def add_to_group(self) -> str:
        return f"{self.private_chat}?startgroup=play"

    def start(self, onward: InPrivate) -> str:
        match onward.intent:
            case intents.Arrive(table_id):
                payload = f"join_{table_id}_{onward.key}"
            case intents.ShowRound(table_id, number):
                payload = f"look_{table_id}_{number}_{onward.key}"
            case intents.TakeOffer(table_id, Offer.OPTIONS):
                payload = f"options_{table_id}"
            case other:
                payload = other.tag
        return f"{self.private_chat}?start={payload}"

    def app_from_hand(self, table_id: int) -> WebApp | None:
        return WebApp(f"{self.web_url}?table={table_id}") if self.web_url else None

    def app_from_group(self, table_id: int, key: str) -> str | None:
        link = f"{self.private_chat}?startapp={table_id}_{key}&mode=compact"
        return link if self.web_url and self.has_main_app else None

    def replay_from_chat(self, table_id: int, key: str, at: Decision) -> WebApp | None:
        place = _in_a_replay(table_id, key, at)
        return WebApp(f"{self.web_url}?tables&replay={place}") if self.web_url else None

    def replay_from_group(self, table_id: int, key: str, at: Decision) -> str | None:
        link = f"{self.private_chat}?startapp={_in_a_replay(table_id, key, at)}"
        return link if self.web_url and self.has_main_app else None


def _in_a_replay(table_id: int, key: str, at: Decision) -> str:
    return f"{table_id}_{key}_{at.round}_{at.trick}"


def read(payload: str) -> InPrivate:
    """Return what a link to the bot asks for. An invitation that has been cut short has no key."""
    if match := re.fullmatch(f"join_{_TABLE}_{_KEY}", payload):
        return InPrivate(intents.Arrive(int(match[1])), match[2])
    if match := re.fullmatch(f"options_{_TABLE}", payload):
        return InPrivate(Offer.OPTIONS.at(int(match[1])))
    if match := re.fullmatch(f"look_{_TABLE}_([1-9][0-9]{{0,2}})_{_KEY}", payload):
        return InPrivate(intents.ShowRound(int(match[1]), int(match[2])), match[3])
    if payload == intents.PlayDaily.tag:
        return InPrivate(intents.PlayDaily())
    return InPrivate(intents.Arrive(intents.UNNAMED if payload.startswith("join") else None))


def share(url: str, text: str) -> str:
    return "https://t.me/share/url?" + urlencode({"url": url, "text": text}, quote_via=quote)


def to_group(place: Place | None) -> str | None:
    """Only a supergroup has such a link."""
    if place is None or place.chat_id > _SUPERGROUP_IDS_FROM:
        return None
    # The link must name a message, and the board's id keeps changing. So outside a topic it names
    # an id beyond the newest message.
    return f"https://t.me/c/{_SUPERGROUP_IDS_FROM - place.chat_id}/{place.topic or 999_999_999}"
