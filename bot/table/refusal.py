"""Why a table refuses what a person asks."""

from enum import StrEnum

MOST_TABLES = 4  # in a group or topic
MOST_SLOW_GAMES = 5  # of one person
MOST_GUESTS = 12  # of an evening
MOST_WATCHERS = 20  # pages without a seat, at one table
LONGEST_LINE = 80  # of table talk, in characters as a reader counts them
LINES_PER_MINUTE = 6


class Refusal(StrEnum):
    TABLE_CLOSED = "table-closed"
    TABLE_FULL = "table-full"
    LINE_FULL = "line-full"
    TOO_MANY_WATCHERS = "too-many-watchers"
    NEXT_ROUND = "next-round"
    TABLE_EXISTS = "table-exists"
    TOO_MANY_TABLES = "too-many-tables"
    TOO_MANY_SLOW_GAMES = "too-many-slow-games"
    NO_LISTENERS = "no-listeners"
    TALK_TOO_LONG = "talk-too-long"
    TALK_TOO_FAST = "talk-too-fast"
    DAILY_TRIED = "daily-tried"
    BOARD_TOO_OLD = "board-too-old"
    NO_TABLE = "no-table"
    NO_GAME = "no-game"
    ALREADY_SEATED = "already-seated"
    SEATED_ELSEWHERE = "seated-elsewhere"
    NOT_SEATED = "not-seated"
    NOT_IN_LINE = "not-in-line"
    NOT_INVITED = "not-invited"
    NOT_THEIR_ROUND = "not-their-round"
    GAME_FIRST = "game-first"
    NOT_A_MEMBER = "not-a-member"
    NOT_SEEN = "not-seen"
    ANONYMOUS = "anonymous"
    HIDDEN_ADMIN = "hidden-admin"
    HOST_ONLY = "host-only"
    SIT_FIRST = "sit-first"
    NOT_STARTED = "not-started"
    ALREADY_STARTED = "already-started"
    OUTDATED = "outdated"
    PAUSED = "paused"
    NO_CLOCK = "no-clock"
    NOT_PAUSED = "not-paused"
    STOOD_IN = "stood-in"
    NOT_AWAY = "not-away"
    SEAT_TAKEN = "seat-taken"
    ROLL_CALL = "roll-call"
    WAIT_FOR_OTHERS = "wait-for-others"
    TOO_FEW_TO_VOTE = "too-few-to-vote"
    COST_CHANGED = "terms-changed"
    WATCHING = "watching"
    THREE_ALREADY = "three-already"
    NOT_SETTLED = "not-settled"
    NO_HINTS = "no-hints"
    TOO_SOON = "too-soon"
    NOT_YOURS_TO_REPLACE = "not-yours-to-replace"
    ADMINS_ONLY = "admins-only"
    NO_TRICK_YET = "no-trick-yet"
    ROUND_GOES_ON = "round-goes-on"
    NOTHING_TO_REVIEW = "nothing-to-review"
    COACH_IS_BUSY = "coach-is-busy"
    DAILY_IS_SECRET = "daily-is-secret"
    PAR_PENDING = "par-pending"
    SENT_JUST_NOW = "sent-just-now"
    EXPIRED = "expired"
    TOO_MANY_CALLS = "too-many-calls"


class Refused(Exception):
    def __init__(self, reason: Refusal) -> None:
        super().__init__(reason)
        self.reason = reason


class NotAllowed(Exception):
    """This server opens no table in that chat."""

    def __init__(self, chat_id: int) -> None:
        super().__init__(chat_id)
        self.chat_id = chat_id
