import asyncio
from dataclasses import replace

import pytest

from bot.rules import SEATS, Card
from bot.service.computers import reviews
from bot.service.computers.jobs import RoundToReview
from bot.service.computers.worker import Worker
from bot.table.game import Movers
from tests.chat.test_look_back import look_back
from tests.phones import find_button, on_screen, play_until, seen
from tests.positions import position

OPENING = "2C 3C 5C AC  KC 4C 2H 6C  7C QC 3H 8C  10D QS 3D"


def as_the_first(round_):
    """The same play, after a pass to the right."""
    passes = [frozenset(sorted(round_.dealt[(seat + 1) % 4])[-3:]) for seat in SEATS]
    dealt = (round_.dealt[seat] - passes[seat - 1] | passes[seat] for seat in SEATS)
    return replace(round_, number=1, dealt=tuple(dealt), passes=tuple(passes))


async def blunder(game):
    """Whoever is last to this trick takes the queen when they could duck."""
    round_ = position("KD 6D 9C JC 4H 7H 10H 2S 6S 9S", OPENING, game.table.options.scoring)
    round_ = round_.play(seat := round_.turn, Card.KING_OF_DIAMONDS)
    await game.rig(round=as_the_first(round_), movers=Movers())
    await game.finish_in_one_round()
    await look_back(game, game.phones[seat])
    return game.phones[seat]


@pytest.fixture
def slow_worker(monkeypatch):
    """Each review takes ten seconds. Returns those that were begun."""
    begun, ask = [], Worker.ask

    async def slowly(self, job):
        if isinstance(job, RoundToReview):
            begun.append(job)
            await asyncio.sleep(10)
        return await ask(self, job)

    monkeypatch.setattr(Worker, "ask", slowly)
    return begun


async def test_it_shows_the_position_the_better_card_and_the_cost_to_that_player_alone(stage):
    game = await (await stage.friends().deal("local 200")).play(1)
    phone = await blunder(game)
    assert "a few seconds" in await phone.tap("🎓")
    text = seen((await stage.read(phone.chat, "Your play in round")).text)
    assert "Trick 4: cost about 1" in text
    assert "On the table: 10♦ Q♠ 3♦\nYour cards: 2♠ 6♠ 9♠ 4♥ 7♥ 10♥ 9♣ J♣ 6♦ K♦" in text
    assert "6♦ was better than your K♦.\nDuck high. Stay out of this trick" in text
    others = [game.group, *(other.chat for other in game.phones if other is not phone)]
    assert not any(on_screen(chat, "Your play") for chat in others)


async def test_one_that_a_restart_cuts_short_still_comes_and_only_once(stage, slow_worker):
    phone = await blunder(await (await stage.friends().deal("local 200")).play(1))
    await phone.tap("🎓")
    await asyncio.sleep(3)
    for _ in range(2):
        await stage.restart()
        await asyncio.sleep(60)
    assert (len(slow_worker), len(on_screen(phone.chat, "Your play in round"))) == (2, 1)


async def test_the_daily_deal_has_one(stage):
    sara = stage.phone("Sara")
    await stage.ask(sara, "/daily")
    await play_until([sara], lambda: not stage.core.state.tables)
    await stage.until(lambda: find_button(sara.chat, "Look back"))
    await sara.tap("Look back")
    await sara.tap("🎓")
    assert "what you could know" in (await stage.read(sara.chat, "Your play in round 1")).text


async def test_it_is_not_for_onlookers_nor_for_a_round_that_goes_on(game):
    forged = {"callback_data": f"review:{game.table.id}:1"}
    assert "isn't over yet" in await game.host.press(game.host.hand, forged)
    await game.finish_in_one_round()
    roya = game.stage.phone("Roya", game.group)
    await look_back(game, roya)
    assert not find_button(roya.chat, "🎓")
    sheet = on_screen(game.group, "Round 1 is over")[0]
    assert "didn't choose any cards" in await roya.press(sheet, forged)


async def test_the_game_goes_on_meanwhile_and_a_second_tap_costs_nothing(stage, slow_worker):
    game = await (await stage.friends(["Sara"]).deal("200 hard")).play(1)
    await game.finish_the_round()
    await look_back(game, sara := game.host)
    asked_at = stage.now()
    await sara.tap("🎓")
    await sara.tap("🎓")
    await play_until([sara], lambda: not game.table.game.round.public.is_passing)
    assert stage.now() - asked_at < 10
    await asyncio.sleep(60)
    assert len(slow_worker) == len(on_screen(sara.chat, "Your play in round 1")) == 1
    await sara.tap("🎓")
    await asyncio.sleep(5)
    assert (len(slow_worker), len(on_screen(sara.chat, "Your play in round 1"))) == (1, 2)


async def test_two_rounds_that_are_asked_for_at_once_both_arrive(stage, slow_worker):
    game = await (await stage.friends(["Sara"]).deal("200")).play(1)
    await play_until(game.phones, lambda: game.table.game.round.number == 3)
    menu = await stage.ask(game.host, "/rules")
    for number in (1, 2):
        await game.host.press(menu, {"callback_data": f"review:{game.table.id}:{number}"})
    for number in (1, 2):
        await stage.read(game.host.chat, f"Your play in round {number}")
    totals_before = [(0, 0, 0, 0), game.table.game.sheets[0].scores]
    assert [job.standings.totals for job in slow_worker] == totals_before


async def test_past_the_limit_it_refuses_at_once(game, slow_worker, monkeypatch):
    monkeypatch.setattr(reviews, "MOST_WAITING", 2)
    await game.finish_the_round()
    for phone in game.phones[:3]:
        await look_back(game, phone)
    answers = [await phone.tap("🎓") for phone in game.phones[:3]]
    assert ["Try again in a minute" in answer for answer in answers] == [False, False, True]


async def test_one_person_cannot_fill_the_queue(stage, slow_worker, monkeypatch):
    monkeypatch.setattr(reviews, "MOST_PER_PERSON", 1)
    game = await (await stage.friends(["Sara"]).deal("200")).play(1)
    await play_until(game.phones, lambda: game.table.game.round.number == 3)
    menu = await stage.ask(game.host, "/rules")
    buttons = [{"callback_data": f"review:{game.table.id}:{number}"} for number in (1, 2)]
    answers = [await game.host.press(menu, button) for button in buttons]
    assert ["Try again in a minute" in answer for answer in answers] == [False, True]


async def test_it_leaves_out_what_a_stand_in_played_for_them(game, slow_worker):
    await game.skip_to(40)
    await game.finish_the_round()
    await look_back(game, game.host)
    await game.host.tap("🎓")
    [job] = slow_worker
    tricks = {len(view.tricks) + 1 for view, _ in job.moves}
    assert 1 in tricks
    assert tricks.isdisjoint(range(3, 11))


async def test_a_review_that_fails_says_so_and_the_next_one_works(game, monkeypatch):
    await game.finish_the_round()
    await look_back(game, game.host)
    with monkeypatch.context() as patch:
        patch.setattr(Worker, "ask", lambda *_: asyncio.sleep(3600))
        await game.host.tap("🎓")
        await game.stage.read(game.host.chat, "couldn't finish the review")
    await game.host.tap("🎓")
    await game.stage.read(game.host.chat, "what you could know")
