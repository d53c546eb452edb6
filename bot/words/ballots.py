"""What a vote on ending a table says, and offers."""

from bot.table import Vote
from bot.table.votes import votes_needed
from bot.words.bundle import Html
from bot.words.scene import Scene


def lines(scene: Scene) -> list[Html]:
    words, table = scene.words, scene.table
    time = words.duration(table.format.time_control.vote_seconds)
    return [
        words("end-question" if scene.is_dealt else "end-lobby"),
        words("vote-terms", needed=votes_needed(table), time=time),
        *([words("end-without-result")] if scene.is_dealt else []),
        *(
            words(f"vote-{sitter.vote}", name=scene.name(seat))
            for seat, sitter in enumerate(table.seats)
            if sitter.vote
        ),
    ]


def choices(scene: Scene) -> list[Vote]:
    can_be_last = scene.is_dealt and not scene.is_last_round
    return [vote for vote in Vote if can_be_last or vote is not Vote.LAST_ROUND]


def label(scene: Scene, vote: Vote) -> str:
    return scene.words.label(f"button-{vote}" if scene.is_dealt else f"button-lobby-{vote}")
