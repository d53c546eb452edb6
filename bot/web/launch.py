"""Telegram's signed launch data, which is the only sign-in."""

import hmac
from typing import Annotated, NamedTuple
from urllib.parse import parse_qsl

from pydantic import BaseModel, Field, Json

from bot.table import Person

GOOD_FOR_SECONDS = 24 * 3600  # Telegram never refreshes it while the page is open
_CLOCKS_MAY_DIFFER_SECONDS = 300


class BadLaunch(Exception):
    def __init__(self, *, is_stale: bool = False) -> None:
        super().__init__()
        self.is_stale = is_stale


class Launch(NamedTuple):
    person: Person
    start_param: str | None
    expires_at: float


class _User(BaseModel):
    id: Annotated[int, Field(gt=0, lt=2**63)]
    first_name: str = ""


class _Fields(BaseModel):
    auth_date: int
    user: Json[_User]
    start_param: str | None = None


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
    return Launch(person, fields.start_param, fields.auth_date + GOOD_FOR_SECONDS)
