"""A table as a screen may know it."""

from collections.abc import Iterable
from dataclasses import replace

from bot.rules import PublicView, Standings
from bot.table import Person, Table, credit, endgame, presence
from bot.words import names
from bot.words.bundle import Html, Words


def table_name(words: Words, table: Table, *, with_group: bool = False) -> Html:
    if table.format.is_solo:
        return words(f"table-solo-{table.format.deals}")
    name = words(f"table-name-{table.name_number}")
    title = names.tidy(table.group.title) if table.group and with_group else ""
    return words("table-in-group", name=name, group=words.foreign(title)) if title else name


class Scene:
    """It is stripped of every hand, so a screen cannot show one by mistake."""

    def __init__(self, table: Table, words: Words, reader: int | None = None) -> None:
        """`reader` is the person whom the screen is for, if it is for one."""
        self.words = words
        self.viewer = None if reader is None else table.seat_of(reader)
        seats = (replace(s, selected=frozenset()) if s.selected else s for s in table.seats)
        self.table = replace(table, seats=tuple(seats), game=None)
        game = table.game
        self.is_dealt = game is not None
        self._view = game.round.public if game else None
        self.standings = game.standings if game else Standings(table.options.target)
        self.sheets = game.sheets if game else ()
        self.is_last_round = bool(game and game.is_last_round)
        self.awaited, self.has_room = table.awaited, bool(table.free_seats)
        self.has_quorum = table.has_quorum
        self.terms = endgame.terms_for(table, reader)
        self.is_let_down = reader is not None and presence.is_let_down(table, reader)
        self.credits = credit.credits_of(table) if table.has_ranking else []
        self.places = credit.seat_places(table) if table.has_ranking else ()
        people = {person.id: person.name for person in table.people}
        self._names = dict(zip(people, names.distinct(words, list(people.values())), strict=True))

    @property
    def view(self) -> PublicView:
        assert self._view is not None
        return self._view

    def name_of(self, person: Person | None, seat: int) -> Html:
        """With no person, it is that of the seat's computer."""
        return self._names[person.id] if person else self.words(f"computer-{seat}")

    def name(self, seat: int) -> Html:
        return self.name_of(self.table.seats[seat].person, seat)

    def names(self, seats: Iterable[int]) -> Html:
        return self.words.listed(map(self.name, sorted(seats)))

    def name_or_you(self, seat: int) -> Html:
        return self.words("you") if seat == self.viewer else self.name(seat)

    def stood_in(self, seat: int) -> str | None:
        """Why the computer plays that person's cards, if it does."""
        sitter = self.table.seats[seat]
        if sitter.person and self.standings.is_out(seat):
            return "out"
        if sitter.person is None or sitter.is_here:
            return None
        return "away" if sitter.is_held else "left"
