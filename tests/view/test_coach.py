"""A hint is a card, its principle, and at most one more line."""

from dataclasses import replace
from itertools import product

import pytest

from bot.language import Language
from bot.players import Advice, Principle
from bot.players.coach.hint import Moon
from bot.table import PRACTICE, Options, Person, Seat, Table
from bot.view import coach
from bot.view.reader import Names
from bot.words import words_in
from tests.phones import seen
from tests.players.rounds import dealt
from tests.positions import cards, position

ENGLISH = words_in(Language.ENGLISH)
ROUND = position("5D 9D KD 9C JC 7H 10H 2S 6S 9S 10S", "2C 3C 5C AC  KC 4C 2H 6C  7D")
SECOND_HAND = ROUND.view(ROUND.turn)
PASSING = dealt(0).view(0)
DUCK = "Play 5♦.\nStay out of this trick, with the highest card that still loses."


def told(words, view, advice, name="Kian"):
    table = Table(
        1, PRACTICE, None, Options(), None, tuple(Seat(Person(1, name)) for _ in range(4))
    )
    return words.toast(coach.hint(words, view, advice, Names(table, words)))


def test_a_hint_has_at_most_one_figure_and_a_warning_takes_its_place():
    advice = Advice(cards("5D"), Principle.DUCK_HIGH, cards("KD"))
    assert seen(told(ENGLISH, SECOND_HAND, advice)) == DUCK
    assert (
        seen(told(ENGLISH, SECOND_HAND, advice := advice._replace(saves=4)))
        == f"{DUCK}\nThat saves about 4 points over K♦."
    )
    assert (
        seen(told(ENGLISH, SECOND_HAND, advice._replace(moon=Moon.NEAR)))
        == f"{DUCK}\n🌙 Watch for a moon: Kian has every point so far."
    )


@pytest.mark.parametrize("language", Language)
def test_the_longest_hints_fit_telegrams_alert(language):
    words = words_in(language)
    for principle, moon in product(Principle, (None, *Moon)):
        advice = Advice(cards("10D"), principle, cards("10C"), saves=30, moon=moon)
        assert len(told(words, SECOND_HAND, advice, "W" * 64)) <= 200
        assert len(told(words, PASSING, Advice(cards("10D 10H 10S"), principle))) <= 200
    all_alike = replace(SECOND_HAND, hand=cards("8D 9D 10D JD QD KD AD"))
    assert (
        len(told(words, all_alike, Advice(cards("AD"), are_alike=True, moon=Moon.NEAR), "W" * 64))
        <= 200
    )
