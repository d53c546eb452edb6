"""A position from which a game alone can start, and the puzzle that may be set in it."""

from dataclasses import dataclass, replace
from enum import StrEnum

from bot.rules import SEATS, Card, Cards, Round, Trick, View
from bot.table.game import THE_PASS

BEFORE_THE_PASS = -1  # in place of a count of the cards that have been played
DIFFICULTIES = range(1, 6)


class Principle(StrEnum):
    """Each has a test in `bot.players.coach.principles`, and a name and a sentence in the locales.

    Where several fit a card, the coach gives the one that comes first here. The values are stored.
    """

    MOON_WINNERS = "moon-winners"
    MOON_LOSERS = "moon-losers"
    STOP_THE_MOON = "stop-the-moon"
    MOON_STOPPER = "moon-stopper"
    UNLOAD = "unload"
    SHED_HIGH_SPADES = "shed-high-spades"
    STAY_UNDER_THE_QUEEN = "stay-under-the-queen"
    DRAW_THE_QUEEN = "draw-the-queen"
    HIGH_WHEN_SAFE = "high-when-safe"
    DUCK_HIGH = "duck-high"
    HOLD_BACK_POINTS = "hold-back-points"
    WIN_HIGH = "win-high"
    EMPTY_A_SUIT = "empty-a-suit"
    THROW_HIGH = "throw-high"
    HIGH_EARLY = "high-early"
    PLAY_LOW = "play-low"
    KEEP_GUARDS = "keep-guards"
    KEEP_AN_EXIT = "keep-an-exit"


@dataclass(frozen=True)
class Puzzle:
    id: int  # among the puzzles that ship with the bot, or else among people's mistakes
    best: Card
    right: Cards  # the best card, and any that are as good
    principle: Principle
    difficulty: int | None = None  # None for someone's own mistake
    is_chosen_by_principle: bool = False  # so the next puzzle is on the same one


@dataclass(frozen=True)
class Position:
    round: Round
    seat: int  # the player's
    scored: int | None = None  # by that seat, when the round was first played
    puzzle: Puzzle | None = None


def rewound(round_: Round, cards: int) -> Round:
    """Return the round as it stood when so many cards had been played."""
    if cards == BEFORE_THE_PASS:
        return Round(round_.number, round_.scoring, round_.dealt)
    whole, down = divmod(cards, len(SEATS))
    led = [
        Trick(each.leader, each.cards[:down]) for each in round_.tricks[whole : whole + 1] if down
    ]
    return replace(round_, tricks=(*round_.tricks[:whole], *led))


def cards_before(round_: Round, seat: int, trick: int) -> int:
    """Count the cards that were played before a seat's move. `trick` counts as in a `Decision`."""
    if trick == THE_PASS:
        return BEFORE_THE_PASS
    return len(SEATS) * (trick - 1) + round_.tricks[trick - 1].order.index(seat)


def move_at(round_: Round, seat: int, trick: int) -> tuple[View, Cards]:
    """Return what the seat saw, and what it chose. `trick` counts as in a `Decision`."""
    view = rewound(round_, cards_before(round_, seat, trick)).view(seat)
    if trick == THE_PASS:
        return view, round_.passes[seat]
    return view, view.hand.intersection(round_.tricks[trick - 1].cards)
