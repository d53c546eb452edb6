"""The languages that the bot speaks. Tables and settings store one, and `words` speaks it."""

from enum import StrEnum


class Language(StrEnum):
    PERSIAN = "fa"
    ENGLISH = "en"
