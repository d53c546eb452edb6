"""A hint says what was measured, in two sentences."""

import re
from dataclasses import replace
from itertools import product

import pytest

from bot.language import Language
from bot.players.coach.causes import Cause, Fact
from bot.players.coach.hint import Advice
from bot.players.coach.outcomes import Event
from bot.players.coach.why import Close, Difference, MoonTry
from bot.view import coach
from bot.words import words_in
from tests.phones import seen
from tests.players.rounds import dealt
from tests.positions import cards, position

ENGLISH = words_in(Language.ENGLISH)
ROUND = position("5D 9D KD 4C 9C JC 3H 7H 10H 2S 6S 9S", "2C 3C 5C AC  7D")
SECOND_HAND = ROUND.view(ROUND.turn)
PASSING = replace(dealt(0).view(0), hand=cards("6H 8H JH AH KC AC QC AS KS QS JS AD KD"))
KING = cards("KD")

HINTS = {
    "Pass A♦ A♥ Q♠: Q♠ has only 2 other spades beside her. "
    "If you pass K♣ A♣ K♦, you take the queen 4 times in 10; otherwise, once in 10.": (
        "QS AH AD",
        Difference(Event.QUEEN, 0.12, 0.41, cards("AC KC KD"), Cause(Fact.QUEEN_IS_BARE, number=2)),
    ),
    "Play 5♦: it cannot take this trick. "
    "With K♦ you average 2½ hearts this round; with 5♦, half a heart.": (
        "5D",
        Difference(Event.HEARTS, 0.6, 2.4, KING, Cause(Fact.DUCKS)),
    ),
    "Play 5♦. With K♦ someone else shoots the moon 15 times in 100; with 5♦, 5 times in 100.": (
        "5D",
        Difference(Event.RIVAL_MOON, 0.06, 0.14, KING, None),
    ),
    "Play 5♦: the game can end with this round. "
    "With K♦ you win the game almost never; with 5♦, 3 times in 10.": (
        "5D",
        Difference(Event.LOST_GAME, 0.7, 0.99, KING, Cause(Fact.GAME_MAY_END)),
    ),
    "Pass 6♥ 8♥ J♥: you still hold 10 cards from jack up. "
    "A try for the moon works 6 times in 10, and costs about 19 points when it fails.": (
        "6H 8H JH",
        MoonTry(0.61, 18.8, Cause(Fact.HOLDS_PICTURES, number=10)),
    ),
    "Play 9♦. It is close: I see no clear gain over K♦.": ("9D", Close(KING)),
    "Play 9♦. It is my best guess: I had no time to look ahead.": ("9D", None),
}


@pytest.mark.parametrize(("text", "advice"), HINTS.items(), ids=range(len(HINTS)))
def test_a_hint_gives_the_move_its_cause_and_the_difference(text, advice):
    chosen, why = cards(advice[0]), advice[1]
    view = PASSING if len(chosen) == 3 else SECOND_HAND
    assert seen(coach.hint(ENGLISH, view, Advice(chosen, why))) == text


@pytest.mark.parametrize("language", Language)
def test_the_longest_hints_are_two_sentences_that_fit_telegrams_alert(language):
    words, facts = words_in(language), list(Fact)
    of_a_pass = facts[facts.index(Fact.QUEEN_IS_ALONE) :]
    moves = [(SECOND_HAND, "10D", facts), (PASSING, "10D 10H 10S", of_a_pass)]
    for (view, text, possible), event in product(moves, set(Event) - {Event.OWN_MOON}):
        if view.is_passing and event is Event.LEAD:
            continue
        for fact in possible:
            chosen, amounts = cards(text), (10.5, 11.5) if event is Event.HEARTS else (0.45, 0.54)
            named = chosen if fact is Fact.KEEPS_LOW_SPADES else cards("10C")
            cause = Cause(fact, named, 10)
            for why in (Difference(event, *amounts, chosen, cause), MoonTry(0.99, 0, cause)):
                told = words.toast(coach.hint(words, view, Advice(chosen, why)))
                assert len(told) <= 200, told
                assert len(re.findall(r"\.( |$)", seen(told))) == 2
                assert "void" not in told
