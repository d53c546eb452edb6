"""An evening for a table that a test has made without the service."""

from dataclasses import replace

from bot.table import Person
from bot.table.evening import Evening, come, following


def evening_at(table, line=()):
    """`line` names those who wait for a seat."""
    evening = following(Evening.at(table, "key"), None, replace(table, ending=None))
    for number, name in enumerate(line, start=20):
        evening = come(evening, Person(number, name))
    return following(evening, table, table)
