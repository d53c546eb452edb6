"""Telegram's signed launch data, which is the only sign-in."""

import hmac
import re
from typing import Annotated, NamedTuple
from urllib.parse import parse_qsl

from pydantic import BaseModel, Field, Json

from bot.service.requests.access import Asker
from bot.table import Person, Place

GOOD_FOR_SECONDS = 24 * 3600  # Telegram never refreshes it while the page is open
_CLOCKS_MAY_DIFFER_SECONDS = 300


class BadLaunch(Exception):
    def __init__(self, *, is_stale: bool = False) -> None:
        super().__init__()
        self.is_stale = is_stale


class Launch(NamedTuple):
    person: Person
    table_id: int  # that its link names, or 0
    key: str  # of that link
    opened_at: float

    @property
    def asker(self) -> Asker:
        return Asker(self.person, Place(self.person.id), is_anonymous_admin=False, key=self.key)


class _User(BaseModel):
    id: Annotated[int, Field(gt=0, lt=2**63)]
    first_name: str = ""


class _Fields(BaseModel):
    auth_date: int
    user: Json[_User]
    start_param: str = ""


def read_launch(data: str, token: str, now: float) -> Launch:
    try:
        pairs = parse_qsl(data, keep_blank_values=True, strict_parsing=True)
        [given] = [value for key, value in pairs if key == "hash"]
        signed = "\n".join(f"{key}={value}" for key, value in sorted(pairs) if key != "hash")
        secret = hmac.digest(b"WebAppData", token.encode(), "sha256")
        expected = hmac.digest(secret, signed.encode(), "sha256").hex()
        if not hmac.compare_digest(expected.encode(), given.encode()):
            raise BadLaunch
        fields = _Fields.model_validate(dict(pairs))
    except ValueError:
        raise BadLaunch from None
    if not -_CLOCKS_MAY_DIFFER_SECONDS <= now - fields.auth_date <= GOOD_FOR_SECONDS:
        raise BadLaunch(is_stale=True)
    person = Person(fields.user.id, fields.user.first_name)
    named = re.fullmatch("([0-9]{1,18})(?:_([0-9a-f]{32}))?", fields.start_param)
    table_id, key = named.groups("") if named else (0, "")
    return Launch(person, int(table_id), key, fields.auth_date)
