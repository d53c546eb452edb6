import asyncio
import re

import pytest

from bot.players.coach.hint import hint
from bot.rules import Card, Round, Scoring
from bot.service.computers.worker import Worker
from bot.table import lesson
from tests.phones import CARD, card_buttons, find_button, last_text, on_screen, play_until, seen
from tests.players.rounds import player


async def test_the_lesson_tells_each_rule_before_it_can_bite_and_leaves_it_up(stage):
    phone, told = stage.phone("Sara"), []

    def lesson_line(message):
        lines = re.sub(r"🎓 You took.*?\d\.$|You took.*?\d\. ", "", seen(message.text)).splitlines()
        return next((line for line in lines if "🎓" in line), None)

    phone.say("/start")
    await phone.tap("Learn")
    for _ in range(13):
        await phone.until(lambda: phone.is_passing or phone.legal)
        known = len(phone.chat.history)
        told.append(lesson_line(phone.hand))
        await phone.move()
        await phone.until(lambda: phone.legal or on_screen(phone.chat, "a whole round"))
        if phone.legal:
            since = [m for m in phone.chat.history[known:] if card_buttons(m)]
            waiting = [m for m in since if len(card_buttons(m)) == len(phone.cards())]
            assert {lesson_line(m) for m in waiting} - {told[-1]} <= {lesson_line(phone.hand)}
    assert "Q♠ costs 13" in told[0]
    assert "A trick is one card from each player" in told[1]
    assert "you get three back" in told[0]
    assert "beware of A♠" in told[2], "she can first fall in the second trick"
    assert "Nobody may lead a heart" in told[4]
    assert len(set(told[:7]) - {None}) == 7
    assert "▸" not in str(told), "the page has no such mark"

    score = seen((await stage.read(phone.chat, "a whole round")).text)
    assert score.count("13 for Q♠") == 1
    assert sum(map(int, re.findall(r"(\d+) heart", score))) == 13
    assert "No game has counted" in (await stage.ask(phone, "/stats")).text


async def test_the_lesson_has_a_fixed_deal_and_can_be_left(stage):
    phone, deals = stage.phone("Sara"), []
    for _ in range(2):
        await stage.ask(phone, "/learn")
        deals.append(phone.cards())
        await phone.tap("☰")
        await phone.tap("Leave")
        await stage.read(phone.chat, "ends for good")
        await phone.tap("Leave")
        await asyncio.sleep(5)
        assert not phone.hand
    assert deals[0] == deals[1]


async def test_each_trick_that_costs_the_learner_is_explained_and_so_is_their_score(stage):
    phone, explained = stage.phone("Sara"), set()
    phone.say("/learn")
    await phone.until(lambda: phone.is_passing)
    for card in ("3♠", "3♥", "4♦"):  # with her high cards, she is sure to take points
        await phone.tap_card(card)
    await phone.tap("📤")
    while await phone.until(lambda: phone.legal or on_screen(phone.chat, "a whole round")):
        if not phone.legal:
            break
        explained |= set(
            re.findall(r"You took the last trick, with (.*) in it", seen(phone.hand.text))
        )
        await phone.move()
    why = re.search(r"You scored (\d+), because .* held (.*)\. Each", last_text(phone.chat))
    cards = CARD.findall(why[2])
    assert int(why[1]) == len(cards) + 12 * ("Q♠" in cards) > 0
    assert set() < set(CARD.findall(" ".join(explained))) <= set(cards)


async def test_a_forced_card_waits_for_the_learner_whatever_they_prefer(stage):
    phone = stage.phone("Sara")
    await stage.ask(phone, "/settings")
    await phone.tap("only legal card")
    phone.say("/learn")
    await phone.until(lambda: phone.is_passing)
    for card in ("Q♠", "A♥", "Q♥"):
        await phone.tap_card(card)
    await phone.tap("📤")
    await asyncio.sleep(60)
    assert phone.legal == ["2♣"]
    assert "aces are high" in phone.hand.text


@pytest.mark.parametrize("seed", range(3))
def test_the_hint_gives_away_the_card_that_the_lesson_says_to(seed):
    view = Round.deal(lesson.DEAL, 1, Scoring.CLASSIC).view(0)
    assert Card.QUEEN_OF_SPADES in hint(player("hard", seed), view, None, may_shoot=False).cards


async def test_neither_its_hints_nor_its_review_may_advise_the_moon(stage, monkeypatch):
    jobs, ask = [], Worker.ask
    monkeypatch.setattr(Worker, "ask", lambda worker, job: jobs.append(job) or ask(worker, job))
    for command in ("/practice", "/learn"):
        await stage.ask(phone := stage.phone("Sara"), command)
        await phone.tap("💡")
    await play_until([phone], lambda: find_button(phone.chat, "Look back"))
    await phone.tap("Look back")
    await phone.tap("🎓")
    assert [job.may_shoot for job in jobs] == [True, False, False]
