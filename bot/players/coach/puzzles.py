"""The puzzles that ship with the bot, and which of them comes next."""

from collections.abc import Collection
from functools import cache
from pathlib import Path
from random import Random

from pydantic import TypeAdapter

from bot.table.position import Position, Principle

FILE = Path(__file__).with_name("puzzles.jsonl")
LINE = TypeAdapter(Position)


@cache
def shipped() -> list[Position]:
    return [LINE.validate_json(line) for line in FILE.read_bytes().splitlines()]


def next_puzzle(
    difficulty: int, seen: Collection[int], principle: Principle | None, rng: Random
) -> Position:
    """Draw an unseen puzzle as near that difficulty as there is, or else one seen long ago.

    `seen` lists the puzzles' ids, the latest last.
    """
    recency = {id_: number for number, id_ in enumerate(seen, start=1)}

    def order(position: Position) -> tuple[bool, int, int, float]:
        puzzle = position.puzzle
        assert puzzle
        assert puzzle.difficulty
        is_off_topic = principle not in (None, puzzle.principle)
        gap = abs(puzzle.difficulty - difficulty)
        return is_off_topic, recency.get(puzzle.id, 0), gap, rng.random()

    return min(shipped(), key=order)
