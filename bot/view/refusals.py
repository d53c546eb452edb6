"""The words for whatever stopped a request."""

import logging

from bot.rules import Breach, IllegalMove
from bot.store import StoreError
from bot.table import Refused, Table
from bot.table.refusal import (
    LINES_PER_MINUTE,
    LONGEST_LINE,
    MOST_SLOW_GAMES,
    MOST_TABLES,
    MOST_WATCHERS,
    NotAllowed,
)
from bot.words import Html, Words
from bot.words.cards import suit_name

log = logging.getLogger(__name__)

_LIMITS = {
    "tables": MOST_TABLES,
    "watchers": MOST_WATCHERS,
    "slow_games": MOST_SLOW_GAMES,
    "characters": LONGEST_LINE,
    "lines": LINES_PER_MINUTE,
}


def explain(error: Exception, words: Words, about: Table | None) -> Html:
    """An error that is no refusal is a fault of ours, and is logged."""
    trick = about.game.round.public.trick if about and about.game else None
    match error:
        case Refused():
            return words(f"refused-{error.reason}", **_LIMITS)
        case IllegalMove(reason=Breach.FOLLOW_SUIT) if trick and trick.suit_led:
            return words("illegal-follow-this-suit", suit=suit_name(words, trick.suit_led))
        case IllegalMove():
            return words(f"illegal-{error.reason}")
        case NotAllowed():
            return words("not-allowed", id=str(error.chat_id))
        case StoreError():
            return words("cannot-save")
    log.error("a request failed", exc_info=error)
    return words("went-wrong")
