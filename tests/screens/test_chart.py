import random
from itertools import combinations
from typing import NamedTuple

import pytest
from PIL import Image, ImageChops, ImageColor, ImageDraw, ImageFilter

from bot.chat.screens.chart import Chart, drawn
from bot.rules import SEATS, TARGETS

COLOURS = (221, 46, 68), (47, 128, 224), (53, 161, 74), (223, 161, 0)
NAMES = ("Sara", "کیان", "🤖 Bulbul", "Wolfgang Amadeus Moz…")


class Label(NamedTuple):
    text: str
    seat: int | None  # whose colour it has
    box: tuple[float, float, float, float]  # as shares of the picture's width and height


@pytest.fixture
def labels(monkeypatch):
    """Gives every label that is written on a chart."""
    written = []

    def write(pen, at, text, fill, font, anchor, stroke_width=0):
        box = pen.textbbox(at, text, font, anchor, stroke_width=stroke_width)
        shares = tuple(edge / side for edge, side in zip(box, pen.im.size * 2, strict=True))
        colour = ImageColor.getrgb(fill)
        written.append(Label(text, COLOURS.index(colour) if colour in COLOURS else None, shares))

    def labels_on(target, totals, ranking=None, names=NAMES):
        written.clear()
        drawn(Chart(target, totals, (None,) * len(totals), ranking or by_total(totals), names))
        return list(written)

    monkeypatch.setattr(ImageDraw.ImageDraw, "text", write)
    return labels_on


def by_total(totals):
    return tuple(sorted(range(4), key=totals[-1].__getitem__))


def picture(*totals, shooters=None, target=50):
    chart = Chart(target, totals, shooters or (None,) * len(totals), by_total(totals), NAMES)
    return drawn(chart).resize((1080, 800))


def where(image, colour):
    """A mask of the pixels that are near a colour."""
    apart = ImageChops.difference(image, Image.new("RGB", image.size, colour))
    red, green, blue = apart.split()
    return ImageChops.lighter(red, ImageChops.lighter(green, blue)).point(lambda v: 255 * (v < 20))


def area(mask):
    return mask.histogram()[255]


def pixels_near(image, colour):
    return area(where(image, colour))


def steadily(final, rounds):
    return tuple(tuple(total * n // rounds for total in final) for n in range(1, rounds + 1))


def games():
    yield 100, steadily((100, 101, 102, 103), 16)
    yield 100, steadily((0, 104, 104, 104), 4)
    yield 200, steadily((320, 320, 320, 320), 30)
    yield 50, steadily((0, 0, 0, 170), 1)
    yield 200, steadily((0, 1, 2, 23), 1)  # ended early
    dice = random.Random(1)
    for target in TARGETS:
        for rounds in range(1, 31):
            worst = target + dice.randint(0, 120)
            others = [worst - dice.randint(0, dice.choice((3, worst))) for _ in range(3)]
            yield target, steadily(dice.sample([worst, *others], 4), rounds)


def test_no_label_is_clipped_or_overlaps_another(labels):
    for target, totals in games():
        written = labels(target, totals)
        finals = {label.seat: int(label.text) for label in written if label.seat is not None}
        assert finals == dict(enumerate(totals[-1]))
        for label in written:
            assert all(0.01 < edge < 0.99 for edge in label.box), (totals[-1], label)
        for one, other in combinations(written, 2):
            (left, top, right, foot), box = one.box, other.box
            assert right < box[0] or box[2] < left or foot < box[1] or box[3] < top, (one, other)


def test_the_totals_are_listed_in_the_order_of_the_ranking(labels):
    written = labels(50, ((52, 10, 22, 20),), ranking=(3, 1, 2, 0))  # as after an extra round
    finals = sorted((each for each in written if each.seat is not None), key=lambda e: e.box[1])
    assert [label.seat for label in finals] == [3, 1, 2, 0]


def test_each_line_has_its_name_in_letters_that_the_font_can_draw(labels):
    written = [label.text for label in labels(50, ((10, 20, 30, 52),))]
    assert [text for text in written if not text.isdecimal()] == [
        "Sara",
        "\ufee5\ufe8e\ufbff\ufb90",  # the joined forms of its letters, from the left
        "Bulbul",
        "Wolfgang…",
    ]


def test_a_name_that_the_font_cannot_draw_is_given_as_its_place(labels):
    written = labels(50, ((10, 52, 20, 30),), names=("Sara", "李明", "🌸", "Omid"))
    assert [each.text for each in written if not each.text.isdecimal()] == [
        "Sara",
        "#2",
        "Omid",
        "#4",
    ]


def test_the_winners_line_runs_above_the_losers():
    image = picture(*steadily((60, 4, 30, 36), 5))
    middle = image.crop((image.width // 2, 0, image.width // 2 + 10, image.height))
    loser, winner = (where(middle, colour).getbbox() for colour in COLOURS[:2])
    assert winner[3] < loser[1]


def test_level_seats_do_not_hide_each_other():
    image = picture((0, 26, 26, 26), (0, 52, 52, 52))
    for colour in COLOURS:
        assert pixels_near(image, colour) > 3000


def test_close_totals_do_not_hide_each_others_markers():
    image = picture((200, 201, 202, 203), target=200)
    last_markers = image.crop((image.width * 7 // 10, 0, image.width * 17 // 20, image.height))
    for colour in COLOURS:
        # Thinning wipes out the lines, and leaves the heart of each marker that is in view.
        assert where(last_markers, colour).filter(ImageFilter.MinFilter(13)).getbbox()


@pytest.mark.parametrize("shooter", SEATS)
def test_a_moon_is_marked_in_its_shooters_colour_and_hides_nothing(shooter):
    totals = ((6, 9, 3, 12), (20, 23, 17, 26), (24, 27, 21, 30))
    plain, marked = picture(*totals), picture(*totals, shooters=(shooter, shooter, None))
    moonlight = (255, 216, 77)
    assert pixels_near(marked, moonlight) > 200 + pixels_near(plain, moonlight)
    assert pixels_near(marked, COLOURS[shooter]) > 1000 + pixels_near(plain, COLOURS[shooter])
    changed = ImageChops.invert(where(ImageChops.difference(plain, marked), (0, 0, 0)))
    for colour in COLOURS:
        assert area(ImageChops.darker(changed, where(plain, colour))) < 20
