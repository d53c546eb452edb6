"""Days and months, which turn at midnight in the bot's time zone."""

from datetime import date, datetime, time
from typing import NamedTuple
from zoneinfo import ZoneInfo

import jdatetime

from bot.language import Language

_GREGORIAN_FROM = 1700  # no year of the Solar Hijri calendar will reach it for centuries


def day_of(moment: float, zone: ZoneInfo) -> date:
    return datetime.fromtimestamp(moment, zone).date()


def midnight_before(day: date, zone: ZoneInfo) -> float:
    return datetime.combine(day, time(), zone).timestamp()


class Month(NamedTuple):
    """A month is of the Solar Hijri calendar or of the Gregorian, as its year shows."""

    year: int
    number: int

    @classmethod
    def of(cls, day: date, language: Language) -> "Month":
        """Return the day's month in the calendar of those who speak that language."""
        local = local_date(day, language)
        return cls(local.year, local.month)

    @classmethod
    def parse(cls, period: str) -> "Month":
        return cls(*map(int, period.split("-")))

    @property
    def period(self) -> str:
        """Write the month as it is stored, which sorts by time."""
        return f"{self.year}-{self.number:02}"

    @property
    def is_solar(self) -> bool:
        return self.year < _GREGORIAN_FROM

    def ends_at(self, zone: ZoneInfo) -> float:
        year, number = self.year + self.number // 12, self.number % 12 + 1
        first = (
            jdatetime.date(year, number, 1).togregorian()
            if self.is_solar
            else date(year, number, 1)
        )
        return midnight_before(first, zone)


def months_of(moment: float, zone: ZoneInfo) -> list[Month]:
    """A game counts in both calendars, so that a group can change its language."""
    return [Month.of(day_of(moment, zone), language) for language in Language]


def local_date(day: date, language: Language) -> date | jdatetime.date:
    return jdatetime.date.fromgregorian(date=day) if language is Language.PERSIAN else day
