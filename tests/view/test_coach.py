"""A hint says what the numbers say."""

from dataclasses import replace

import pytest

from bot.language import Language
from bot.players.advice import Advice, Prospect
from bot.players.review import Review, Verdict
from bot.rules import Scoring, Standings
from bot.view import coach
from bot.words import words_in
from tests.phones import seen
from tests.players.rounds import dealt, player, turns
from tests.positions import cards, position

ENGLISH = words_in(Language.ENGLISH)
ROUND = position("5S JS AS 4C 9C JC 3H 7H 10H 2D 6D 9D", "2C 3C 5C AC  6S QS")
OVER_THE_QUEEN = ROUND.view(ROUND.turn)
ROUND = position("5D 9D KD 4C 9C JC 3H 7H 10H 2S 6S 9S", "2C 3C 5C AC  7D")
SECOND_HAND = ROUND.view(ROUND.turn)
PASSING = replace(dealt(0).view(0), hand=cards("6H 8H JH AH KC AC QC AS KS QS JS AD KD"))


def prospect(text, points=5, **chances):
    none = dict.fromkeys(("takes_trick", "own_moon", "rival_moon", "wins_game"), 0)
    return Prospect(cards(text), points, **none | chances)


def hint(view, *prospects, words=ENGLISH):
    return seen(coach.hint(words, view, Advice(prospects[0].cards, prospects)))


HINTS = {
    "Pass 6♥ 8♥ J♥. It's a try for the moon. Your chance is about 60%.": (
        PASSING,
        prospect("6H 8H JH", own_moon=0.61),
        prospect("6H 8H KC", own_moon=0.58),
    ),
    "Play A♠. It's a try for the moon. Your chance is about 20%.": (
        OVER_THE_QUEEN,
        prospect("AS", own_moon=0.2, takes_trick=1),
        prospect("JS"),
    ),
    "Play K♦. The risk of someone else's moon is then close to zero. With 5♦ it is about 40%.": (
        SECOND_HAND,
        prospect("KD", rival_moon=0.01),
        prospect("9D", rival_moon=0.06),
        prospect("5D", rival_moon=0.41),
    ),
    "Play K♦. Your chance of winning the game is about 35%. With 5♦ it is about 10%.": (
        SECOND_HAND,
        prospect("KD", points=9, wins_game=0.34),
        prospect("5D", wins_game=0.11),
    ),
    "Play 9♦. It takes the trick about 30% of the time. "
    "Expect about 3 points in all this round, or 6 with K♦.": (
        SECOND_HAND,
        prospect("9D", points=3.2, takes_trick=0.29),
        prospect("5D", points=3.3),
        prospect("KD", points=5.9),
    ),
    "Play J♠. It cannot take the trick. Expect about 1 point in all this round.": (
        OVER_THE_QUEEN,
        prospect("JS", points=1.2),
        prospect("5S", points=1.1),
    ),
}


@pytest.mark.parametrize(("text", "given"), HINTS.items(), ids=range(len(HINTS)))
def test_a_hint_says_what_set_its_choice_apart(text, given):
    assert hint(*given) == text


def test_a_moon_in_sight_does_not_hide_what_the_card_is_certain_to_do():
    after = "2C 3C 5C AC  KC 2H 3H 4H  QC 5H 4C 6C  2D AD"
    round_ = position("QS 2S 3S 4S 9C JC 7H 8H 9H 10H", after)
    assert "gives the queen of spades" in hint(round_.view(round_.turn), prospect("QS"))


def test_without_numbers_a_hint_gives_no_false_reason():
    assert "no time to look ahead" in coach.hint(ENGLISH, PASSING, Advice(cards("6H 8H JH")))
    assert "takes the trick" in coach.hint(ENGLISH, OVER_THE_QUEEN, Advice(cards("AS")))


@pytest.mark.parametrize("scoring", Scoring)
def test_hard_says_so_when_it_passes_for_the_moon(scoring):
    view = replace(PASSING, scoring=scoring)
    assert "for the moon" in coach.hint(ENGLISH, view, player("hard").advise(view))


@pytest.mark.parametrize("language", Language)
def test_a_hint_fits_telegrams_alert(language):
    words, near_the_end = words_in(language), Standings(50, (40, 30, 20, 10))
    views = [*(dealt(seed * 4).view(0) for seed in range(10)), *turns()[::150]]
    for view, standings in zip(views, [None, None, None, near_the_end] * 20, strict=False):
        advice = player("hard", playouts=16).advise(view, standings)
        assert len(words.toast(coach.hint(words, view, advice))) <= 200


def test_a_review_gives_no_reason_that_is_as_true_of_the_card_that_was_played():
    def lines(better, worse):
        verdict = Verdict(OVER_THE_QUEEN, better, worse, points=3)
        return coach.remarks(ENGLISH, Review((verdict,), None))[0].lines

    assert len(lines(prospect("JS", own_moon=0.3), prospect("5S", own_moon=0.45))) == 1
    assert "for the moon" in lines(prospect("AS", own_moon=0.3), prospect("5S"))[1]
