"""The ways to play, as data."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from bot.rules import SEATS
from bot.table.options import Level, Options
from bot.table.refusal import MOST_SLOW_GAMES

HOUR, DAY = 3600, 24 * 3600


class Deals(StrEnum):
    SHUFFLED = "shuffled"
    LESSON = "lesson"  # one fixed round, with each rule explained as it comes up
    DAILY = "daily"  # one round, the same for everyone that day


class Pace(StrEnum):
    QUICK = "quick"
    USUAL = "usual"
    RELAXED = "slow"  # its value is stored, and on buttons

    @property
    def factor(self) -> float:
        """Return how many times the usual length a turn may take."""
        return {Pace.QUICK: 0.5, Pace.USUAL: 1, Pace.RELAXED: 5}[self]


@dataclass(frozen=True, slots=True)
class Timing:
    """This holds what differs between live and slow games. The defaults are for live."""

    lobby_seconds: int = HOUR  # how long a lobby may be idle
    vote_seconds: int = 300
    most_per_person: int | None = None  # how many such games someone may have going
    keeps_deadlines: bool = False  # a turn runs whether or not its player can see it
    calls_roll: bool = True  # before play begins, the silent are asked whether they are there
    plays_forced_cards: bool = False  # for everyone, whatever they prefer
    rings_every_turn: bool = False  # for everyone, whatever they prefer
    rings_group: bool = True
    lasts_days: bool = False  # its messages name it, and its ranking omits the evening's wins


LIVE_TIMING = Timing()
SLOW_TIMING = Timing(
    lobby_seconds=3 * DAY,
    vote_seconds=2 * DAY,
    most_per_person=MOST_SLOW_GAMES,
    keeps_deadlines=True,
    calls_roll=False,
    plays_forced_cards=True,
    rings_every_turn=True,
    rings_group=False,
    lasts_days=True,
)


@dataclass(frozen=True, slots=True)
class Company:
    """This holds what differs between playing with friends and playing alone."""

    most_people: int  # once it has that many, the cards are dealt
    announces: bool  # the table says when it waits, pauses and resumes
    gives_way: bool  # the game is paused or replaced as soon as its player wants another


WITH_FRIENDS = Company(most_people=len(SEATS), announces=True, gives_way=False)
ALONE = Company(most_people=1, announces=False, gives_way=True)


@dataclass(frozen=True, slots=True)
class TimeControl:
    pace: Pace = Pace.USUAL
    is_live: bool = True
    fixed_seconds: float | None = None  # the length of a turn, whatever the pace

    def turn_seconds(self, usual: float) -> float:
        return self.fixed_seconds or usual * self.pace.factor


@dataclass(frozen=True, slots=True)
class Format:
    """The fields are stored with each table, and `timing` and `company` follow from them."""

    deals: Deals = Deals.SHUFFLED
    time_control: TimeControl = field(default_factory=TimeControl)
    is_solo: bool = False
    is_exclusive: bool = True  # it keeps its people from other tables
    is_rated: bool = True

    @property
    def timing(self) -> Timing:
        return LIVE_TIMING if self.time_control.is_live else SLOW_TIMING

    @property
    def company(self) -> Company:
        return ALONE if self.is_solo else WITH_FRIENDS

    @property
    def is_lesson(self) -> bool:
        return self.deals is Deals.LESSON

    @property
    def engages(self) -> bool:
        """Tell whether it is one of the games of which a person plays only one at a time."""
        return self.is_exclusive or self.company.gives_way

    @property
    def own_options(self) -> Options | None:
        """Return the options of a game alone. Any other game takes those of its group."""
        level = Level.EASY if self.is_lesson else Level.NORMAL
        return Options(level=level, hints=self.deals is not Deals.DAILY) if self.is_solo else None

    def is_like(self, other: "Format") -> bool:
        """Tell whether someone who asks for one would be content with the other."""
        return self._kind == other._kind

    def at(self, pace: Pace) -> "Format":
        return replace(self, time_control=replace(self.time_control, pace=pace))

    def with_slow_turns(self, seconds: float) -> "Format":
        """Give a slow format turns of that length, and leave a live one as it is."""
        control = replace(self.time_control, fixed_seconds=seconds)
        return self if control.is_live else replace(self, time_control=control)

    @property
    def _kind(self) -> tuple[Company, Timing, bool]:
        return self.company, self.timing, self.deals is Deals.DAILY


FRIENDS = Format()
SLOW = Format(time_control=TimeControl(is_live=False), is_exclusive=False)
PRACTICE = Format(is_solo=True, is_exclusive=False, is_rated=False)
LESSON = replace(PRACTICE, deals=Deals.LESSON)
DAILY = replace(PRACTICE, deals=Deals.DAILY)
