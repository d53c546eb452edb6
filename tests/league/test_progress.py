"""Someone's record against the computers, and its chart."""

import io
import re
import shutil

import pytest
from PIL import Image

from bot.chat.screens.trend import png
from bot.league.progress import Score, running_averages
from bot.rules import Scoring
from bot.store import open_database
from bot.view.choices import Trend
from tests.phones import seen
from tests.solo import finish_alone
from tests.stage import run_sql
from tests.store.make_fixture import FIXTURES


async def stats(stage, phone, chat=None):
    return await stage.ask(phone, "/stats", chat)


async def test_practice_counts_by_level_and_the_daily_deal_against_its_par(stage):
    friends = stage.friends()
    sara = friends.host
    await finish_alone(stage, sara, "/learn")
    assert "No game has counted yet" in (await stats(stage, sara)).text
    easy = [await finish_alone(stage, sara, "/practice easy") for _ in range(2)]
    assert (await stats(stage, sara)).photo is None, "two games make no chart"
    daily = await finish_alone(stage, sara, "/daily")
    await stage.skip(91 * 24 * 3600)  # the record outlives the tables

    told = await stats(stage, sara)
    wins = sum(0 in table.game.standings.winners for table in easy)
    average = sum(table.game.standings.totals[0] for table in easy) / 2
    own, [(par,)] = daily.game.standings.totals[0], run_sql(stage.database, "SELECT par FROM days")
    assert seen(told.text).splitlines()[1:8] == [
        "Practice against the computers",
        f"Easy (classic): won {wins} of 2, with {average:.1f} points a round",
        "",
        "The daily deal",
        f"Your average: {own}.0. The hard computer's, with the same cards: {par}.0.",
        f"Days on which you did as well or better: {int(own <= par)} of 1",
        "",
    ]
    assert "in the last 3 games" in told.text
    assert told.photo
    assert "No game has counted yet" in (await stats(stage, sara, friends.group)).text

    await stage.ask(sara, "/forget")
    await sara.tap("Yes, delete")
    assert "No game has counted yet" in (await stats(stage, sara)).text


async def test_a_group_that_forbids_pictures_gets_the_record_without_its_chart(stage):
    friends = stage.friends()
    for _ in range(3):
        await (await friends.deal()).finish_in_one_round()
    assert (await stats(stage, friends.host, friends.group)).photo
    friends.group.allows_photos = False
    told = await stats(stage, friends.host, friends.group)
    assert (told.photo, "Games: 3" in told.text) == (None, True)


def test_the_average_weighs_a_game_by_its_rounds_and_forgets_old_ones():
    averages = running_averages(
        [Score(Scoring.CLASSIC, *each) for each in [(1, 26), (9, 4), *[(1, 2)] * 5]]
    )
    assert averages[:2] == [26, 3]
    assert averages[-1] == 2


@pytest.mark.parametrize("games", [(0, 0, 0), (40, 0, 13)])
def test_the_chart_draws_fewer_points_lower(games):
    image = Image.open(io.BytesIO(png(Trend(games, games)))).convert("RGB")

    def height_of_the_line(x):
        column = [image.getpixel((x, y)) for y in range(image.height)]
        return next(y for y, (red, _, blue) in enumerate(column) if blue > red + 100)

    first, middle = height_of_the_line(70), height_of_the_line(378)
    assert middle - first > 200 if games[0] else abs(middle - first) < 3


async def test_classic_and_local_games_are_never_put_on_one_scale(stage):
    friends, totals = stage.friends(["Sara", "Kian"]), {}
    for scoring in ("classic", "local"):
        table_id = (await friends.deal(scoring)).table.id
        await friends.finish_in_one_round()
        totals[scoring] = (await stage.stored(table_id)).game.standings.totals[0]
    for scoring in ("local", "local", "classic"):
        await finish_alone(stage, friends.host, f"/practice {scoring}")
    told = seen((await stats(stage, friends.host)).text)
    for scoring, total in totals.items():
        assert f"Points a round ({scoring}): {total}.0" in told
        assert f"Best game ({scoring}): {total} in one round" in told
    assert re.findall(r"Normal \((\w+)\): won . of (.)", told) == [("classic", "1"), ("local", "2")]
    assert "the last 3 games (local)" in told


@pytest.mark.real_time
@pytest.mark.parametrize("is_table_kept", [True, False])
async def test_an_upgrade_finds_the_scoring_of_old_results(tmp_path, is_table_kept):
    path = shutil.copy(FIXTURES / "format-9.db", tmp_path / "bidel.db")
    run_sql(path, "DELETE FROM tables WHERE NOT ?", is_table_kept)
    async with open_database(path) as database:
        assert await database.rows("SELECT DISTINCT scoring FROM results") == [("local",)]
