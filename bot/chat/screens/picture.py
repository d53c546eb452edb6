"""The picture of a game or of an evening: a score card that lies on the table's cloth."""

import io
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

from PIL import Image, ImageDraw

from bot.chat.screens import chart as charts
from bot.chat.screens.chart import GRID, INK, PAPER, Chart, fitted, font_of
from bot.view.posters import Poster

_SCALE = 2  # it is drawn large, then scaled down, which smooths the lines
_WIDTH, _MARGIN, _PADDING = 1800, 80, 60
_HEAD, _FOOT = 470, 190  # the heights of the cloth above and below the card
_COLUMN_HEAD, _ROW = 130, 136
_NAME_WIDTH, _WIDEST_COLUMN = 480, 300
_CARD_WIDTH = _WIDTH - 2 * _MARGIN
_CLOTH, _WEAVE, _GOLD, _PALE_GOLD, _CREAM, _GREY = (
    "#0d5c59",
    "#146965",
    "#f3c868",
    "#fdf1cf",
    "#d5e9e4",
    "#6b7280",
)
_STAR = 120  # the size of one star in the cloth's pattern


@dataclass(frozen=True)
class Picture:
    poster: Poster
    bot_name: str
    username: str
    is_right_to_left: bool
    chart: Chart | None


@lru_cache(maxsize=8)  # one picture goes to five chats
def png(picture: Picture) -> bytes:
    chart = charts.drawn(picture.chart) if picture.chart else None
    rows_end = _HEAD + _COLUMN_HEAD + _ROW * len(picture.poster.rows)
    card_end = rows_end + (chart.height if chart else 0) + _PADDING // 2
    image = _cloth(card_end + _FOOT)
    _Card(picture, ImageDraw.Draw(image)).draw(card_end)
    if chart:
        image.paste(chart, ((_WIDTH - chart.width) // 2, rows_end))
    file = io.BytesIO()
    image.reduce(_SCALE).save(file, "PNG", compress_level=3)
    return file.getvalue()


def _cloth(height: int) -> Image.Image:
    tile, cloth = Image.new("RGB", (_STAR, _STAR), _CLOTH), Image.new("RGB", (_WIDTH, height))
    for turn in (0, 45):
        star = _STAR / 2, _STAR / 2, _STAR * 0.42
        ImageDraw.Draw(tile).regular_polygon(star, 4, turn, outline=_WEAVE, width=4)
    for corner in product(range(0, _WIDTH, _STAR), range(0, height, _STAR)):
        cloth.paste(tile, corner)
    return cloth


class _Card:
    def __init__(self, picture: Picture, pen: ImageDraw.ImageDraw) -> None:
        self._picture, self._poster, self._pen = picture, picture.poster, pen
        room = _CARD_WIDTH - 2 * _PADDING - _NAME_WIDTH
        self._column = min(_WIDEST_COLUMN, room / len(self._poster.columns))

    def draw(self, end: int) -> None:
        pen, poster, middle = self._pen, self._poster, _WIDTH / 2
        self._crown(middle, 110, 62)
        self._write(poster.title, middle, 260, 112, _GOLD, _CARD_WIDTH)
        self._write(poster.subtitle, middle, 385, 60, _CREAM, _CARD_WIDTH)
        pen.rounded_rectangle((_MARGIN, _HEAD, _WIDTH - _MARGIN, end), 44, PAPER, _GOLD, 8)
        self._cells(poster.columns, _HEAD + _COLUMN_HEAD / 2 + 10, 42, _GREY)
        for number, row in enumerate(poster.rows):
            top = _HEAD + _COLUMN_HEAD + number * _ROW
            edges = (_MARGIN + _PADDING / 2, _WIDTH - _MARGIN - _PADDING / 2)
            middle_y = top + _ROW / 2
            if row.has_won:
                pen.rounded_rectangle((edges[0], top + 6, edges[1], top + _ROW - 6), 28, _PALE_GOLD)
            elif number:
                pen.line((edges[0] + 28, top, edges[1] - 28, top), GRID, 3)
            width = _CARD_WIDTH - 2 * _PADDING - self._column * len(row.cells) - 20
            self._write(row.name, _MARGIN + _PADDING + 10, middle_y, 70, INK, width, at_start=True)
            self._cells(row.cells, middle_y, 70, INK)
        foot = end + _FOOT / 2
        self._write(self._picture.bot_name, _MARGIN + 20, foot, 76, _GOLD, middle, at_start=True)
        self._write(self._picture.username, middle * 1.5, foot, 56, _CREAM, middle - 2 * _MARGIN)

    def _cells(self, cells: tuple[str, ...], y: float, size: int, colour: str) -> None:
        first = _WIDTH - _MARGIN - _PADDING - self._column * (len(cells) - 0.5)
        for number, cell in enumerate(cells):
            self._write(cell, first + number * self._column, y, size, colour, self._column - 24)

    def _write(
        self,
        text: str,
        x: float,
        y: float,
        size: int,
        colour: str,
        width: float,
        *,
        at_start: bool = False,
    ) -> None:
        """Shrink a long text by up to a third. `x` counts from the side where reading begins."""
        sizes = [round(size * share) for share in (1, 0.85, 0.67)]
        texts = {each: fitted(text, font_of(each), width) for each in sizes}
        size = next((each for each in sizes if "…" not in texts[each]), sizes[-1])
        x, start = (_WIDTH - x, "rm") if self._picture.is_right_to_left else (x, "lm")
        self._pen.text(
            (x, y), texts[size] or "?", colour, font_of(size), start if at_start else "mm"
        )

    def _crown(self, x: float, y: float, size: float) -> None:
        corners = ((-1, -0.5), (-0.5, 0), (0, -0.8), (0.5, 0), (1, -0.5), (0.8, 0.6), (-0.8, 0.6))
        self._pen.polygon([(x + size * across, y + size * down) for across, down in corners], _GOLD)
        for across, down in corners[:5:2]:
            self._pen.circle((x + size * across, y + size * down), size / 7, _GOLD)
