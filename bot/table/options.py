"""What a host chooses before the deal."""

from dataclasses import dataclass, replace
from enum import StrEnum

from bot.rules import DEFAULT_TARGET, TARGETS, Scoring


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


@dataclass(frozen=True)
class NamedOptions:
    """Someone has named these options, and the rest stay as they are."""

    scoring: Scoring | None = None
    target: int | None = None
    level: Level | None = None
    hints: bool | None = None

    def added_to(self, earlier: "NamedOptions") -> "NamedOptions":
        named = {name: value for name, value in vars(self).items() if value is not None}
        return replace(earlier, **named)

    def over(self, options: Options) -> Options:
        return Options(
            self.scoring or options.scoring,
            self.target or options.target,
            self.level or options.level,
            options.hints if self.hints is None else self.hints,
        )
