"""Who a view is for, and what the people at a table are called in it."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from bot.league.calendar import Month, local_date
from bot.table import Person, Preference, Table
from bot.words import Html, Words, names


@dataclass(frozen=True)
class Reader:
    """A reader is a player, someone who only watches, or a whole group."""

    words: Words
    person_id: int | None = None  # None for a group
    preferences: frozenset[Preference] = frozenset()

    def seat_at(self, table: Table) -> int | None:
        if self.person_id is None or not table.holds_seat(self.person_id):
            return None
        return table.seat_of(self.person_id)


class Names:
    """People whose names look alike are numbered, and a seat without one has a computer's name."""

    def __init__(self, table: Table, words: Words) -> None:
        self._seats, self._words = table.seats, words
        people = {person.id: person for person in table.people}
        self._names = dict(zip(people, names.of_people(words, list(people.values())), strict=True))

    def of(self, person: Person | None, seat: int) -> Html:
        return self._names[person.id] if person else self._words(f"computer-{seat}")

    def at(self, seat: int) -> Html:
        return self.of(self._seats[seat].person, seat)

    def listed(self, seats: Iterable[int]) -> Html:
        return self._words.listed(map(self.at, sorted(seats)))

    def mention(self, seat: int) -> Html:
        person = self._seats[seat].person
        return names.mention(person.id, self.at(seat)) if person else self.at(seat)


def table_name(words: Words, table: Table, *, with_group: bool = False) -> Html:
    """A table with friends is named after a fruit, and a game alone after its kind."""
    name = words(f"table-{table.format.way.name}", fruit=words(f"table-name-{table.name_number}"))
    title = names.tidy(table.group.title) if table.group and with_group else ""
    return words("table-in-group", name=name, group=words.foreign(title)) if title else name


def heading(words: Words, table: Table, here: Iterable[Table], *, in_private: bool) -> str | None:
    """Name a table above its message, if the chat has others or the game lasts for days."""
    others = [other for other in here if other.id != table.id]
    is_needed = others or table.format.timing.lasts_days
    return words.page(table_name(words, table, with_group=in_private)) if is_needed else None


def month_name(words: Words, month: Month) -> Html:
    return words("month", name=_month(words, month), year=words.number(month.year))


def day_name(words: Words, day: date) -> Html:
    local = local_date(day, words.language)
    return words("day-of-month", day=local.day, month=_month(words, Month.of(day, words.language)))


def _month(words: Words, month: Month) -> str:
    return words("solar-months" if month.is_solar else "gregorian-months").split()[month.number - 1]
