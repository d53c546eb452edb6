"""The reason for a refusal."""

from bot.rules import Breach, IllegalMove, PublicView
from bot.table import Refused
from bot.table.refusal import LINES_PER_MINUTE, LONGEST_LINE, MOST_SLOW_GAMES, MOST_TABLES
from bot.words.bundle import Html, Words
from bot.words.cards import suit_name
from bot.words.names import tidy
from bot.words.typed import BadWord

_LIMITS = {
    "tables": MOST_TABLES,
    "slow_games": MOST_SLOW_GAMES,
    "characters": LONGEST_LINE,
    "lines": LINES_PER_MINUTE,
}


def refusal(words: Words, error: Refused | IllegalMove, view: PublicView | None) -> Html:
    if isinstance(error, Refused):
        return words(f"refused-{error.reason}", **_LIMITS)
    suit = view.trick.suit_led if view and view.trick else None
    if error.reason is Breach.FOLLOW_SUIT and suit:
        return words("illegal-follow-this-suit", suit=suit_name(words, suit))
    return words(f"illegal-{error.reason}")


def bad_word(words: Words, error: BadWord, command: str) -> Html:
    key = "bad-target" if error.word.isdecimal() else "bad-word"
    key = "second-word" if error.is_second_of_its_kind else key
    word = words.foreign(tidy(error.word) or "…")
    return words(key, word=word, example=f"/{command} local 200")
