import asyncio
import re

import pytest

from bot.language import Language
from bot.players import advise
from bot.rules import Card, Round, Scoring
from bot.table import lesson
from bot.words import words_in
from tests.phones import CARD, last_text, on_screen, seen


@pytest.mark.parametrize("name", ["Sara", "Kian", "Neda"])  # who each choose other cards
async def test_the_lesson_tells_each_rule_once_and_when_it_applies(stage, name):
    phone, told = stage.phone(name), {}
    phone.say("/start")
    await phone.tap("Learn")
    for _ in range(13):
        await phone.until(lambda: phone.is_passing or phone.legal)
        text = seen(phone.hand.text)
        for topic in lesson.Topic:
            if seen(words_in(Language.ENGLISH)(f"lesson-{topic}")) in text:
                assert topic not in told
                told[topic] = text
        await phone.move()
    assert list(told)[:2] == [lesson.Topic.PASS, lesson.Topic.TRICK]
    assert "so discard" in told[lesson.Topic.DISCARD]
    assert "follow spades" in told.get(lesson.Topic.QUEEN, "follow spades")
    assert told.keys() >= set(lesson.Topic) - {lesson.Topic.QUEEN}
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
    assert Card.QUEEN_OF_SPADES in advise(view, seed=seed, playouts=256).cards
