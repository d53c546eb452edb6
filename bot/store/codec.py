"""Values to JSON and back."""

from typing import Generic, TypeVar

from pydantic import TypeAdapter

from bot.rules import SEATS, Round
from bot.table import Group, Profile, Table

T = TypeVar("T")


class Codec(Generic[T]):
    def __init__(self, kind: type[T]) -> None:
        self._adapter = TypeAdapter(kind)

    def encode(self, value: T) -> str:
        return self._adapter.dump_json(value, by_alias=True).decode()

    def decode(self, text: str | bytes) -> T:
        """Raises ValueError if `text` is not such a value."""
        return self._adapter.validate_json(text)


class _TableCodec(Codec[Table]):
    def decode(self, text: str | bytes) -> Table:
        table = super().decode(text)
        if not _is_playable(table):
            raise ValueError("the parts of this table do not fit together")
        return table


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


TABLE = _TableCodec(Table)
ROUND = Codec(Round)
PROFILE = Codec(Profile)
GROUP = Codec(Group)
