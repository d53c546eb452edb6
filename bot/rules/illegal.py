"""Why the rules refuse a move."""

from enum import StrEnum


class Breach(StrEnum):
    NO_SUCH_SEAT = "no-such-seat"
    NOT_HELD = "not-held"
    PASS_IS_OVER = "pass-is-over"
    ALREADY_PASSED = "already-passed"
    PASS_THREE = "pass-three"
    STILL_PASSING = "still-passing"
    NOT_YOUR_TURN = "not-your-turn"
    OPEN_WITH_TWO_OF_CLUBS = "open-with-two-of-clubs"
    FOLLOW_SUIT = "follow-suit"
    NO_POINTS_ON_FIRST_TRICK = "no-points-on-first-trick"
    HEARTS_NOT_BROKEN = "hearts-not-broken"
    ROUND_IS_OVER = "round-is-over"
    GAME_IS_OVER = "game-is-over"


class IllegalMove(ValueError):
    def __init__(self, reason: Breach) -> None:
        super().__init__(reason)
        self.reason = reason
