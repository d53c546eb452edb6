"""What became of the lines that people typed in private. None of it is stored."""

import asyncio

_MOST_KEPT = 10_000
_HELD_SECONDS = 600

_Line = tuple[int, int]  # a person, and their message


class TypedLines:
    def __init__(self) -> None:
        self._tables: dict[_Line, int] = {}  # the oldest first
        self._held: dict[int, tuple[int, str]] = {}  # by person, their latest message and its text

    def sent(self, person_id: int, message_id: int, table_id: int) -> None:
        self._tables[person_id, message_id] = table_id
        if len(self._tables) > _MOST_KEPT:
            del self._tables[next(iter(self._tables))]

    def table_of(self, person_id: int, message_id: int) -> int | None:
        return self._tables.get((person_id, message_id))

    def hold(self, person_id: int, message_id: int, text: str) -> None:
        """Keep a line for ten minutes, while its writer is asked which table it is for."""
        self._held[person_id] = message_id, text
        asyncio.get_running_loop().call_later(_HELD_SECONDS, self.take, person_id, message_id)

    def take(self, person_id: int, message_id: int) -> str | None:
        is_held = person_id in self._held and self._held[person_id][0] == message_id
        return self._held.pop(person_id)[1] if is_held else None
