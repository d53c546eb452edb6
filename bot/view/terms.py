"""What people are told of a game before they sit down to it."""

from collections.abc import Sequence
from enum import StrEnum

from bot.table import Format, Options, length
from bot.words import Html, Words

_SHARE_OF_A_SLOW_TURN = 1 / 12  # that a card takes in the lobby's example: an hour, by default


class Section(StrEnum):
    """Each is a part of the rules, whose words are the line `rules-<value>`."""

    GOAL = "goal"
    PASS = "pass"
    PLAY = "play"
    SCORING = "scoring"
    MOON = "moon"
    END = "end"
    TIPS = "tips"
    GLOSSARY = "glossary"


def terms(
    words: Words, format_: Format, options: Options, round_seconds: Sequence[float]
) -> list[Html]:
    """Give the scoring and the length. Computers and hints get a line only if they are unusual."""
    lines = [
        words(f"scoring-{options.scoring}-explained"),
        _length(words, format_, options, round_seconds),
    ]
    if (options.level, options.hints) != (Options.level, Options.hints):
        key = "lobby-hints-on" if options.hints else "lobby-hints-off"
        lines.append(words(key, level=words(f"button-{options.level}")))
    return lines


def _length(
    words: Words, format_: Format, options: Options, round_seconds: Sequence[float]
) -> Html:
    if (turn := format_.time_control.fixed_seconds) is None:
        shortest, longest = length.minutes(options, round_seconds)
        return words("lobby-length", target=options.target, shortest=shortest, longest=longest)
    card = turn * _SHARE_OF_A_SLOW_TURN
    return words(
        "lobby-length-slow",
        target=options.target,
        turn=words.duration(turn),
        card=words.duration(card, roughly=True),
        game=words.duration(length.seconds_at(options, card), roughly=True),
    )
