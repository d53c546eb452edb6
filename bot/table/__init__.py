"""A table's life, as pure functions from one immutable `Table` to the next."""

from bot.table.game import THE_PASS, Decision, Game, Sheet
from bot.table.lesson import Topic
from bot.table.news import Event, Notice
from bot.table.options import Choice, Level, Options
from bot.table.posts import Post, Subject
from bot.table.preferences import Group, Habit, Language, Pace, Profile
from bot.table.refusal import Refusal, Refused
from bot.table.table import FORGOTTEN, Ending, Kind, Person, Place, Presence, Seat, Table, Vote

__all__ = [
    "FORGOTTEN",
    "THE_PASS",
    "Choice",
    "Decision",
    "Ending",
    "Event",
    "Game",
    "Group",
    "Habit",
    "Kind",
    "Language",
    "Level",
    "Notice",
    "Options",
    "Pace",
    "Person",
    "Place",
    "Post",
    "Presence",
    "Profile",
    "Refusal",
    "Refused",
    "Seat",
    "Sheet",
    "Subject",
    "Table",
    "Topic",
    "Vote",
]
