"""The picture of someone's points a round, game after game."""

import io
import math

from PIL import Image, ImageDraw

from bot.chat.screens.chart import GRID, INK, PAPER, font_of
from bot.view.choices import Trend

_SIZE = (720, 300)
_SCALE = 2  # it is drawn large, then scaled down, which smooths the lines
_LEFT, _RIGHT, _TOP, _BOTTOM = 130, 1390, 50, 550
_GRID_LINES = 4
_DOT, _LINE = "#9aa7b8", "#2f80e0"


def png(trend: Trend) -> bytes:
    image = Image.new("RGB", (_SCALE * _SIZE[0], _SCALE * _SIZE[1]), PAPER)
    pen, font = ImageDraw.Draw(image), font_of(52)
    step = max(1, math.ceil(max(trend.games) / _GRID_LINES))

    def at(index: int, points: float) -> tuple[float, float]:
        across, up = index / (len(trend.games) - 1), points / (step * _GRID_LINES)
        return _LEFT + across * (_RIGHT - _LEFT), _BOTTOM - up * (_BOTTOM - _TOP)

    for points in range(0, step * _GRID_LINES + 1, step):
        pen.line([at(0, points), at(len(trend.games) - 1, points)], GRID, 4)
        pen.text((_LEFT - 36, at(0, points)[1]), str(points), INK, font, "rm")
    for game in enumerate(trend.games):
        pen.circle(at(*game), 13, _DOT)
    pen.line([at(*average) for average in enumerate(trend.averages)], _LINE, 10, joint="curve")
    file = io.BytesIO()
    image.reduce(_SCALE).quantize(64, Image.Quantize.FASTOCTREE).save(file, "PNG")
    return file.getvalue()
