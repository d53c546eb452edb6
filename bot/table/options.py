"""What a host chooses before the deal."""

from dataclasses import dataclass
from enum import StrEnum

from bot.rules import DEFAULT_TARGET, TARGETS, Scoring

_SECONDS_A_CARD = 5
# At that pace. A classic round scores less, so the target is further off.
_MINUTES = {
    Scoring.LOCAL: dict(zip(TARGETS, (15, 35, 75), strict=True)),
    Scoring.CLASSIC: dict(zip(TARGETS, (25, 55, 115), strict=True)),
}


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


@dataclass(frozen=True)
class Options:
    scoring: Scoring = Scoring.CLASSIC
    target: int = DEFAULT_TARGET
    level: Level = Level.NORMAL
    hints: bool = False

    def __post_init__(self) -> None:
        if self.target not in TARGETS:
            raise ValueError(f"the target is one of {TARGETS}")

    @property
    def minutes(self) -> int:
        return _MINUTES[self.scoring][self.target]

    def seconds_at(self, seconds_a_card: float) -> float:
        return self.minutes * 60 * seconds_a_card / _SECONDS_A_CARD


@dataclass(frozen=True)
class Choice:
    """A choice holds the options that someone named, and the rest stay as they are."""

    scoring: Scoring | None = None
    target: int | None = None
    level: Level | None = None
    hints: bool | None = None

    def over(self, options: Options) -> Options:
        return Options(
            self.scoring or options.scoring,
            self.target or options.target,
            self.level or options.level,
            options.hints if self.hints is None else self.hints,
        )
