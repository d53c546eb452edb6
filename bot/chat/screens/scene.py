"""A scene with the links and mentions of a chat."""

from dataclasses import replace

from bot.chat.screens.links import DeepLinks
from bot.chat.screens.screen import Screen
from bot.table import Options, Person, Table
from bot.words import Html, Words
from bot.words.scene import Scene, table_name


def mention(person: Person, name: Html) -> Html:
    """Rings them, whether or not they have a username."""
    return Html(f'<a href="tg://user?id={person.id}">{name}</a>')


def new_game_command(table: Table) -> str:
    if table.format.is_solo:
        return "/daily" if table.day else "/practice"
    return "/newgame"


def named(screen: Screen, words: Words, table: Table, *, with_group: bool) -> Screen:
    """With the table's name as its first line."""
    name = words.page(table_name(words, table, with_group=with_group))
    return replace(screen, html=f"{name}\n{screen.html}")


def scoring_line(words: Words, options: Options) -> Html:
    return words(f"scoring-{options.scoring}-explained")


class ChatScene(Scene):
    def __init__(
        self, table: Table, words: Words, links: DeepLinks, reader: int | None = None
    ) -> None:
        super().__init__(table, words, reader)
        self.links = links

    def mention(self, seat: int) -> Html:
        person = self.table.seats[seat].person
        return mention(person, self.name(seat)) if person else self.name(seat)
