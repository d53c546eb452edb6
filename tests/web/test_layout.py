"""Nothing on the page covers anything else, on a small phone and with large text."""

import asyncio
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from bot.rules import Standings
from bot.table import FRIENDS, LESSON, SLOW, Options, Person, Table, moves, seating, votes
from bot.view.evening import TalkLine
from bot.view.table import TimeLeft
from tests.sandbox.browser import chromium
from tests.web.screens import screen_of, told

pytestmark = pytest.mark.real_time

FAULTS = (Path(__file__).parent / "layout.js").read_text().partition("\n\n")[2].rstrip(";\n")
SIZES = [
    (320, 280, 100),
    (320, 280, 130),
    (375, 667, 100),
    (375, 667, 130),
    (320, 550, 130),
    (320, 640, 100),
]
NAMES = ["Sara", "Mohammad Reza Shajar", "فاطمه‌زهرا حسینی", "Omid"]
TALK = "Whoever gave me that queen had better be ready for what comes in the next round!"


def seated(format_, count):
    people = [Person(number, name) for number, name in enumerate(NAMES[:count], start=1)]
    table = Table(1, format_, None, Options(hints=True), None)
    for person in people:
        table = seating.join(table, person)
    return table


def round_of(table):
    """Yield the table after each move of its round, and after the deal that follows."""
    rng = Random(3)
    while table.game.deciding:
        view = table.game.round.view(min(table.game.deciding))
        cards = rng.sample(sorted(view.legal_cards or view.hand), 3 if view.is_passing else 1)
        table = moves.move_for(table, view.seat, frozenset(cards))
        yield moves.deal(table, rng) if moves.awaits_deal(table) else table


def moments(language):
    """Yield a lobby, a round with talk, a vote and summaries, a watcher's view, and the lesson."""
    yield told(seated(SLOW, 2), 1, language)
    table = moves.deal(seated(FRIENDS, 4), Random(1))
    table = replace(table, game=replace(table.game, standings=Standings(200, (0, 145, 108, 99))))
    *_, table = round_of(table)
    for number, each in enumerate((table, *round_of(table))):
        clocks = {each.seats[seat].person.id: TimeLeft(119.0, 120.0) for seat in each.awaited}
        talk = [TalkLine(2, TALK, float(number))] if number % 9 == 2 else []
        each = votes.propose(each, 2) if number % 5 == 0 else each
        yield told(each, 1, language, talk=talk, time_left=clocks, watchers=2, line=["Roya"])
    yield told(
        replace(table, id=2, format=SLOW), 9, language, time_left={2: TimeLeft(43199.0, 43200.0)}
    )
    lesson = moves.deal(replace(seated(LESSON, 1), id=3), Random(1))
    yield from (told(each, 1, language) for each in (lesson, *list(round_of(lesson))[3:32:4]))


@pytest.mark.parametrize("language", ["en", "fa"])
async def test_nothing_overlaps_and_every_card_can_be_hit_at_each_moment_of_a_round(language):
    frames = list(moments(language))
    assert any(each["round"]["lesson"] for each in frames[1:])
    assert any(each["ballot"] and each["talk"] for each in frames)

    async def faults_at(browser, size):
        found = {}
        async with screen_of(browser, *size) as screen:
            for number, frame in enumerate(frames):
                headline = frame["headline"] + " " * number  # so that each frame can be awaited
                # Each is a table of its own, or the end of a round would hold the next one back.
                await screen.tell(
                    frame | {"headline": headline, "id": frame["id"] + 10 * len(frame["sheets"])}
                )
                for fault in await asyncio.wait_for(screen.page.evaluate(FAULTS, headline), 30):
                    found.setdefault(f"{size}: {fault}", number)
        return found

    async with chromium() as browser:
        assert await asyncio.gather(*(faults_at(browser, size) for size in SIZES)) == [{}] * len(
            SIZES
        )
