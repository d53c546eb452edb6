"""The picture of a game: each seat's total, round by round.

It has digits and no words, since no font here could shape Persian. The caption has the names.
"""

import io
import math
from dataclasses import dataclass
from functools import lru_cache

from PIL import Image, ImageDraw, ImageFont

from bot.rules import SEATS

MARKERS = "●■▲◆"  # by seat, for the caption

_WIDTH, _HEIGHT = 1620, 1200  # drawn large, then scaled down, which smooths the lines
_SENT_SIZE = (1080, 800)
_LEFT, _RIGHT, _TOP, _BOTTOM = 170, _WIDTH - 290, 90, _HEIGHT - 140
_INK, _GRID, _PAPER, _MOON = "#30343b", "#e1e4e9", "#ffffff", "#ffd84d"
_COLOURS = ("#dd2e44", "#2f80e0", "#35a14a", "#dfa100")  # those of the seats' emoji
_MARKER_SIDES = ((32, 0), (4, 0), (3, 0), (4, 45))  # of MARKERS, and how each is turned
_TEXT_SIZE = 64
_LINE_WIDTH = 11

Point = tuple[float, float]


@dataclass(frozen=True)
class Chart:
    target: int
    totals: tuple[tuple[int, ...], ...]  # after each round, by seat
    shooters: tuple[int | None, ...]  # who shot the moon in each round


@lru_cache(maxsize=8)  # one picture goes to five chats
def png(chart: Chart) -> bytes:
    image = Image.new("RGB", (_WIDTH, _HEIGHT), _PAPER)
    _Plot(chart, ImageDraw.Draw(image)).draw()
    file = io.BytesIO()
    image.resize(_SENT_SIZE, Image.Resampling.LANCZOS).quantize(128).save(file, "PNG")
    return file.getvalue()


class _Plot:
    def __init__(self, chart: Chart, pen: ImageDraw.ImageDraw) -> None:
        self.chart, self.pen = chart, pen
        self.font = ImageFont.load_default(_TEXT_SIZE)
        self.rounds = len(chart.totals)
        self.highest = max(chart.target, *chart.totals[-1]) * 1.03
        self.marker_size = 30 if self.rounds <= 12 else 21

    def draw(self) -> None:
        self._axes()
        for seat in SEATS:
            path = [self._at(seat, number) for number in range(self.rounds + 1)]
            self.pen.line(path, _COLOURS[seat], _LINE_WIDTH, joint="curve")
        for number, shooter in enumerate(self.chart.shooters, start=1):
            for seat in SEATS:
                self._marker(seat, self._at(seat, number), self.marker_size)
            if shooter is not None:
                self._moon(shooter, self._at(shooter, number))
        self._final_totals()

    def _x(self, number: int) -> float:
        return _LEFT + (_RIGHT - _LEFT) * number / self.rounds

    def _y(self, total: float) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * total / self.highest

    def _at(self, seat: int, number: int) -> Point:
        """Level seats are drawn a little apart, so that neither hides the other."""
        if number == 0:
            return _LEFT, _BOTTOM
        totals = self.chart.totals[number - 1]
        level = [other for other in SEATS if totals[other] == totals[seat]]
        shift = level.index(seat) - (len(level) - 1) / 2
        x = self._x(number) + shift * self.marker_size * 1.2
        return x, self._y(totals[seat]) + shift * _LINE_WIDTH

    def _axes(self) -> None:
        pen, target = self.pen, self.chart.target
        for total in range(0, int(self.highest) + 1, {50: 10, 100: 25}.get(target, 50)):
            y = self._y(total)
            pen.line([(_LEFT, y), (_RIGHT, y)], _GRID, 4)
            weight = 2 if total == target else 0
            pen.text((_LEFT - 30, y), str(total), _INK, self.font, "rm", stroke_width=weight)
        for x in range(_LEFT, _RIGHT, 48):
            pen.line([(x, self._y(target)), (x + 28, self._y(target))], _INK, 8)
        step = math.ceil(self.rounds / 10)
        for number in range(self.rounds, 0, -step):
            pen.text((self._x(number), _BOTTOM + 55), str(number), _INK, self.font, "mt")

    def _marker(self, seat: int, centre: Point, size: float) -> None:
        sides, turn = _MARKER_SIDES[seat]
        radius = size * (0.9 if sides > 4 else 1.15)
        self.pen.regular_polygon((centre, radius), sides, turn, _COLOURS[seat], _PAPER, 3)

    def _moon(self, seat: int, over: Point) -> None:
        x, y = over[0], over[1] - 72
        self.pen.line([over, (x, y)], _COLOURS[seat], 8)
        self.pen.circle((x, y), 48, _INK, _COLOURS[seat], 9)
        self.pen.circle((x, y), 31, _MOON)
        self.pen.circle((x + 13, y - 9), 25, _INK)

    def _final_totals(self) -> None:
        totals, floor = self.chart.totals[-1], math.inf
        for seat in sorted(SEATS, key=lambda seat: totals[seat]):
            floor = y = min(self._y(totals[seat]), floor - _TEXT_SIZE * 1.1)
            self._marker(seat, (_RIGHT + 115, y), 27)
            self.pen.text(
                (_RIGHT + 155, y),
                str(totals[seat]),
                _COLOURS[seat],
                self.font,
                "lm",
                stroke_width=1,
            )
