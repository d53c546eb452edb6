"""A table's life, as pure functions from one immutable `Table` to the next."""

from bot.table.evening import Evening
from bot.table.format import DAILY, FRIENDS, LESSON, PRACTICE, SLOW, Deals, Format, Pace
from bot.table.game import ROLL_CALL, THE_PASS, Decision, Game, Mover, Movers, RoundLog, Sheet
from bot.table.lesson import Topic
from bot.table.options import Level, NamedOptions, Options
from bot.table.preferences import Group, Preference, Profile
from bot.table.refusal import Refusal, Refused
from bot.table.table import Ending, Person, Place, Presence, Seat, Table, Vote

__all__ = [
    "DAILY",
    "FRIENDS",
    "LESSON",
    "PRACTICE",
    "ROLL_CALL",
    "SLOW",
    "THE_PASS",
    "Deals",
    "Decision",
    "Ending",
    "Evening",
    "Format",
    "Game",
    "Group",
    "Level",
    "Mover",
    "Movers",
    "NamedOptions",
    "Options",
    "Pace",
    "Person",
    "Place",
    "Preference",
    "Presence",
    "Profile",
    "Refusal",
    "Refused",
    "RoundLog",
    "Seat",
    "Sheet",
    "Table",
    "Topic",
    "Vote",
]
