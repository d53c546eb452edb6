"""The errors with which Telegram refuses a call."""

from typing import Any

Json = dict[str, Any]

_PREFIXES = {400: "Bad Request: ", 403: "Forbidden: ", 409: "Conflict: "}


class Refusal(Exception):
    def __init__(self, code: int, description: str, **parameters: int) -> None:
        self.code, self.parameters = code, parameters
        self.description = _PREFIXES.get(code, "") + description
        super().__init__(self.description)

    @classmethod
    def flood(cls, seconds: int) -> "Refusal":
        return cls(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)

    def as_json(self) -> Json:
        body = {"ok": False, "error_code": self.code, "description": self.description}
        return body | ({"parameters": self.parameters} if self.parameters else {})
