"""Values to JSON and back."""

from collections.abc import Callable
from typing import Generic, TypeVar

from pydantic import TypeAdapter

from bot.rules import SEATS, Round
from bot.table import Evening, Group, Profile, Table
from bot.table.position import Position

T = TypeVar("T")


class Codec(Generic[T]):
    def __init__(self, kind: type[T], is_sound: Callable[[T], bool] = lambda _: True) -> None:
        self._adapter, self._is_sound = TypeAdapter(kind), is_sound

    def encode(self, value: T) -> str:
        return self._adapter.dump_json(value, by_alias=True).decode()

    def decode(self, text: str | bytes) -> T:
        """Read a value, or raise ValueError if `text` is not one."""
        if not self._is_sound(value := self._adapter.validate_json(text)):
            raise ValueError("its parts do not fit together")
        return value


def _is_playable(table: Table) -> bool:
    """Damage can leave well-formed JSON that no game could have produced."""
    if len(table.seats) != len(SEATS):
        return False
    if table.game is None:
        return True
    round_ = table.game.round
    plays = [play for trick in round_.tricks for play in trick.plays]
    return (
        len(round_.passes) == len(table.game.standings.totals) == len(SEATS)
        and all(
            trick.leader in SEATS and 0 < len(trick.cards) <= len(SEATS) for trick in round_.tricks
        )
        and all(passed <= hand for passed, hand in zip(round_.passes, round_.dealt, strict=True))
        and all(
            len(round_.hand(seat)) + sum(by == seat for by, _ in plays) == len(round_.dealt[seat])
            for seat in SEATS
        )
    )


TABLE = Codec(Table, _is_playable)
EVENING = Codec(Evening)
ROUND = Codec(Round)
POSITION = Codec(Position)
PROFILE = Codec(Profile)
GROUP = Codec(Group)
