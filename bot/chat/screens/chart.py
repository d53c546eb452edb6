"""The line chart of a game: each seat's total, round by round.

Totals run down the page, so that whoever leads is on top.
"""

import math
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path
from statistics import fmean

import regex
from arabic_reshaper import reshape
from bidi import get_display
from PIL import Image, ImageDraw, ImageFont

from bot.language import Language
from bot.rules import SEATS
from bot.words import words_in

_FONT = Path(__file__).with_name("fonts") / "Vazirmatn-Medium.ttf"
# The font has only Latin and Persian letters. A name with none of them is drawn as its position in
# the ranking, such as #2.
_NOT_IN_THE_FONT = regex.compile(r"[^ -~À-ž\u060c-\u06f9\u200c–·]")

_WIDTH, _HEIGHT = 1620, 1200  # drawn large, then scaled down, which smooths the lines
_LEFT, _RIGHT, _TOP, _BOTTOM = 180, _WIDTH - 480, 90, _HEIGHT - 250
_NUMBERS_Y, _MOONS_Y = _BOTTOM + 85, _BOTTOM + 175  # strips below the lines
INK, GRID, PAPER = "#30343b", "#e1e4e9", "#ffffff"
_MOON = "#ffd84d"
_COLOURS = ("#dd2e44", "#2f80e0", "#35a14a", "#dfa100")
_MARKER_SIDES = ((32, 0), (4, 0), (3, 0), (4, 45))  # by seat, and how each is turned
_TEXT_SIZE, _TOTAL_SIZE = 60, 76
_GRID_GAP = 120  # the least between two lines of the grid
_LABEL_GAP = 170  # the least between the middles of two labels, one above the other
_NAME_X, _NAME_WIDTH = _RIGHT + 100, 350
_GRID_STEPS = (10, 25, 50)  # each divides every target
_MOON_RADIUS = 46

Point = tuple[float, float]


@dataclass(frozen=True)
class Chart:
    target: int
    totals: tuple[tuple[int, ...], ...]  # after each round, by seat
    shooters: tuple[int | None, ...]  # who shot the moon in each round
    ranking: tuple[int, ...]  # the seats, with the winners first and then by total
    names: tuple[str, ...]  # by seat
    language: Language = Language.ENGLISH  # of its digits


def drawn(chart: Chart) -> Image.Image:
    image = Image.new("RGB", (_WIDTH, _HEIGHT), PAPER)
    _Plot(chart, ImageDraw.Draw(image)).draw()
    return image


class _Plot:
    def __init__(self, chart: Chart, pen: ImageDraw.ImageDraw) -> None:
        self.chart, self.pen = chart, pen
        self.font, self.digits = font_of(_TEXT_SIZE), words_in(chart.language).digits
        self.rounds = len(chart.totals)
        self.highest = max(chart.target, *chart.totals[-1])
        self.round_width = (_RIGHT - _LEFT) / self.rounds
        self.marker_size = min(30, max(15, self.round_width / 4))
        self.line_width = 11 if self.rounds <= 15 else 8

    def draw(self) -> None:
        self._totals_axis()
        self._rounds_axis()
        self._moons()
        self._final_totals()
        for seat in SEATS:
            path = [self._at(seat, number) for number in range(self.rounds + 1)]
            self.pen.line(path, _COLOURS[seat], self.line_width, joint="curve")
        for number in range(1, self.rounds + 1):
            for seat in SEATS:
                self._marker(seat, self._at(seat, number), self.marker_size)

    def _x(self, number: int) -> float:
        return _LEFT + self.round_width * number

    def _y(self, total: float) -> float:
        return _TOP + (_BOTTOM - _TOP) * total / self.highest

    def _at(self, seat: int, number: int) -> Point:
        """Seats that are level, or nearly, are drawn side by side, so that none hides another."""
        if number == 0:
            return _LEFT, _TOP
        totals = self.chart.totals[number - 1]
        close, level = self._close_to(seat, totals), [s for s in SEATS if totals[s] == totals[seat]]
        step = min(self.marker_size * 1.4, self.round_width / 3.5)
        return (
            # The lower total goes to the right, which puts its falling line on top.
            self._x(number) - _from_middle(seat, close) * step,
            self._y(totals[seat]) + _from_middle(seat, level) * self.line_width,
        )

    def _close_to(self, seat: int, totals: tuple[int, ...]) -> list[int]:
        """Find the run of seats, this one among them, whose markers would each cover the next."""
        order = sorted(SEATS, key=lambda other: totals[other])
        runs = [order[:1]]
        for above, below in pairwise(order):
            if self._y(totals[below]) - self._y(totals[above]) > self.marker_size * 1.3:
                runs.append([])
            runs[-1].append(below)
        return next(run for run in runs if seat in run)

    def _totals_axis(self) -> None:
        pen, target = self.pen, self.chart.target
        step = next((s for s in _GRID_STEPS if self._y(s) - _TOP >= _GRID_GAP), target)
        for total in range(0, self.highest + 1, step):
            y = self._y(total)
            pen.line([(_LEFT, y), (_RIGHT, y)], GRID, 4)
            weight = 2 if total == target else 0
            pen.text((_LEFT - 30, y), self.digits(total), INK, self.font, "rm", stroke_width=weight)
        for x in range(_LEFT, _RIGHT - 28, 48):
            pen.line([(x, self._y(target)), (x + 28, self._y(target))], INK, 8)

    def _rounds_axis(self) -> None:
        for number in range(self.rounds, 0, -math.ceil(self.rounds / 10)):
            self.pen.text((self._x(number), _NUMBERS_Y), self.digits(number), INK, self.font, "mm")

    def _moons(self) -> None:
        moons = {
            self._x(number): shooter
            for number, shooter in enumerate(self.chart.shooters, start=1)
            if shooter is not None
        }
        for x, shooter in moons.items():
            radius = min([_MOON_RADIUS, *(abs(x - other) / 2 for other in moons if other != x)])
            self.pen.circle((x, _MOONS_Y), radius, _COLOURS[shooter])
            self.pen.circle((x, _MOONS_Y), radius * 0.72, INK)
            self.pen.circle((x, _MOONS_Y), radius * 0.54, _MOON)
            self.pen.circle((x + radius * 0.22, _MOONS_Y - radius * 0.16), radius * 0.43, INK)

    def _final_totals(self) -> None:
        font, totals = font_of(_TOTAL_SIZE), self.chart.totals[-1]
        seats = self.chart.ranking
        for seat, y in zip(seats, _spread([self._y(totals[seat]) for seat in seats]), strict=True):
            name = (
                fitted(self.chart.names[seat], self.font, _NAME_WIDTH)
                or f"#{self.digits(1 + seats.index(seat))}"
            )
            self.pen.text((_NAME_X, y - 38), name, INK, self.font, "lm")
            self._marker(seat, (_NAME_X + 28, y + 36), 28)
            self.pen.text(
                (_NAME_X + 76, y + 42), self.digits(totals[seat]), _COLOURS[seat], font, "lm"
            )

    def _marker(self, seat: int, centre: Point, size: float) -> None:
        sides, turn = _MARKER_SIDES[seat]
        radius = size * (0.9 if sides > 4 else 1.15)
        self.pen.regular_polygon((centre, radius), sides, turn, _COLOURS[seat], PAPER, 3)


def fitted(text: str, font: ImageFont.FreeTypeFont, width: float) -> str:
    """Cut a text to that width, with its letters joined and in the order of drawing."""
    text = _NOT_IN_THE_FONT.sub("", text).strip()
    cuts = [text, *(f"{text[:end].strip()}…" for end in range(len(text) - 1, -1, -1))]
    shaped = (str(get_display(reshape(cut).replace("\u200c", ""))) for cut in cuts)
    return next(each for each in shaped if font.getlength(each) <= width)


@cache
def font_of(size: int) -> ImageFont.FreeTypeFont:
    # Pillow's other layout needs a system library, which a small server lacks.
    return ImageFont.truetype(_FONT, size, layout_engine=ImageFont.Layout.BASIC)


def _from_middle(seat: int, seats: list[int]) -> float:
    return seats.index(seat) - (len(seats) - 1) / 2


def _spread(heights: list[float]) -> list[float]:
    """Place labels near these heights and in this order, clear of each other and of the ends."""
    # Once the gaps between labels are subtracted, the only rule is that heights never decrease.
    # Neighbours that break it are pooled at their mean height.
    pools: list[list[float]] = []
    for index, y in enumerate(heights):
        pools.append([y - index * _LABEL_GAP])
        while len(pools) > 1 and fmean(pools[-2]) > fmean(pools[-1]):
            pools[-2:] = [pools[-2] + pools[-1]]
    lowest = _BOTTOM - (len(heights) - 1) * _LABEL_GAP
    starts = [min(max(fmean(pool), _TOP), lowest) for pool in pools for _ in pool]
    return [start + index * _LABEL_GAP for index, start in enumerate(starts)]
