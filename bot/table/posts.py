"""The messages that a table keeps up, or owes."""

from dataclasses import dataclass
from enum import StrEnum

from bot.table.endgame import is_voting
from bot.table.news import Notice
from bot.table.table import Place, Table


class Subject(StrEnum):
    BOARD = "board"  # the lobby, and then the game
    HAND = "hand"
    VOTE = "vote"
    SHEET = "sheet"
    RANKING = "ranking"
    NOTICE = "notice"
    LITTER = "litter"  # superseded, and yet to be deleted

    @property
    def is_live(self) -> bool:
        """It is redrawn as the table changes. Any other post is dealt with once."""
        return self in (Subject.BOARD, Subject.HAND, Subject.VOTE)


@dataclass(frozen=True, slots=True)
class Post:
    """One message. Posts that have no `message_id` yet are sent in the order of their ids."""

    id: int
    table_id: int
    place: Place
    subject: Subject
    made_at: float
    message_id: int | None = None
    rings: bool = True
    round: int = 0  # of a score sheet
    notice: Notice | None = None

    def is_message(self, place: Place, message_id: int) -> bool:
        return (self.place.chat_id, self.message_id) == (place.chat_id, message_id)


def live_posts(table: Table) -> list[tuple[Subject, Place]]:
    """What should be on screen, and where."""
    if not table.is_open:
        return []
    wanted = []
    if table.group or table.is_lobby:
        wanted += [(Subject.BOARD, place) for place in table.audience]
    if table.game:
        wanted += [(Subject.HAND, place) for place in table.private_chats]
    if is_voting(table):
        wanted += [(Subject.VOTE, place) for place in table.everywhere]
    return wanted
