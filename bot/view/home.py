"""What someone is shown when they open the Mini App without naming a table."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.table import Table
from bot.view.reader import Names, Reader, table_name
from bot.view.round import headline
from bot.words import Html


class OwnTable(NamedTuple):
    id: int
    name: Html
    headline: Html
    is_waiting_for_them: bool


def own_tables(tables: Sequence[Table], reader: Reader) -> list[OwnTable]:
    """List a person's tables, with those that wait for them first."""
    assert reader.person_id is not None
    listed = [
        OwnTable(
            table.id,
            table_name(reader.words, table, tables, with_group=True),
            headline(table, reader, Names(table, reader.words)),
            table.due_from(reader.person_id) is not None,
        )
        for table in tables
    ]
    return sorted(listed, key=lambda each: not each.is_waiting_for_them)
