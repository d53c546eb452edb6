"""Fluent, names and digits, for every front end."""

from bot.words.bundle import LOCALES, Html, Words, words_in

__all__ = ["LOCALES", "Html", "Words", "words_in"]
