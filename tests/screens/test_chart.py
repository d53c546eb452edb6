import io

from PIL import Image

from bot.chat.screens.chart import Chart, png


def picture(*totals, shooters=None):
    chart = Chart(50, totals, shooters or (None,) * len(totals))
    return Image.open(io.BytesIO(png(chart))).convert("RGB")


def pixels_near(image, colour):
    counted = image.getcolors()
    return sum(
        n for n, c in counted if max(abs(a - b) for a, b in zip(c, colour, strict=True)) < 20
    )


def test_level_seats_do_not_hide_each_other():
    image = picture((0, 26, 26, 26), (0, 52, 52, 52))
    for colour in (221, 46, 68), (47, 128, 224), (53, 161, 74), (223, 161, 0):
        assert pixels_near(image, colour) > 3000


def test_a_moon_is_marked():
    moonlight, totals = (255, 216, 77), (0, 26, 26, 26)
    assert pixels_near(picture(totals, shooters=(0,)), moonlight) > 200 + pixels_near(
        picture(totals), moonlight
    )
