"""Telegram's signed launch data, which is the only sign-in."""

import hmac
import json
import re
from typing import Annotated, NamedTuple
from urllib.parse import parse_qsl, urlencode

from pydantic import BaseModel, Field, Json

from bot.service.asker import Asker
from bot.table import Person, Place

GOOD_FOR_SECONDS = 24 * 3600  # Telegram never refreshes it while the page is open
_CLOCKS_MAY_DIFFER_SECONDS = 300


class BadLaunch(Exception):
    line = "app-unsigned"  # which the page then shows


class StaleLaunch(BadLaunch):
    line = "app-stale"


class SlowClock(BadLaunch):
    """Telegram signed the launch at a time that this server has yet to reach."""

    line = "app-wrong-clock"


class Launch(NamedTuple):
    person: Person
    table_id: int  # that its link names, or 0
    key: str  # of that link
    opened_at: float
    chat_instance: str  # of the chat in which its link was tapped, if there was one

    @property
    def asker(self) -> Asker:
        return Asker(self.person, Place(self.person.id), key=self.key)


class _User(BaseModel):
    id: Annotated[int, Field(gt=0, lt=2**63)]
    first_name: str = ""


class _Fields(BaseModel):
    auth_date: int
    user: Json[_User]
    start_param: str = ""
    chat_instance: str = ""


def read_launch(data: str, token: str, now: float) -> Launch:
    try:
        pairs = parse_qsl(data, keep_blank_values=True, strict_parsing=True)
        [given] = [value for key, value in pairs if key == "hash"]
        if not hmac.compare_digest(_signature(pairs, token).encode(), given.encode()):
            raise BadLaunch
        fields = _Fields.model_validate(dict(pairs))
    except ValueError:
        raise BadLaunch from None
    if fields.auth_date > now + _CLOCKS_MAY_DIFFER_SECONDS:
        raise SlowClock
    if fields.auth_date < now - GOOD_FOR_SECONDS:
        raise StaleLaunch
    person = Person(fields.user.id, fields.user.first_name)
    named = re.fullmatch("([0-9]{1,18})(?:_([0-9a-f]{32}))?", fields.start_param)
    table_id, key = named.groups("") if named else (0, "")
    return Launch(person, int(table_id), key, fields.auth_date, fields.chat_instance)


def own_launch(token: str, now: float) -> str:
    """Sign launch data as the bot itself, for `bidel check`.

    It is dated an hour ago, so that it does not count as a tap and nothing is saved.
    """
    user = json.dumps({"id": int(token.partition(":")[0])})
    pairs = [("auth_date", str(int(now) - 3600)), ("user", user)]
    return urlencode([*pairs, ("hash", _signature(pairs, token))])


def _signature(pairs: list[tuple[str, str]], token: str) -> str:
    signed = "\n".join(f"{key}={value}" for key, value in sorted(pairs) if key != "hash")
    secret = hmac.digest(b"WebAppData", token.encode(), "sha256")
    return hmac.digest(secret, signed.encode(), "sha256").hex()
